package route

import (
	"fmt"
	"slices"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/terminal"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// Why says in a designer's words what keeps a step from starting now. It
// returns "" if the step is allowed.
func Why(s *rules.State, st rules.Step) string {
	w, first := s.World, st.Players.First()
	switch s.Obstacle(st) {
	case rules.Allowed:
		return ""
	case rules.PlayOver:
		return "the game is over: " + Ending(s)
	case rules.PlayerBusy:
		return busy(s, (st.Players &^ s.Free()).First())
	case rules.NotTheirTurn:
		return "the team plays in turns, and " + busy(s, (^s.Free()).First())
	case rules.WrongNumber:
		need := 1
		if st.Kind == world.Act {
			need = w.Actions[st.Index].Players
		}
		return fmt.Sprintf("%s is for %s, not %d", subject(s, st), terminal.Plural(need, "player"), st.Players.Size())
	case rules.WrongRoom:
		return misplaced(s, st)
	case rules.Unmet:
		if st.Kind == world.Act {
			return unmet(s, subject(s, st), w.Actions[st.Index].Requires, st.Players)
		}
		return unmet(s, subject(s, st), w.Doors[st.Index].Requires, st.Players)
	case rules.RoomUnmet:
		far := w.Doors[st.Index].Beyond(s.Players[first].Room)
		return unmet(s, "coming into "+w.RoomName(far), w.Rooms[far].Requires, st.Players)
	case rules.RoomLocked:
		far := w.Doors[st.Index].Beyond(s.Players[first].Room)
		var actions []string
		for _, a := range w.Rooms[far].UnlockedBy {
			actions = append(actions, quoted(w.ActionName(a)))
		}
		return fmt.Sprintf("%s stays locked until %s is done", w.RoomName(far), strings.Join(actions, " or "))
	case rules.CannotPay:
		return unpaid(s, st)
	case rules.NothingToTake:
		return nothingToTake(w, st.Index)
	}
	if s.Done[st.Index] && !w.Actions[st.Index].Repeat {
		return subject(s, st) + " has been done, and cannot be repeated"
	}
	return subject(s, st) + " is already being done"
}

// Ending says how play has ended, or else what a win still lacks.
func Ending(s *rules.State) string {
	w := s.World
	switch s.Outcome {
	case rules.Won:
		return fmt.Sprintf("it was won at %d", s.Time)
	case rules.Lost:
		if npc := s.Catcher(); npc != world.None {
			return fmt.Sprintf("%s caught a player in %s at %d", w.NPCName(npc), w.RoomName(w.NPCs[npc].RoomAt(s.Time)), s.Time)
		}
		return fmt.Sprintf("a player was caught in a doorway at %d", s.Time)
	}
	for i, p := range s.Players {
		switch {
		case !w.HasExit:
		case p.Doing == world.Move:
			return fmt.Sprintf("%s is in a doorway until %d", player(s, i), p.Until)
		case !w.Rooms[p.Room].Exit:
			return fmt.Sprintf("%s is in %s, which is not an exit", player(s, i), w.RoomName(p.Room))
		}
	}
	return unmet(s, "the goal", w.Goal, 0)
}

func quoted(name string) string { return `"` + name + `"` }

func player(s *rules.State, p int) string {
	if len(s.Players) == 1 {
		return "the player"
	}
	return fmt.Sprint("player ", p+1)
}

func busy(s *rules.State, p int) string {
	return fmt.Sprintf("%s is busy until %d", player(s, p), s.Players[p].Until)
}

func subject(s *rules.State, st rules.Step) string {
	switch w := s.World; st.Kind {
	case world.Act:
		return quoted(w.ActionName(st.Index))
	case world.Move:
		return "the door to " + w.RoomName(w.Doors[st.Index].Beyond(s.Players[st.Players.First()].Room))
	}
	return "picking up"
}

func misplaced(s *rules.State, st rules.Step) string {
	w, first := s.World, st.Players.First()
	here := s.Players[first].Room
	where := fmt.Sprintf("%s is in %s", player(s, first), w.RoomName(here))
	switch st.Kind {
	case world.Take:
		return where + ", not in " + w.RoomName(st.Index)
	case world.Move:
		d := &w.Doors[st.Index]
		if here == d.To {
			return fmt.Sprintf("door %d leads one way only, from %s to %s", st.Index+1, w.RoomName(d.From), w.RoomName(d.To))
		}
		return fmt.Sprintf("door %d joins %s and %s, but %s", st.Index+1, w.RoomName(d.From), w.RoomName(d.To), where)
	}
	a := &w.Actions[st.Index]
	if a.Posts != nil {
		var posts []string
		for _, post := range a.Posts {
			posts = append(posts, terminal.Plural(post.Players, "player")+" in "+w.RoomName(post.Room))
		}
		return subject(s, st) + " needs " + catalog.English.List(posts)
	}
	for p := range st.Players.Players() {
		if room := s.Players[p].Room; room != here {
			return fmt.Sprintf("%s needs its players in one room, but %s and %s is in %s", subject(s, st), where, player(s, p), w.RoomName(room))
		}
	}
	if a.Room != world.None && a.Room != here {
		return fmt.Sprintf("%s is done in %s, but %s", subject(s, st), w.RoomName(a.Room), where)
	}
	return fmt.Sprintf("%s needs %s, who is in %s at %d, but %s", subject(s, st), w.NPCName(a.NPC), w.RoomName(w.NPCs[a.NPC].RoomAt(s.Time)), s.Time, where)
}

// mostFacts bounds how much of a long condition a reason repeats.
const mostFacts = 6

// unmet names the parts of a condition that fail, and the facts that fail them.
func unmet(s *rules.State, who string, c *world.Cond, starting rules.Team) string {
	if c.Kind == world.All {
		failing := slices.DeleteFunc(slices.Clone(c.Parts), func(part *world.Cond) bool { return s.Holds(part, starting) })
		if c = failing[0]; len(failing) > 1 {
			c = &world.Cond{Kind: world.All, Parts: failing[:min(len(failing), mostFacts)]}
		}
	}
	var facts []string
	for test, negated := range c.Tests() {
		if f := fact(s, test, starting); s.Holds(test, starting) == negated && len(facts) < mostFacts && !slices.Contains(facts, f) {
			facts = append(facts, f)
		}
	}
	reason := fmt.Sprintf("%s requires `%s`", who, s.World.Spell(c))
	if facts != nil {
		reason += ", but " + catalog.English.List(facts)
	}
	return reason
}

func fact(s *rules.State, test *world.Cond, starting rules.Team) string {
	w, value := s.World, s.Value(test, starting)
	switch test.Kind {
	case world.Held:
		return held(s, test.Index)
	case world.On:
		return w.Flags[test.Index].Name + [...]string{" is off", " is on"}[value]
	case world.Done:
		return quoted(w.ActionName(test.Index)) + [...]string{" has not been done", " has been done"}[value]
	case world.At:
		noun := "player"
		if starting != 0 {
			noun = "other player"
		}
		return w.RoomName(test.Index) + " holds " + terminal.Plural(value, noun)
	}
	return fmt.Sprint("the time is ", s.Time)
}

func held(s *rules.State, item int) string {
	name := s.World.Items[item].Name
	switch n := s.Held[item]; n {
	case 0:
		return "no " + name + " is held"
	case 1:
		return "1 " + name + " is held"
	default:
		return fmt.Sprintf("%d of %s are held", n, name)
	}
}

func unpaid(s *rules.State, st rules.Step) string {
	var toll, lock world.Bag
	if w := s.World; st.Kind == world.Move {
		toll, lock = w.Doors[st.Index].Toll, s.Lock(&w.Doors[st.Index])
	} else {
		lock = w.Actions[st.Index].Consumes
	}
	cost := func(item int) int { return toll.Count(item) + lock.Count(item) }
	all := slices.Concat(lock, toll)
	item := all[slices.IndexFunc(all, func(x world.Stack) bool { return s.Held[x.Item] < cost(x.Item) })].Item
	return fmt.Sprintf("%s costs %d %s, but %s", subject(s, st), cost(item), s.World.Items[item].Name, held(s, item))
}

func nothingToTake(w *world.World, room int) string {
	switch {
	case w.AutoPickup:
		return "this level has `pickup: auto`, so taking is not a step"
	case w.Rooms[room].Pile == world.None:
		return "nothing lies in " + w.RoomName(room)
	}
	return "what lay in " + w.RoomName(room) + " has been taken"
}
