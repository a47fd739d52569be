package wayout

import (
	"cmp"
	"context"
	"slices"
	"time"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/route"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/check"
	"example.com/wayout/internal/tool/check/explain"
	"example.com/wayout/internal/tool/softlock"
	"example.com/wayout/internal/tool/teamreport"
	"example.com/wayout/level"
)

// CheckOptions say what [Check] reports.
type CheckOptions struct {
	// Ignore lists the codes of findings to accept, such as "unused-name",
	// besides those that the level accepts itself.
	Ignore []string
	// Quick does not wait for the least time, as in [SolveOptions]. Softlock is still
	// decided, and the work on all other findings is bounded.
	Quick bool
	// EveryOption checks each setting of the level's true-or-false options, but for those
	// in [ReadOptions.Set]. More than 64 settings are an error. They share the time evenly.
	EveryOption bool

	Lang   string // of the findings
	Limits Limits
}

// A Softlock says whether a play can reach a moment from which it can no longer
// be won, and yet go on for ever.
type Softlock string

// The answers. The zero Softlock goes with a level that cannot be won.
const (
	SoftlockNone    Softlock = "none" // proved
	SoftlockFound   Softlock = "found"
	SoftlockUnknown Softlock = "unknown" // a [Limit] ended the search
)

// A CheckReport is the answer of [Check]. Ignoring a finding changes only Findings and Ignored.
type CheckReport struct {
	File       string       `json:"file"`
	Status     Status       `json:"status"`
	Winnable   *bool        `json:"winnable,omitempty"`    // some play wins, whatever the time limit; nil if neither is proved
	Optimal    bool         `json:"optimal"`               // Route is proved the fastest
	Time       *int         `json:"time,omitempty"`        // the least time, if it is proved
	Route      *level.Route `json:"route,omitempty"`       // the fastest win found
	LowerBound *int         `json:"lower_bound,omitempty"` // if Unknown or Quick, a time before which no play wins

	Softlock Softlock     `json:"softlock,omitempty"`
	Trap     *level.Route `json:"trap,omitempty"` // a play that ends in a softlock
	// MoreTraps says that steps may be fatal besides those in Findings: the
	// level is too large for all of them to be found.
	MoreTraps bool `json:"more_traps,omitempty"`

	// UnreachableRooms has the ids of the rooms that no play enters. It is nil
	// unless that is proved.
	UnreachableRooms []string `json:"unreachable_rooms,omitzero"`

	Findings []Finding `json:"findings"`          // in the order of the file
	Ignored  int       `json:"ignored,omitempty"` // how many findings were accepted
	Omitted  int       `json:"omitted,omitempty"` // how many more there are than are listed

	// With EveryOption, Settings has a report for each setting, the level's own first, and
	// Options says which one a report is about. The report that holds them is a copy of
	// the gravest, with the findings of them all.
	Options  map[string]bool `json:"options,omitempty"`
	Settings []*CheckReport  `json:"settings,omitempty"`

	Limit Limit `json:"limit,omitempty"` // what left something unproved
	Stats Stats `json:"stats"`
}

// A Finding is one thing that is wrong with a level, or worth knowing about it.
type Finding struct {
	level.Diagnostic

	// What it is about. For a softlock that is the fatal step: a door, an
	// action, the room whose items are taken, or nothing if it is waiting.
	Room   string `json:"room,omitempty"`
	Door   int    `json:"door,omitempty"` // counted from 1
	Action string `json:"action,omitempty"`

	Route *level.Route `json:"route,omitempty"` // for a softlock, a play that ends in it
	// Implied says that it only follows from another finding, as a room does
	// that lies behind an unreachable one.
	Implied bool `json:"implied,omitempty"`
	// Settings has the indexes of the report's Settings in which it was found. Its route,
	// notes and fix are those of the first.
	Settings []int `json:"settings,omitempty"`
}

// Has reports whether there is a finding of a severity.
func (r *CheckReport) Has(severity level.Severity) bool {
	return slices.ContainsFunc(r.Findings, func(f Finding) bool { return f.Severity == severity })
}

// Check finds everything that is wrong with a level: that it cannot be won, or
// not in time; each step that can end in a softlock; and content that no play
// uses. It says why, and every fix that it suggests has been tried on the level. For a level
// that was read from YAML or JSON, [level.Fix.Apply] makes a fix in the text.
//
// The level's Source.Warnings are findings too, in the language in which they were read.
// [Prepared.Check], on the result of [Read], words them in the language that it is asked for.
func Check(ctx context.Context, l *level.Level, options CheckOptions) (*CheckReport, error) {
	p, err := prepare(l, options.Lang)
	if err != nil {
		return nil, err
	}
	return p.Check(ctx, options)
}

