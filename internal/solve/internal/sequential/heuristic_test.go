package sequential

import (
	"slices"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/eventgraph"
	"example.com/wayout/internal/solve/internal/heuristic/bridges"
	"example.com/wayout/internal/solve/internal/heuristic/pdb"
	"example.com/wayout/internal/solve/internal/task"
)

// exactTimes lists every state of a graph for one player, with the least time
// from it to a win as its Slack.
func exactTimes(g *eventgraph.Graph) []pdb.Sample {
	type arc struct{ from, to, cost int }
	var arcs []arc
	words := len(g.Task.Start)
	pool := search.NewPool(budget.Unlimited().Open(), words+1)
	pool.Add(append(slices.Clone(g.Task.Start), uint64(g.Start[0])))
	ops := slices.Concat(g.Walks, g.Events)
	var states []pdb.Sample
	for id := 0; id < pool.Len(); id++ {
		state := slices.Clone(pool.State(search.ID(id)))
		s := pdb.Sample{Store: state[:words], Place: int(state[words]), Slack: search.Never}
		for _, end := range g.Ends {
			if (end.From == s.Place || end.From == eventgraph.Anywhere) && end.Needs.Holds(state, nil) {
				s.Slack = 0
			}
		}
		for _, op := range ops {
			if (op.From == s.Place || op.From == eventgraph.Anywhere) && op.Needs.Holds(state, nil) {
				after := slices.Clone(state)
				if g.Apply(&op, after); op.To != eventgraph.Anywhere {
					after[words] = uint64(op.To)
				}
				to, _, _ := pool.Add(after)
				arcs = append(arcs, arc{id, int(to), op.Cost})
			}
		}
		states = append(states, s)
	}
	for changed := true; changed; {
		changed = false
		for _, a := range slices.Backward(arcs) {
			if via := states[a.to].Slack + a.cost; via < states[a.from].Slack {
				states[a.from].Slack, changed = via, true
			}
		}
	}
	return states
}

func TestHeuristicsNeverExceedTheTimeLeft(t *testing.T) {
	var exact, byBridges, byPatterns, raisedByTolls int
	for seed := range testlevel.Seeds(1200) {
		l := testlevel.Random(seed, testlevel.Timeless, 12)
		if seed%4 == 0 {
			l = testlevel.Adventure(seed, testlevel.Family(seed/4)%testlevel.Families, 4+int(seed%5), 3)
		}
		if seed%4 == 1 {
			l = testlevel.Game(seed, 6+int(seed%5))
		}
		w, err := world.Resolve(l)
		if err != nil {
			t.Fatal(err)
		}
		from, b := rules.Begin(w), budget.Unlimited()
		if from.Outcome != rules.Playing || !eventgraph.Supports(task.Compile(from)) {
			continue
		}
		g, _ := eventgraph.New(b, b.Open(), task.Compile(from), eventgraph.Options{})
		if len(g.Ends) == 0 {
			continue
		}
		states := exactTimes(g)
		check := func(name string, bound heuristic) int {
			for _, s := range states {
				if rest := bound.Estimate(s.Store, []int{s.Place}); rest > s.Slack {
					t.Fatalf("seed %d: %s gives %d for %+v", seed, name, rest, s)
				}
			}
			return bound.Estimate(states[0].Store, []int{states[0].Place})
		}
		bridged := check("bridges", bridges.New(g))
		train := func(trainer *pdb.Trainer, samples []pdb.Sample) int {
			trainer.Train(samples, pdb.Course{Steps: 12, Rate: 0.1 + float32(seed%3)/10, Momentum: 0.7})
			trainer.Separate(samples, 3)
			trainer.Refine(samples, 2+int(seed%16))
			bound, _ := trainer.Heuristic()
			return check("pdb", bound)
		}
		var trainer *pdb.Trainer
		var patterns [2]int
		for i, options := range []pdb.Options{{NoTolls: true}, {}} {
			if trainer = pdb.NewTrainer(b, b.Open(), g, min(states[0].Slack, 1000), options); trainer != nil {
				trainer.Cover(2 + int(seed%3))
				train(trainer, states[len(states)/2:][:1])
				patterns[i] = train(trainer, states[:min(4, len(states))])
			}
		}
		if trainer == nil {
			continue
		} else if states[0].Slack < search.Never {
			exact, byBridges = exact+states[0].Slack, byBridges+bridged
			if byPatterns += patterns[1]; patterns[1] > patterns[0] {
				raisedByTolls++
			}
		}

		// A narrowed bound must hold for all the states that have come as far as some one.
		common := g.Permanent()
		common.Intersect(states[len(states)/3].Store)
		states = slices.DeleteFunc(states, func(s pdb.Sample) bool { return !common.Within(s.Store) })
		narrowed, _ := trainer.Copy(b.Open())
		narrowed.Narrow(common)
		train(narrowed, states[:min(4, len(states))])
	}
	if byBridges < exact/2 || byPatterns < exact*3/4 || raisedByTolls < 10 {
		t.Errorf("the bounds say too little: bridges %d and pdb %d of %d, and tolls raise %d", byBridges, byPatterns, exact, raisedByTolls)
	}
}
