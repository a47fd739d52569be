package narrate

import (
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// Why says what keeps a step from starting now. It is nil if the step is allowed.
func (n Narrator) Why(s *rules.State, st rules.Step) catalog.Text {
	obstacle := s.Obstacle(st)
	if obstacle == rules.Allowed {
		return nil
	}
	w, step := n.World, s.Describe(st)
	switch obstacle {
	case rules.Allowed:
	case rules.PlayOver:
		return catalog.GameIsOverBecause.With(n.Ending(s))
	case rules.PlayerBusy:
		return n.busy(s, st.Players&^s.Free())
	case rules.NotTheirTurn:
		return catalog.PlaysInTurns.With(n.busy(s, ^s.Free()))
	case rules.WrongNumber:
		return catalog.IsForPlayers.With(n.subject(st, step), step.Players, st.Players.Size())
	case rules.WrongRoom:
		return n.misplaced(s, st)
	case rules.Unmet:
		return n.unmet(s, n.subject(st, step), w.Terms(step.Parts[0]).Requires, st.Players)
	case rules.RoomUnmet:
		return n.unmet(s, catalog.ComingInto.With(n.Room(step.To)), w.Terms(step.Parts[1]).Requires, st.Players)
	case rules.RoomLocked:
		return catalog.StaysLockedUntil.With(n.Room(step.To), catalog.Or(catalog.Each(step.UnlockedBy, n.quotedAction)...))
	case rules.CannotPay:
		cost := step.Cost(true)
		short := cost[slices.IndexFunc(cost, func(x world.Stack) bool { return s.Held[x.Item] < x.Count })]
		return catalog.CostsBut.With(n.subject(st, step), short.Count, plain(w.Items[short.Item].Name), n.held(s, short.Item))
	case rules.NothingToTake:
		return n.nothingToTake(st.Index)
	case rules.Started:
		if s.Done[st.Index] && !step.Repeats {
			return catalog.CannotBeRepeated.With(n.Action(st.Index))
		}
	}
	return catalog.AlreadyBeingDone.With(n.Action(st.Index))
}

// Ending says how play has ended, or else what a win still lacks.
func (n Narrator) Ending(s *rules.State) catalog.Text {
	w := n.World
	switch s.Outcome {
	case rules.Won:
		return catalog.WonAt.With(s.Time)
	case rules.Lost:
		if npc := s.Catcher(); npc != world.None {
			return catalog.CaughtInRoomAt.With(n.NPC(npc), n.Room(w.NPCs[npc].RoomAt(s.Time)), s.Time)
		}
		return catalog.CaughtInDoorwayAt.With(s.Time)
	case rules.Playing:
	}
	for i, p := range s.Players {
		switch {
		case !w.HasExit:
		case p.Doing == world.Move:
			return catalog.InDoorwayUntil.With(n.player(i), p.Until)
		case !w.Rooms[p.Room].Exit:
			return catalog.NotInAnExit.With(n.player(i), n.Room(p.Room))
		}
	}
	return n.unmet(s, catalog.TheGoal, w.Goal, 0)
}

// NotIn says that a player is in another room than the one that a step names.
func (n Narrator) NotIn(s *rules.State, player, room int) catalog.Text {
	return catalog.PlayerIsInNotIn.With(n.player(player), n.Room(s.Players[player].Room), n.Room(room))
}

func (n Narrator) quotedAction(action int) catalog.Text { return catalog.Quoted.With(n.Action(action)) }

func (n Narrator) player(player int) catalog.Text {
	if len(n.World.Start) == 1 {
		return catalog.ThePlayer
	}
	return catalog.PlayerNumber.With(player + 1)
}

func (n Narrator) busy(s *rules.State, team rules.Team) catalog.Text {
	return catalog.PlayerBusyUntil.With(n.player(team.First()), s.Players[team.First()].Until)
}

// subject names a step as the subject of a sentence.
func (n Narrator) subject(st rules.Step, step world.Step) catalog.Text {
	switch st.Kind {
	case world.Act:
		return n.quotedAction(st.Index)
	case world.Move:
		return catalog.TheDoorToRoom.With(n.Room(step.To))
	case world.Take, world.Idle:
	}
	return catalog.PickingUpStep
}

// misplaced says why the players of a step are not where it starts.
func (n Narrator) misplaced(s *rules.State, st rules.Step) catalog.Text {
	w, first := n.World, st.Players.First()
	here := s.Players[first].Room
	where := func(player int) catalog.Text {
		return catalog.PlayerIsIn.With(n.player(player), n.Room(s.Players[player].Room))
	}
	switch st.Kind {
	case world.Take, world.Idle:
		return n.NotIn(s, first, st.Index)
	case world.Move:
		d := &w.Doors[st.Index]
		if here == d.To && w.IsWarp(st.Index) {
			return catalog.WarpLeadsHere.With(w.Written(st.Index)+1, where(first))
		} else if here == d.To {
			return catalog.DoorLeadsOneWay.With(st.Index+1, n.Room(d.From), n.Room(d.To))
		}
		return catalog.DoorJoinsBut.With(st.Index+1, n.Room(d.From), n.Room(d.To), where(first))
	case world.Act:
	}
	a, name := &w.Actions[st.Index], n.Action(st.Index)
	if a.Posts != nil {
		return catalog.ActionNeedsPosts.With(name, n.PlayersFor(st.Index))
	}
	for p := range st.Players.Players() {
		if s.Players[p].Room != here {
			return catalog.ActionNeedsOneRoom.With(name, where(first), where(p))
		}
	}
	if a.Room != world.None && a.Room != here {
		return catalog.ActionIsDoneIn.With(name, n.Room(a.Room), where(first))
	}
	return catalog.ActionNeedsCharacter.With(name, n.NPC(a.NPC), n.Room(w.NPCs[a.NPC].RoomAt(s.Time)), s.Time, where(first))
}

// mostFacts bounds how much of a long condition a reason repeats.
const mostFacts = 6

// unmet names the parts of a condition that fail, and the facts that fail them.
func (n Narrator) unmet(s *rules.State, who catalog.Text, c *world.Cond, starting rules.Team) catalog.Text {
	failing := slices.DeleteFunc(c.Conjuncts(), func(part *world.Cond) bool { return s.Holds(part, starting) })
	if c = failing[0]; len(failing) > 1 {
		c = &world.Cond{Kind: world.All, Parts: failing[:min(len(failing), mostFacts)]}
	}
	facts := OptionFacts(c)
	told := map[world.Name]bool{}
	for test, negated := range c.Tests() {
		name := test.Name()
		if name.Kind == world.Time {
			name.Index = 0 // there is one clock, whatever the modulus
		}
		if s.Holds(test, starting) == negated && len(facts) < mostFacts && !told[name] {
			facts, told[name] = append(facts, n.fact(s, test, starting)), true
		}
	}
	if facts == nil {
		return catalog.RequiresCondition.With(who, plain(n.World.Spell(c)))
	}
	return catalog.RequiresConditionBut.With(who, plain(n.World.Spell(c)), catalog.AndClauses(facts...))
}

// OptionFacts tells the values of the first few options that a condition reads.
func OptionFacts(c *world.Cond) []catalog.Text {
	options := c.Options()
	return catalog.Each(options[:min(len(options), mostFacts)], func(o *level.Option) catalog.Text {
		return catalog.FactOptionIs.With(plain(o.ID), o.Text())
	})
}

// fact tells the value that a test reads.
func (n Narrator) fact(s *rules.State, test *world.Cond, starting rules.Team) catalog.Text {
	switch value := s.Value(test, starting); test.Kind {
	case world.Held:
		return n.held(s, test.Index)
	case world.On:
		return [...]*catalog.Entry{catalog.FactFlagOff, catalog.FactFlagOn}[value].With(n.Name(test.Name()))
	case world.Done:
		return [...]*catalog.Entry{catalog.FactNotDone, catalog.FactDone}[value].With(n.Name(test.Name()))
	case world.At:
		if starting != 0 {
			return catalog.FactOtherPlayersIn.With(n.Room(test.Index), value)
		}
		return catalog.FactPlayersIn.With(n.Room(test.Index), value)
	case world.Time, world.All, world.Any, world.Not, world.Sum:
	}
	return catalog.FactTime.With(s.Time)
}

func (n Narrator) held(s *rules.State, item int) catalog.Text {
	name := plain(n.World.Items[item].Name)
	if s.Held[item] == 0 {
		return catalog.FactNoneHeld.With(name)
	}
	return catalog.FactHeld.With(s.Held[item], name)
}

func (n Narrator) nothingToTake(room int) catalog.Text {
	switch {
	case n.World.AutoPickup:
		return catalog.TakingIsNoStep
	case n.World.Rooms[room].Pile == world.None:
		return catalog.NothingLiesIn.With(n.Room(room))
	}
	return catalog.PileIsTaken.With(n.Room(room))
}
