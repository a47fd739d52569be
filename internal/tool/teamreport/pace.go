package teamreport

import (
	"math"
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// A Paced is a level whose actions take longer or shorter by one factor.
type Paced struct {
	World   *world.World
	Unit    string // in which to report times
	Tick    int    // how many of that unit one tick of World is
	Rounded bool   // some time had to be rounded to a whole Unit

	takes int // how many of the last actions of World stand for takes
}

// Pace multiplies the time of every action by a positive factor, rounding each
// to the nearest tick. Doors, takes, timers and the time limit stay as they are.
//
// Rounding to minutes would add up to a large error, so a level in minutes is
// timed in seconds instead where that is needed, unless it has a feature whose times
// subdivide does not convert: patrols and conditions on `time` count the level's
// own ticks.
func Pace(w *world.World, factor float64) (*Paced, error) {
	p := &Paced{World: w, Unit: w.Level.Unit, Tick: 1}
	if factor == 1 {
		return p, nil
	}
	l := *w.Level
	times, rounded := scaled(w, factor)
	finer := 1
	if rounded && inMinutes(l.Unit) && w.Features().Within(untimed|world.TimedFlags) {
		times, rounded = scaled(w, factor*60)
		p.Unit, p.Tick = "s", 60
		for _, time := range times { // the coarsest tick that serves keeps the search small
			p.Tick = world.GCD(p.Tick, time)
		}
		finer = 60 / p.Tick
	}
	p.Rounded, l.Actions = rounded, slices.Clone(l.Actions)
	for i, time := range times {
		l.Actions[i].Time = new(time / p.Tick)
	}
	if finer > 1 {
		l.Unit = ""
		p.subdivide(&l, finer)
	}
	var err error
	if p.World, err = world.Resolve(&l); err != nil { // the level was valid, and only its numbers have grown
		return nil, catalog.PaceOverLimit.Err(factor, cond.MaxNumber)
	}
	return p, nil
}

func inMinutes(unit string) bool {
	return slices.Contains([]string{"m", "min", "mins", "minute", "minutes", "分", "分钟", "分鐘"}, ident.Key(unit))
}

// scaled returns the times of the actions multiplied, and whether any was
// rounded. An action that takes time never comes to take none.
func scaled(w *world.World, factor float64) (times []int, rounded bool) {
	for _, a := range w.Actions {
		exact := min(float64(a.Time)*factor, math.MaxInt32)
		time := max(int(math.Round(exact+1e-9)), min(a.Time, 1))
		times, rounded = append(times, time), rounded || math.Abs(exact-float64(time)) > 1e-6
	}
	return times, rounded
}

// subdivide makes everything but the actions take so many times as many ticks.
// A take always lasts one tick, so each becomes an action.
func (p *Paced) subdivide(l *level.Level, by int) {
	w := p.World
	l.Rooms, l.Doors, l.Flags = slices.Clone(l.Rooms), slices.Clone(l.Doors), slices.Clone(l.Flags)
	for i := range l.Doors {
		l.Doors[i].Time = new(w.Doors[i].Time * by)
	}
	for i := range l.Flags {
		l.Flags[i].Lasts *= by
	}
	if l.TimeLimit != nil {
		l.TimeLimit = new(*l.TimeLimit * by)
	}
	for i := range l.Rooms {
		if room := &l.Rooms[i]; !l.AutoPickup && w.Rooms[i].Pile != world.None {
			id := "take (" + room.ID + ")"
			for _, used := w.FindName(id); used; _, used = w.FindName(id) {
				id += "'"
			}
			l.Actions = append(l.Actions, level.Action{ID: id, Room: room.ID, Time: new(by), Gives: room.Items})
			room.Items, p.takes = nil, p.takes+1
		}
	}
}

// Restore puts a route through World in terms of the level as it was written,
// with its times in Unit.
func (p *Paced) Restore(r *level.Route) {
	r.Time *= p.Tick
	for i := range r.Steps {
		st := &r.Steps[i]
		st.At, st.Until = st.At*p.Tick, st.Until*p.Tick
		if action, ok := p.World.FindAction(st.Action); ok && action >= len(p.World.Actions)-p.takes {
			st.Do, st.Action = level.Take, ""
		}
	}
}
