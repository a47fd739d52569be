package schedule

import (
	"cmp"
	"slices"
)

// This file lists the jobs that can start next, each with every assignment of
// players that is worth trying.

// A choice is the start of a job: its mode, its time and its players. The job none
// is the win.
type choice struct {
	job     int
	mode    *mode
	start   int
	players []int // by post
	offAt   int   // of a press: the timer lasts at least until then, in a model that is not strict
}

// A chooser is the working memory for listing the choices of one partial schedule.
type chooser struct {
	choices   []choice
	players   []int  // the array that the choices' players are slices of
	trying    choice // with the posts that are filled so far
	workers   int    // of the job being tried
	latest    int    // no later start can meet the deadline
	seen      map[partialTeam]bool
	calls     int   // of assign, for this partial schedule
	row       []int // scratch
	arrivals  []int // see space.listArrivals
	truncated bool  // some partial schedule has had more choices than were listed
}

// maxWords bounds the time and memory that the successors of one state take.
// Only a crowd that is spread over many rooms comes near it.
const maxWords = 1 << 22

// choose returns the choices in s.now, by start and then by duration. They are
// valid until the next call.
func (s *space) choose() []choice {
	c, sub := &s.chooser, s.subproblems[s.now.subproblem]
	c.choices, c.players, c.latest, c.calls = c.choices[:0], c.players[:0], s.deadline, 0
	s.chooseModes(none, &s.win)
	for _, i := range sub.byTail { // the longest tail that is left must still fit
		if !s.now.started.Has(i) {
			c.latest = s.deadline - sub.tails[i]
			break
		}
	}
	for _, i := range sub.jobs {
		if !s.now.started.Has(i) {
			s.chooseModes(i, &s.jobs[i])
		}
	}
	duration := func(c choice) int {
		if c.job == none {
			return none
		}
		return s.jobs[c.job].duration
	}
	slices.SortStableFunc(c.choices, func(a, b choice) int {
		if a.start != b.start {
			return cmp.Compare(a.start, b.start)
		}
		return cmp.Compare(duration(a), duration(b))
	})
	return c.choices
}

func (s *space) chooseModes(index int, jb *job) {
	c, first, latest := &s.chooser, 0, s.chooser.latest
	if jb.button != nil {
		if !s.isWorthPressing(jb) {
			return
		}
		first = s.firstEnd(&s.now, jb.button)
	}
	for i := range jb.modes {
		md := &jb.modes[i]
		start := max(first, s.earliestStart(md))
		if c.latest = min(latest, s.lastStart(md)); start > c.latest {
			continue
		}
		c.trying, c.workers = choice{job: index, mode: md, players: c.trying.players[:0]}, jb.workers
		clear(c.seen)
		s.assign(start, partialTeam{})
	}
	c.latest = latest
}

// earliestStart returns the first time at which a mode can start, if its posts can
// be filled by then.
func (s *space) earliestStart(md *mode) int {
	start := s.known.when(&md.requires)
	for p := 0; md.teamZone != 0 && start != never && p < s.players; p++ {
		start = max(start, s.row(&s.now, p)[md.teamZone])
	}
	return start
}

// arrival returns when the player of a row can take up a post of a mode.
func (s *space) arrival(row []int, md *mode, post, workers int) int {
	switch place := md.posts[post]; {
	case place == anywhere:
		return s.freeAt(row)
	case md.press != 0:
		return row[md.press]
	case post >= workers:
		return row[s.places[place].plate]
	default:
		return row[place]
	}
}

