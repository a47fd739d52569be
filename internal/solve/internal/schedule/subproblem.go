package schedule

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/base/bitset"
	"example.com/wayout/internal/base/budget"
)

// A subproblem stands for the wins that do certain jobs and leave out certain others.
// What it knows is true of those among them that do nothing in vain, and one of
// the fastest wins is such a win.
type subproblem struct {
	allowed   bitset.Set
	mandatory bitset.Set
	jobs      []int // the allowed ones, by their heads at the start
	inOrder   bool  // each of those waits only for earlier ones
	tails     []int // by job: the win comes at least so long after it starts
	bound     int   // on the time of the win
	reversal  *reversal

	byTail    []int        // the mandatory jobs, longest tail first
	workload  []breakpoint // their work
	work      int          // in all
	groups    []int        // the sizes of group to count that work in
	crossings []int        // the allowed ones
	consumed  []*resource  // what allowed jobs spend
}

// A lag says that a job, or the win, starts at least so long after another.
type lag struct{ job, time int }

// study returns the subproblem that keeps to the allowed jobs and does the mandatory
// ones, or nil if it cannot win in time or the budget has ended.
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

// enlist lists the allowed jobs that can start and may help. It reports
// whether the win and the mandatory jobs are among them.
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
			if res := &s.resources[spent.of]; !slices.Contains(sub.consumed, res) {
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

// helpful returns those of some jobs that may bring the win nearer.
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

// delay holds a job back for very long, and lists what is then late too. It
// reports whether the subproblem cannot do without the job.
func (s *space) probe(sub *subproblem, job int, lags *[]lag) (mandatory bool) {
	cp := &s.path
	cp.readPlayers(&s.start)
	cp.probed = job
	win := cp.findHeads(&s.start, sub)
	cp.probed = none
	*lags = append((*lags)[:0], lag{byWin, max(0, win-farFuture)})
	for _, i := range sub.jobs {
		if i != job && cp.heads[i] >= farFuture {
			*lags, mandatory = append(*lags, lag{i, cp.heads[i] - farFuture}), mandatory || sub.mandatory.Has(i)
		}
	}
	return mandatory || win >= farFuture || cp.runsOut(sub)
}

// findTails works back from the win. A job is followed by one of those that it
// feeds, and by all the mandatory ones that wait for it, for which the team must
// find the time.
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

// split replaces the space's subproblems by up to so many, which between them decide
// on as many of the optional jobs as they can. Until it is decided that a job
// is mandatory, its work is missing from every bound.
func (s *space) branch(b *budget.Budget, most int) {
	var decided []*subproblem
	open := s.subproblems
	for studies := 0; len(open) > 0 && len(open)+len(decided) < most && studies < 4*most; studies += 2 {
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

// optional returns the last job that a subproblem has not decided on, or none.
func (m *model) undecidedJob(sub *subproblem) int {
	for _, i := range slices.Backward(sub.jobs) {
		if !sub.mandatory.Has(i) && !m.jobs[i].repeat {
			return i
		}
	}
	return none
}
