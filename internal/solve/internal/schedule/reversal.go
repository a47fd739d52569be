package schedule

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/base/bitset"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/solve/internal/task"
)

// A reversal is a subproblem with time running backwards. Most levels narrow towards
// their end, where players must stand idle while a last puzzle is done. A search that
// begins there meets that loss first, and then has little slack to explore.
//
// It keeps the mandatory jobs, their order, and what they produce and consume. Its
// doors are all open. But if a job opens the only way into some places, nobody is
// there before it ends; so in the reversal everybody must have left those places
// before it starts.
//
// Its least time is a lower bound for the subproblem, because every win of the
// subproblem, read backwards, is a win of the reversal.
type reversal struct {
	*space
	forward *space
	origin  []int // by job: the job of the forward space that it stands for
	index   []int // by job of the forward space: its job here, or none
	best    int   // the time of its fastest win so far
}

// searchReversal raises a subproblem's bound by a beam search of its reversal. It
// returns the schedule that it found, if that can be played forwards.
func (s *space) searchReversal(b *budget.Budget, sub *subproblem, width, below int) (schedule, error) {
	if sub.reversal == nil {
		if sub.reversal = s.newReversal(b, sub); b.Err() != nil {
			return nil, b.Err()
		}
	}
	r := sub.reversal
	if r.subproblems[0] == nil {
		sub.bound = never
	}
	if sub.bound >= r.best {
		return nil, nil
	}
	result := r.beamSearch(b, width, min(below, r.best))
	if sub.bound = max(sub.bound, result.Bound); result.Path == nil {
		return nil, result.Err
	}
	r.best = result.Cost
	return r.forwards(r.scheduleOf(result.Path)), result.Err
}

func (s *space) newReversal(b *budget.Budget, sub *subproblem) *reversal {
	r := &reversal{forward: s, space: &space{model: &model{granularity: s.granularity, reversed: true}}, index: slices.Repeat([]int{none}, len(s.jobs)), best: never}
	r.reverseMap(sub)
	for _, i := range slices.Backward(sub.jobs) {
		if jb := &s.jobs[i]; sub.mandatory.Has(i) && !jb.crosses() {
			r.index[i], r.origin = len(r.jobs), append(r.origin, i)
			r.jobs = append(r.jobs, job{kind: jb.kind, duration: jb.duration, workers: jb.workers})
		}
	}
	r.reversePrecedences(b, sub)
	for _, res := range sub.consumed {
		r.reverseResource(sub, res)
	}
	r.findTravelTimes()
	r.findPrecedences()
	r.space = newSpace(r.model, s.tuning)
	r.work = s.work
	r.subproblems = []*subproblem{r.newSubproblem(b, bitset.Full(len(r.jobs)), bitset.New(len(r.jobs)))}
	return r
}

// reverseMap reverses the links and crossings, and swaps the starts and the exits.
// Where no walk takes time, one place will do.
func (r *reversal) reverseMap(sub *subproblem) {
	s, timed := r.forward, false
	r.places = make([]place, len(s.places))
	addReversed := func(from, to, time int) {
		r.places[to].links = append(r.places[to].links, link{to: from, time: time, gate: none})
		timed = timed || time > 0
	}
	for from := range s.places {
		for _, l := range s.places[from].links {
			addReversed(from, l.to, l.time)
		}
	}
	for _, i := range sub.crossings {
		for _, md := range s.jobs[i].modes {
			addReversed(md.posts[0], md.to, s.jobs[i].duration)
		}
	}
	if !timed {
		r.places, r.columns, r.team = make([]place, 1), 1, slices.Repeat([]playerStart{{places: []int{0}}}, s.players)
		return
	}
	ends := s.placesWhere(func(i int) bool { return s.exits == 0 || slices.Contains(s.places[i].zones, s.exits) })
	r.columns, r.team = len(r.places), slices.Repeat([]playerStart{{places: ends}}, s.players)
	r.exits = r.addZone(s.placesWhere(func(i int) bool {
		return slices.ContainsFunc(s.team, func(player playerStart) bool { return player.places[0] == i })
	})...)
}

