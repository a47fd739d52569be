package schedule

import (
	"slices"

	"example.com/wayout/internal/base/bitset"
	"example.com/wayout/internal/solve/internal/task"
)

// The reader of a condition is whatever waits for it: a job, given by its index, or
// one of these.
const (
	byWin  = -1
	byGate = -2 // gate i is byGate - i
)

// eachCondition calls visit with every condition in the model, and its reader.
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

// findPrecedences works out how the jobs of a new model depend on each other.
func (m *model) findPrecedences() {
	m.findConsumers()
	m.findHarmless()
	m.eachCondition(m.countsToPredecessors)
	m.findSuccessors()
	m.findReaders()
}

func (m *model) findConsumers() {
	for i, jb := range m.jobs {
		for _, s := range jb.consumes {
			if res := &m.resources[s.Var]; !jb.repeat {
				res.consumers = append(res.consumers, amount{i, s.Count})
			} else if res.toll == none {
				res.toll = m.tolls
				m.tolls++
			}
		}
	}
}

// findHarmless marks the jobs that cross no door, change no switch, and consume nothing
// that any other reader counts.
func (m *model) findHarmless() {
	for i := range m.jobs {
		m.jobs[i].harmless = !m.jobs[i].crosses() && m.jobs[i].button == nil
	}
	m.eachCondition(func(reader int, cond *condition) {
		for _, c := range cond.counts {
			for _, consumer := range m.resources[c.Var].consumers {
				m.jobs[consumer.of].harmless = m.jobs[consumer.of].harmless && consumer.of == reader
			}
		}
	})
}

// countsToPredecessors turns counts into plain precedences, which are quicker to
// test. If just two jobs give a coin each and no other job spends one, `coin >= 2`
// means that both have ended. It changes no list in place, since the modes of a job
// may share one.
func (m *model) countsToPredecessors(reader int, cond *condition) {
	cond.after = slices.Clone(cond.after)
	cond.counts = slices.DeleteFunc(slices.Clone(cond.counts), func(c task.Amount) bool {
		res := &m.resources[c.Var]
		if res.atStart || res.toll != none || slices.ContainsFunc(res.consumers, func(s amount) bool { return s.of != reader }) {
			return false
		}
		spare := res.stock - c.Count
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

// findSuccessors notes in each job the readers that may wait for it. Its awaitedWith is
// the intersection of the predecessors of all their conditions, or only itself if what it
// produces is counted somewhere.
func (m *model) findSuccessors() {
	for i := range m.jobs {
		m.jobs[i].awaitedWith = bitset.Full(len(m.jobs))
	}
	before := make([]bitset.Set, len(m.jobs))
	m.eachCondition(func(reader int, cond *condition) {
		awaited := m.awaited(cond, before)
		for _, job := range cond.after {
			m.jobs[job].addSuccessor(reader)
			m.jobs[job].awaitedWith.Intersect(awaited)
		}
		for _, c := range cond.counts {
			for _, producer := range m.resources[c.Var].producers {
				m.jobs[producer.of].addSuccessor(reader)
				clear(m.jobs[producer.of].awaitedWith)
			}
		}
	})
	for i := range m.jobs {
		m.jobs[i].awaitedWith.Add(i)
	}
}

// awaited returns jobs that have surely ended when a condition holds: its
// predecessors, theirs, and so on. before caches the same for the start of each job.
func (m *model) awaited(cond *condition, before []bitset.Set) bitset.Set {
	all := bitset.New(len(m.jobs))
	for _, job := range cond.after {
		if before[job] == nil {
			before[job] = bitset.New(len(m.jobs)) // empty until it is known, which ends a cycle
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
