// Package check finds everything that is wrong with a level.
//
// Package softlock proves facts about all of its plays, package solve finds the least
// time, and package explain finds causes and fixes. This package makes findings of
// them: that the level cannot be won or has a softlock (this file), content that no
// play uses (dead.go), names that nothing reads (unused.go), and what is legal but
// rarely meant (oddities.go, throughwall.go). In a whole game, findings with one cause are told together
// (groups.go). What the reader said about the file joins them (reader.go).
//
// Each finding has a code, by which a designer can accept it with `ignore`
// (codes.go). A finding is implied if it only follows from another.
package check

import (
	"context"
	"slices"
	"sync"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve"
	"example.com/wayout/internal/solve/verdict"
	"example.com/wayout/internal/tool/check/explain"
	"example.com/wayout/internal/tool/softlock"
	"example.com/wayout/internal/wording/narrate"
)

// Caps on what is reported.
const (
	mostTraps     = 10  // fatal steps that are explained
	mostOfOneCode = 100 // findings
)

// A Result is what is known about a level.
type Result struct {
	Facts    softlock.Facts
	Fastest  verdict.Answer
	Trap     *rules.Play // a play that ends in a softlock
	Findings []Finding   // in the order of the file
	Ignored  int         // findings that were accepted
	Omitted  int         // findings past the caps
}

// A Finding is a diagnostic, and the part of the level that it is about.
type Finding struct {
	diag.Diagnostic
	Room, Door, Action int         // or [world.None]
	Play               *rules.Play // into a softlock
	Implied            bool        // it only follows from another finding
}

// A checker gathers the findings about one level.
type checker struct {
	Result
	budget  *budget.Budget
	world   *world.World
	explain *explain.Explainer
	names   narrate.Narrator
	ignore  []string
	counts  map[string]int // of findings, by code
	regions *world.Regions // nil until there is a crowd: see groups.go
	skipped []listed       // the skippable actions so far
}

// Options say how to check.
type Options struct {
	Ignore []string      // the codes of findings to accept
	Solve  solve.Options // for the least time; with [verdict.Quick] the other work is bounded too
}

// Level checks a level within a budget that ends with ctx. A limit is no error: the
// result says what it left open.
//
// The least time can be far harder to prove than anything else, so it is sought
// last. Only if the search for softlocks turns out to be slow do the two run side by side.
func Level(ctx context.Context, b *budget.Budget, w *world.World, options Options) (*Result, error) {
	c := &checker{budget: b, world: w, explain: explain.New(b, w), names: narrate.Narrator{World: w}, ignore: options.Ignore, counts: map[string]int{}}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	fastest := sync.OnceValues(func() (verdict.Answer, error) { return solve.From(b.Within(ctx), rules.Begin(w), options.Solve) })
	var early sync.WaitGroup
	defer early.Wait()
	quick, slow := options.Solve.Aim == verdict.Quick, false
	c.explain.Quick = quick
	c.Facts = softlock.Level(b, w, softlock.Question{
		Traps: mostTraps, Quick: quick, Accepted: c.acceptsSoftlock,
		Slow: func() {
			slow = true
			early.Go(func() { _, _ = fastest() })
		},
	})
	c.softlocks()
	c.deadContent()
	c.oddities()
	trials := explain.New(b, w) // with an allowance of work of its own
	if quick && slow {
		trials = nil
	}
	undecided := c.skippable(trials)

	if c.Facts.Winnable == softlock.No {
		cancel()
		c.Fastest.Bound = search.Never
	} else if answer, err := fastest(); err != nil {
		return nil, err
	} else {
		c.Fastest = answer
	}
	c.skippedByFastest(undecided)
	c.addNotes(c.skipped, catalog.SkippableActions)
	c.wonAtStart()
	c.throughWalls()
	c.verdict()
	c.sortFindings()
	return &c.Result, nil
}

