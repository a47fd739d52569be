package schedule

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/base/budget"
)

// A plan stands for the wins that do certain tasks and leave out certain others.
// What it knows is true of those among them that do nothing in vain, and one of
// the fastest wins is such a win.
type plan struct {
	allowed set
	needed  set
	tasks   []int // the allowed ones, by their heads at the start
	inOrder bool  // each of those waits only for earlier ones
	tails   []int // by task: the win comes at least so long after it starts
	bound   int   // on the time of the win
	mirror  *mirror

	byTail    []int   // the needed tasks, longest tail first
	load      []kink  // their work
	work      int     // in all
	groups    []int   // the sizes of group to count that work in
	crossings []int   // the allowed ones
	scarce    []*good // what allowed tasks spend
}

// A lag says that a task, or the win, starts at least so long after another.
type lag struct{ task, time int }

// study returns the plan that keeps to the allowed tasks and does the needed
// ones, or nil if it cannot win in time or the budget has ended.
func (s *space) study(b *budget.Budget, allowed, needed set) *plan {
	p := &plan{allowed: slices.Clone(allowed), needed: slices.Clone(needed), tails: make([]int, len(s.tasks))}
	if !s.enlist(p) {
		return nil
	}
	lags := make([][]lag, len(s.tasks))
	for again := true; again; {
		again = false
		for _, i := range slices.Backward(p.tasks) {
			if b.Err() != nil {
				return nil
			}
			if !s.tasks[i].repeat && (lags[i] == nil || !p.needed.has(i)) && s.delay(p, i, &lags[i]) && !p.needed.has(i) {
				p.needed.add(i)
				again = len(p.scarce) > 0
			}
		}
	}
	if s.findTails(b, p, lags); b.Err() != nil {
		return nil
	}
	if p.bound, _ = s.appraise(&s.start, p); p.bound > s.last {
		return nil
	}
	return p
}

// enlist lists the allowed tasks that can start and may help. It reports
// whether the win and the needed tasks are among them.
func (s *space) enlist(p *plan) bool {
	for i := range s.tasks {
		if p.allowed.has(i) && !s.tasks[i].underWay {
			if p.tasks = append(p.tasks, i); s.tasks[i].crosses() {
				p.crossings = append(p.crossings, i)
			}
		}
	}
	o := &s.hope
	o.meet(&s.start)
	if o.foresee(&s.start, p) >= late {
		return false
	}
	p.tasks = slices.DeleteFunc(p.tasks, func(i int) bool { return o.heads[i] == never })
	slices.SortStableFunc(p.tasks, func(a, b int) int { return cmp.Compare(o.heads[a]+o.ends[a], o.heads[b]+o.ends[b]) })
	p.allowed = s.helpful(p.tasks)
	dropped := func(i int) bool { return !p.allowed.has(i) }
	p.tasks, p.crossings = slices.DeleteFunc(p.tasks, dropped), slices.DeleteFunc(p.crossings, dropped)

	p.inOrder = s.lanes == 1 || len(s.gates)+len(p.crossings) == 0
	earlier := newSet(len(s.tasks))
	for _, i := range p.tasks {
		t := &s.tasks[i]
		p.inOrder = p.inOrder && !slices.ContainsFunc(t.feeds, earlier.has)
		for _, spent := range t.spends {
			if g := &s.goods[spent.of]; !slices.Contains(p.scarce, g) {
				p.scarce = append(p.scarce, g)
			}
		}
		earlier.add(i)
	}
	for i := range s.tasks {
		if p.needed.has(i) && !p.allowed.has(i) {
			return false
		}
	}
	return true
}

// helpful returns those of some tasks that may bring the win nearer.
func (m *model) helpful(tasks []int) set {
	helpful := newSet(len(m.tasks))
	for again := true; again; {
		again = false
		for _, i := range slices.Backward(tasks) {
			if t := &m.tasks[i]; !helpful.has(i) && (t.wins || t.opens != nil || t.crosses() || slices.ContainsFunc(t.feeds, helpful.has)) {
				helpful.add(i)
				again = true
			}
		}
	}
	return helpful
}

