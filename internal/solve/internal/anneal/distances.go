package anneal

import (
	"math"
	"slices"

	"example.com/wayout/internal/base/bitset"
	"example.com/wayout/internal/solve/internal/eventgraph"
	"example.com/wayout/internal/solve/internal/task"
)

// far is the distance where there is no way. A few of them add up without overflow.
const far = math.MaxInt >> 8

const (
	mostRemembered = 24 // answers for one pair of places, and walls round one place
	longFailure    = 32 // work of a search that finds no way, after which it is worth a wall
)

// distances finds the shortest open walk between two places, and remembers it.
//
// The answer depends on which doors are open, and the same store rarely comes twice. But
// one search looks at few doors. So an answer is kept with the facts that decided it:
// those that open the doors on its way, and those that shut the doors to a shorter one.
// It is then right for every store that agrees on those.
type distances struct {
	*eventgraph.Graph
	*eventgraph.Adjacency
	facts   *facts
	words   int          // of a set of facts
	needs   []*task.Cond // by walk: on the facts
	targets []*target    // by place; nil until it is wanted

	// Working memory.
	frontier *eventgraph.Frontier
	shut     []shutWalk
	queue    []int
	deciding bitset.Set

	work  int // places settled, stops tried and the like
	bytes int // about how much has been remembered
}

// A target is a place that is walked to.
type target struct {
	atLeast []int // by place: the distance from there with every door open

	// answers has, for each place that a walk starts from, a run of words for each answer:
	// its certificate, and the distance.
	answers [][]uint64
	// walls has a run of words for each time that the target was found walled off: a
	// certificate, and the set of places inside the wall, from which alone it is reached.
	walls []uint64
}

// A shutWalk is one that a search could not take, and how long a way through it would
// have been at the least.
type shutWalk struct{ walk, distance int }

func newDistances(g *eventgraph.Graph) *distances {
	d := &distances{Graph: g, Adjacency: g.Adjacency(), facts: newFacts(g), targets: make([]*target, g.Places), frontier: eventgraph.NewFrontier(g.Places)}
	for i := range g.Walks {
		d.needs = append(d.needs, d.facts.translate(g.Walks[i].Needs))
	}
	d.deciding = bitset.New(d.facts.count)
	d.words = len(d.deciding)
	return d
}

func (d *distances) target(place int) *target {
	if d.targets[place] == nil {
		d.targets[place] = d.newTarget(place)
	}
	return d.targets[place]
}

// newTarget runs Dijkstra's algorithm backwards from a place.
func (d *distances) newTarget(place int) *target {
	t := &target{atLeast: slices.Repeat([]int{far}, d.Places), answers: make([][]uint64, d.Places)}
	d.bytes += 32 * d.Places
	for d.frontier.Restart(place); ; d.work++ {
		at, distance, _, ok := d.frontier.Next()
		if !ok {
			return t
		}
		t.atLeast[at] = distance
		for _, i := range d.WalksInto(at) {
			d.frontier.Offer(d.Walks[i].From, distance+d.Walks[i].Cost, false, i)
		}
	}
}

// atLeast returns the distance with every door open.
func (d *distances) atLeast(from, to int) int {
	if to == eventgraph.Anywhere {
		return 0
	}
	return d.target(to).atLeast[from]
}

// between returns the distance where some facts are known, or far.
func (d *distances) between(from, to int, known bitset.Set) int {
	if to == eventgraph.Anywhere || to == from {
		return 0
	}
	t := d.target(to)
	if answer := recall(t.answers[from], 1, known); answer != nil {
		return int(answer[0])
	}
	if inside := bitset.Set(recall(t.walls, d.Places/64+1, known)); t.atLeast[from] == far || inside != nil && !inside.Has(from) {
		return far
	}
	before := d.work
	distance := d.search(from, to, known)
	if d.remember(&t.answers[from], known, uint64(distance)); distance == far && d.work-before > longFailure {
		d.remember(&t.walls, known, d.wall(to, known)...)
	}
	return distance
}