// verdict reports a level that cannot be won, or not in time.
func (c *checker) verdict() {
	w := c.world
	switch {
	case c.Fastest.Unwinnable():
		c.Facts.Winnable, c.Facts.Softlock = softlock.No, softlock.No
		if f := about(Unsolvable); c.wants(f) {
			f.Diagnostic = c.explain.Unwinnable(c.Facts.Used)
			c.Findings = append(c.Findings, f)
		}
		return
	case c.Fastest.Play != nil:
		c.Facts.Winnable = softlock.Yes
	}
	if c.Facts.Winnable != softlock.Yes || w.TimeLimit == world.None || c.Fastest.Bound <= w.TimeLimit {
		return
	}
	f := about(OutOfTime)
	f.Position = w.Level.Where("time_limit", 0)
	message := catalog.FindingEveryWinTooSlow
	if c.Fastest.Optimal() {
		message = catalog.FindingFastestTooSlow
	}
	f.Message = message.With(c.names.Time(c.Fastest.Bound), c.names.Time(w.TimeLimit))
	if c.Fastest.Play != nil && !c.accepts(f) {
		f.Offer(c.explain.OutOfTime(*c.Fastest.Play, c.Facts))
	}
	c.add(f)
}

// softlocks reports each fatal step. Those with one cause are told together by the first of
// them, and the others are implied.
func (c *checker) softlocks() {
	var traps []softlock.Trap
	all, fatal := c.blameTeammates()
	for _, trap := range all {
		if !c.acceptsSoftlock(trap.Culprit) {
			traps = append(traps, trap)
		} else if c.Trap == nil {
			c.Trap = &trap.Play
		}
	}
	for i, report := range c.explain.Softlocks(traps, c.Facts) {
		f := softlockAt(report.Culprit)
		f.Diagnostic, f.Play, f.Implied = report.Diagnostic, &report.Play, report.Implied
		if c.Findings = append(c.Findings, f); i == 0 {
			c.Trap = f.Play
		}
	}
	for _, culprit := range fatal {
		if c.acceptsSoftlock(culprit) {
			c.Ignored++
		}
	}
	unexplained := len(fatal) - c.Ignored - len(c.Findings)
	if len(c.Findings) == 0 && unexplained > 0 { // a limit came between the proof and its route
		f := about(Softlock)
		f.Message, f.Position = catalog.TrapWithNoRoute, c.world.Level.At
		c.Findings, unexplained = append(c.Findings, f), unexplained-1
	}
	c.Omitted += unexplained
}

// blameTeammates returns one trap for each fatal step that has one, and all the fatal steps.
// Where waiting is fatal only because a teammate's step is under way, that step takes its place.
func (c *checker) blameTeammates() (traps []softlock.Trap, fatal []softlock.Culprit) {
	waiting := softlock.Culprit{Kind: world.Idle}
	has := func(traps []softlock.Trap, culprit softlock.Culprit) bool {
		return slices.ContainsFunc(traps, func(t softlock.Trap) bool { return t.Culprit == culprit })
	}
	fatal = slices.Clone(c.Facts.Fatal)
	for _, trap := range c.Facts.Traps {
		trap = c.explain.Blame(trap)
		if has(traps, trap.Culprit) || trap.Overtakes && has(c.Facts.Traps, trap.Culprit) {
			continue
		}
		if traps = append(traps, trap); !slices.Contains(fatal, trap.Culprit) {
			fatal = append(fatal, trap.Culprit)
		}
	}
	if has(c.Facts.Traps, waiting) && !has(traps, waiting) {
		fatal = slices.DeleteFunc(fatal, func(culprit softlock.Culprit) bool { return culprit == waiting })
	}
	return traps, fatal
}

func softlockAt(culprit softlock.Culprit) Finding {
	f := about(Softlock)
	switch culprit.Kind {
	case world.Move:
		f.Door = culprit.Index
	case world.Take:
		f.Room = culprit.Index
	case world.Act:
		f.Action = culprit.Index
	case world.Idle: // waiting is no part of the level
	}
	return f
}

func (c *checker) acceptsSoftlock(culprit softlock.Culprit) bool {
	return c.accepts(softlockAt(culprit))
}
