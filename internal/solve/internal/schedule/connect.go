package schedule

import "slices"

// The readers of a need that are not tasks.
const (
	byWin  = -1
	byGate = -2 // less the index of the gate
)

// eachNeed calls visit with every need in the model, and whose it is.
func (m *model) eachNeed(visit func(reader int, n *need)) {
	visitWays := func(reader int, t *task) {
		for i := range t.ways {
			t.ways[i].need.walk(func(n *need) { visit(reader, n) })
		}
	}
	for i := range m.tasks {
		visitWays(i, &m.tasks[i])
	}
	visitWays(byWin, &m.win)
	for i := range m.gates {
		m.gates[i].walk(func(n *need) { visit(byGate-i, n) })
	}
}

// connect works out how the tasks of a new model bear on each other.
func (m *model) connect() {
	m.findSpenders()
	m.findHarmless()
	m.eachNeed(m.nameGivers)
	m.eachNeed(func(reader int, n *need) {
		for _, task := range n.after {
			m.tasks[task].feed(reader)
		}
		for _, c := range n.counts {
			for _, giver := range m.goods[c.of].givers {
				m.tasks[giver.of].feed(reader)
			}
		}
	})
	m.findCovers()
}

func (m *model) findSpenders() {
	tolls := 0
	for i, t := range m.tasks {
		for _, s := range t.spends {
			if g := &m.goods[s.of]; !t.repeat {
				g.spenders = append(g.spenders, share{i, s.count})
			} else if g.toll == none {
				g.toll = tolls
				tolls++
			}
		}
	}
}

func (m *model) findHarmless() {
	for i := range m.tasks {
		m.tasks[i].harmless = !m.tasks[i].crosses()
	}
	m.eachNeed(func(reader int, n *need) {
		for _, c := range n.counts {
			for _, spender := range m.goods[c.of].spenders {
				m.tasks[spender.of].harmless = m.tasks[spender.of].harmless && spender.of == reader
			}
		}
	})
}

// nameGivers replaces each count that takes every giver of a good, and that no
// other task can spoil, by those givers.
func (m *model) nameGivers(reader int, n *need) {
	n.counts = slices.DeleteFunc(n.counts, func(c share) bool {
		g := &m.goods[c.of]
		if g.early || g.toll != none || slices.ContainsFunc(g.spenders, func(s share) bool { return s.of != reader }) {
			return false
		}
		spare := g.stock - c.count
		for _, giver := range g.givers {
			spare += giver.count
		}
		if spare < 0 || slices.ContainsFunc(g.givers, func(s share) bool { return s.count <= spare }) {
			return false
		}
		for _, giver := range g.givers {
			n.after = append(n.after, giver.of)
		}
		return true
	})
}

func (t *task) feed(reader int) {
	switch {
	case reader == byWin:
		t.wins = true
	case reader <= byGate:
		t.opens = append(t.opens, byGate-reader)
	case len(t.feeds) == 0 || t.feeds[len(t.feeds)-1] != reader:
		t.feeds = append(t.feeds, reader)
	}
}

func (m *model) findCovers() {
	for i := range m.tasks {
		m.tasks[i].covers = everything(len(m.tasks))
	}
	before := make([]set, len(m.tasks))
	m.eachNeed(func(_ int, n *need) {
		awaited := m.awaited(n, before)
		for _, task := range n.after {
			m.tasks[task].covers.keep(awaited)
		}
		for _, c := range n.counts {
			for _, giver := range m.goods[c.of].givers {
				clear(m.tasks[giver.of].covers)
			}
		}
	})
	for i := range m.tasks {
		m.tasks[i].covers.add(i)
	}
}

// awaited returns tasks that have surely ended when a need holds. before
// remembers the same for the start of each task.
func (m *model) awaited(n *need, before []set) set {
	all := newSet(len(m.tasks))
	for _, task := range n.after {
		if before[task] == nil {
			before[task] = newSet(len(m.tasks)) // until it is known, for a cycle
			if ways := m.tasks[task].ways; len(ways) > 0 {
				common := everything(len(m.tasks))
				for i := range ways {
					common.keep(m.awaited(&ways[i].need, before))
				}
				before[task] = common
			}
		}
		all.add(task)
		all.join(before[task])
	}
	return all
}
