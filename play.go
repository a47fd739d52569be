package wayout

import (
	"cmp"
	"context"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/route"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/tool/play"
	"example.com/wayout/internal/wording/narrate"
	"example.com/wayout/level"
)

// PlayOptions say how a [Game] begins, and how it speaks.
type PlayOptions struct {
	Route *level.Route // steps that have been played already; nil for none
	Lang  string
	ANSI  bool // names are coloured with a terminal's escape codes
}

// A Game is one play of a level, a choice at a time. It is not safe for concurrent use.
type Game struct {
	session *play.Session
	teller  teller
}

// An Outcome says whether a game has ended, and how.
type Outcome string

// The outcomes. A win may be past the time limit; see [Game.Outlook].
const (
	OutcomePlaying Outcome = "playing"
	OutcomeWon     Outcome = "won"
	OutcomeLost    Outcome = "lost"
)

// A Position is a moment of a [Game], and what can be done in it.
type Position struct {
	Time    int     `json:"time"`
	Outcome Outcome `json:"outcome"`

	// What is so, by id.
	Rooms []string       `json:"rooms"` // by player: where they are, or will be on arrival
	Have  map[string]int `json:"have"`
	On    []string       `json:"on"` // flags

	Scene   Scene    `json:"scene"`
	Choices []Choice `json:"choices"` // none once the game has ended
	Locks   []Lock   `json:"locks"`
}

// A Scene is a position in words.
type Scene struct {
	Goal       []string `json:"goal"`    // all that a win takes
	Players    []Line   `json:"players"` // where they are and what they are doing
	Holding    []string `json:"holding"`
	On         []string `json:"on"`
	Characters []Line   `json:"characters"`       // every guard, and whoever else is at hand
	Ending     string   `json:"ending,omitempty"` // how a game that is over ended
}

// A Choice is a step that can start now, or a wait.
type Choice struct {
	Step *level.Step `json:"step,omitempty"` // nil for a wait
	Line             // says what it costs, and does not give away what it brings
}

// A Lock is a door or an action that free players stand at and cannot start.
type Lock struct {
	Name  string `json:"name"`
	Needs string `json:"needs"` // all that it lacks
}

// LongestWait is the most ticks that [Game.Wait] takes.
const LongestWait = 1_000_000

// Play begins a game. If the route so far is not legal, the error is an [IllegalStepError].
func (p *Prepared) Play(ctx context.Context, options PlayOptions) (*Game, error) {
	return inLang(options.Lang, func(say catalog.Printer) (*Game, error) {
		session, err := play.Follow(budget.New(ctx, 0), p.world, *cmp.Or(options.Route, &level.Route{}))
		if err != nil {
			return nil, err
		}
		return &Game{session, p.teller(say, options.ANSI)}, nil
	})
}

// Position returns the present position. Free players in one room are
// interchangeable, so it offers a step once, to the lowest of them.
func (g *Game) Position() *Position {
	s, t, say := g.session.State(), g.teller, g.teller.say
	at := &Position{Time: s.Time, Outcome: [...]Outcome{rules.Playing: OutcomePlaying, rules.Won: OutcomeWon, rules.Lost: OutcomeLost}[s.Outcome]}
	at.Rooms, at.Have = roomsOf(s), haveOf(s)
	for flag, offAt := range s.OffAt {
		if offAt != 0 {
			at.On = append(at.On, s.World.Flags[flag].ID)
		}
	}
	at.Scene = Scene{
		Goal: say.SprintEach(t.Goal()), Players: t.lines(t.Whereabouts(s)), Characters: t.lines(t.Characters(s)),
		Holding: say.SprintEach(catalog.Each(s.Bag(), t.Stack)), On: say.SprintEach(t.FlagsOn(s)),
	}
	if s.Outcome != rules.Playing {
		at.Scene.Ending = say.Sprint(t.Ending(s))
	}
	for _, c := range g.session.Choices() {
		at.Choices = append(at.Choices, g.offer(c))
	}
	for _, lock := range play.Locks(s) {
		name, lacks := t.Lock(s, lock)
		at.Locks = append(at.Locks, Lock{say.Sprint(name), say.Say(catalog.LockNeeds, catalog.And(lacks...))})
	}
	return at
}