// reversePrecedences gives each job its modes. Its predecessors are the jobs that must
// follow it forwards, and its team zone is the places that can be reached without it.
func (r *reversal) reversePrecedences(b *budget.Budget, sub *subproblem) {
	s := r.forward
	later := make([]bitset.Set, len(r.jobs)+1) // the last is the win's
	later[len(r.jobs)] = bitset.Full(len(r.jobs))
	zones := make([]int, len(r.jobs))
	var lags []lag
	for i, origin := range r.origin {
		if later[i] = bitset.New(len(r.jobs)); b.Err() != nil {
			continue
		}
		s.probe(sub, origin, &lags)
		for _, l := range lags {
			if l.job != byWin && r.index[l.job] != none {
				later[i].Add(r.index[l.job])
			}
		}
		if open := s.placesWhere(func(place int) bool { return s.path.first[place] < farFuture }); r.exits != 0 && s.jobs[origin].opens != nil {
			zones[i] = r.zoneOf(open)
		}
	}
	for i, origin := range r.origin {
		after := immediate(later, i)
		for _, md := range s.jobs[origin].modes {
			posts := md.posts[:r.jobs[i].workers]
			if r.exits == 0 {
				posts = make([]int, len(posts))
			}
			r.jobs[i].modes = append(r.jobs[i].modes, mode{requires: condition{after: after}, posts: posts, to: none, teamZone: zones[i]})
			if r.exits == 0 {
				break
			}
		}
	}
	r.win.modes = []mode{{requires: condition{after: immediate(later, len(r.jobs))}, to: none, teamZone: r.exits}}
}

// zoneOf returns the column of the zone of some places, or 0 if they are all.
func (m *model) zoneOf(places []int) int {
	if len(places) == len(m.places) {
		return 0
	}
	for zone := len(m.places); zone < m.columns; zone++ {
		if slices.Equal(places, m.placesWhere(func(i int) bool { return slices.Contains(m.places[i].zones, zone) })) {
			return zone
		}
	}
	return m.addZone(places...)
}

// immediate returns the jobs that follow job i with no other in between, given all that
// follow each job. That is a row of the transitive reduction.
func immediate(later []bitset.Set, i int) (jobs []int) {
	implied := bitset.New(len(later) - 1)
	for j := range len(later) - 1 {
		if later[i].Has(j) {
			implied.Union(later[j])
		}
	}
	for j := range len(later) - 1 {
		if later[i].Has(j) && !implied.Has(j) {
			jobs = append(jobs, j)
		}
	}
	return jobs
}

// reverseResource adds a resource that is consumed. Backwards, its producers consume it
// and its consumers produce it. The stock is the most that could be left at the win.
func (r *reversal) reverseResource(sub *subproblem, res *resource) {
	reversed := resource{stock: res.stock, toll: none}
	for _, producer := range res.producers {
		if sub.allowed.Has(producer.of) || r.forward.jobs[producer.of].underWay {
			reversed.stock += producer.count
		}
		if i := r.index[producer.of]; i != none {
			jb, price := &r.jobs[i], task.Amount{Var: len(r.resources), Count: producer.count}
			jb.consumes = append(jb.consumes, price)
			for j := range jb.modes {
				jb.modes[j].requires.counts = append(jb.modes[j].requires.counts, price)
			}
		}
	}
	for _, consumer := range res.consumers {
		if i := r.index[consumer.of]; i != none {
			reversed.stock -= consumer.count
			reversed.producers = append(reversed.producers, amount{i, consumer.count})
		}
	}
	r.resources = append(r.resources, reversed)
}

// forwards returns a schedule of the reversal as a schedule of its subproblem, or
// nil if it cannot be one.
func (r *reversal) forwards(backwards schedule) schedule {
	s := r.forward
	if backwards == nil || len(s.win.modes) != 1 || len(s.win.modes[0].posts) > 0 {
		return nil
	}
	var choices schedule
	for _, c := range slices.Backward(backwards[:len(backwards)-1]) {
		jb, i := &s.jobs[r.origin[c.job]], 0
		for &r.jobs[c.job].modes[i] != c.mode {
			i++
		}
		if len(jb.modes[i].posts) > jb.workers {
			return nil
		}
		choices = append(choices, choice{job: r.origin[c.job], mode: &jb.modes[i], start: backwards.time() - c.start - jb.duration, players: c.players})
	}
	slices.SortStableFunc(choices, func(a, b choice) int { return cmp.Compare(a.start, b.start) })
	return s.leftShift(append(choices, choice{job: none, mode: &s.win.modes[0]}), nil)
}
