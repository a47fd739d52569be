package schedule

import (
	"cmp"
	"slices"
)

// Who does a task: a player is passed over for one who can be there no later,
// and who from then on is nowhere sooner. Sound because the one who is spared
// can do whatever the other would have done.

// A choice is a task, or the win if that is none, with its players and time.
type choice struct {
	task    int
	way     *way
	start   int
	players []int // by post
}

// A chooser holds the work of listing the choices of one moment.
type chooser struct {
	choices []choice
	players []int  // what the choices' players are cut from
	trying  choice // with the posts that are filled so far
	workers int
	latest  int // no later start can lead to a win that is sought
	seen    map[gathering]bool
	effort  int // calls of staff for this moment
	row     []int
	swamped bool // some moment has had more choices than were listed
}

// maxWords bounds the time and memory that the successors of one state take.
// Only a crowd that is spread over many rooms comes near it.
const maxWords = 1 << 22

// choose returns the choices in s.now, by start and then by length. They are
// valid until the next call.
func (s *space) choose() []choice {
	c, plan := &s.chooser, s.plans[s.now.plan]
	c.choices, c.players, c.latest, c.effort = c.choices[:0], c.players[:0], s.last, 0
	s.chooseWays(none, &s.win)
	for _, i := range plan.byTail {
		if !s.now.started.has(i) {
			c.latest = s.last - plan.tails[i]
			break
		}
	}
	for _, i := range plan.tasks {
		if !s.now.started.has(i) {
			s.chooseWays(i, &s.tasks[i])
		}
	}
	length := func(c choice) int {
		if c.task == none {
			return none
		}
		return s.tasks[c.task].time
	}
	slices.SortStableFunc(c.choices, func(a, b choice) int {
		if a.start != b.start {
			return cmp.Compare(a.start, b.start)
		}
		return cmp.Compare(length(a), length(b))
	})
	return c.choices
}

func (s *space) chooseWays(index int, t *task) {
	c := &s.chooser
	for i := range t.ways {
		w := &t.ways[i]
		start := s.allows(w)
		if start > c.latest {
			continue
		}
		c.trying, c.workers = choice{index, w, 0, c.trying.players[:0]}, t.workers
		clear(c.seen)
		s.staff(start, gathering{})
	}
}

// allows returns the first time at which a way can start, but for its posts.
func (s *space) allows(w *way) int {
	start := s.known.when(&w.need)
	for p := 0; w.gather != 0 && start != never && p < s.players; p++ {
		start = max(start, s.row(&s.now, p)[w.gather])
	}
	return start
}

// arrival returns when the player of a row can take up a post of a way.
func (s *space) arrival(row []int, w *way, post, workers int) int {
	switch place := w.posts[post]; {
	case place == anywhere:
		return s.free(row)
	case post >= workers:
		return row[s.places[place].plate]
	default:
		return row[place]
	}
}

// staff fills the posts that are still open, in each way that is worth trying.
func (s *space) staff(start int, g gathering) {
	c := &s.chooser
	w, post := c.trying.way, len(c.trying.players)
	if c.effort++; c.effort*len(s.words) > maxWords>>s.cramp {
		c.swamped = true
		return
	}
	if post == len(w.posts) {
		s.keep(start)
		return
	}
	alike := post > 0 && post != c.workers && w.posts[post] == w.posts[post-1]
	if !alike {
		g.attempt = c.effort
	}
	for p := range s.players {
		more := gathering{g.attempt, g.players | 1<<p}
		if more == g {
			continue
		}
		at := max(start, s.arrival(s.row(&s.now, p), w, post, c.workers))
		if at > c.latest || s.passedOver(p, start, at, g.players) || alike && s.lanes > 1 && c.tried(more) {
			continue
		}
		c.trying.players = append(c.trying.players, p)
		s.staff(at, more)
		c.trying.players = c.trying.players[:post]
	}
}

// passedOver reports whether another player should fill the next post than p,
// who can fill it at a time. The posts before it are filled by start.
func (s *space) passedOver(p, start, at int, taken uint64) bool {
	w, mine := s.chooser.trying.way, s.row(&s.now, p)
	place := w.posts[len(s.chooser.trying.players)]
	for q := range s.players {
		if q == p || taken>>q&1 != 0 {
			continue
		}
		theirs := s.row(&s.now, q)
		if place == anywhere || s.off&sparing != 0 {
			if q < p && slices.Equal(mine, theirs) {
				return true
			}
		} else if theirs[place] <= at {
			noWorse, better := compare(mine, theirs, at)
			if noWorse && (better || q < p || max(start, theirs[place]) < at) {
				return true
			}
		}
	}
	return false
}

// compare reports whether, from a time on, row a is nowhere later than row b,
// and whether it is then somewhere sooner.
func compare(a, b []int, from int) (noWorse, better bool) {
	for lane, t := range a {
		mine, theirs := max(t, from), max(b[lane], from)
		if mine > theirs {
			return false, false
		}
		better = better || mine < theirs
	}
	return true, better
}

// A gathering is the players taken so far, within one attempt to fill a run of
// like posts.
type gathering struct {
	attempt int
	players uint64
}

// tried reports whether players have been gathered before, in another order.
func (c *chooser) tried(g gathering) bool {
	if c.seen == nil {
		c.seen = map[gathering]bool{}
	}
	before := c.seen[g]
	c.seen[g] = true
	return before
}

// keep lists the choice that is being tried. Work that can be done anywhere is
// listed again for each later start that spares its worker turning back from a
// door that they would be halfway through.
func (s *space) keep(start int) {
	c := &s.chooser
	if to := c.trying.way.to; to != none && s.tasks[c.trying.task].repeat &&
		s.row(&s.now, c.trying.players[0])[to] <= start+s.tasks[c.trying.task].time {
		return // a crossing that is no sooner than walking round
	}
	from := len(c.players)
	c.players = append(c.players, c.trying.players...)
	for start <= c.latest {
		c.choices = append(c.choices, choice{c.trying.task, c.trying.way, start, c.players[from:]})
		if posts := c.trying.way.posts; len(posts) == 0 || posts[0] != anywhere {
			return
		}
		before, time := s.row(&s.now, c.trying.players[0]), s.tasks[c.trying.task].time
		c.row = append(c.row[:0], before...)
		s.detain(c.row, start, start+time)
		later := never
		for place := range s.places {
			if before[place] > start && c.row[place] > before[place]+time {
				later = min(later, before[place])
			}
		}
		start = later
	}
}
