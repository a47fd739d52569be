package wayout

import (
	"cmp"
	"context"
	"math"
	"time"

	"example.com/wayout/internal/analysis/earliest"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/route"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/teamreport"
	"example.com/wayout/level"
)

// TeamOptions say which teams [Team] tries.
type TeamOptions struct {
	// MinPlayers and MaxPlayers are the range of team sizes. Zero MinPlayers
	// means 1. Zero MaxPlayers means a size that suits the level: at least its own
	// team, and at least 6 where walking takes no time.
	MinPlayers, MaxPlayers int
	// Players, unless it is nil, lists the sizes in place of that range.
	Players []int
	// Pace multiplies the time of every action: 1.5 is a slower team. Zero
	// means 1. A level in minutes is reported in seconds if that avoids rounding.
	Pace   float64
	Quick  bool   // do not wait for the least times, as in [SolveOptions]
	Lang   string // of the reasons
	Limits Limits
}

// A TeamReport is the answer of [Team]. Its times are those of teams that make
// no mistakes, in Unit.
type TeamReport struct {
	Teams []TeamResult `json:"teams"` // smallest first

	// Smallest is the smallest of these teams that wins within the time limit.
	// It is 0 if none does, or if a smaller one is left in doubt.
	Smallest int `json:"smallest_team,omitempty"`
	// Enough is the size past which another player adds nothing: of these teams,
	// every smaller one is proved slower and no larger one faster. It is 0 if
	// there is no such proof. If its time is Floor, no team at all is faster.
	Enough int `json:"enough_players,omitempty"`
	// Floor is a time before which no team of any size wins. It is nil if it is
	// proved that none ever does.
	Floor *int `json:"floor,omitempty"`

	Unit      string  `json:"unit,omitempty"`
	TimeLimit *int    `json:"time_limit,omitempty"`
	Pace      float64 `json:"pace"`
	Rounded   bool    `json:"rounded,omitempty"` // the pace made some times fractions, which were rounded
	Stats     Stats   `json:"stats"`
}

// A TeamResult is what a team of one size can do.
type TeamResult struct {
	Players  int    `json:"players"`
	Status   Status `json:"status"`
	Winnable *bool  `json:"winnable,omitempty"` // some play wins, whatever the time limit; nil if neither is proved
	Optimal  bool   `json:"optimal"`            // the route is proved the fastest

	// Route is the fastest win found, the same as [Solve] gives. If it is
	// nil, so are the fields that describe it; its method WinTime is safe to call.
	*level.Route
	Idle        []int `json:"idle,omitempty"`         // by player: the time with nothing to do
	LongestWait []int `json:"longest_wait,omitempty"` // by player: the longest stretch of that

	// Slack says, by step, how long its start can be put off without putting off
	// the win, when everyone keeps their steps in order. It and the next two
	// fields are nil if a limit left no time to work them out.
	Slack []int `json:"slack,omitempty"`
	// Critical is a chain of steps with no slack that leads to the win. Steps count from 1.
	Critical []int       `json:"critical,omitempty"`
	Open     []OpenCount `json:"open,omitempty"`

	Reason     *level.Diagnostic `json:"reason,omitempty"`      // why it is Unsolvable
	Limit      Limit             `json:"limit,omitempty"`       // why it is Unknown
	LowerBound *int              `json:"lower_bound,omitempty"` // if Unknown or Quick, a time before which no play wins
}

// An OpenCount says that from the time At so many puzzles are open: being
// worked on, or lacking only players. A room's items to be taken count as one.
type OpenCount struct {
	At    int `json:"at"`
	Count int `json:"count"`
}

// Team finds the fastest schedule for each team size in a range, and says where
// its time goes. The sizes share all cores and the limits. The same level always
// gives the same report, unless a limit ends a search.
func Team(ctx context.Context, l *level.Level, options TeamOptions) (*TeamReport, error) {
	p, err := prepare(l, options.Lang)
	if err != nil {
		return nil, err
	}
	return p.Team(ctx, options)
}

