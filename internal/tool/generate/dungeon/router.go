package dungeon

import (
	"math"
	"slices"
)

// never is the time of a walk that cannot be made.
const never = math.MaxInt32

// A walker finds the least time of one player, from the plan alone.
//
// It is exact. Every win does every stop, and a chapter's stops only after those
// of the chapter before, so only the order within a chapter is open: all are
// tried. No guard comes to a stop, so being there sooner is never worse. A
// timer leaves no tick to spare, so pulling its lever and passing its gate are
// one stop. A team is walked as one player.
//
// Ties are broken here and not by a solver, so the level does not change when
// the solvers do.
type walker struct {
	*plan
	legs   []leg
	queue  []visit
	phases []uint8 // by room: the phases of the period in which it has been reached
}

// A leg is a walk to a stop, and doing it.
type leg struct {
	progress
	stop            *stop
	time, smallKeys int // when it ends, and how many are then held
	previous        int
}

// A visit is being in a room at a time.
type visit struct{ room, time, waited, previous int32 }

func newWalker(p *plan) *walker { return &walker{plan: p, phases: make([]uint8, len(p.rooms))} }

// leastTime returns the time of the fastest win. Its last leg is the last of w.legs.
func (w *walker) leastTime() int {
	w.legs = append(w.legs[:0], leg{stop: &stop{}, previous: none})
	begin := 0
	for chapter, stops := range w.chapters {
		for i := begin; i < len(w.legs); i++ {
			w.legs[i].progress = progress{chapter: chapter}
		}
		for range stops {
			end := len(w.legs)
			for i := begin; i < end; i++ {
				w.extend(i, end)
			}
			if begin = end; begin == len(w.legs) || w.budget.Err() != nil {
				return never
			}
		}
	}
	return w.legs[begin].time
}

// extend adds the legs that can follow one. Of those from the index rivals on
// that end alike, only the soonest is kept.
func (w *walker) extend(index, rivals int) {
	from := w.legs[index]
	stops := w.chapters[from.chapter]
	for i := range stops {
		s := &stops[i]
		if from.done&(1<<i) != 0 || s.after&^from.done != 0 || from.smallKeys+s.smallKeys < 0 {
			continue
		}
		arrival := w.travel(from, s.room)
		if arrival == none {
			continue
		}
		next := leg{progress{from.chapter, from.done | 1<<i}, s, int(w.queue[arrival].time) + s.time, from.smallKeys + s.smallKeys, index}
		switch j := slices.IndexFunc(w.legs[rivals:], func(l leg) bool { return l.done == next.done && l.stop == s }); {
		case j < 0:
			w.legs = append(w.legs, next)
		case next.time < w.legs[rivals+j].time:
			w.legs[rivals+j] = next
		}
	}
}

// travel searches breadth first from the end of a leg to a room, and returns
// the index of the arrival in w.queue, or none.
func (w *walker) travel(from leg, goal int) int {
	for _, v := range w.queue {
		w.phases[v.room] = 0
	}
	w.work, w.queue = w.work+int64(len(w.queue)), w.queue[:0]
	w.reach(from.stop.end, int32(from.time), none)
	for i := 0; i < len(w.queue); i++ {
		v := w.queue[i]
		if int(v.room) == goal {
			return i
		}
		here, wary := &w.rooms[v.room], false
		for s := range here.ways {
			if way := &here.ways[s]; way.open && from.covers(way.opens) {
				there := w.rooms[way.to].watched
				wary = wary || there != 0
				if meets := there&phase(v.time) != 0 && here.watched&phase(v.time+1) != 0; !meets {
					w.reach(way.to, v.time+1, i)
				}
			}
		}
		if here.watched != 0 {
			w.reach(int(v.room), v.time+1, i)
		} else if wary && v.waited < period-1 {
			w.queue = append(w.queue, visit{v.room, v.time + 1, v.waited + 1, int32(i)})
		}
	}
	return none
}

// reach queues a visit unless it is fatal or no news. In a room that nobody
// watches one can wait, so only the first visit counts.
func (w *walker) reach(room int, time int32, previous int) {
	watched, now := w.rooms[room].watched, phase(time)
	if (watched|w.phases[room])&now != 0 {
		return
	}
	if w.phases[room] |= now; watched == 0 {
		w.phases[room] = 1<<period - 1
	}
	w.queue = append(w.queue, visit{int32(room), time, 0, int32(previous)})
}

// route returns the least time, and the rooms that one such win enters, the
// first room included, in no particular order.
func (w *walker) route() (time int, rooms []int) {
	if time = w.leastTime(); time == never {
		return never, nil
	}
	rooms = []int{0}
	for l := w.legs[len(w.legs)-1]; l.previous != none && w.budget.Err() == nil; l = w.legs[l.previous] {
		arrival := w.travel(w.legs[l.previous], l.stop.room)
		for v := w.queue[arrival]; v.previous != none; v = w.queue[v.previous] {
			if v.room != w.queue[v.previous].room {
				rooms = append(rooms, int(v.room))
			}
		}
		if l.stop.end != l.stop.room {
			run := w.locks[w.zones[w.rooms[l.stop.end].zone].locks[0]].run
			rooms = append(append(rooms, run[:len(run)-1]...), l.stop.end)
		}
	}
	return time, rooms
}
