package softlock

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/analysis/statespace"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/mdd"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// A symbolicGraph holds every state of every play, without a list of them. Its nodes
// are positions: where the players are, what they are doing, and the clock. With each
// goes a set of values of all the other [variables], in a decision diagram. So its cost
// does not follow the number of ways to choose among keys, locks and actions.
//
// Positions are found as play gets to them. Each costs about 60 bytes, and an edge 48.
type symbolicGraph struct {
	symbolicRules
	counter   *workCounter
	account   *budget.Account
	from      *rules.State
	codec     *statespace.Codec
	pool      *search.Pool
	positions search.Column[position]
	edges     search.Column[edge] // the first is not used
	endless   bool                // play goes on after a win

	now, after *rules.State // of the abstraction
	packed     []uint64
	choices    []rules.Step
	ending     []rules.Player
}

// A position is a node of the graph, with sets of the states at it.
type position struct {
	lost, won   mdd.Set
	reached     mdd.Set // by some play, and not lost
	first, last int32   // its edges are first to last-1, once it is expanded
	in          int32   // the last edge that leads here, or 0
}

// An edge is one way in which the start of a step, or a tick, can turn out.
type edge struct {
	from, to search.ID
	next     int32   // the edge before it that leads to the same position
	when     mdd.Set // the states at which it can happen
	step     rules.Step
	*effect  // nil if the step is the same as waiting: it is only noted as used
}

// newSymbolicGraph returns a graph with only its first position. If serial, the team takes turns.
func newSymbolicGraph(counter *workCounter, account *budget.Account, vars *variables, serial bool) (*symbolicGraph, error) {
	a := newAbstraction(vars.from, vars.traits, serial)
	if err := account.Take(CopyBytes(a.concrete)); err != nil {
		return nil, err
	}
	g := &symbolicGraph{
		symbolicRules: symbolicRules{
			Table: mdd.NewTable(account, vars.sizes, counter.spend), abstraction: a, vars: vars, world: a.concrete,
			fixed: map[*world.Cond]mdd.Set{}, effects: map[string][]*effect{},
		},
		counter: counter, account: account, from: vars.from, now: rules.Begin(a.World),
		positions: search.NewColumn[position](account, 1), edges: search.NewColumn[edge](account, 1),
	}
	g.now.Time = g.from.Time
	for i, p := range g.from.Players {
		g.now.Players[i] = a.abstractPlayer(p)
	}
	g.after, g.codec = g.now.Clone(), statespace.NewCodec(g.now)
	g.pool, g.packed = search.NewPool(account, g.codec.Words()), make([]uint64, g.codec.Words())
	if _, err := g.edges.Append(); err != nil {
		return nil, err
	}
	_, err := g.locate(g.after)
	return g, err
}

func (g *symbolicGraph) position(id search.ID) *position { return g.positions.At(int(id)) }
func (g *symbolicGraph) edge(i int32) *edge              { return g.edges.At(int(i)) }
func (g *symbolicGraph) size() search.ID                 { return search.ID(g.pool.Len()) }
func (g *symbolicGraph) culprit(e *edge) Culprit {
	return g.abstraction.culprit(e.step.Kind, e.step.Index)
}

// err counts work, and returns why no more may be done.
func (g *symbolicGraph) err(work int) error { return cmp.Or(g.counter.spend(work), g.Err()) }

// playing returns the states of a set, at a position, at which play goes on.
func (g *symbolicGraph) playing(p *position, set mdd.Set) mdd.Set {
	if g.endless {
		return set
	}
	return g.Without(set, p.won)
}

// locate returns the ID of a position, which it adds if it is new.
func (g *symbolicGraph) locate(at *rules.State) (search.ID, error) {
	slices.SortFunc(at.Players, comparePlayers)
	clear(at.Done)
	g.codec.Pack(at, g.packed)
	id, added, err := g.pool.Add(g.packed)
	if !added {
		return id, err
	}
	row, err := g.positions.Append()
	if err == nil {
		row[0].lost, row[0].won = g.judge(at)
	}
	return id, err
}

// expand finds the edges of a position, unless they are known.
func (g *symbolicGraph) expand(id search.ID) error {
	if g.position(id).first != 0 {
		return nil
	}
	first := int32(g.edges.Len())
	g.codec.Unpack(g.pool.State(id), g.now)
	g.choices = distinctChoices(g.now, g.choices[:0])
	for _, step := range g.choices {
		if err := g.addStart(id, step); err != nil {
			return err
		}
	}
	// Where no time matters, a tick is needed only to end a step, or to show that play can go on past a guard.
	if !g.abstraction.stepwise || len(g.choices) == 0 || g.vars.traits.Features.Has(world.Guards) {
		g.after.CopyFrom(g.now)
		g.after.Tick()
		if err := g.addEdges(id, rules.Step{}, g.passes(g.now), g.endingAt(g.now.Players, g.after.Time)); err != nil {
			return err
		}
	}
	g.position(id).first, g.position(id).last = first, int32(g.edges.Len())
	g.counter.budget.Count(1)
	return g.err(len(g.abstraction.Actions) + 8*len(g.choices))
}

// addStart adds the edges of starting a step at g.now.
func (g *symbolicGraph) addStart(id search.ID, step rules.Step) error {
	when := g.allows(g.now, step)
	if when == mdd.Empty {
		return nil
	}
	if c := g.abstraction.culprit(step.Kind, step.Index); c.Kind == world.Act && g.vars.traits.IsNoOp(g.world, c.Index) {
		row, err := g.edges.Append()
		if err == nil {
			row[0] = edge{from: id, when: when, step: step}
		}
		return err
	}
	g.after.CopyFrom(g.now)
	g.after.Start(step)
	var ending []rules.Player
	if step.Duration(g.abstraction.World) == 0 {
		ending = append(g.ending[:0], rules.Player{Room: g.now.Players[step.Players.First()].Room, Doing: step.Kind, Index: step.Index})
	}
	return g.addEdges(id, step, when, ending)
}

// endingAt returns the players whose steps end at a time.
func (g *symbolicGraph) endingAt(players []rules.Player, time int) []rules.Player {
	g.ending = g.ending[:0]
	for _, p := range players {
		if p.Doing != world.Idle && p.Until == time {
			g.ending = append(g.ending, p)
		}
	}
	return g.ending
}

// addEdges adds the edges of a start or a tick that leads to g.after.
func (g *symbolicGraph) addEdges(from search.ID, step rules.Step, when mdd.Set, ending []rules.Player) error {
	to, err := g.locate(g.after)
	if err != nil {
		return err
	}
	for _, e := range g.outcomes(g.abstraction.culprit(step.Kind, step.Index), ending) {
		row, err := g.edges.Append()
		if err != nil {
			return err
		}
		target := g.position(to)
		row[0], target.in = edge{from, to, target.in, when, step, e}, int32(g.edges.Len()-1)
	}
	return nil
}