// delay holds a task back for very long, and lists what is then late too. It
// reports whether the plan cannot do without the task.
func (s *space) delay(p *plan, task int, lags *[]lag) (needed bool) {
	o := &s.hope
	o.meet(&s.start)
	o.delayed = task
	win := o.foresee(&s.start, p)
	o.delayed = none
	*lags = append((*lags)[:0], lag{byWin, max(0, win-late)})
	for _, i := range p.tasks {
		if i != task && o.heads[i] >= late {
			*lags, needed = append(*lags, lag{i, o.heads[i] - late}), needed || p.needed.has(i)
		}
	}
	return needed || win >= late || o.runsOut(p)
}

// findTails works back from the win. A task is followed by one of those that it
// feeds, and by all the needed ones that wait for it, for which the team must
// find the time.
func (s *space) findTails(b *budget.Budget, p *plan, lags [][]lag) {
	p.groups = []int{1}
	for _, i := range p.tasks {
		t := &s.tasks[i]
		if p.tails[i] = t.time; t.workers > 1 && s.players%t.workers != 0 && !slices.Contains(p.groups, t.workers) && s.off&grouping == 0 {
			p.groups = append(p.groups, t.workers)
		}
	}
	for _, i := range slices.Backward(p.tasks) {
		if t := &s.tasks[i]; !t.repeat && b.Err() == nil {
			p.tails[i] = s.grain.span(max(s.tailByUse(p, t), s.tailByLags(p, t, lags[i])))
		}
		if p.needed.has(i) {
			p.work += s.tasks[i].time * s.tasks[i].workers
			if p.byTail = append(p.byTail, i); s.off&workBound == 0 {
				p.load = appendTail(p.load, &s.tasks[i], i, p.tails[i])
			}
		}
	}
	slices.SortFunc(p.byTail, func(a, b int) int { return cmp.Compare(p.tails[b], p.tails[a]) })
	sortTails(p.load)
}

func (s *space) tailByUse(p *plan, t *task) int {
	if t.wins || t.opens != nil || t.crosses() {
		return t.time
	}
	shortest := never
	for _, reader := range t.feeds {
		if p.allowed.has(reader) {
			shortest = min(shortest, p.tails[reader])
		}
	}
	return t.time + shortest
}

func (s *space) tailByLags(p *plan, t *task, lags []lag) (tail int) {
	l := &s.load
	l.heads, l.tails = l.heads[:0], l.tails[:0]
	for _, after := range lags {
		if after.task == byWin {
			tail = max(tail, after.time)
		} else if p.needed.has(after.task) {
			tail = max(tail, after.time+p.tails[after.task])
			l.addHead(&s.tasks[after.task], after.time)
			l.tails = appendTail(l.tails, &s.tasks[after.task], after.task, p.tails[after.task])
		}
	}
	if s.off&(workBound|workInTails) != 0 {
		return tail
	}
	sortTails(l.tails)
	return max(tail, wholeTicks(l.bound(make([]int, s.players), p)))
}

// split replaces the space's plans by up to so many, which between them decide
// on as many of the optional tasks as they can. Until it is decided that a task
// is needed, its work is missing from every bound.
func (s *space) split(b *budget.Budget, most int) {
	var decided []*plan
	open := s.plans
	for studies := 0; len(open) > 0 && len(open)+len(decided) < most && studies < 4*most; studies += 2 {
		p := open[0]
		open = open[1:]
		task := s.optional(p)
		if task == none {
			decided = append(decided, p)
			continue
		}
		with, without := slices.Clone(p.needed), slices.Clone(p.allowed)
		with.add(task)
		without.remove(task)
		for _, half := range [...]*plan{s.study(b, without, p.needed), s.study(b, p.allowed, with)} {
			if half != nil {
				open = append(open, half)
			}
		}
	}
	if b.Err() == nil {
		s.plans = append(decided, open...)
	}
}

// optional returns the last task that a plan has not decided on, or none.
func (m *model) optional(p *plan) int {
	for _, i := range slices.Backward(p.tasks) {
		if !p.needed.has(i) && !m.tasks[i].repeat {
			return i
		}
	}
	return none
}
