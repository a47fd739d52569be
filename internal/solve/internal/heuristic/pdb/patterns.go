package pdb

import (
	"math"
	"math/bits"
	"slices"

	"example.com/wayout/internal/base/search"
)

// Patterns is a sum of pattern databases: tables of the exact time left in a
// level seen with only a few of its variables, where each table counts its own
// share of every door's time. A [Trainer] makes it. Sound for one player.
type Patterns struct {
	tables    []table
	resources []resource
	prices    []int
	ticks     float64 // to a tariff; a power of two

	watched  []uint64    // the bits of the store that a table holds
	watchers [][]watcher // by bit of the store
	stale    []int32     // tables; working memory

	focus  []uint64
	rows   [][]tariff // by table: its distances in the layer of the focus, by place
	credit int        // for the resources in the focus
	summed int        // the place, or -1, at which the rows add up to sum
	sum    int
}

type table struct {
	layers   layerIndex
	places   int
	distance []tariff
	key      key // of the focus
	flipped  key // how the key of another store differs; working memory
}

type watcher struct {
	table int32
	bit   key
}

// Patterns returns the bound as it now stands. It spoils the one returned before.
func (t *Trainer) Patterns() (*Patterns, error) {
	start := t.Task.Start
	p := &Patterns{
		tables: make([]table, len(t.members)), rows: make([][]tariff, len(t.members)), ticks: 1 / t.scale,
		focus: slices.Clone(start), watched: make([]uint64, len(start)), watchers: make([][]watcher, 64*len(start)),
	}
	for i, res := range t.resources {
		if t.price(i) > 0 {
			p.resources, p.prices = append(p.resources, res), append(p.prices, t.price(i))
		}
	}
	t.eachMember(t.Nodes(), func(w *worker, i int) {
		m := t.members[i]
		w.solve(m.pattern, m.tariffs)
		m.table = append(m.table[:0], w.distance...)
		p.tables[i] = table{layers: m.layers, places: m.places, distance: m.table, key: m.keyOf(start)}
		p.rows[i] = p.tables[i].row(p.tables[i].key)
	})
	if err := t.budget.Err(); err != nil {
		return nil, err
	}
	for i, m := range t.members {
		for j, v := range m.vars {
			bit := 64*int(v.Word) + int(v.Shift)
			p.watchers[bit] = append(p.watchers[bit], watcher{int32(i), 1 << j})
			p.watched[v.Word] |= v.Bits()
		}
	}
	return p, nil
}

// Copy returns the same bound for use on another core. It shares the tables.
func (p *Patterns) Copy() *Patterns {
	c := *p
	c.tables, c.rows, c.focus, c.stale = slices.Clone(p.tables), slices.Clone(p.rows), slices.Clone(p.focus), nil
	return &c
}

// Rest implements [Bound]. It is cheapest for a store much like the last one.
func (p *Patterns) Rest(store []uint64, places []int) int {
	p.Focus(store)
	return p.At(places[0])
}

// Focus makes a store the one that At and After are about.
func (p *Patterns) Focus(store []uint64) {
	p.findStale(store)
	for _, i := range p.stale {
		tb := &p.tables[i]
		tb.key, tb.flipped = tb.key^tb.flipped, 0
		p.rows[i] = tb.row(tb.key)
	}
	copy(p.focus, store)
	p.credit, p.summed = p.creditOf(store), -1
}

// At returns the bound for the store in focus, with the player at a place.
func (p *Patterns) At(place int) int { return p.ticksOf(p.sumAt(place) - p.credit) }

// After returns the bound for a store that is one event on from the one in
// focus. It looks only at the tables that see the event.
func (p *Patterns) After(store []uint64, place int) int {
	sum := p.sumAt(place) - p.creditOf(store)
	p.findStale(store)
	for _, i := range p.stale {
		tb := &p.tables[i]
		sum += widen(tb.row(tb.key ^ tb.flipped)[place]) - widen(p.rows[i][place])
		tb.flipped = 0
	}
	return p.ticksOf(sum)
}

// findStale lists the tables that see a store differ from the one in focus.
func (p *Patterns) findStale(store []uint64) {
	p.stale = p.stale[:0]
	for word, watched := range p.watched {
		for flipped := (p.focus[word] ^ store[word]) & watched; flipped != 0; flipped &= flipped - 1 {
			for _, w := range p.watchers[64*word+bits.TrailingZeros64(flipped)] {
				tb := &p.tables[w.table]
				if tb.flipped == 0 {
					p.stale = append(p.stale, w.table)
				}
				tb.flipped |= w.bit
			}
		}
	}
}

func (tb *table) row(k key) []tariff { return tb.distance[int(tb.layers.find(k))*tb.places:] }

func (p *Patterns) sumAt(place int) int {
	if place != p.summed {
		sum := 0
		for _, row := range p.rows {
			sum += widen(row[place])
		}
		p.summed, p.sum = place, sum
	}
	return p.sum
}

func (p *Patterns) creditOf(store []uint64) (credit int) {
	for i := range p.resources {
		credit += p.prices[i] * p.resources[i].surplus(store)
	}
	return credit
}

// hopeless is what cutOff counts for in a sum: far more than all else can add up to.
const hopeless = 1 << 48

func widen(distance tariff) int {
	if distance == cutOff {
		return hopeless
	}
	return int(distance)
}

func (p *Patterns) ticksOf(sum int) int {
	if sum > hopeless/2 {
		return search.Never
	}
	return int(math.Ceil(float64(max(0, sum)) * p.ticks))
}
