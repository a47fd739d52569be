package schedule

import (
	"slices"
	"sort"

	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/task"
)

// A room that a guard visits becomes one place for each of its safe intervals: the
// stretches of the guards' common period in which nobody catches there. A link or a job
// then has a window, the times at which it can start without anyone being caught. If a guard
// is in the hall at 3 and 4 of every 6 ticks, the hall is safe from 5 to 8, and a puzzle of
// 2 ticks there can start at 5 or 6, at 11 or 12, and so on.
//
// Sooner is still never worse, because the model lets a player wait in such a place for
// whole periods. That is a relaxation, but one who could come in this period can nearly always
// come in the next, and route.go finds the real walk. Guards who catch only under a
// condition are left out of the model that gives the bound. A cautious model, which gives only
// routes, takes them to catch always.

// The most that is worth a model.
const (
	maxPeriod    = 1 << 14
	maxIntervals = 8 // of one room
)

// A window is a set of times that repeats. A nil *window is all times.
type window struct {
	period int
	spans  []span // in order, within the first period
}

// A span is the times from first to last.
type span struct{ first, last int }

// newWindow returns the window of the times in a period at which something holds.
func newWindow(period int, holds func(time int) bool) *window {
	w := &window{period: period}
	for time := range period {
		switch n := len(w.spans); {
		case !holds(time):
		case n > 0 && w.spans[n-1].last == time-1:
			w.spans[n-1].last = time
		default:
			w.spans = append(w.spans, span{time, time})
		}
	}
	return w
}

// next returns the first time of the window that is not before a time, or never.
func (w *window) next(time int) int {
	if w == nil {
		return time
	}
	return w.search(time)
}

func (w *window) search(time int) int {
	if len(w.spans) == 0 || time >= never {
		return never
	}
	phase := time % w.period
	if i := sort.Search(len(w.spans), func(i int) bool { return w.spans[i].last >= phase }); i < len(w.spans) {
		return time + max(0, w.spans[i].first-phase)
	}
	return time - phase + w.period + w.spans[0].first
}

// An interval is a safe interval: so many times from first on, in every period.
type interval struct{ first, length int }

// safeUntil returns the last time to which a player who is in a place at a time can stay
// there. That is before the time if it lies outside the place's interval.
func (m *model) safeUntil(place, time int) int {
	safe := m.places[place].safe
	if safe == nil {
		return never
	}
	return time + safe.length - 1 - ((time-safe.first)%m.period+m.period)%m.period
}

// findGuards chooses the guards that the model heeds, and finds the safe intervals of
// their rooms. A plate must stay one place, so it counts as safe. No guard is heeded where
// the win could come while somebody who has paid for a lock is still in its doorway.
func (c *compiler) findGuards() {
	if len(c.Guards) == 0 || !c.World.HasExit && c.World.Locks > 0 {
		return
	}
	clock := world.Clock{Period: 1}
	for _, guard := range c.Guards {
		if longer := clock.WithCycle(len(guard.Patrol)); (guard.Catches == nil || c.cautious) && longer.Period <= maxPeriod {
			clock, c.guards = longer, append(c.guards, guard)
		}
	}
	c.intervals = map[int][]interval{}
	for room := range c.World.Plates() {
		c.intervals[room] = nil
	}
	for _, guard := range c.guards {
		for _, room := range guard.Patrol {
			if _, known := c.intervals[room]; !known {
				c.period = clock.Period
				c.intervals[room] = c.safeIntervals(room)
			}
		}
	}
}

// safeIntervals returns the safe intervals of a room that a guard visits. One that is never
// safe has an empty interval, and one with too many has none, as if no guard came there.
func (c *compiler) safeIntervals(room int) (intervals []interval) {
	safe := newWindow(c.period, func(time int) bool {
		return !slices.ContainsFunc(c.guards, func(g task.Guard) bool { return g.RoomAt(c.From.Time+time) == room })
	})
	for _, s := range safe.spans {
		intervals = append(intervals, interval{s.first, s.last - s.first + 1})
	}
	switch n := len(intervals); {
	case n == 0:
		return []interval{{}}
	case n > maxIntervals:
		return nil
	case safe.spans[0].first == 0 && safe.spans[n-1].last == c.period-1: // the last runs on into the first
		intervals[n-1].length += intervals[0].length
		return intervals[1:]
	}
	return intervals
}

