package schedule

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/base/bitset"
	"example.com/wayout/internal/base/budget"
)

// A subproblem is the search for the wins that do all of its mandatory jobs, and no
// job that it does not allow. Its tails and bounds are true of those wins in which
// every job serves a purpose. That is enough, since one of the fastest is such a win.
type subproblem struct {
	allowed   bitset.Set
	mandatory bitset.Set
	jobs      []int     // the allowed ones, by how early they can be done
	inOrder   bool      // each of those waits only for earlier ones, so one pass finds their heads
	tails     []int     // by job: the win comes at least so long after it starts
	bound     int       // no win is earlier
	reversal  *reversal // nil until it is needed

	byTail    []int        // the mandatory jobs, longest tail first
	workload  []breakpoint // their work, by tail
	work      int          // their work in all
	groups    []int        // the sizes of group to count that work in; see workload.finish
	crossings []int        // the allowed jobs that cross a door
	consumed  []*resource  // what the allowed jobs consume
}

// A lag says that a job, or the win, starts at least so long after another.
type lag struct{ job, time int }

// newSubproblem returns the subproblem with some jobs allowed and some mandatory, or
// nil if it cannot meet the deadline or the budget has ended. It probes each job, to
// find what else is mandatory and what must follow what.
func (s *space) newSubproblem(b *budget.Budget, allowed, mandatory bitset.Set) *subproblem {
	sub := &subproblem{allowed: slices.Clone(allowed), mandatory: slices.Clone(mandatory), tails: make([]int, len(s.jobs))}
	if !s.selectJobs(sub) {
		return nil
	}
	lags := make([][]lag, len(s.jobs))
	for again := true; again; {
		again = false
		for _, i := range slices.Backward(sub.jobs) {
			if b.Err() != nil {
				return nil
			}
			if !s.jobs[i].repeat && (lags[i] == nil || !sub.mandatory.Has(i)) && s.probe(sub, i, &lags[i]) && !sub.mandatory.Has(i) {
				sub.mandatory.Add(i)
				again = len(sub.consumed) > 0
			}
		}
	}
	if s.findTails(b, sub, lags); b.Err() != nil {
		return nil
	}
	if sub.bound, _ = s.appraise(&s.start, sub); sub.bound > s.deadline {
		return nil
	}
	return sub
}

// selectJobs narrows the allowed jobs to those that can start and are relevant, and
// lists them. It reports whether the win and every mandatory job can still happen.
func (s *space) selectJobs(sub *subproblem) bool {
	for i := range s.jobs {
		if sub.allowed.Has(i) && !s.jobs[i].underWay {
			if sub.jobs = append(sub.jobs, i); s.jobs[i].crosses() {
				sub.crossings = append(sub.crossings, i)
			}
		}
	}
	cp := &s.path
	cp.readPlayers(&s.start)
	if cp.findHeads(&s.start, sub) >= farFuture {
		return false
	}
	sub.jobs = slices.DeleteFunc(sub.jobs, func(i int) bool { return cp.heads[i] == never })
	slices.SortStableFunc(sub.jobs, func(a, b int) int { return cmp.Compare(cp.heads[a]+cp.ends[a], cp.heads[b]+cp.ends[b]) })
	sub.allowed = s.relevant(sub.jobs)
	dropped := func(i int) bool { return !sub.allowed.Has(i) }
	sub.jobs, sub.crossings = slices.DeleteFunc(sub.jobs, dropped), slices.DeleteFunc(sub.crossings, dropped)

	sub.inOrder = s.columns == 1 || len(s.gates)+len(sub.crossings) == 0
	earlier := bitset.New(len(s.jobs))
	for _, i := range sub.jobs {
		jb := &s.jobs[i]
		sub.inOrder = sub.inOrder && !slices.ContainsFunc(jb.successors, earlier.Has)
		for _, spent := range jb.consumes {
			if res := &s.resources[spent.Var]; !slices.Contains(sub.consumed, res) {
				sub.consumed = append(sub.consumed, res)
			}
		}
		earlier.Add(i)
	}
	for i := range s.jobs {
		if sub.mandatory.Has(i) && !sub.allowed.Has(i) {
			return false
		}
	}
	return true
}

// relevant returns those of some jobs that may bring the win nearer.
func (m *model) relevant(jobs []int) bitset.Set {
	relevant := bitset.New(len(m.jobs))
	for again := true; again; {
		again = false
		for _, i := range slices.Backward(jobs) {
			if jb := &m.jobs[i]; !relevant.Has(i) && (jb.precedesWin || jb.opens != nil || jb.crosses() || slices.ContainsFunc(jb.successors, relevant.Has)) {
				relevant.Add(i)
				again = true
			}
		}
	}
	return relevant
}

