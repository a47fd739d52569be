package schedule

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/base/budget"
)

// A mirror is a plan with time running backwards. Most levels narrow towards
// their end, where players must stand idle. A search that begins there meets
// that loss first, and then has little slack to explore.
//
// Its least time is a bound on the plan's, because every win of the plan, read
// backwards, is a win of the mirror. It keeps the needed tasks, their order and
// what they give and spend. Its doors are all open, but before a task that
// opens the way to some places, everyone must have left those.
type mirror struct {
	*space
	of     *space
	origin []int // by task: the one that it mirrors
	index  []int // the other way round, or none
	best   int   // its fastest win so far
}

// sweepMirror raises a plan's bound by a sweep of its mirror. It returns what
// that found, if it can be played forwards.
func (s *space) sweepMirror(b *budget.Budget, p *plan, width, below int) (schedule, error) {
	if p.mirror == nil {
		if p.mirror = s.newMirror(b, p); b.Err() != nil {
			return nil, b.Err()
		}
	}
	m := p.mirror
	if m.plans[0] == nil {
		p.bound = never
	}
	if p.bound >= m.best {
		return nil, nil
	}
	r := m.sweep(b, width, min(below, m.best))
	if p.bound = max(p.bound, r.Bound); r.Path == nil {
		return nil, r.Err
	}
	m.best = r.Cost
	return m.forwards(m.schedule(r.Path)), r.Err
}

func (s *space) newMirror(b *budget.Budget, p *plan) *mirror {
	m := &mirror{of: s, space: &space{model: &model{grain: s.grain, mirrored: true}}, index: slices.Repeat([]int{none}, len(s.tasks)), best: never}
	m.turnMap(p)
	for _, i := range slices.Backward(p.tasks) {
		if t := &s.tasks[i]; p.needed.has(i) && !t.crosses() {
			m.index[i], m.origin = len(m.tasks), append(m.origin, i)
			m.tasks = append(m.tasks, task{kind: t.kind, time: t.time, workers: t.workers})
		}
	}
	m.turnOrder(b, p)
	for _, g := range p.scarce {
		m.turnGood(p, g)
	}
	m.findDelays()
	m.connect()
	m.space = newSpace(m.model, s.tuning)
	m.plans = []*plan{m.study(b, everything(len(m.tasks)), newSet(len(m.tasks)))}
	return m
}

// turnMap reverses the links and crossings, and swaps the starts and the exits.
// Where no walk takes time, one place will do.
func (m *mirror) turnMap(p *plan) {
	s, timed := m.of, false
	m.places = make([]place, len(s.places))
	turn := func(from, to, time int) {
		m.places[to].links = append(m.places[to].links, link{to: from, time: time, gate: none})
		timed = timed || time > 0
	}
	for from := range s.places {
		for _, l := range s.places[from].links {
			turn(from, l.to, l.time)
		}
	}
	for _, i := range p.crossings {
		for _, w := range s.tasks[i].ways {
			turn(w.posts[0], w.to, s.tasks[i].time)
		}
	}
	if !timed {
		m.places, m.lanes, m.team = make([]place, 1), 1, slices.Repeat([]newcomer{{places: []int{0}}}, s.players)
		return
	}
	ends := s.placesWhere(func(i int) bool { return s.exits == 0 || slices.Contains(s.places[i].zones, s.exits) })
	m.lanes, m.team = len(m.places), slices.Repeat([]newcomer{{places: ends}}, s.players)
	m.exits = m.addZone(s.placesWhere(func(i int) bool {
		return slices.ContainsFunc(s.team, func(player newcomer) bool { return player.places[0] == i })
	})...)
}

