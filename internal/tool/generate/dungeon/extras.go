package dungeon

import (
	"slices"

	"example.com/wayout/internal/base/bitset"
)

// An extra is a shortcut or a guard: something that no win needs, but that
// changes the least time.
type extra struct {
	kind extraKind

	from  int   // a shortcut leaves this room
	side  side  // through this wall
	lock  []int // once these are open
	apart int   // and the tree takes so many doors to get there

	beat  []int // a guard's room, or the three that it paces
	phase int   // how far into its round it is at time 0
}

type extraKind uint8

const (
	loop extraKind = iota
	oneWay
	guard
)

// addExtras adds shortcuts and guards until there are enough and each of them
// matters with all the others in place. One can make another pointless, so it
// goes in rounds: add what is missing, and take out what is pointless.
func (p *plan) addExtras(rt *router) bool {
	missing := [...]int{loop: p.Loops, oneWay: p.OneWay, guard: p.Guards}
	wanted := p.Loops + p.OneWay + p.Guards
	for round, stalled := 0, 0; len(p.extras) < wanted; round++ {
		before := len(p.extras)
		if round > 20+wanted || stalled > 2+wanted/4 || p.budget.Err() != nil {
			return false
		}
		if round == 0 && !p.Crowded && missing[loop]+missing[oneWay] > 0 {
			p.addSome(rt, p.shortcuts, true, &missing)
		}
		if missing[loop]+missing[oneWay] > 0 {
			p.addSome(rt, p.shortcuts, false, &missing)
		}
		if missing[guard] > 0 {
			p.addSome(rt, p.guards, false, &missing)
		}
		if len(p.extras) == 0 {
			return false
		}
		if len(p.extras) == before {
			stalled++
			p.drop(p.dice.Below(before), &missing)
		}
		for p.dropPointless(rt, &missing) {
		}
	}
	return true
}

// addSome tries the candidates along the fastest route, and keeps those that
// are missing and change its time. If choosy, they must also leave the route as
// many rooms: a shortcut is best when it saves walking back.
func (p *plan) addSome(rt *router, candidates func(onRoute bitset.Set) []extra, choosy bool, missing *[3]int) {
	time, route := rt.route()
	onRoute := p.visited(route)
	seesAsMuch := func() bool {
		_, route := rt.route()
		return p.visited(route).Size() >= onRoute.Size()
	}
	worthTrying := candidates(onRoute)
	if choosy {
		worthTrying = worthTrying[:min(len(worthTrying), 12+6*(p.Loops+p.OneWay))]
	}
	for _, e := range worthTrying {
		if p.budget.Err() != nil {
			return
		}
		if missing[e.kind] == 0 || !p.fits(e) {
			continue
		}
		p.install(e, true)
		if with := rt.leastTime(); e.matters(with, time) && (!choosy || seesAsMuch()) {
			p.extras, time = append(p.extras, e), with
			missing[e.kind]--
		} else {
			p.install(e, false)
		}
	}
}

// dropPointless takes out the extras that do not matter, and reports whether there were any.
func (p *plan) dropPointless(rt *router, missing *[3]int) bool {
	before, time := len(p.extras), rt.leastTime()
	for i := before - 1; i >= 0 && p.budget.Err() == nil; i-- {
		e := p.extras[i]
		p.install(e, false)
		if e.matters(time, rt.leastTime()) {
			p.install(e, true)
		} else {
			p.drop(i, missing)
		}
	}
	return len(p.extras) < before
}

func (p *plan) drop(i int, missing *[3]int) {
	p.install(p.extras[i], false)
	missing[p.extras[i].kind]++
	p.extras = slices.Delete(p.extras, i, i+1)
}

// matters compares the least times with and without an extra.
func (e extra) matters(with, without int) bool {
	if e.kind == guard {
		return without < with && with != never
	}
	return with < without
}

// fits reports whether there is still space for an extra. No door may join the
// beats of two guards.
func (p *plan) fits(e extra) bool {
	if e.kind != guard {
		here := &p.rooms[e.from]
		there := &p.rooms[here.walls[e.side].to]
		return !p.joined(e.from, e.side) && (here.watched == 0 || there.watched == 0)
	}
	for _, r := range e.beat {
		for s, w := range p.rooms[r].walls {
			if p.rooms[r].watched != 0 || p.joined(r, s) && p.rooms[w.to].watched != 0 {
				return false
			}
		}
	}
	return true
}

// joined reports whether a wall has a door in it, either way.
func (p *plan) joined(r int, s side) bool {
	w := p.rooms[r].walls[s]
	return w.open || w.to != none && p.rooms[w.to].walls[s^1].open
}

// install puts an extra on the map, or takes it off.
func (p *plan) install(e extra, on bool) {
	if e.kind == guard {
		p.watch(e, on)
		return
	}
	var opens progress
	for _, l := range e.lock {
		opens = progress{p.locks[l].chapter, opens.done | p.locks[l].opens.done}
	}
	out := &p.rooms[e.from].walls[e.side]
	out.open, out.opens = on, opens
	if e.kind == loop {
		p.rooms[out.to].walls[e.side^1] = wall{e.from, on, opens}
	}
}
