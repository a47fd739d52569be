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

// An atlas is every moment of every play, without a list of them. It lists only
// the positions: where the players are, what they are doing, and the clock. With
// each goes one set for all the rest, in a decision diagram. So its cost does
// not follow the number of ways to choose among keys, locks and actions.
//
// It is exact for every level. Positions are found as play gets to them, and
// each costs about 60 bytes, and a step between two 48.
type atlas struct {
	setRules
	meter     *meter
	account   *budget.Account
	from      *rules.State
	codec     *statespace.Codec
	pool      *search.Pool
	positions search.Column[position]
	edges     search.Column[edge] // the first is not used
	endless   bool                // play goes on after a win

	now, after *rules.State // of the skeleton
	packed     []uint64
	choices    []rules.Step
	ending     []rules.Player
}

type position struct {
	lost, won   mdd.Set
	reached     mdd.Set // by some play, and not lost
	first, last int32   // its edges are first to last-1, once it is expanded
	in          int32   // the last edge that leads here, or 0
}

// An edge is one effect of a start or a tick.
type edge struct {
	from, to search.ID
	next     int32   // the edge before it that leads to the same position
	when     mdd.Set // the moments at which it can happen
	step     rules.Step
	*effect  // nil if the step is the same as waiting: it is only noted as used
}

func newAtlas(m *meter, account *budget.Account, k *skeleton, vars *variables) (*atlas, error) {
	if err := account.Take(CopyBytes(k.real)); err != nil {
		return nil, err
	}
	a := &atlas{
		setRules: setRules{
			Table: mdd.NewTable(account, vars.sizes, m.spend), skeleton: k, vars: vars, world: k.real,
			fixed: map[*world.Cond]mdd.Set{}, effects: map[string][]*effect{},
		},
		meter: m, account: account, from: vars.from, now: rules.Begin(k.World),
		positions: search.NewColumn[position](account, 1), edges: search.NewColumn[edge](account, 1),
	}
	a.now.Time = a.from.Time
	for i, p := range a.from.Players {
		a.now.Players[i] = k.bones(p)
	}
	a.after, a.codec = a.now.Clone(), statespace.NewCodec(a.now)
	a.pool, a.packed = search.NewPool(account, a.codec.Words()), make([]uint64, a.codec.Words())
	if _, err := a.edges.Append(); err != nil {
		return nil, err
	}
	_, err := a.locate(a.after)
	return a, err
}

func (a *atlas) position(id search.ID) *position { return a.positions.At(int(id)) }
func (a *atlas) edge(i int32) *edge              { return a.edges.At(int(i)) }
func (a *atlas) size() search.ID                 { return search.ID(a.pool.Len()) }
func (a *atlas) culprit(e *edge) Culprit         { return a.skeleton.culprit(e.step.Kind, e.step.Index) }

// err counts work, and returns why no more may be done.
func (a *atlas) err(work int) error { return cmp.Or(a.meter.spend(work), a.Err()) }

// playing returns the moments of a set, at a position, at which play goes on.
func (a *atlas) playing(p *position, set mdd.Set) mdd.Set {
	if a.endless {
		return set
	}
	return a.Without(set, p.won)
}

// locate returns the ID of a position, which it adds if it is new.
func (a *atlas) locate(at *rules.State) (search.ID, error) {
	slices.SortFunc(at.Players, comparePlayers)
	clear(at.Done)
	a.codec.Pack(at, a.packed)
	id, added, err := a.pool.Add(a.packed)
	if !added {
		return id, err
	}
	row, err := a.positions.Append()
	if err == nil {
		row[0].lost, row[0].won = a.judge(at)
	}
	return id, err
}

// expand finds the edges of a position, unless they are known.
func (a *atlas) expand(id search.ID) error {
	if a.position(id).first != 0 {
		return nil
	}
	first := int32(a.edges.Len())
	a.codec.Unpack(a.pool.State(id), a.now)
	a.choices = distinctChoices(a.now, a.choices[:0])
	for _, step := range a.choices {
		if err := a.addStart(id, step); err != nil {
			return err
		}
	}
	if !a.skeleton.stepwise || len(a.choices) == 0 || a.vars.traits.guarded {
		a.after.CopyFrom(a.now)
		a.after.Tick()
		if err := a.addEdges(id, rules.Step{}, a.passes(a.now), a.endingAt(a.now.Players, a.after.Time)); err != nil {
			return err
		}
	}
	a.position(id).first, a.position(id).last = first, int32(a.edges.Len())
	a.meter.budget.Count(1)
	return a.err(len(a.skeleton.Actions) + 8*len(a.choices))
}

func (a *atlas) addStart(id search.ID, step rules.Step) error {
	when := a.allows(a.now, step)
	if when == mdd.Empty {
		return nil
	}
	if c := a.skeleton.culprit(step.Kind, step.Index); c.Kind == world.Act && a.vars.idle(c.Index) {
		row, err := a.edges.Append()
		if err == nil {
			row[0] = edge{from: id, when: when, step: step}
		}
		return err
	}
	a.after.CopyFrom(a.now)
	a.after.Start(step)
	var ending []rules.Player
	if step.Duration(a.skeleton.World) == 0 {
		ending = append(a.ending[:0], rules.Player{Room: a.now.Players[step.Players.First()].Room, Doing: step.Kind, Index: step.Index})
	}
	return a.addEdges(id, step, when, ending)
}

func (a *atlas) endingAt(players []rules.Player, time int) []rules.Player {
	a.ending = a.ending[:0]
	for _, p := range players {
		if p.Doing != world.Idle && p.Until == time {
			a.ending = append(a.ending, p)
		}
	}
	return a.ending
}

// addEdges adds the edges of a start or a tick that leads to a.after.
func (a *atlas) addEdges(from search.ID, step rules.Step, when mdd.Set, ending []rules.Player) error {
	to, err := a.locate(a.after)
	if err != nil {
		return err
	}
	for _, e := range a.outcomes(a.skeleton.culprit(step.Kind, step.Index), ending) {
		row, err := a.edges.Append()
		if err != nil {
			return err
		}
		target := a.position(to)
		row[0], target.in = edge{from, to, target.in, when, step, e}, int32(a.edges.Len()-1)
	}
	return nil
}
