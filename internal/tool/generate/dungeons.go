package generate

import (
	"fmt"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/tool/generate/dice"
	"example.com/wayout/internal/tool/generate/dungeon"
	"example.com/wayout/internal/tool/generate/words"
)

// An effort is some attempts at a dungeon and the work that they took.
type effort struct {
	attempts int
	work     int64
}

func (e effort) reaches(attempts int, work int64) bool {
	return e.attempts >= attempts || e.work >= work
}

// The bounds on attempts. They are counts, so every machine gives up alike.
const (
	mostAttempts, mostWork         = 10_000, 300_000_000
	gracefulAttempts, gracefulWork = 300, 4_000_000 // of failures in a row, before the style becomes crowded
	mostTeamMisses                 = 300            // each costs a search
)

// newDungeon builds dungeons until one has every feature and a time that was
// asked for. Each miss of the time tilts the next attempt the other way.
func newDungeon(b *budget.Budget, o Options, d *dice.Dice) (*Result, error) {
	var style dungeon.Style
	var all, failing effort
	var misses misses
	for !all.reaches(mostAttempts, mostWork) && (o.Players == 1 || misses.count < mostTeamMisses) {
		built, work := dungeon.Build(b, o.dungeon(), style, d.Split())
		if err := b.Err(); err != nil {
			return nil, err
		}
		all, failing = effort{all.attempts + 1, all.work + work}, effort{failing.attempts + 1, failing.work + work}
		if built == nil {
			style.Crowded = style.Crowded || failing.reaches(gracefulAttempts, gracefulWork)
			continue
		}
		r, err := finish(b, o, built, d.Split())
		if err != nil {
			return nil, err
		}
		miss := o.window().miss(r)
		if miss == 0 {
			return r, nil
		}
		misses.add(r)
		failing, style.Stretch = effort{}, max(-dungeon.MaxStretch, min(dungeon.MaxStretch, style.Stretch-miss))
	}
	if misses.count > 0 {
		return nil, fmt.Errorf("%s cannot be met with %s: %s; widen the times, or change the size", o.spellWindow(), o.spellCounts(), misses)
	}
	return nil, fmt.Errorf("%s are too crowded: in %d attempts they never all mattered at once; raise --rooms or --keys, or ask for less of the rest",
		o.spellCounts(), all.attempts)
}

// finish names and confirms a dungeon, unless its time is already known to miss.
func finish(b *budget.Budget, o Options, built *dungeon.Dungeon, names *dice.Dice) (*Result, error) {
	r, alone := &Result{Least: built.Time, Most: built.Time, Backtracking: built.Backtracking}, o.Players == 1
	if alone && o.window().miss(r) != 0 {
		return r, nil
	}
	r.Level = built.Level(words.Open(o.Lang, names))
	return r, confirm(b, r, alone, o.window())
}