// assign fills the remaining posts of the choice being tried, with each set of players
// that is worth trying. The posts so far are filled by start.
func (s *space) assign(start int, team partialTeam) {
	c := &s.chooser
	md, post := c.trying.mode, len(c.trying.players)
	if c.calls++; c.calls*len(s.words) > maxWords>>s.halvings {
		c.truncated = true
		return
	}
	if post == len(md.posts) {
		s.addChoice(start)
		return
	}
	alike := post > 0 && post != c.workers && md.posts[post] == md.posts[post-1]
	if !alike {
		team.attempt = c.calls
	}
	for p := range s.players {
		more := partialTeam{team.attempt, team.players | 1<<p}
		if more == team {
			continue
		}
		at := max(start, s.arrival(s.row(&s.now, p), md, post, c.workers))
		if at > c.latest || s.isDominated(p, start, at, team.players) || alike && s.columns > 1 && c.tried(more) {
			continue
		}
		c.trying.players = append(c.trying.players, p)
		s.assign(at, more)
		c.trying.players = c.trying.players[:post]
	}
}

// isDominated reports whether player p, who can fill the next post at a time, should
// leave it to another who is not taken yet. The posts before it are filled by start.
//
// That is so if the other can be there no later, and from then on could be nowhere
// sooner than p. Sound because p, left free, can do whatever the other would have
// done. Of players who are alike, the first is taken.
func (s *space) isDominated(p, start, at int, taken uint64) bool {
	md, mine := s.chooser.trying.mode, s.row(&s.now, p)
	place := md.posts[len(s.chooser.trying.players)]
	if md.press != 0 {
		place = md.press
	}
	for q := range s.players {
		if q == p || taken>>q&1 != 0 {
			continue
		}
		theirs := s.row(&s.now, q)
		if place == anywhere || s.off&playerDominance != 0 {
			if q < p && slices.Equal(mine, theirs) {
				return true
			}
		} else if theirs[place] <= at {
			noWorse, better := compareRows(mine, theirs, at)
			if noWorse && (better || q < p || max(start, theirs[place]) < at) {
				return true
			}
		}
	}
	return false
}

// compareRows reports whether, from a time on, row a is nowhere later than row b,
// and whether it is then somewhere sooner.
func compareRows(a, b []int, from int) (noWorse, better bool) {
	for column, t := range a {
		mine, theirs := max(t, from), max(b[column], from)
		if mine > theirs {
			return false, false
		}
		better = better || mine < theirs
	}
	return true, better
}

// A partialTeam is the players assigned so far, within one attempt to fill a series
// of posts in the same place. The order in which they fill those does not matter.
type partialTeam struct {
	attempt int
	players uint64
}

// tried reports whether the same players have been assigned before, in another order.
func (c *chooser) tried(team partialTeam) bool {
	before := c.seen[team]
	c.seen[team] = true
	return before
}

// addChoice lists the choice being tried. A job that can be done anywhere is listed
// again for each later start at which its worker would reach a further place: at the
// first start they may be halfway through a door, where nobody can work.
func (s *space) addChoice(start int) {
	c := &s.chooser
	start = c.trying.mode.window.next(start)
	if to := c.trying.mode.to; to != none && s.jobs[c.trying.job].repeat &&
		s.row(&s.now, c.trying.players[0])[to] <= start+s.jobs[c.trying.job].duration {
		return // a crossing that is no sooner than walking round
	}
	from := len(c.players)
	c.players = append(c.players, c.trying.players...)
	for start <= c.latest {
		next := choice{job: c.trying.job, mode: c.trying.mode, start: start, players: c.players[from:]}
		if of := s.timerOf(next.job); of != none {
			s.addTimerChoices(next, of)
			return
		}
		c.choices = append(c.choices, next)
		if posts := c.trying.mode.posts; len(posts) == 0 || posts[0] != anywhere {
			return
		}
		before, time := s.row(&s.now, c.trying.players[0]), s.jobs[c.trying.job].duration
		c.row = append(c.row[:0], before...)
		s.workAnywhere(c.row, start, start+time)
		later := never
		for place := range s.places {
			if before[place] > start && c.row[place] > before[place]+time {
				later = min(later, before[place])
			}
		}
		start = later
	}
}
