package schedule

import (
	"slices"

	"example.com/wayout/internal/base/bitset"
)

// The readers of a need that are not jobs.
const (
	byWin  = -1
	byGate = -2 // less the index of the gate
)

// eachNeed calls visit with every need in the model, and whose it is.
func (m *model) eachCondition(visit func(reader int, cond *condition)) {
	visitModes := func(reader int, jb *job) {
		for i := range jb.modes {
			jb.modes[i].requires.walk(func(cond *condition) { visit(reader, cond) })
		}
	}
	for i := range m.jobs {
		visitModes(i, &m.jobs[i])
	}
	visitModes(byWin, &m.win)
	for i := range m.gates {
		m.gates[i].walk(func(cond *condition) { visit(byGate-i, cond) })
	}
}

// connect works out how the jobs of a new model bear on each other.
func (m *model) findPrecedences() {
	m.findConsumers()
	m.findHarmless()
	m.eachCondition(m.countsToPredecessors)
	m.eachCondition(func(reader int, cond *condition) {
		for _, job := range cond.after {
			m.jobs[job].addSuccessor(reader)
		}
		for _, c := range cond.counts {
			for _, producer := range m.resources[c.of].producers {
				m.jobs[producer.of].addSuccessor(reader)
			}
		}
	})
	m.findAwaitedWith()
}

func (m *model) findConsumers() {
	tolls := 0
	for i, jb := range m.jobs {
		for _, s := range jb.consumes {
			if res := &m.resources[s.of]; !jb.repeat {
				res.consumers = append(res.consumers, amount{i, s.count})
			} else if res.toll == none {
				res.toll = tolls
				tolls++
			}
		}
	}
}

func (m *model) findHarmless() {
	for i := range m.jobs {
		m.jobs[i].harmless = !m.jobs[i].crosses()
	}
	m.eachCondition(func(reader int, cond *condition) {
		for _, c := range cond.counts {
			for _, consumer := range m.resources[c.of].consumers {
				m.jobs[consumer.of].harmless = m.jobs[consumer.of].harmless && consumer.of == reader
			}
		}
	})
}

// nameGivers replaces each count that takes every producer of a good, and that no
// other job can spoil, by those producers.
func (m *model) countsToPredecessors(reader int, cond *condition) {
	cond.counts = slices.DeleteFunc(cond.counts, func(c amount) bool {
		res := &m.resources[c.of]
		if res.atStart || res.toll != none || slices.ContainsFunc(res.consumers, func(s amount) bool { return s.of != reader }) {
			return false
		}
		spare := res.stock - c.count
		for _, producer := range res.producers {
			spare += producer.count
		}
		if spare < 0 || slices.ContainsFunc(res.producers, func(s amount) bool { return s.count <= spare }) {
			return false
		}
		for _, producer := range res.producers {
			cond.after = append(cond.after, producer.of)
		}
		return true
	})
}

func (jb *job) addSuccessor(reader int) {
	switch {
	case reader == byWin:
		jb.precedesWin = true
	case reader <= byGate:
		jb.opens = append(jb.opens, byGate-reader)
	case len(jb.successors) == 0 || jb.successors[len(jb.successors)-1] != reader:
		jb.successors = append(jb.successors, reader)
	}
}

func (m *model) findAwaitedWith() {
	for i := range m.jobs {
		m.jobs[i].awaitedWith = bitset.Full(len(m.jobs))
	}
	before := make([]bitset.Set, len(m.jobs))
	m.eachCondition(func(_ int, cond *condition) {
		awaited := m.awaited(cond, before)
		for _, job := range cond.after {
			m.jobs[job].awaitedWith.Intersect(awaited)
		}
		for _, c := range cond.counts {
			for _, producer := range m.resources[c.of].producers {
				clear(m.jobs[producer.of].awaitedWith)
			}
		}
	})
	for i := range m.jobs {
		m.jobs[i].awaitedWith.Add(i)
	}
}

// awaited returns jobs that have surely ended when a need holds. before
// remembers the same for the start of each job.
func (m *model) awaited(cond *condition, before []bitset.Set) bitset.Set {
	all := bitset.New(len(m.jobs))
	for _, job := range cond.after {
		if before[job] == nil {
			before[job] = bitset.New(len(m.jobs)) // until it is known, for a cycle
			if modes := m.jobs[job].modes; len(modes) > 0 {
				common := bitset.Full(len(m.jobs))
				for i := range modes {
					common.Intersect(m.awaited(&modes[i].requires, before))
				}
				before[job] = common
			}
		}
		all.Add(job)
		all.Union(before[job])
	}
	return all
}