// remember adds an entry to a list: a certificate, which is by turns a word of d.deciding
// and the values of those facts, and then what the certificate vouches for. In a full
// list it takes the place of the last.
func (d *distances) remember(list *[]uint64, known bitset.Set, content ...uint64) {
	entries := (*list)[:min(len(*list), (mostRemembered-1)*(2*d.words+len(content)))]
	for i, word := range d.deciding {
		entries = append(entries, word, word&known[i])
	}
	entries = append(entries, content...)
	*list, d.bytes = entries, d.bytes+8*(cap(entries)-cap(*list))
}

// recall returns the content, so many words long, of an entry whose certificate agrees
// with what is known; or nil. It moves that entry up the list.
func recall(list []uint64, length int, known bitset.Set) []uint64 {
	size := 2*len(known) + length
nextEntry:
	for at := 0; at < len(list); at += size {
		entry := list[at : at+size]
		for i, word := range known {
			if word&entry[2*i] != entry[2*i+1] {
				continue nextEntry
			}
		}
		if at == 0 {
			return entry[size-length:]
		}
		earlier := list[at/size/2*size:][:size]
		for i := range entry {
			entry[i], earlier[i] = earlier[i], entry[i]
		}
		return earlier[size-length:]
	}
	return nil
}

// search is A* over the open walks, guided by the distances with every door open. It
// leaves the facts that decided the answer in d.deciding.
func (d *distances) search(from, to int, known bitset.Set) (distance int) {
	f, atLeast := d.frontier, d.targets[to].atLeast
	d.shut, distance = d.shut[:0], far
	for f.Restart(from); ; d.work += 2 {
		// The frontier holds how much longer than atLeast[from] a way through each place is.
		place, detour, _, ok := f.Next()
		if !ok {
			break
		} else if place == to {
			distance = atLeast[from] + detour
			break
		}
		for i, end := d.WalksAt(place); i < end; i++ {
			w := &d.Walks[i]
			if next := detour + w.Cost + atLeast[w.To] - atLeast[place]; atLeast[w.To] == far || !f.Improves(w.To, next) {
				continue
			} else if d.needs[i].Holds(known, nil) {
				f.Offer(w.To, next, false, i)
			} else {
				d.shut = append(d.shut, shutWalk{int(i), atLeast[from] + next})
			}
		}
	}
	clear(d.deciding)
	for place := to; distance < far && place != from; place = d.Walks[f.Via[place]].From {
		markDeciding(d.deciding, known, d.needs[f.Via[place]])
	}
	for _, s := range d.shut {
		if s.distance < distance && s.distance < atLeast[from]+f.Distance(d.Walks[s.walk].To) {
			markDeciding(d.deciding, known, d.needs[s.walk])
		}
	}
	return distance
}

// wall floods backwards from a place, and returns all from which it can be reached. It
// leaves in d.deciding the facts that keep every other place out.
func (d *distances) wall(to int, known bitset.Set) bitset.Set {
	inside := bitset.New(d.Places)
	inside.Add(to)
	d.queue, d.shut = append(d.queue[:0], to), d.shut[:0]
	for next := 0; next < len(d.queue); next++ {
		for _, i := range d.WalksInto(d.queue[next]) {
			if from := d.Walks[i].From; inside.Has(from) {
				continue
			} else if d.needs[i].Holds(known, nil) {
				inside.Add(from)
				d.queue = append(d.queue, from)
			} else {
				d.shut = append(d.shut, shutWalk{walk: int(i)})
			}
		}
	}
	d.work += len(d.queue)
	clear(d.deciding)
	for _, s := range d.shut {
		if !inside.Has(d.Walks[s.walk].From) {
			markDeciding(d.deciding, known, d.needs[s.walk])
		}
	}
	return inside
}