// Check is [Check] for a prepared level.
func (p *Prepared) Check(ctx context.Context, options CheckOptions) (*CheckReport, error) {
	return inLang(options.Lang, func(say catalog.Printer) (*CheckReport, error) {
		if options.EveryOption {
			return options.checkEverySetting(ctx, p, say)
		}
		return options.check(ctx, p, say)
	})
}

func (options CheckOptions) check(ctx context.Context, p *Prepared, say catalog.Printer) (*CheckReport, error) {
	w, began := p.world, time.Now()
	for _, code := range options.Ignore {
		if err := check.Validate(code); err != nil {
			return nil, err
		}
	}
	b, best, done := options.Limits.openWatched(ctx, w.Level.Unit)
	defer done()
	search := searchFor(options.Quick)
	search.Watch = best.watcher(0)
	result, err := check.Level(ctx, b, w, check.Options{Ignore: options.Ignore, Solve: search})
	if err != nil {
		return nil, err
	}
	if fastest := result.Fastest.Play; fastest != nil {
		result.Fastest.Play = new(teamreport.Polish(b, rules.Begin(w), *fastest))
	}
	result.AddReaderWarnings(b, w, options.Ignore, p.warnings)
	say.OptionName = p.optionName
	r := reportOf(w, result, say)
	r.Limit = limitOf(ctx, cmp.Or(result.Facts.Limit, result.Fastest.Limit))
	r.Stats = Stats{b.Expanded(), time.Since(began).Seconds()}
	return r, nil
}

func reportOf(w *world.World, result *check.Result, say catalog.Printer) *CheckReport {
	from, facts := rules.Begin(w), result.Facts
	routeOf := func(play *rules.Play) *level.Route {
		if play == nil {
			return nil
		}
		return new(route.Of(from, *play))
	}
	r := &CheckReport{
		File: w.Level.Source.File, Status: Status(result.Fastest.Status(w.TimeLimit)), Route: routeOf(result.Fastest.Play),
		Trap: routeOf(result.Trap), MoreTraps: facts.Softlock == softlock.Yes && !facts.AllFatal,
		Findings: []Finding{}, Ignored: result.Ignored, Omitted: result.Omitted,
	}
	r.Winnable, r.LowerBound = winnableOf(result.Fastest), lowerBoundOf(result.Fastest)
	if facts.Winnable == softlock.Yes { // which can be proved without a route
		r.Winnable = new(true)
	}
	if r.Optimal = result.Fastest.Optimal(); r.Optimal {
		r.Time = new(r.Route.Time)
	}
	if facts.Winnable != softlock.No {
		r.Softlock = [...]Softlock{softlock.Unknown: SoftlockUnknown, softlock.No: SoftlockNone, softlock.Yes: SoftlockFound}[facts.Softlock]
	}
	if facts.Used != nil {
		r.UnreachableRooms = []string{}
		for room, entered := range facts.Used.Rooms {
			if !entered {
				r.UnreachableRooms = append(r.UnreachableRooms, w.Rooms[room].ID)
			}
		}
	}
	var diagnostics []diag.Diagnostic
	for _, found := range result.Findings {
		diagnostics = append(diagnostics, found.Diagnostic)
	}
	worded := diag.Word(say, w.Level.Source, diagnostics...)
	for i, found := range result.Findings {
		f := Finding{Diagnostic: worded[i], Door: w.Written(found.Door) + 1, Route: routeOf(found.Play), Implied: found.Implied}
		if found.Room != world.None {
			f.Room = w.Rooms[found.Room].ID
		}
		if found.Action != world.None {
			f.Action = w.Actions[found.Action].ID
		}
		r.Findings = append(r.Findings, f)
	}
	return r
}

// reasonTime is the longest that a proved verdict waits for its reason.
const reasonTime = 2 * time.Second

// reason says why a level that cannot be won cannot be, as well as the limits allow.
func reason(ctx context.Context, w *world.World, limits Limits, say catalog.Printer) level.Diagnostic {
	allowed := reasonTime
	if deadline, ok := ctx.Deadline(); ok {
		allowed = min(allowed, time.Until(deadline)/2) // so that the verdict itself is back in time
	}
	ctx, cancel := context.WithTimeout(ctx, allowed)
	defer cancel()
	b, done := Limits{MaxMemory: limits.MaxMemory}.open(ctx)
	defer done()
	return diag.Word(say, w.Level.Source, explain.New(b, w).Unwinnable(nil))[0]
}
