package wayout

import (
	"cmp"
	"context"
	"errors"
	"time"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/hint"
	"example.com/wayout/internal/tool/teamreport"
	"example.com/wayout/internal/wording/narrate"
	"example.com/wayout/level"
)

// The errors of [Hint] for a position that it will not guess at, or that no
// play reaches. They come wrapped in one that says why; test with [errors.Is].
var (
	ErrAmbiguous  = hint.ErrAmbiguous
	ErrImpossible = hint.ErrImpossible
)

// HintOptions give [Hint] a position: described by the first six fields, or
// exactly by Route. With neither it is the start.
//
// A description need not be complete. Whatever it cannot be true without is
// taken to have happened too, and nothing else is. Each entry is an id, a
// display name, or several with commas between. A room may also be given by the end of
// its id, such as "well" for "keep/cellars/well".
//
// In a whole game, a description that leaves doubt is not refused; see [Assumptions].
type HintOptions struct {
	Rooms  []string // where the players are: one room for all, or rooms that they take in turn
	Have   []string // items held and flags that are on; also "coin=2" and "alarm=off"
	Done   []string // actions that have ended
	Taken  []string // rooms whose items have been taken
	Opened []string // doors, by number or name, whose `consumes` has been paid
	// Working has the actions that are under way, each with the time spent on it so far, as
	// in "safe=12m". Each is taken to need the rest of its time, and at least a tick.
	Working []string

	Route   *level.Route // the steps played so far
	Elapsed *int         // the clock; with Route, no earlier than its Time

	// Detail is 1 (or 0) to say only where to look, 2 to name what is open and
	// add the designer's hints, and 3 to give the next step.
	Detail int
	// Forecast, if not nil, asks for [Advice.Chance].
	Forecast *Simulation
	Quick    bool   // do not wait for the least time, as in [SolveOptions]
	Lang     string // of [NextStep.Text] and of errors: "en" (or "") or "zh"
	Limits   Limits
}

// asideTime is the longest that a verdict waits for the searches that only add
// to it: those for the fatal step, for the chance, and for the least time from the start.
const asideTime = 3 * time.Second

// Hint says whether a level can still be won from a position and how soon,
// whether the team is behind, and what it can turn to.
func Hint(ctx context.Context, l *level.Level, options HintOptions) (*Advice, error) {
	p, err := prepare(l, options.Lang)
	if err != nil {
		return nil, err
	}
	return p.Hint(ctx, options)
}

// Hint is [Hint] for a prepared level.
func (p *Prepared) Hint(ctx context.Context, options HintOptions) (*Advice, error) {
	return inLang(options.Lang, func(say catalog.Printer) (*Advice, error) { return options.hint(ctx, p.world, say) })
}

func (options HintOptions) hint(ctx context.Context, w *world.World, say catalog.Printer) (*Advice, error) {
	if options.Detail < 0 || options.Detail > 3 {
		return nil, catalog.NoSuchDetail.Err(options.Detail)
	}
	games, _, err := new(*cmp.Or(options.Forecast, &Simulation{})).complete(w)
	if err != nil {
		return nil, err
	}
	b, best, done := options.Limits.openWatched(ctx, w.Level.Unit)
	defer done()
	at, err := options.locate(b, w)
	if limit, ok := errors.AsType[hint.LimitError](err); ok {
		return &Advice{Status: Unknown, Players: len(w.Start), Open: []Lead{}, Limit: limitOf(ctx, limit), LowerBound: new(0)}, nil
	} else if err != nil {
		return nil, err
	}
	after, stop := teamreport.Grace(ctx)
	defer stop()
	// A tracker does not wait for the least time from a position that it may have guessed.
	search := searchFor(options.Quick || at.Assumed.Guesses() || at.Assumed != nil && w.Regions().Any())
	search.Watch = best.watcher(at.Time)
	found, err := hint.Advise(b, after, at.State, search)
	if err != nil {
		return nil, err
	}
	a := &Advice{Status: Status(found.Status(w.TimeLimit)), Optimal: found.Optimal(), Over: at.Outcome != rules.Playing, Open: []Lead{}}
	a.describe(at)
	a.Winnable, a.LowerBound = winnableOf(found.Answer), lowerBoundOf(found.Answer)
	if a.Status == Unknown {
		a.Limit = limitOf(ctx, found.Limit)
	}
	if found.Play != nil {
		a.Time, a.Remaining = &found.Play.Time, new(found.Play.Time-at.Time)
	}
	a.assume(w, at.Assumed)
	a.addLeads(at, found.Leads, options.Detail)
	aside, cancel := context.WithTimeout(ctx, asideTime)
	defer cancel()
	if a.Status == Unsolvable && options.Route != nil {
		a.FatalStep = hint.Fatal(b.Within(aside), w, *options.Route)
	}
	if found.Play == nil {
		return a, nil
	}
	if options.Detail == 3 {
		a.Steps = nextSteps(at, *found.Play, teller{narrate.Narrator{World: w}, say})
	}
	if options.Forecast != nil {
		a.judgeChance(b.Within(aside), at, games)
	}
	return a, a.judgePace(b.Within(aside), w, options.Quick)
}

func (o HintOptions) locate(b *budget.Budget, w *world.World) (hint.Position, error) {
	d := hint.Description{Rooms: o.Rooms, Have: o.Have, Done: o.Done, Taken: o.Taken, Opened: o.Opened, Working: o.Working, Elapsed: o.Elapsed}
	switch {
	case o.Route == nil:
		return hint.Locate(b, w, d)
	case !d.IsEmpty():
		described := catalog.And(catalog.Option("Rooms"), catalog.Option("Have"), catalog.Option("Done"), catalog.Option("Taken"), catalog.Option("Opened"), catalog.Option("Working"))
		return hint.Position{}, catalog.RouteIsPosition.Err(catalog.Option("Route"), described)
	}
	return hint.Follow(b, w, *o.Route, o.Elapsed)
}
