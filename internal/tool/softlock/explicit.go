package softlock

import (
	"slices"

	"example.com/wayout/internal/analysis/statespace"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// An explicitSearch lists every state of every play, one by one, by the plain rules. It
// takes no shortcut, so it supports every feature and suits any level that is small
// enough. Every other method is tested against it.
//
// A state costs its words and about 30 bytes, and a link between two 16.
type explicitSearch struct {
	counter *workCounter
	from    *rules.State
	codec   *statespace.Codec
	pool    *search.Pool
	nodes   search.Column[node] // breadth first, by their IDs in the pool
	links   search.Column[link] // the first is not used
	used    *Content
}

// A node is what is kept of a state besides its words.
type node struct {
	parent search.ID // the state from which it was first reached
	in     uint32    // the last link that leads here, or 0
	marks  mark
}

// A mark is what is known of the future of a state. One with no mark is sure to be lost.
type mark uint8

const (
	winning   mark = 1 << iota // some play from here wins
	surviving                  // no play from here wins, and one may go on for ever
	confirmed                  // surviving, in the round under way
)

// A link is a start of a step, or a tick, in the list of those that lead to one state.
type link struct {
	from  search.ID
	next  uint32
	index int32
	kind  world.StepKind // Idle for a tick
}

// searchExplicitly analyses a level by listing its states.
func searchExplicitly(counter *workCounter, from *rules.State, q Question) Facts {
	account := counter.budget.Open()
	defer account.Close()
	x := newExplicitSearch(counter, account, from)
	won, err := x.explore(false)
	if err != nil {
		return Facts{Winnable: answerOf(won, err), Limit: err}
	}
	facts := Facts{Winnable: answer(won), Softlock: No, AllFatal: true, Used: x.used}
	if !won {
		return facts
	}
	if err := x.classify(); err != nil {
		return Facts{Winnable: Yes, Used: x.used, Limit: err}
	}
	nearest := x.fatalLinks()
	fatal, wanted := sortCases(from.World, q, nearest)
	facts.Softlock, facts.Fatal = answer(len(fatal) > 0), fatal
	for _, c := range wanted {
		facts.Traps = append(facts.Traps, Trap{Culprit: c.Culprit, Play: x.play(c.Culprit, nearest[c])})
	}
	return facts
}

func newExplicitSearch(counter *workCounter, account *budget.Account, from *rules.State) *explicitSearch {
	codec := statespace.NewCodec(from)
	return &explicitSearch{
		counter: counter, from: from, codec: codec, used: newContent(from.World),
		pool:  search.NewPool(account, codec.Words()),
		nodes: search.NewColumn[node](account, 1),
		links: search.NewColumn[link](account, 1),
	}
}

// explore lists the states that are not lost, all of them or up to the first
// win, and reports whether it met a win.
func (x *explicitSearch) explore(untilWon bool) (won bool, err error) {
	if x.from.Outcome == rules.Lost {
		return false, nil
	}
	now, after := x.from.Clone(), x.from.Clone()
	packed := make([]uint64, x.codec.Words())
	stepWork := 8 + (len(now.Held)+len(now.Done)+len(now.Emptied)+len(now.Opened))/8
	reach := func(from search.ID, by rules.Step) {
		if err == nil && after.Outcome != rules.Lost {
			won = won || after.Outcome == rules.Won
			x.used.enter(after.Players)
			x.codec.Pack(after, packed)
			err = x.add(packed, from, by)
		}
	}
	reach(0, rules.Step{})
	var choices []rules.Step
	for id := search.ID(0); int(id) < x.pool.Len() && err == nil && !(won && untilWon); id++ {
		if x.codec.Unpack(x.pool.State(id), now); now.Outcome == rules.Won {
			x.node(id).marks = winning
			continue
		}
		choices = now.Choices(choices[:0])
		for _, step := range choices {
			x.used.start(culpritOf(step))
			after.CopyFrom(now)
			after.Start(step)
			reach(id, step)
		}
		after.CopyFrom(now)
		after.Tick()
		if reach(id, rules.Step{}); err == nil {
			err = x.counter.spend(stepWork * (1 + len(choices)))
		}
	}
	x.counter.budget.Count(x.pool.Len())
	return won, err
}

func (x *explicitSearch) add(packed []uint64, from search.ID, by rules.Step) error {
	id, added, err := x.pool.Add(packed)
	if err != nil {
		return err
	}
	if added {
		row, err := x.nodes.Append()
		if err != nil {
			return err
		}
		row[0].parent = from
	}
	row, err := x.links.Append()
	if err != nil {
		return err
	}
	to := x.node(id)
	row[0], to.in = link{from, to.in, int32(by.Index), by.Kind}, uint32(x.links.Len()-1)
	return nil
}

func (x *explicitSearch) node(id search.ID) *node { return x.nodes.At(int(id)) }

// linksTo yields the links that lead to a state.
func (x *explicitSearch) linksTo(id search.ID) func(func(*link) bool) {
	return func(yield func(*link) bool) {
		for i := x.node(id).in; i != 0 && yield(x.links.At(int(i))); i = x.links.At(int(i)).next {
		}
	}
}

// classify marks the states that are winning, by backward reachability from the wins. Of
// the others it marks as surviving, in rounds, the largest set in which each state can
// get to a tick that stays in the set. Those are the softlocks.
func (x *explicitSearch) classify() error {
	const work = 4 // bytes for each state, in the stack
	if err := x.counter.budget.Take(work * x.pool.Len()); err != nil {
		return err
	}
	defer x.counter.budget.Release(work * x.pool.Len())
	stack := make([]search.ID, 0, x.pool.Len())
	for id := range search.ID(x.pool.Len()) {
		if x.node(id).marks == winning {
			stack = append(stack, id)
		} else {
			x.node(id).marks = surviving
		}
	}
	x.markBackward(stack, winning)
	for again := true; again && x.counter.err == nil; again = x.dropUnconfirmed() {
		x.markBackward(x.confirmTicks(stack[:0]), confirmed)
	}
	return x.counter.err
}

// markBackward gives a mark to each surviving state that leads to one on the stack.
func (x *explicitSearch) markBackward(stack []search.ID, with mark) {
	for len(stack) > 0 && x.counter.spend(2) == nil {
		id := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for in := range x.linksTo(id) {
			if before := x.node(in.from); before.marks == surviving {
				before.marks = with
				stack = append(stack, in.from)
			}
		}
	}
}

// confirmTicks confirms the surviving states that tick into one, and puts them on a stack.
func (x *explicitSearch) confirmTicks(stack []search.ID) []search.ID {
	for id := range search.ID(x.pool.Len()) {
		if x.node(id).marks&(surviving|confirmed) == 0 {
			continue
		}
		for in := range x.linksTo(id) {
			if before := x.node(in.from); in.kind == world.Idle && before.marks == surviving {
				before.marks = confirmed
				stack = append(stack, in.from)
			}
		}
	}
	return stack
}

// dropUnconfirmed ends a round: only the confirmed states are still surviving. It
// reports whether there were any others.
func (x *explicitSearch) dropUnconfirmed() (dropped bool) {
	for id := range search.ID(x.pool.Len()) {
		if n := x.node(id); n.marks == confirmed {
			n.marks = surviving
		} else if n.marks == surviving {
			n.marks, dropped = 0, true
		}
	}
	return dropped
}

// fatalLinks returns, for each fatal step, the states before and after the use of it
// that is nearest to the start.
func (x *explicitSearch) fatalLinks() map[fatalCase][2]search.ID {
	nearest, before := map[fatalCase][2]search.ID{}, x.from.Clone()
	for id := range search.ID(x.pool.Len()) {
		if x.node(id).marks != surviving {
			continue
		}
		for in := range x.linksTo(id) {
			if x.node(in.from).marks != winning {
				continue
			}
			c := fatalCase{Culprit: Culprit{in.kind, int(in.index)}}
			if in.kind == world.Idle {
				x.codec.Unpack(x.pool.State(in.from), before)
				c = tickCase(before.World, before.Players)
			}
			if best, known := nearest[c]; !known || in.from < best[0] {
				nearest[c] = [2]search.ID{in.from, id}
			}
		}
	}
	return nearest
}

// play returns a short play that ends with a culprit, between two states.
func (x *explicitSearch) play(c Culprit, ends [2]search.ID) rules.Play {
	var path [][]uint64
	for id := ends[0]; ; id = x.node(id).parent {
		if path = append(path, x.pool.State(id)); id == 0 {
			break
		}
	}
	slices.Reverse(path)
	play := statespace.New(x.from, nil).Play(path)
	if c.Kind == world.Idle {
		play.Time++
		return play
	}
	now, packed := x.from.Clone(), make([]uint64, x.codec.Words())
	now.Replay(play)
	for _, step := range now.Choices(nil) {
		after := now.Clone()
		after.Start(step)
		if x.codec.Pack(after, packed); culpritOf(step) == c && slices.Equal(packed, x.pool.State(ends[1])) {
			play.Steps = append(play.Steps, rules.Timed{At: now.Time, Step: step})
			break
		}
	}
	return play
}