// probe holds a job back until farFuture. Whatever is then that late too must follow
// the job, and goes into lags. It reports whether the job is mandatory: whether the
// win or a mandatory job must follow it, or a resource runs out without it.
func (s *space) probe(sub *subproblem, job int, lags *[]lag) (mandatory bool) {
	cp := &s.path
	cp.readPlayers(&s.start)
	cp.probed, cp.unguarded = job, true // a lag must hold wherever the guards are
	win := cp.findHeads(&s.start, sub)
	cp.probed, cp.unguarded = none, false
	*lags = append((*lags)[:0], lag{byWin, max(0, win-farFuture)})
	for _, i := range sub.jobs {
		if i != job && cp.heads[i] >= farFuture {
			*lags, mandatory = append(*lags, lag{i, cp.heads[i] - farFuture}), mandatory || sub.mandatory.Has(i)
		}
	}
	return mandatory || win >= farFuture || cp.runsOut(sub)
}

// findTails works out the tails, back from the win. Each is the larger of two bounds.
func (s *space) findTails(b *budget.Budget, sub *subproblem, lags [][]lag) {
	sub.groups = []int{1}
	for _, i := range sub.jobs {
		jb := &s.jobs[i]
		if sub.tails[i] = jb.duration; jb.workers > 1 && s.players%jb.workers != 0 && !slices.Contains(sub.groups, jb.workers) && s.off&wholeGroups == 0 {
			sub.groups = append(sub.groups, jb.workers)
		}
	}
	for _, i := range slices.Backward(sub.jobs) {
		if jb := &s.jobs[i]; !jb.repeat && b.Err() == nil {
			sub.tails[i] = s.granularity.roundSpan(max(s.tailBySuccessors(sub, jb), s.tailByLags(sub, jb, lags[i])))
		}
		if sub.mandatory.Has(i) {
			sub.work += s.jobs[i].duration * s.jobs[i].workers
			if sub.byTail = append(sub.byTail, i); s.off&workBound == 0 {
				sub.workload = appendTail(sub.workload, &s.jobs[i], i, sub.tails[i])
			}
		}
	}
	slices.SortFunc(sub.byTail, func(a, b int) int { return cmp.Compare(sub.tails[b], sub.tails[a]) })
	sortTails(sub.workload)
}

// tailBySuccessors bounds a job's tail by the shortest of its successors' tails: a job
// that serves a purpose is followed by at least one of them.
func (s *space) tailBySuccessors(sub *subproblem, jb *job) int {
	if jb.precedesWin || jb.opens != nil || jb.crosses() {
		return jb.duration
	}
	shortest := never
	for _, reader := range jb.successors {
		if sub.allowed.Has(reader) {
			shortest = min(shortest, sub.tails[reader])
		}
	}
	return jb.duration + shortest
}

// tailByLags bounds a job's tail by the mandatory jobs that must follow it: by the tail
// of each, and by the time that the team needs for the work of them all.
func (s *space) tailByLags(sub *subproblem, jb *job, lags []lag) (tail int) {
	w := &s.workload
	w.heads, w.tails = w.heads[:0], w.tails[:0]
	for _, after := range lags {
		if after.job == byWin {
			tail = max(tail, after.time)
		} else if sub.mandatory.Has(after.job) {
			tail = max(tail, after.time+sub.tails[after.job])
			w.addHead(&s.jobs[after.job], after.time)
			w.tails = appendTail(w.tails, &s.jobs[after.job], after.job, sub.tails[after.job])
		}
	}
	if s.off&(workBound|workInTails) != 0 {
		return tail
	}
	sortTails(w.tails)
	return max(tail, wholeTicks(w.bound(make([]int, s.players), sub)))
}

// branch replaces the space's subproblems by up to so many. It splits each in two on
// an optional job, which is forbidden in one half and mandatory in the other. That
// tightens the bounds, which count the work of mandatory jobs only.
func (s *space) branch(b *budget.Budget, most int) {
	var decided []*subproblem
	open := s.subproblems
	for made := 0; len(open) > 0 && len(open)+len(decided) < most && made < 4*most; made += 2 {
		sub := open[0]
		open = open[1:]
		job := s.undecidedJob(sub)
		if job == none {
			decided = append(decided, sub)
			continue
		}
		with, without := slices.Clone(sub.mandatory), slices.Clone(sub.allowed)
		with.Add(job)
		without.Remove(job)
		for _, half := range [...]*subproblem{s.newSubproblem(b, without, sub.mandatory), s.newSubproblem(b, sub.allowed, with)} {
			if half != nil {
				open = append(open, half)
			}
		}
	}
	if b.Err() == nil {
		s.subproblems = append(decided, open...)
	}
}

// undecidedJob returns the last job that is allowed but not mandatory, or none.
func (m *model) undecidedJob(sub *subproblem) int {
	for _, i := range slices.Backward(sub.jobs) {
		if !sub.mandatory.Has(i) && !m.jobs[i].repeat {
			return i
		}
	}
	return none
}
