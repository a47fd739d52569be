package dungeon

import "slices"

// This file gives each stop its room.

// maxRun is the most doors between a gate and its lever. On a grid only a door
// between its two ends could shorten such a run.
const maxRun = 3

// A furnisher remembers which rooms the player already has a reason to enter.
type furnisher struct {
	*plan
	trodden []bool // by room: it is on the way to a gate, or to a stop that is placed
	detour  []int  // by room: doors to the nearest trodden one
}

// furnish sends the player as far from the rooms already passed as it can, so that
// side branches have something at their ends.
func (p *plan) furnish() {
	f := furnisher{p, make([]bool, len(p.rooms)), make([]int, len(p.rooms))}
	p.rooms[0].unguarded = true
	for _, z := range p.zones {
		f.tread(z.first)
	}
	last := p.zones[len(p.zones)-1]
	p.exit = last.first
	for r := last.first; r < len(p.rooms); r++ {
		if p.rooms[r].depth >= p.rooms[p.exit].depth {
			p.exit = r
		}
	}
	f.put(&p.chapters[len(p.chapters)-1][0], p.exit)
	for i := range p.locks {
		if p.budget.Err() == nil {
			f.placeLock(&p.locks[i])
		}
	}
}

func (f *furnisher) placeLock(l *lock) {
	stops := f.chapters[l.chapter][l.first : l.last+1]
	beyond := f.zones[l.zone].first
	gate := f.rooms[beyond].parent
	if l.kind == timer || l.kind == plates {
		l.run = f.runFrom(gate, none, maxRun)
		for _, r := range l.run {
			f.rooms[r].unguarded = true
		}
		f.runEnds[[2]int{gate, l.run[len(l.run)-1]}] = true
		f.put(&stops[0], l.run[len(l.run)-1])
		stops[0].end, stops[0].time = beyond, 1+len(l.run)
		f.rooms[beyond].unguarded = true
		return
	}
	for i := range stops {
		switch s := &stops[i]; {
		case s.zone != none:
			f.put(s, f.remotest(f.zones[s.zone], s.takes))
		case l.kind == smallKey:
			f.put(s, gate)
		default:
			f.put(s, stops[0].room)
		}
	}
}

func (f *furnisher) put(s *stop, at int) {
	s.room, s.end = at, at
	r := &f.rooms[at]
	r.stops, r.unguarded, r.pile = r.stops+1, true, r.pile || s.takes
	f.tread(at)
}

func (f *furnisher) tread(r int) {
	for ; r != none && !f.trodden[r]; r = f.rooms[r].parent {
		f.trodden[r] = true
	}
}

// remotest returns the room of a zone that costs the longest detour, or failing
// that the emptiest. A zone has a room for each of its pick-ups.
func (f *furnisher) remotest(z zone, takes bool) int {
	best, bestScore := none, 0
	for i := z.first; i < z.first+z.size; i++ {
		r := &f.rooms[i]
		if f.detour[i] = 0; !f.trodden[i] {
			f.detour[i] = f.detour[r.parent] + 1
		}
		score := 8*(f.detour[i]-4*r.stops) + f.dice.Below(8)
		if f.Stretch < -MaxStretch/2 {
			score -= 16 * f.detour[i]
		}
		if i == 0 {
			score -= 8
		}
		if !(takes && r.pile) && (best == none || score > bestScore) {
			best, bestScore = i, score
		}
	}
	return best
}

// runFrom returns the longest path within a zone, of at most so many doors,
// that starts in a room and does not go back.
func (f *furnisher) runFrom(r, back, doors int) []int {
	var longest []int
	for s, w := range f.rooms[r].walls {
		if doors > 0 && w.to != back && f.inside(r, s) {
			if run := f.runFrom(w.to, r, doors-1); len(run) > len(longest) {
				longest = run
			}
		}
	}
	return slices.Insert(longest, 0, r)
}
