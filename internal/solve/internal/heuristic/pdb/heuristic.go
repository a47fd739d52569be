package pdb

import (
	"math"
	"math/bits"
	"slices"

	"example.com/wayout/internal/base/bitset"
)

// A Heuristic is the sum of the pattern databases that a [Trainer] has made.
//
// A search asks about many states that differ little. So the Heuristic keeps one store
// in focus, and for another looks again only at the tables that can see the
// difference. It is therefore not safe for concurrent use; see [Heuristic.Copy].
type Heuristic struct {
	tables    []table
	resources []resource
	prices    []int
	counts    []need  // the needs with a price, but for those of one bit
	bitPrices []int   // the prices of those, by bit of the store
	ticks     float64 // in one unit of fixed point; a power of two

	watched  bitset.Set  // the bits of the store that a table holds, or that have a price
	watchers [][]watcher // by bit of the store
	stale    []int32     // the result of findStale

	focus  []uint64
	rows   [][]fixed // by table: its distances in the layer of the focus, by place
	paid   int       // the price of the bits that are set in the focus
	credit int       // that, and the price of its counts
	summed int       // the place, or -1, at which the rows add up to sum
	sum    int
}

// A table is one pattern database.
type table struct {
	layers   layerIndex
	places   int
	distance []fixed
	key      key // of the focus
	flipped  key // how the key of another store differs; working memory
}

// A watcher is a table that sees a bit of the store, and that bit in its key.
type watcher struct {
	table int32
	bit   key
	among bitset.Set // if the table sees only whether any of several bits is set, those
}

// Heuristic returns the bound as it now stands. It reuses the memory of the one that
// it returned before, which must no longer be used.
func (t *Trainer) Heuristic() (*Heuristic, error) {
	start := t.Task.Start
	h := &Heuristic{
		tables: make([]table, len(t.trainees)), rows: make([][]fixed, len(t.trainees)), ticks: 1 / t.scale,
		focus: slices.Clone(start), watched: make([]uint64, len(start)), watchers: make([][]watcher, 64*len(start)),
	}
	for i, res := range t.resources {
		if t.price(i) > 0 {
			h.resources, h.prices = append(h.resources, res), append(h.prices, t.price(i))
		}
	}
	h.bitPrices = make([]int, len(h.watchers))
	for _, n := range t.needs {
		if n.price > 0 && n.Most > 1 {
			h.counts = append(h.counts, n)
		} else if n.price > 0 {
			h.bitPrices[n.Offset()], h.paid = n.price, h.paid+n.price*n.had(start)
			h.watched[n.Word] |= n.Bits()
		}
	}
	t.eachTrainee(t.Nodes(), func(w *worker, i int) {
		m := t.trainees[i]
		w.solve(m.pattern, m.costs, m.tolls, nil)
		m.table = append(m.table[:0], w.distance...)
		h.tables[i] = table{layers: m.index, places: m.places, distance: m.table, key: m.keyOf(start)}
		h.rows[i] = h.tables[i].row(h.tables[i].key)
	})
	if err := t.budget.Err(); err != nil {
		return nil, err
	}
	for i, m := range t.trainees {
		for j, v := range m.vars {
			w := watcher{table: int32(i), bit: 1 << j}
			if v.Size() > 1 {
				w.among = v
			}
			for bit := range v.All() {
				h.watchers[bit] = append(h.watchers[bit], w)
			}
		}
		h.watched.Union(m.watched)
	}
	return h, nil
}

// Copy returns the same bound for use on another core. It shares the tables.
func (h *Heuristic) Copy() *Heuristic {
	c := *h
	c.tables, c.rows, c.focus, c.stale = slices.Clone(h.tables), slices.Clone(h.rows), slices.Clone(h.focus), nil
	return &c
}

// Estimate returns a time within which no play wins from a store with the player at
// places[0]. Where no play wins, that is merely large. It puts the store in focus.
func (h *Heuristic) Estimate(store []uint64, places []int) int {
	h.Focus(store)
	return h.At(places[0])
}

// Focus makes a store the one that At and After are about.
func (h *Heuristic) Focus(store []uint64) {
	h.paid += h.findStale(store)
	for _, i := range h.stale {
		tb := &h.tables[i]
		tb.key, tb.flipped = tb.key^tb.flipped, 0
		h.rows[i] = tb.row(tb.key)
	}
	copy(h.focus, store)
	h.credit, h.summed = h.paid+h.creditOf(store), -1
}

// At returns the bound for the store in focus, with the player at a place.
func (h *Heuristic) At(place int) int { return h.ticksOf(h.sumAt(place) - h.credit) }

// After returns the bound for a store that is one event on from the one in
// focus. It looks only at the tables that see the event.
func (h *Heuristic) After(store []uint64, place int) int {
	sum := h.sumAt(place) - h.creditOf(store) - h.paid - h.findStale(store)
	for _, i := range h.stale {
		tb := &h.tables[i]
		sum += int(tb.row(tb.key ^ tb.flipped)[place]) - int(h.rows[i][place])
		tb.flipped = 0
	}
	return h.ticksOf(sum)
}

// findStale lists the tables that see a store differ from the one in focus. It returns
// how much more the store's bits are priced at.
func (h *Heuristic) findStale(store []uint64) (more int) {
	h.stale = h.stale[:0]
	for word, watched := range h.watched {
		for flipped := (h.focus[word] ^ store[word]) & watched; flipped != 0; flipped &= flipped - 1 {
			bit := bits.TrailingZeros64(flipped)
			more += h.bitPrices[64*word+bit] * (2*int(store[word]>>bit&1) - 1)
			for _, w := range h.watchers[64*word+bit] {
				tb := &h.tables[w.table]
				if w.among != nil && w.among.Meets(store) == (tb.key&w.bit != 0) {
					continue
				} else if tb.flipped == 0 {
					h.stale = append(h.stale, w.table)
				}
				tb.flipped |= w.bit
			}
		}
	}
	return more
}

func (tb *table) row(k key) []fixed { return tb.distance[int(tb.layers.find(k))*tb.places:] }

func (h *Heuristic) sumAt(place int) int {
	if place != h.summed {
		sum := 0
		for _, row := range h.rows {
			sum += int(row[place])
		}
		h.summed, h.sum = place, sum
	}
	return h.sum
}

func (h *Heuristic) creditOf(store []uint64) (credit int) {
	for i := range h.resources {
		credit += h.prices[i] * h.resources[i].surplus(store)
	}
	for i := range h.counts {
		credit += h.counts[i].price * h.counts[i].had(store)
	}
	return credit
}

func (h *Heuristic) ticksOf(sum int) int { return int(math.Ceil(float64(max(0, sum)) * h.ticks)) }
