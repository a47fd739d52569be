package web

import (
	"fmt"
	"net/http"
	"strings"

	"example.com/wayout/internal/base/catalog"
	words "example.com/wayout/internal/wording/narrate"

	"example.com/wayout/internal/app/annotate"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/verdict"
	"example.com/wayout/internal/tool/play"
	narrate "example.com/wayout/internal/wording/teller"
	"example.com/wayout/level"
)

type routeRequest struct {
	levelText
	Route level.Route `json:"route"`
}

// A line is a step in words.
type line struct {
	Who   string   `json:"who,omitempty"` // in a team
	Text  string   `json:"text"`
	Notes []string `json:"notes,omitempty"` // the designer's own words
}

func (t task) teller() narrate.Teller { return narrate.Teller{Lang: t.lang} }

func (t task) line(told narrate.Line) line {
	l := line{Text: told.Text, Notes: told.Notes}
	if len(t.world.Start) > 1 {
		l.Who = t.teller().Players(told.Players)
	}
	return l
}

type telling struct {
	Steps []line `json:"steps"`
}

func tell(t task, in routeRequest) (telling, error) {
	if _, _, err := annotate.Replay(t.budget, t.world, in.Route); err != nil {
		return telling{}, err
	}
	out := telling{Steps: []line{}}
	for _, told := range t.teller().Steps(rules.Begin(t.world), in.Route) {
		out.Steps = append(out.Steps, t.line(told))
	}
	return out, nil
}

func (t task) resume(r level.Route) (*play.Session, error) {
	return play.Follow(t.budget, t.world, r)
}

type playRequest struct {
	routeRequest
	Choose int `json:"choose"` // one of the choices at the end of the route, from 1; 0 for none
}

// A position is a moment of a game, and what can be done in it.
type position struct {
	Route   level.Route `json:"route"`
	Outcome string      `json:"outcome"`
	Summary string      `json:"summary"` // where the players are and what they hold
	Ending  string      `json:"ending,omitempty"`
	Last    *line       `json:"last,omitempty"` // the choice just made
	Choices []choice    `json:"choices"`
	Locks   []string    `json:"locks,omitempty"` // why the other steps here cannot start
}

type choice struct {
	line
	Door int    `json:"door,omitempty"`
	Room string `json:"room,omitempty"` // where it ends
}

func playOn(t task, in playRequest) (position, error) {
	session, err := t.resume(in.Route)
	if err != nil {
		return position{}, err
	}
	out := position{Choices: []choice{}}
	if choices := session.Choices(); in.Choose < 0 || in.Choose > len(choices) {
		return position{}, problem(http.StatusUnprocessableEntity, "there is no choice %d here", in.Choose)
	} else if in.Choose > 0 {
		out.Last = new(t.choice(session.State(), choices[in.Choose-1]).line)
		if err := session.Choose(choices[in.Choose-1]); err != nil {
			return position{}, err
		}
	}
	s := session.State()
	out.Route, out.Summary = session.Route(), t.summary(s)
	out.Outcome = [...]string{rules.Playing: "playing", rules.Won: "won", rules.Lost: "lost"}[s.Outcome]
	if s.Outcome == rules.Lost {
		out.Ending = catalog.Printer{}.Sprint(words.Narrator{World: t.world}.Ending(s))
	}
	for _, c := range session.Choices() {
		offered := t.choice(s, c)
		offered.Notes = nil // they would give away what happens
		out.Choices = append(out.Choices, offered)
	}
	for _, lock := range play.Locks(s) {
		out.Locks = append(out.Locks, catalog.Printer{}.Sprint(words.Narrator{World: t.world}.Why(s, lock.Step)))
	}
	return out, nil
}

// summary says where the players are, what they hold and which flags are on.
func (t task) summary(s *rules.State) string {
	w := t.world
	var places, on []string
	for i, p := range s.Players {
		place := w.RoomName(p.Heading(w))
		if p.Doing != world.Idle {
			place += fmt.Sprintf(t.lang.Pick(" (busy until %d)", "（忙到 %d）"), p.Until)
		}
		if len(s.Players) > 1 {
			place = t.teller().Players(rules.Only(i)) + t.lang.Pick(" in ", " 在") + place
		} else {
			place = t.lang.Pick("In ", "在") + place
		}
		places = append(places, place)
	}
	var held world.Bag
	for item, count := range s.Held {
		if count > 0 {
			held = append(held, world.Stack{Item: item, Count: count})
		}
	}
	for flag, offAt := range s.OffAt {
		if offAt == rules.Forever {
			on = append(on, w.Flags[flag].Name)
		} else if offAt != 0 {
			on = append(on, fmt.Sprintf(t.lang.Pick("%s (until %d)", "%s（到 %d 为止）"), w.Flags[flag].Name, offAt))
		}
	}
	parts := []string{strings.Join(places, t.lang.Pick(", ", "，"))}
	if len(held) > 0 {
		parts = append(parts, t.lang.Pick("holding ", "持有")+t.teller().Bag(w, held))
	}
	if len(on) > 0 {
		parts = append(parts, t.lang.Pick("on: ", "生效中：")+t.lang.List(on))
	}
	return strings.Join(parts, " · ")
}

func (t task) choice(s *rules.State, c play.Choice) choice {
	if c.IsWait() {
		return choice{line: line{Text: t.lang.Pick("Wait ", "等待 ") + t.teller().Time(t.world, c.Until-s.Time)}}
	}
	out, room := choice{line: t.line(t.teller().Step(s, c.Step))}, s.Players[c.Players.First()].Room
	if c.Kind == world.Move {
		out.Door, room = c.Index+1, t.world.Doors[c.Index].Beyond(room)
	}
	out.Room = t.world.Rooms[room].ID
	return out
}

type prospect struct {
	Status verdict.Status `json:"status"`
}

// outlook says whether the game can still be won at the end of a route.
func outlook(t task, in routeRequest) (prospect, error) {
	session, err := t.resume(in.Route)
	if err != nil {
		return prospect{}, err
	}
	status, err := session.Outlook(t.budget)
	return prospect{status}, err
}