func (g *Game) offer(c play.Choice) Choice {
	s, t := g.session.State(), g.teller
	if c.IsWait() {
		return Choice{Line: t.line(t.Wait(s.Time, c.Until))}
	}
	step := route.Of(s, rules.Play{Steps: []rules.Timed{{At: s.Time, Step: c.Step}}}).Steps[0]
	return Choice{&step, t.line(narrate.Line{At: s.Time, Until: c.Until, Players: c.Players, Text: t.Offer(s, c.Step)})}
}

// Choose makes one of the position's choices, counted from 1, and tells what
// happens. The clock then runs on for as long as somebody is busy and nobody can
// start anything.
func (g *Game) Choose(number int) (Line, error) {
	choices := g.session.Choices()
	switch {
	case len(choices) == 0:
		return Line{}, g.teller.say.Localize(catalog.GameIsOver.Err())
	case number < 1 || number > len(choices):
		return Line{}, g.teller.say.Localize(catalog.NoSuchChoice.Err(number, len(choices)))
	}
	return g.make(choices[number-1])
}

// Wait lets the clock run for so many ticks, or until the game ends.
func (g *Game) Wait(ticks int) (Line, error) {
	if ticks < 1 || ticks > LongestWait {
		unit := narrate.Unit(g.teller.World.Level.Unit)
		return Line{}, g.teller.say.Localize(catalog.WaitTakes.Err(unit.Clock(1), unit.Clock(LongestWait)))
	}
	return g.make(play.Choice{Until: g.session.State().Time + ticks})
}

func (g *Game) make(c play.Choice) (Line, error) {
	s := g.session.State()
	told := g.teller.Wait(s.Time, c.Until)
	if !c.IsWait() {
		told = g.teller.Step(s, c.Step)
	}
	if err := g.session.Choose(c); err != nil {
		return Line{}, g.teller.say.Localize(err)
	}
	return g.teller.line(told), nil
}

// Undo takes back the last choice, and reports whether there was one.
func (g *Game) Undo() bool { return g.session.Undo() }

// Route returns what has been played so far, for [Verify], [Hint] or another game.
func (g *Game) Route() level.Route { return g.session.Route() }

// Outlook says whether the game can still be won: [Solved] if within the time limit,
// [OutOfTime] if only after it, [Unsolvable] if not at all, and [Unknown] at a limit.
// It is quicker than [Hint], since it does not look for the fastest win.
func (g *Game) Outlook(ctx context.Context, limits Limits) (Status, error) {
	prospect, err := g.Prospect(ctx, limits)
	return prospect.Status, err
}

// A Prospect is the verdict on the rest of a game.
type Prospect struct {
	Status   Status `json:"status"`
	Winnable *bool  `json:"winnable,omitempty"` // some play wins, whatever the time limit; nil if neither is proved
}

// Prospect is [Game.Outlook] that also tells of a win when it is [Unknown] whether one is in time.
func (g *Game) Prospect(ctx context.Context, limits Limits) (Prospect, error) {
	b, done := limits.open(ctx)
	defer done()
	answer, err := g.session.Outlook(b)
	return Prospect{Status(answer.Status(g.teller.World.TimeLimit)), winnableOf(answer)}, g.teller.say.Localize(err)
}

// roomsOf returns the id of the room where each player is, or will be on arrival.
func roomsOf(s *rules.State) (ids []string) {
	for _, p := range s.Players {
		ids = append(ids, s.World.Rooms[p.Heading(s.World)].ID)
	}
	return ids
}

// haveOf returns the items held, by id.
func haveOf(s *rules.State) map[string]int {
	have := map[string]int{}
	for _, x := range s.Bag() {
		have[s.World.Items[x.Item].ID] = x.Count
	}
	return have
}
