package softlock

import (
	"slices"

	"example.com/wayout/internal/analysis/statespace"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// A listing is every moment of every play, one by one, by the plain rules. It
// takes no shortcut, so it suits any level that is small enough, and every
// other method is tested against it.
//
// A moment costs its words and about 30 bytes, and a step between two 16.
type listing struct {
	*meter
	from    *rules.State
	codec   *statespace.Codec
	pool    *search.Pool
	moments search.Column[moment] // breadth first, by their IDs in the pool
	links   search.Column[link]   // the first is not used
	used    *Content
	rounds  int // of the search for surviving moments
}

type moment struct {
	parent search.ID // the moment from which it was first reached
	in     uint32    // the last link that leads here, or 0
	marks  mark
}

type mark uint8

const (
	winning   mark = 1 << iota // some play from here wins
	surviving                  // no play from here wins, and one may go on for ever
	confirmed                  // surviving, in the round under way
)

// A link is a start of a step, or a tick, in the list of those that lead to one moment.
type link struct {
	from  search.ID
	next  uint32
	index int32
	kind  world.StepKind // Idle for a tick
}

// list surveys a level by listing its moments.
func list(m *meter, from *rules.State, q Question) Facts {
	account := m.budget.Open()
	defer account.Close()
	l := newListing(m, account, from)
	won, err := l.explore(false)
	if err != nil {
		return partial(won, err)
	}
	facts := Facts{Winnable: answer(won), Softlock: No, AllFatal: true, Used: l.used}
	if !won {
		return facts
	}
	if err := l.judge(); err != nil {
		return Facts{Winnable: Yes, Used: l.used, Limit: err}
	}
	nearest, fatal := l.fatalLinks()
	facts.Softlock, facts.Fatal = answer(len(fatal) > 0), fatal
	for _, c := range q.wanted(from.World, fatal) {
		facts.Traps = append(facts.Traps, Trap{Culprit: c, Play: l.play(c, nearest[c])})
	}
	return facts
}

// partial returns the facts of a survey that a limit ended.
func partial(won bool, limit error) Facts {
	if won {
		return Facts{Winnable: Yes, Limit: limit}
	}
	return Facts{Limit: limit}
}

func newListing(m *meter, account *budget.Account, from *rules.State) *listing {
	codec := statespace.NewCodec(from)
	return &listing{
		meter: m, from: from, codec: codec, used: newContent(from.World),
		pool:    search.NewPool(account, codec.Words()),
		moments: search.NewColumn[moment](account, 1),
		links:   search.NewColumn[link](account, 1),
	}
}

// explore lists the moments that are not lost, all of them or up to the first
// win, and reports whether it met a win.
func (l *listing) explore(untilWon bool) (won bool, err error) {
	if l.from.Outcome == rules.Lost {
		return false, nil
	}
	now, after := l.from.Clone(), l.from.Clone()
	packed := make([]uint64, l.codec.Words())
	stepWork := 8 + (len(now.Held)+len(now.Done)+len(now.Emptied)+len(now.Opened))/8
	reach := func(from search.ID, by rules.Step) {
		if err == nil && after.Outcome != rules.Lost {
			won = won || after.Outcome == rules.Won
			l.used.enter(after.Players)
			l.codec.Pack(after, packed)
			err = l.add(packed, from, by)
		}
	}
	reach(0, rules.Step{})
	var choices []rules.Step
	for id := search.ID(0); int(id) < l.pool.Len() && err == nil && !(won && untilWon); id++ {
		if l.codec.Unpack(l.pool.State(id), now); now.Outcome == rules.Won {
			l.moment(id).marks = winning
			continue
		}
		choices = now.Choices(choices[:0])
		for _, step := range choices {
			l.used.start(culpritOf(step))
			after.CopyFrom(now)
			after.Start(step)
			reach(id, step)
		}
		after.CopyFrom(now)
		after.Tick()
		if reach(id, rules.Step{}); err == nil {
			err = l.spend(stepWork * (1 + len(choices)))
		}
	}
	l.budget.Count(l.pool.Len())
	return won, err
}

func (l *listing) add(packed []uint64, from search.ID, by rules.Step) error {
	id, added, err := l.pool.Add(packed)
	if err != nil {
		return err
	}
	if added {
		row, err := l.moments.Append()
		if err != nil {
			return err
		}
		row[0].parent = from
	}
	row, err := l.links.Append()
	if err != nil {
		return err
	}
	to := l.moment(id)
	row[0], to.in = link{from, to.in, int32(by.Index), by.Kind}, uint32(l.links.Len()-1)
	return nil
}

func (l *listing) moment(id search.ID) *moment { return l.moments.At(int(id)) }

// linksTo yields the links that lead to a moment.
func (l *listing) linksTo(id search.ID) func(func(*link) bool) {
	return func(yield func(*link) bool) {
		for i := l.moment(id).in; i != 0 && yield(l.links.At(int(i))); i = l.links.At(int(i)).next {
		}
	}
}

// judge marks the moments that are winning, and those that are surviving: the
// largest set of others in which each leads to a tick that stays in the set.
func (l *listing) judge() error {
	const work = 4 // bytes for each moment, in the stack
	if err := l.budget.Take(work * l.pool.Len()); err != nil {
		return err
	}
	defer l.budget.Release(work * l.pool.Len())
	stack := make([]search.ID, 0, l.pool.Len())
	for id := range search.ID(l.pool.Len()) {
		if l.moment(id).marks == winning {
			stack = append(stack, id)
		} else {
			l.moment(id).marks = surviving
		}
	}
	for err := l.spread(stack, winning); ; err = l.spread(stack, confirmed) {
		if err != nil {
			return err
		}
		if stack = l.nextRound(stack[:0]); stack == nil {
			return nil
		}
	}
}

// spread gives a mark to each surviving moment that leads to one on the stack.
func (l *listing) spread(stack []search.ID, m mark) error {
	for len(stack) > 0 && l.spend(2) == nil {
		id := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for in := range l.linksTo(id) {
			if before := l.moment(in.from); before.marks == surviving {
				before.marks = m
				stack = append(stack, in.from)
			}
		}
	}
	return l.err
}

// nextRound drops the moments that the last round did not confirm, and confirms
// those that tick into what is left. It returns them, or nil if none was dropped.
func (l *listing) nextRound(stack []search.ID) []search.ID {
	dropped := false
	for id := range search.ID(l.pool.Len()) {
		switch m := l.moment(id); {
		case m.marks == confirmed:
			m.marks = surviving
		case m.marks == surviving && l.rounds > 0:
			m.marks, dropped = 0, true
		}
	}
	if l.rounds++; l.rounds > 1 && !dropped {
		return nil
	}
	for id := range search.ID(l.pool.Len()) {
		if l.moment(id).marks&(surviving|confirmed) == 0 {
			continue
		}
		for in := range l.linksTo(id) {
			if before := l.moment(in.from); in.kind == world.Idle && before.marks == surviving {
				before.marks = confirmed
				stack = append(stack, in.from)
			}
		}
	}
	return stack
}

// fatalLinks returns the fatal steps, and for each the two
// moments of its nearest use.
func (l *listing) fatalLinks() (map[Culprit][2]search.ID, []Culprit) {
	nearest := map[Culprit][2]search.ID{}
	var fatal []Culprit
	for id := range search.ID(l.pool.Len()) {
		if l.moment(id).marks != surviving {
			continue
		}
		for in := range l.linksTo(id) {
			if l.moment(in.from).marks != winning {
				continue
			}
			c := Culprit{in.kind, int(in.index)}
			best, known := nearest[c]
			if !known {
				fatal = append(fatal, c)
			}
			if !known || in.from < best[0] {
				nearest[c] = [2]search.ID{in.from, id}
			}
		}
	}
	sortCulprits(fatal)
	return nearest, fatal
}

// play returns a short play that ends with a culprit, between two moments.
func (l *listing) play(c Culprit, ends [2]search.ID) rules.Play {
	var path [][]uint64
	for id := ends[0]; ; id = l.moment(id).parent {
		if path = append(path, l.pool.State(id)); id == 0 {
			break
		}
	}
	slices.Reverse(path)
	play := statespace.New(l.from, nil).Play(path)
	if c.Kind == world.Idle {
		play.Time++
		return play
	}
	now, packed := l.from.Clone(), make([]uint64, l.codec.Words())
	now.Replay(play)
	for _, step := range now.Choices(nil) {
		after := now.Clone()
		after.Start(step)
		if l.codec.Pack(after, packed); culpritOf(step) == c && slices.Equal(packed, l.pool.State(ends[1])) {
			play.Steps = append(play.Steps, rules.Timed{At: now.Time, Step: step})
			break
		}
	}
	return play
}