// Team is [Team] for a prepared level.
func (p *Prepared) Team(ctx context.Context, options TeamOptions) (*TeamReport, error) {
	return inLang(options.Lang, func(say catalog.Printer) (*TeamReport, error) { return options.team(ctx, p.world, say) })
}

func (options TeamOptions) team(ctx context.Context, w *world.World, say catalog.Printer) (*TeamReport, error) {
	began := time.Now()
	if err := options.complete(w); err != nil {
		return nil, err
	}
	paced, err := teamreport.Pace(w, options.Pace)
	if err != nil {
		return nil, err
	}
	b, best, done := options.Limits.openWatched(ctx, w.Level.Unit)
	defer done()
	search := searchFor(options.Quick)
	if len(options.Players) == 1 && options.Pace == 1 && paced.Tick == 1 { // else the times are not the level's for one team
		search.Watch = best.watcher(0)
	}
	sizes, err := teamreport.Solve(ctx, b, paced.World, options.Players, search)
	if err != nil {
		return nil, err
	}
	r := &TeamReport{Smallest: sizes.Smallest(), Enough: sizes.Enough(), Unit: paced.Unit, Pace: options.Pace, Rounded: paced.Rounded}
	r.Stats = Stats{b.Expanded(), time.Since(began).Seconds()}
	if sizes.Floor < earliest.Never {
		r.Floor = new(sizes.Floor * paced.Tick)
	}
	if limit := paced.World.TimeLimit; limit != world.None {
		r.TimeLimit = new(limit * paced.Tick)
	}
	reasoning, cancel := context.WithTimeout(ctx, reasonTime)
	defer cancel()
	for _, size := range sizes.Sizes {
		result := teamResult(ctx, paced, size)
		if result.Status == Unsolvable && paced.Tick == 1 { // a reason counts in ticks
			result.Reason = new(reason(reasoning, size.From.World, options.Limits, say))
		}
		r.Teams = append(r.Teams, result)
	}
	return r, nil
}

// complete fills in the defaults, and checks the rest.
func (o *TeamOptions) complete(w *world.World) (err error) {
	least := cmp.Or(o.MinPlayers, 1)
	if most := cmp.Or(o.MaxPlayers, max(least, teamreport.DefaultMax(w))); len(o.Players) == 0 {
		if least < 1 || least > most || most > world.MaxPlayers {
			return catalog.TeamSizesWrong.Err(least, most, world.MaxPlayers)
		}
		for o.Players = nil; least <= most; least++ {
			o.Players = append(o.Players, least)
		}
	}
	o.Players, err = teamreport.SizesOrDefault(w, o.Players)
	o.Pace = cmp.Or(o.Pace, 1)
	if !(o.Pace > 0) || math.IsInf(o.Pace, 0) {
		return catalog.PaceWrong.Err(o.Pace)
	}
	return err
}

func teamResult(ctx context.Context, paced *teamreport.Paced, size teamreport.Size) TeamResult {
	r := TeamResult{Players: size.Players(), Status: Status(size.Status(paced.World.TimeLimit)), Optimal: size.Optimal()}
	if r.Winnable = winnableOf(size.Answer); r.Status == Unknown {
		r.Limit = limitOf(ctx, size.Limit)
	}
	if bound := lowerBoundOf(size.Answer); bound != nil {
		r.LowerBound = new(*bound * paced.Tick)
	}
	if size.Play == nil {
		return r
	}
	r.Route = new(route.Of(size.From, *size.Play))
	paced.Restore(r.Route)
	for _, load := range teamreport.Loads(size.From, *size.Play) {
		r.Idle, r.LongestWait = append(r.Idle, load.Idle*paced.Tick), append(r.LongestWait, load.LongestWait*paced.Tick)
	}
	for _, step := range size.Schedule.Steps {
		r.Slack = append(r.Slack, step.Slack*paced.Tick)
	}
	for _, step := range size.Schedule.Critical {
		r.Critical = append(r.Critical, step+1)
	}
	for _, open := range size.Open {
		r.Open = append(r.Open, OpenCount{open.At * paced.Tick, open.Count})
	}
	return r
}
