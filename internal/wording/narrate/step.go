package narrate

import (
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// A Line is a step, a wait or a fact about a position, in words.
type Line struct {
	At, Until int
	Players   rules.Team
	Text      catalog.Text   // for a step: what is done, with what it needs, spends and brings
	Notes     []catalog.Text // the designer's own words: puzzle, text, what is said
}

// note adds some of the designer's words, unless there are none.
func (line *Line) note(words catalog.Text) {
	if words != nil {
		line.Notes = append(line.Notes, words)
	}
}

// Step tells a step that is about to start in s.
func (n Narrator) Step(s *rules.State, st rules.Step) Line { return n.finish(n.draft(s, st)) }

// Steps tells each step of a legal play that begins at from.
func (n Narrator) Steps(from *rules.State, play rules.Play) (lines []Line) {
	replay(from, play, func(s *rules.State, st rules.Step) { lines = append(lines, n.Step(s, st)) })
	return lines
}

// Wait tells a wait from one time until another.
func (n Narrator) Wait(at, until int) Line {
	return Line{At: at, Until: until, Text: catalog.WaitFor.With(n.unit().Span(until - at))}
}

// replay visits the state before each step of a legal play.
func replay(from *rules.State, play rules.Play, visit func(*rules.State, rules.Step)) {
	s := from.Clone()
	for _, st := range play.Steps {
		s.WaitUntil(st.At)
		visit(s, st.Step)
		s.Start(st.Step)
	}
}

// A draft is a step whose remarks are still apart from its text, so that the moves
// of a walk can be put together. A move has no text yet, unless it is a stop for items.
type draft struct {
	Line
	step    rules.Step
	rooms   []int          // that it visits: the first is where it starts, and the last where it ends
	used    world.Bag      // what is needed and kept
	while   []world.Name   // the timers and the plates that it relies on
	remarks []catalog.Text // on all that it needs, spends and brings, but for used
}

func (n Narrator) draft(s *rules.State, st rules.Step) draft {
	step, here := s.Describe(st), s.Players[st.Players.First()].Room
	d := draft{Line: Line{At: s.Time, Until: s.Time + step.Time, Players: st.Players}, step: st, rooms: []int{here, step.To}}
	d.findReasons(s, step.Requires)
	d.remark(catalog.While, catalog.And(catalog.Each(d.while, n.lasting)...))
	switch st.Kind {
	case world.Idle:
	case world.Move:
		d.remark(catalog.UnlockedWith, n.Bag(step.CostOnce))
		d.remark(catalog.Paying, n.Bag(step.CostEach))
		if n.regions != nil && len(step.Gives) > 0 { // the items are the point of a stop, and the move is not
			d.Text = catalog.PickUpIn.With(n.Bag(step.Gives), n.Room(step.To))
		} else {
			d.remark(catalog.PickingUp, n.Bag(step.Gives))
		}
		d.note(about(catalog.DoorPuzzle, written(n.World.LevelDoor(st.Index).Puzzle)))
	case world.Take:
		d.Text = catalog.PickUpIn.With(n.Bag(step.Gives), n.Room(here))
	case world.Act:
		d.remark(catalog.Spending, n.Bag(step.CostEach))
		d.remark(catalog.Gaining, n.Bag(step.Gives))
		n.draftAction(&d)
	}
	d.remarks = append(d.remarks, catalog.Each(step.Changes, n.change)...)
	return d
}

// remark adds a remark about something, unless there is nothing.
func (d *draft) remark(e *catalog.Entry, something catalog.Text) {
	if something != nil {
		d.remarks = append(d.remarks, e.With(something))
	}
}

// use adds an item that is needed and kept.
func (d *draft) use(x world.Stack) {
	if i := slices.IndexFunc(d.used, func(y world.Stack) bool { return y.Item == x.Item }); i >= 0 {
		d.used[i].Count = max(d.used[i].Count, x.Count)
	} else {
		d.used = append(d.used, x)
	}
}

// findReasons finds why a step's condition holds. It leaves out what the route
// shows anyway: the actions that are done, the time, and what is not held.
func (d *draft) findReasons(s *rules.State, c *world.Cond) {
	for test, truth := range c.Deciding(true, func(c *world.Cond) bool { return s.Holds(c, d.Players) }) {
		if s.Value(test, d.Players) == 0 || slices.Contains(d.while, test.Name()) {
			continue
		}
		switch test.Kind {
		case world.Held:
			if least, _ := test.Least(truth); least > 0 {
				d.use(world.Stack{Item: test.Index, Count: least})
			}
		case world.On, world.At:
			if test.Kind == world.At || s.World.Flags[test.Index].Lasts > 0 {
				d.while = append(d.while, test.Name())
			}
		case world.Done, world.Time, world.All, world.Any, world.Not, world.Sum:
		}
	}
}

// lasting says that a plate is held down, or that a timer has not run out.
func (n Narrator) lasting(name world.Name) catalog.Text {
	if name.Kind == world.At {
		return catalog.SomeoneStandsIn.With(n.Room(name.Index))
	}
	return catalog.FlagLasts.With(n.Name(name))
}

func (n Narrator) draftAction(d *draft) {
	w, index := n.World, d.step.Index
	action := &w.Actions[index]
	d.Text = catalog.Styled(n.Action(index), n.Style.Bold)
	if rooms, anywhere := w.Places(index); !anywhere && len(w.Rooms) > 1 {
		if action.Posts == nil {
			rooms = d.rooms[:1]
		}
		actionIn := catalog.ActionIn
		if n.MarkNames {
			actionIn = catalog.MarkedActionIn
		}
		d.Text = actionIn.With(catalog.And(catalog.Each(rooms, n.Room)...), d.Text)
	}
	d.remark(catalog.Unlocking, catalog.And(catalog.Each(action.Unlocks, n.Room)...))
	d.note(written(w.Level.Actions[index].Text))
	if says := written(w.Level.Actions[index].Says); says != nil && action.NPC != world.None {
		d.note(catalog.CharacterSays.With(n.NPC(action.NPC), says))
	} else {
		d.note(about(catalog.Quoted, says))
	}
}

func (n Narrator) change(c world.Change) catalog.Text {
	flag := &n.World.Flags[c.Flag]
	switch c.How {
	case world.Toggle:
		return catalog.TogglesFlag.With(n.named(flag.Name))
	case world.Clear:
		return catalog.ClearsFlag.With(n.named(flag.Name))
	case world.Set:
		if flag.Lasts > 0 {
			return catalog.SetsFlagFor.With(n.named(flag.Name), n.Time(flag.Lasts))
		}
	}
	return catalog.SetsFlag.With(n.named(flag.Name))
}

// finish gives a draft its text, if it is a move that has none, and its remarks.
func (n Narrator) finish(d draft) Line {
	if d.Text == nil {
		from, to := n.Room(d.rooms[0]), n.Room(d.rooms[1])
		d.Text = catalog.GoFromTo.With(from, to)
		if door := n.World.LevelDoor(d.step.Index).Name; door != "" {
			d.Text = catalog.GoFromThroughTo.With(from, n.named(door), to)
		}
	}
	d.Text = remarked(d.Text, append([]catalog.Text{about(catalog.Using, n.Bag(d.used))}, d.remarks...)...)
	return d.Line
}

// Offer tells a step that a player may choose, with what it costs. What it will
// bring is not given away.
func (n Narrator) Offer(s *rules.State, st rules.Step) catalog.Text {
	w, step := n.World, s.Describe(st)
	var what catalog.Text
	var remarks []catalog.Text
	switch st.Kind {
	case world.Idle:
	case world.Take:
		what = catalog.PickUp.With(n.Bag(step.Gives))
	case world.Act:
		what = n.Action(st.Index)
	case world.Move:
		what = catalog.GoTo.With(n.Room(step.To))
		remarks = append(remarks, written(w.LevelDoor(st.Index).Name))
		if w.Rooms[step.To].Exit {
			remarks = append(remarks, catalog.IsExit)
		}
		door := &w.Doors[st.Index]
		leadsBack := func(other int) bool { return w.Doors[other].Beyond(step.To) == door.From }
		if door.OneWay && !slices.ContainsFunc(w.Rooms[step.To].Doors, leadsBack) {
			remarks = append(remarks, catalog.IsOneWay)
		}
	}
	remarks = append(remarks, about(catalog.Spends, n.Bag(step.Cost(true))))
	if step.Time > 1 || step.Time == 1 && n.unit() != "" {
		remarks = append(remarks, n.unit().Span(step.Time))
	}
	return remarked(what, remarks...)
}