// turnOrder gives each task its ways, after the tasks that wait for it.
func (m *mirror) turnOrder(b *budget.Budget, p *plan) {
	s := m.of
	later := make([]set, len(m.tasks)+1) // the last is the win's
	later[len(m.tasks)] = everything(len(m.tasks))
	zones := make([]int, len(m.tasks))
	var lags []lag
	for i, origin := range m.origin {
		if later[i] = newSet(len(m.tasks)); b.Err() != nil {
			continue
		}
		s.delay(p, origin, &lags)
		for _, l := range lags {
			if l.task != byWin && m.index[l.task] != none {
				later[i].add(m.index[l.task])
			}
		}
		if open := s.placesWhere(func(place int) bool { return s.hope.first[place] < late }); m.exits != 0 && s.tasks[origin].opens != nil {
			zones[i] = m.zoneOf(open)
		}
	}
	for i, origin := range m.origin {
		after := nearest(later, i)
		for _, w := range s.tasks[origin].ways {
			posts := w.posts[:m.tasks[i].workers]
			if m.exits == 0 {
				posts = make([]int, len(posts))
			}
			m.tasks[i].ways = append(m.tasks[i].ways, way{need: need{after: slices.Clone(after)}, posts: posts, to: none, gather: zones[i]})
			if m.exits == 0 {
				break
			}
		}
	}
	m.win.ways = []way{{need: need{after: nearest(later, len(m.tasks))}, to: none, gather: m.exits}}
}

// zoneOf returns the lane of the zone of some places, or 0 if they are all.
func (m *model) zoneOf(places []int) int {
	if len(places) == len(m.places) {
		return 0
	}
	for zone := len(m.places); zone < m.lanes; zone++ {
		if slices.Equal(places, m.placesWhere(func(i int) bool { return slices.Contains(m.places[i].zones, zone) })) {
			return zone
		}
	}
	return m.addZone(places...)
}

// nearest returns those in later[i] that are not in the set of another of them.
func nearest(later []set, i int) (tasks []int) {
	implied := newSet(len(later) - 1)
	for j := range len(later) - 1 {
		if later[i].has(j) {
			implied.join(later[j])
		}
	}
	for j := range len(later) - 1 {
		if later[i].has(j) && !implied.has(j) {
			tasks = append(tasks, j)
		}
	}
	return tasks
}

// turnGood adds a good that is spent. Backwards, its givers spend it and its
// spenders give it. What other tasks may give is there from the start.
func (m *mirror) turnGood(p *plan, g *good) {
	turned := good{stock: g.stock, toll: none}
	for _, giver := range g.givers {
		if p.allowed.has(giver.of) || m.of.tasks[giver.of].underWay {
			turned.stock += giver.count
		}
		if i := m.index[giver.of]; i != none {
			t, price := &m.tasks[i], share{len(m.goods), giver.count}
			t.spends = append(t.spends, price)
			for j := range t.ways {
				t.ways[j].need.counts = append(t.ways[j].need.counts, price)
			}
		}
	}
	for _, spender := range g.spenders {
		if i := m.index[spender.of]; i != none {
			turned.stock -= spender.count
			turned.givers = append(turned.givers, share{i, spender.count})
		}
	}
	m.goods = append(m.goods, turned)
}

// forwards returns a schedule of the mirror as one of its plan, or nil.
func (m *mirror) forwards(backwards schedule) schedule {
	s := m.of
	if backwards == nil || len(s.win.ways) != 1 || len(s.win.ways[0].posts) > 0 {
		return nil
	}
	var choices schedule
	for _, c := range slices.Backward(backwards[:len(backwards)-1]) {
		t, i := &s.tasks[m.origin[c.task]], 0
		for &m.tasks[c.task].ways[i] != c.way {
			i++
		}
		if len(t.ways[i].posts) > t.workers {
			return nil
		}
		choices = append(choices, choice{m.origin[c.task], &t.ways[i], backwards.time() - c.start - t.time, c.players})
	}
	slices.SortStableFunc(choices, func(a, b choice) int { return cmp.Compare(a.start, b.start) })
	return s.retime(append(choices, choice{task: none, way: &s.win.ways[0]}), nil)
}
