package teamreport

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"example.com/wayout/internal/analysis/earliest"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve"
	"example.com/wayout/internal/solve/verdict"
)

// A Size is what is known of a team of one size.
type Size struct {
	From           *rules.State // the start of the level for this team
	verdict.Answer              // its play is polished
	Schedule       Schedule     // of that play; empty if there is none, or no time was left to analyse it
	Open           []Opening    // likewise
}

// Players returns the size of the team.
func (s Size) Players() int { return len(s.From.Players) }

// A Range is what is known of teams of several sizes.
type Range struct {
	Sizes []Size
	Floor int // no team of any size wins sooner; [earliest.Never] if none wins
}

// DefaultMax returns the largest team worth trying unasked. A room where
// walking takes no time is booked by teams of up to six or so. On a map each
// further player multiplies the search, so one more than the level's own will do;
// and none where there are many errands and only one player moves at a time,
// since such a level is solved at sizes far beyond the reach of a larger team.
func DefaultMax(w *world.World) int {
	most := max(6, len(w.Start)+2)
	if slices.ContainsFunc(w.Doors, func(d world.Door) bool { return d.Time > 0 }) {
		most = len(w.Start) + 1
		if (len(w.Start) == 1 || w.Turns) && len(w.Actions)+w.Piles > mostErrands {
			most = len(w.Start)
		}
	}
	return min(most, world.MaxPlayers)
}

// mostErrands is the most actions and rooms with items for which a further player is tried unasked.
const mostErrands = 12

// SizesOrDefault returns some team sizes in order, each once. For none it returns those worth trying unasked.
func SizesOrDefault(w *world.World, asked []int) ([]int, error) {
	sizes := slices.Compact(slices.Sorted(slices.Values(asked)))
	for players := 1; len(asked) == 0 && players <= DefaultMax(w); players++ {
		sizes = append(sizes, players)
	}
	if least, most := sizes[0], sizes[len(sizes)-1]; least < 1 || most > world.MaxPlayers {
		return nil, catalog.TeamSizesWrong.Err(least, most, world.MaxPlayers)
	}
	return sizes, nil
}

// Solve finds a schedule for each of some rising team sizes, as good as the search asks.
//
// All sizes are searched at once, so that the cores and the time are shared
// evenly among those still unsolved. A size that runs out of memory is tried
// again alone.
func Solve(ctx context.Context, b *budget.Budget, w *world.World, sizes []int, search solve.Options) (Range, error) {
	r := Range{Sizes: make([]Size, len(sizes))}
	// The floor holds for every size, so an action for the whole team counts as one player's.
	crowd := WithPlayers(w, 1)
	crowd.Start = w.Starts(world.MaxPlayers)
	if times, err := earliest.Of(b, crowd); err == nil {
		r.Floor = times.Win()
	}
	after, stop := Grace(ctx)
	defer stop()
	errs := make([]error, len(r.Sizes))
	var group sync.WaitGroup
	for i := range r.Sizes {
		r.Sizes[i] = Size{From: rules.Begin(WithPlayers(w, sizes[i])), Answer: verdict.Answer{Bound: r.Floor}}
		group.Go(func() { errs[i] = r.Sizes[i].solve(b, after, search) })
	}
	group.Wait()
	for i := range r.Sizes {
		if errs[i] == nil && len(sizes) > 1 && errors.Is(r.Sizes[i].Limit, budget.ErrMemory) {
			errs[i] = r.Sizes[i].solve(b, after, search)
		}
	}
	return r, errors.Join(errs...)
}

// Grace returns a budget that ends a quarter of a second after ctx, for
// analysing the best play of a search that ctx cut short.
func Grace(ctx context.Context) (*budget.Budget, context.CancelFunc) {
	later, cancel := context.WithCancel(context.WithoutCancel(ctx))
	forget := context.AfterFunc(ctx, func() { time.AfterFunc(time.Second/4, cancel) })
	return budget.New(later, 0), func() { forget(); cancel() }
}

// WithPlayers returns the world for a team of another size.
func WithPlayers(w *world.World, players int) *world.World {
	l, sized := *w.Level, *w
	l.Players, sized.Level = players, &l
	sized.SetTeam(players)
	return &sized
}

// solve searches within the budget b, adds what it learns to what is known, and
// polishes and analyses the best play within the budget after.
func (s *Size) solve(b, after *budget.Budget, search solve.Options) error {
	if s.Unwinnable() {
		return nil
	}
	found, err := solve.From(b, s.From, search)
	if err != nil {
		return err
	}
	s.Bound, s.Limit, s.Quick = max(s.Bound, found.Bound), found.Limit, found.Quick
	if found.Play != nil && (s.Play == nil || found.Play.Time <= s.Play.Time) {
		s.Play = new(Polish(after, s.From, *found.Play))
		s.Schedule, _ = Analyze(after, s.From, *s.Play)
		s.Open = openings(after, s.From, *s.Play)
	}
	if s.Optimal() {
		s.Limit = nil
	}
	return nil
}

// Smallest returns the smallest team of the range that wins within the time
// limit. It returns 0 if none does, or if a smaller one is left in doubt.
func (r Range) Smallest() int {
	for _, s := range r.Sizes {
		limit := s.From.World.TimeLimit
		switch {
		case s.Play != nil && (limit == world.None || s.Play.Time <= limit):
			return s.Players()
		case !s.Unwinnable() && (limit == world.None || s.Bound <= limit):
			return 0
		}
	}
	return 0
}

// Enough returns the size past which another player adds nothing: every smaller
// team of the range is proved slower, and no larger one faster. It returns 0 if
// there is no such proof, as when the largest team is the only fastest and is
// still above the floor.
func (r Range) Enough() int {
	best := slices.MinFunc(r.Sizes, func(a, b Size) int { return a.Bound - b.Bound })
	if !best.Optimal() || best.Bound > r.Floor && best.From == r.Sizes[len(r.Sizes)-1].From {
		return 0
	}
	return best.Players()
}
