package dungeon

import (
	"math"
	"slices"
)

// never is the time of a walk that cannot be made.
const never = math.MaxInt32

// A router finds the least time of one player, from the plan alone.
//
// It is exact. Every win does every stop, and a chapter's stops only after those
// of the chapter before, so only the order within a chapter is open: all are
// tried. No guard comes to a stop, so being there sooner is never worse. A
// timer leaves no tick to spare, so pulling its lever and passing its gate are
// one stop. A team is walked as one player.
//
// Ties are broken here and not by a solver, so the level does not change when
// the solvers do.
type router struct {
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

func newRouter(p *plan) *router { return &router{plan: p, phases: make([]uint8, len(p.rooms))} }

// leastTime returns the time of the fastest win. Its last leg is the last of rt.legs.
func (rt *router) leastTime() int {
	rt.legs = append(rt.legs[:0], leg{stop: &stop{}, previous: none})
	begin := 0
	for chapter, stops := range rt.chapters {
		for i := begin; i < len(rt.legs); i++ {
			rt.legs[i].progress = progress{chapter: chapter}
		}
		for range stops {
			end := len(rt.legs)
			for i := begin; i < end; i++ {
				rt.extend(i, end)
			}
			if begin = end; begin == len(rt.legs) || rt.budget.Err() != nil {
				return never
			}
		}
	}
	return rt.legs[begin].time
}

// extend adds the legs that can follow one. Of those from the index rivals on
// that end alike, only the soonest is kept.
func (rt *router) extend(index, rivals int) {
	from := rt.legs[index]
	stops := rt.chapters[from.chapter]
	for i := range stops {
		s := &stops[i]
		if from.done&(1<<i) != 0 || s.after&^from.done != 0 || from.smallKeys+s.smallKeys < 0 {
			continue
		}
		arrival := rt.travel(from, s.room)
		if arrival == none {
			continue
		}
		next := leg{progress{from.chapter, from.done | 1<<i}, s, int(rt.queue[arrival].time) + s.time, from.smallKeys + s.smallKeys, index}
		switch j := slices.IndexFunc(rt.legs[rivals:], func(l leg) bool { return l.done == next.done && l.stop == s }); {
		case j < 0:
			rt.legs = append(rt.legs, next)
		case next.time < rt.legs[rivals+j].time:
			rt.legs[rivals+j] = next
		}
	}
}

// travel searches breadth first from the end of a leg to a room, and returns
// the index of the arrival in rt.queue, or none.
func (rt *router) travel(from leg, goal int) int {
	for _, v := range rt.queue {
		rt.phases[v.room] = 0
	}
	rt.work, rt.queue = rt.work+int64(len(rt.queue)), rt.queue[:0]
	rt.reach(from.stop.end, int32(from.time), none)
	for i := 0; i < len(rt.queue); i++ {
		v := rt.queue[i]
		if int(v.room) == goal {
			return i
		}
		here, wary := &rt.rooms[v.room], false
		for s := range here.walls {
			if wall := &here.walls[s]; wall.open && from.covers(wall.opens) {
				there := rt.rooms[wall.to].watched
				wary = wary || there != 0
				if meets := there&phase(v.time) != 0 && here.watched&phase(v.time+1) != 0; !meets {
					rt.reach(wall.to, v.time+1, i)
				}
			}
		}
		if here.watched != 0 {
			rt.reach(int(v.room), v.time+1, i)
		} else if wary && v.waited < period-1 {
			rt.queue = append(rt.queue, visit{v.room, v.time + 1, v.waited + 1, int32(i)})
		}
	}
	return none
}

// reach queues a visit, unless a guard is there or an earlier visit came at the
// same phase of the period. In a room that nobody watches one can wait, so only
// the first visit counts.
func (rt *router) reach(room int, time int32, previous int) {
	watched, now := rt.rooms[room].watched, phase(time)
	if (watched|rt.phases[room])&now != 0 {
		return
	}
	if rt.phases[room] |= now; watched == 0 {
		rt.phases[room] = 1<<period - 1
	}
	rt.queue = append(rt.queue, visit{int32(room), time, 0, int32(previous)})
}

// route returns the least time, and the rooms that one such win enters, the
// first room included, in no particular order.
func (rt *router) route() (time int, rooms []int) {
	if time = rt.leastTime(); time == never {
		return never, nil
	}
	rooms = []int{0}
	for l := rt.legs[len(rt.legs)-1]; l.previous != none && rt.budget.Err() == nil; l = rt.legs[l.previous] {
		arrival := rt.travel(rt.legs[l.previous], l.stop.room)
		for v := rt.queue[arrival]; v.previous != none; v = rt.queue[v.previous] {
			if v.room != rt.queue[v.previous].room {
				rooms = append(rooms, int(v.room))
			}
		}
		if l.stop.end != l.stop.room {
			run := rt.locks[rt.zones[rt.rooms[l.stop.end].zone].locks[0]].run
			rooms = append(append(rooms, run[:len(run)-1]...), l.stop.end)
		}
	}
	return time, rooms
}
