package softlock

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"sort"

	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// Bounds on a probe.
const (
	probeWork   = 6_000_000 // for all its plays, and again for finding their fatal steps
	probePlays  = 200
	probeTraps  = 6 // stuck plays whose fatal step is sought
	verdictWork = 1_000_000
)

// A prober makes random plays of a level that is too large to survey whole. They
// cannot show that there is no softlock. But they use content; and a play that
// gets to where no event and no win is left, in a level with no guard, is in a
// softlock if the level can be won at all.
type prober struct {
	*cursor
	random *rand.Rand
	used   *Content
	won    bool
	stuck  [][]*edge
}

// probe returns what random plays prove, beyond what is known.
func probe(m *meter, vars *variables, known Facts, q Question) Facts {
	account := m.budget.Open()
	defer account.Close()
	from := vars.from
	a, err := newAtlas(m, account, newSkeleton(from, vars.traits, vars.traits.serial(from)), vars)
	if err != nil {
		return Facts{Limit: err}
	}
	p := &prober{cursor: a.newCursor(), random: rand.New(rand.NewPCG(1, 2)), used: newContent(from.World)}
	m.within(probeWork, func() {
		for i := 0; i < probePlays && err == nil; i++ {
			err = p.wander(i%2 == 0)
		}
	})
	facts := Facts{Winnable: known.Winnable}
	if a.skeleton.spread(p.used); p.used.equal(contentOf(vars.might)) {
		facts.Used = p.used
	}
	if p.won {
		facts.Winnable = Yes
	} else if facts.Winnable == Unknown {
		facts.Winnable = ask(m, from, 4*verdictWork)
	}
	if facts.Winnable == No {
		facts.Softlock, facts.AllFatal = No, true
	} else if facts.Winnable == Yes && len(p.stuck) > 0 {
		p.findFatal(&facts, q)
	}
	facts.Limit = m.err
	return facts
}

// wander makes one play, event by event. A spendthrift pays whenever it can,
// which gets it stuck soonest.
func (p *prober) wander(spendthrift bool) error {
	var path []*edge
	for state := slices.Clone(p.pack(0, p.vars.start)); ; {
		events, won, err := p.lookAround(state)
		if p.won = p.won || won; err != nil {
			return err
		}
		if len(events) == 0 {
			if !won {
				p.stuck = append(p.stuck, path)
			}
			return nil
		}
		if costly := slices.DeleteFunc(slices.Clone(events), p.isFree); spendthrift && len(costly) > 0 {
			events = costly
		}
		next := events[p.random.IntN(len(events))]
		state, path = next.state, append(path, next.path()...)
	}
}

// A sighting is a moment that a prober has seen, and how it got there.
type sighting struct {
	state  []uint64
	by     *edge
	parent *sighting
}

func (s *sighting) path() []*edge {
	if s.parent == nil {
		return nil
	}
	return append(s.parent.path(), s.by)
}

func (p *prober) isFree(s *sighting) bool {
	switch c := p.culprit(s.by); c.Kind {
	case world.Move:
		return len(p.world.Doors[c.Index].Consumes) == 0
	case world.Act:
		return len(p.world.Actions[c.Index].Consumes) == 0
	}
	return true
}

// lookAround visits every moment that needs no event. It returns the moments
// that one event leads to, and whether it saw a win.
func (p *prober) lookAround(from []uint64) (events []*sighting, won bool, err error) {
	const sightingBytes = 96
	account := p.meter.budget.Open()
	defer account.Close()
	seen := search.NewPool(account, len(from))
	_, _, err = seen.Add(from)
	for queue := []*sighting{{state: from}}; len(queue) > 0 && err == nil; queue = queue[1:] {
		id := p.unpack(queue[0].state)
		p.codec.Unpack(p.pool.State(id), p.now)
		if p.used.enter(p.now.Players); p.Has(p.position(id).won, p.values) {
			won = true
			continue
		}
		if err = p.expand(id); err != nil {
			break
		}
		for e := range p.next(queue[0].state) {
			if p.used.start(p.culprit(e)); e.effect == nil {
				continue
			}
			_, added, failed := seen.Add(p.state)
			if err = cmp.Or(err, failed, p.err(2+len(p.values)/32)); !added || err != nil {
				continue
			}
			s := &sighting{slices.Clone(p.state), e, queue[0]}
			if err = account.Take(sightingBytes + 8*len(s.state)); e.event {
				events = append(events, s)
			} else {
				queue = append(queue, s)
			}
		}
	}
	return events, won, err
}

// findFatal finds the fatal steps of some of the plays that got stuck, the shortest first.
func (p *prober) findFatal(facts *Facts, q Question) {
	slices.SortStableFunc(p.stuck, func(a, b []*edge) int { return cmp.Compare(len(a), len(b)) })
	facts.Softlock = Yes
	traps, until := map[Culprit]Trap{}, p.meter.done+probeWork
	for i := 0; i < len(p.stuck); i += 1 + len(p.stuck)/probeTraps {
		if len(traps) > 0 && p.meter.done > until {
			break
		}
		trap := p.cut(p.play(p.stuck[i]))
		known, again := traps[trap.Culprit]
		if !again {
			facts.Fatal = append(facts.Fatal, trap.Culprit)
		}
		if !again || known.Late || !trap.Late && len(trap.Play.Steps) < len(known.Play.Steps) {
			traps[trap.Culprit] = trap
		}
	}
	sortCulprits(facts.Fatal)
	for _, c := range q.wanted(p.world, facts.Fatal) {
		facts.Traps = append(facts.Traps, traps[c])
	}
}

// cut ends a stuck play with the first start or tick after which it provably cannot be won.
func (p *prober) cut(play rules.Play) Trap {
	var cuts []Trap // one for each start and each tick that a start does not force
	time := 0
	waitUntil := func(steps, until int) {
		for ; time < until && !p.skeleton.stepwise; time++ {
			cuts = append(cuts, Trap{Play: rules.Play{Steps: play.Steps[:steps], Time: time + 1}})
		}
	}
	for i, step := range play.Steps {
		waitUntil(i, step.At)
		cuts = append(cuts, Trap{Culprit: culpritOf(step.Step), Play: rules.Play{Steps: play.Steps[:i+1], Time: step.At}})
	}
	waitUntil(len(play.Steps), play.Time)
	answers := map[int]Answer{-1: Yes}
	first := sort.Search(len(cuts)-1, func(i int) bool {
		s := p.from.Clone()
		s.Replay(cuts[i].Play)
		answers[i] = canWin(p.meter, s, verdictWork)
		return answers[i] == No
	})
	cuts[first].Late = answers[first-1] != Yes
	return cuts[first]
}