func (c *compiler) isGuarded(pass *passage) bool {
	return c.intervals[pass.from] != nil || c.intervals[pass.to] != nil
}

// splitGuarded makes a place of each safe interval, with its own links and modes.
func (c *compiler) splitGuarded() {
	copies := make([][]int, len(c.places))
	for i := range copies {
		copies[i] = []int{i}
		intervals := c.intervals[c.places[i].room]
		for j := range intervals {
			if c.places[i].safe = &intervals[0]; j > 0 {
				copies[i] = append(copies[i], len(c.places))
				c.places = append(c.places, place{room: c.places[i].room, links: c.places[i].links, safe: &intervals[j]})
			}
		}
	}
	for from := range c.places {
		var links []link
		for _, l := range c.places[from].links {
			for _, l.to = range copies[l.to] {
				if l.window = c.crossingWindow(from, l.to, l.time); l.window.next(0) < never {
					links = append(links, l)
				}
			}
		}
		c.places[from].links = links
	}
	for i := range c.gates {
		for _, from := range c.gates[i].from {
			c.gates[i].from = append(c.gates[i].from, copies[from][1:]...)
		}
	}
	for i := range c.jobs {
		c.jobs[i].modes = splitModes(c.jobs[i].modes, copies)
	}
	for _, player := range c.team {
		for _, place := range copies[player.places[0]] {
			if c.safeUntil(place, player.free) >= player.free {
				player.places[0] = place
			}
		}
	}
}

// splitModes returns a mode for each way to choose among the copies of a mode's places.
func splitModes(modes []mode, copies [][]int) (split []mode) {
	for _, md := range modes {
		ways := []mode{md}
		for _, place := range slices.Compact(slices.Clone(md.posts)) {
			for _, way := range ways {
				for i := 1; place != anywhere && i < len(copies[place]); i++ {
					other := way
					other.posts = slices.Clone(way.posts)
					for post := range other.posts {
						if other.posts[post] == place {
							other.posts[post] = copies[place][i]
						}
					}
					ways = append(ways, other)
				}
			}
		}
		for _, way := range ways {
			if split = append(split, way); md.to != none {
				for _, way.to = range copies[md.to][1:] {
					split = append(split, way)
				}
			}
		}
	}
	return split
}

// crossingWindow returns when a player can leave one place for another, arrive in its safe
// interval, and meet no guard in the doorway.
func (c *compiler) crossingWindow(from, to, duration int) *window {
	if c.places[from].safe == nil && c.places[to].safe == nil {
		return nil
	}
	oncoming := newWindow(c.period, func(time int) bool {
		return slices.ContainsFunc(c.guards, func(g task.Guard) bool {
			return g.RoomAt(c.From.Time+time) == c.places[to].room && g.RoomAt(c.From.Time+time+1) == c.places[from].room
		})
	})
	return newWindow(c.period, func(time int) bool {
		end := time + duration
		return c.safeUntil(from, time) >= time && c.safeUntil(to, end) >= end && oncoming.next(time) >= end
	})
}

// addWindows gives a window to each mode that has a post in a guarded room.
func (c *compiler) addWindows(jb *job) {
	for i := range jb.modes {
		md, before := &jb.modes[i], 0
		if jb.button != nil {
			before = jb.button.duration
		}
		if md.to != none {
			md.window = c.crossingWindow(md.posts[0], md.to, jb.duration)
		} else if slices.ContainsFunc(md.posts, func(place int) bool { return place != anywhere && c.places[place].safe != nil }) {
			md.window = newWindow(c.period, func(time int) bool {
				return !slices.ContainsFunc(md.posts, func(place int) bool { return c.safeUntil(place, time-before) < time+jb.duration })
			})
		}
	}
}
