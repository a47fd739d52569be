package theme

import (
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/tool/generate/dice"
	"example.com/wayout/internal/tool/generate/escape"
)

// A Spec says what room to build.
type Spec struct {
	Theme                    *Theme
	Puzzles, Players, Decoys int
	Rooms                    int // 0 means as many as suit the puzzles
	Shape                    escape.Shape
	Lean                     int // above 0 it favours long puzzles and long chains, and below 0 short ones
}

// MostLean is how far [Spec.Lean] may be from 0.
const MostLean = 4

const (
	pieces        = 4 // that the finale needs
	fewestPerRoom = 3 // puzzles
	fewestPuzzles = 6 // with the finale
	usualTime     = 4 // minutes, of a puzzle
	fullBox       = 3 // things
	none          = -1
	search        = "search" // the kind
)

// Sizes returns the fewest and the most puzzles that can be asked for.
func (s Spec) Sizes() (fewest, most int) {
	rooms := s.Theme.Rooms
	if s.Rooms > 0 {
		rooms = rooms[:s.Rooms]
	}
	for i := range rooms {
		most += s.capacity(i)
	}
	return max(fewestPuzzles, fewestPerRoom*s.Rooms+1), most + 1
}

// MostDecoys returns how many red herrings the theme has.
func (t *Theme) MostDecoys() int { return len(t.Decoys.list(catalog.English)) }

// choices returns the puzzles of a room that the team is large enough for: the
// openers, which need nothing, and the followers.
func (s Spec) choices(room int) (openers, followers []*puzzle) {
	for i := range s.Theme.Rooms[room].Puzzles {
		switch p := &s.Theme.Rooms[room].Puzzles[i]; {
		case p.kind().Players > s.Players:
		case p.needs() == 0:
			openers = append(openers, p)
		default:
			followers = append(followers, p)
		}
	}
	return openers, followers
}

// mostOpeners returns how many chains may begin in a room.
func (s Spec) mostOpeners(room int) int {
	switch {
	case s.Shape == escape.Linear, s.Shape == escape.Parallel && room > 0:
		return 1
	case s.Shape == escape.Mixed && room == 0:
		return 3
	}
	return 2
}

// capacity returns how many puzzles a room can surely take. A later room counts
// an opener fewer, so that chains can run on into it.
func (s Spec) capacity(room int) int {
	openers, followers := s.choices(room)
	return min(len(openers), s.mostOpeners(room)) - min(room, 1) + len(followers)
}

// A step is a puzzle in its place in a game.
type step struct {
	*puzzle
	room   int   // of the theme
	leads  int   // the room whose door it opens, or none if it opens a box; the exit counts as the last
	givers []int // for each of its needs, the earlier step that hides it
	hides  int   // how many things
}

func (s step) hasLock() bool { return s.kind().Lock != "" }

// A plan is a game without its words. Its steps are in an order that wins, and the last is the finale.
type plan struct {
	Spec
	dice   *dice.Dice
	rooms  []int // of the theme
	steps  []step
	finale *puzzle
}

// plan draws games until one is good. A test holds that every size soon has one.
func (s Spec) plan(d *dice.Dice) *plan {
	for {
		if p := (&plan{Spec: s, dice: d}); p.draw() {
			return p
		}
	}
}

// draw fills in an empty plan, and reports whether it is good.
func (p *plan) draw() bool {
	p.finale = p.Theme.finale(p.dice.Below(len(p.Theme.Finales)))
	counts := p.chooseRooms()
	return counts != nil && p.choosePuzzles(counts) && p.hideNeeds() && p.hidePieces() && p.isWide()
}

// chooseRooms takes the first room and some others, and returns how many puzzles each
// is to have, or nil if they cannot hold them all.
func (p *plan) chooseRooms() (counts []int) {
	n, left := p.Rooms, p.Puzzles-1
	if n == 0 {
		n = min(len(p.Theme.Rooms), left/fewestPerRoom, p.dice.Between(2, 4))
	}
	for i := range p.Theme.Rooms {
		if i == 0 || p.dice.Below(len(p.Theme.Rooms)-i) < n-len(p.rooms) {
			p.rooms, counts, left = append(p.rooms, i), append(counts, fewestPerRoom), left-fewestPerRoom
		}
	}
	var places []int
	for i, room := range p.rooms {
		places = append(places, slices.Repeat([]int{i}, p.capacity(room)-fewestPerRoom)...)
	}
	if len(places) < left {
		return nil
	}
	dice.Shuffle(p.dice, places)
	for _, i := range places[:left] {
		counts[i]++
	}
	return counts
}

// choosePuzzles lists the steps room by room: openers, then followers, of which the last opens the next room.
func (p *plan) choosePuzzles(counts []int) bool {
	for i, count := range counts {
		room := p.rooms[i]
		openers, followers := p.choices(room)
		chains := max(count-len(followers), min(p.chains(room), len(openers), count/2+1))
		p.take(chains, openers, room)
		p.take(count-chains, followers, room)
		if i+1 < len(counts) && p.Shape != escape.Parallel {
			taken := p.steps[len(p.steps)-(count-chains):]
			door, last := slices.IndexFunc(taken, step.hasLock), len(taken)-1
			if door == none {
				return false
			}
			taken[door], taken[last] = taken[last], taken[door]
			taken[last].leads = p.rooms[i+1]
		}
	}
	switch p.Shape {
	case escape.Parallel: // all rooms stand open, and the paths wander among them
		dice.Shuffle(p.dice, p.steps)
		slices.SortStableFunc(p.steps, func(a, b step) int { return min(1, a.needs()) - min(1, b.needs()) })
	case escape.Mixed:
		p.postponeOne()
	case escape.Linear:
	}
	return true
}

// chains returns how many chains should begin in a room. A large team gets more.
func (p *plan) chains(room int) int {
	most := p.mostOpeners(room)
	switch {
	case room > 0 && p.dice.Chance(30+15*max(0, p.Lean)):
		return 0 // all here waits for something from before
	case p.Lean <= 0 && p.dice.Chance(15*p.Players):
		return most
	case room == 0:
		return min(most, 2)
	}
	return 1
}

// take adds n puzzles in a random order. It favours kinds, and locks, that the game lacks so far.
func (p *plan) take(n int, from []*puzzle, room int) {
	for range n {
		var upTo []int // the weights of the candidates, added up
		total := 0
		for _, candidate := range from {
			k := candidate.kind()
			liking := max(2, 12+p.Lean*(k.Time-usualTime))
			weight := liking * liking
			for _, s := range append(p.steps, step{puzzle: p.finale}) {
				if s.Kind == candidate.Kind {
					weight /= 4
				} else if s.kind().Lock == k.Lock {
					weight -= weight / 6
				}
			}
			total += 1 + weight
			upTo = append(upTo, total)
		}
		drawn, _ := slices.BinarySearch(upTo, 1+p.dice.Below(total))
		p.steps = append(p.steps, step{puzzle: from[drawn], room: room, leads: none})
		from = slices.Delete(from, drawn, drawn+1)
	}
	dice.Shuffle(p.dice, p.steps[len(p.steps)-n:])
}

// postponeOne may move a puzzle to the end, so that players see it early and come back to it.
func (p *plan) postponeOne() {
	if len(p.rooms) < 2 {
		return
	}
	if i := p.dice.Below(len(p.steps)); p.steps[i].needs() > 0 && p.steps[i].leads == none {
		moved := p.steps[i]
		p.steps = append(slices.Delete(p.steps, i, i+1), moved)
	}
}
