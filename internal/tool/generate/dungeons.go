package generate

import (
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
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
	spaciousAttempts, spaciousWork = 300, 4_000_000 // of failures in a row, before the style becomes crowded
	mostTeamMisses                 = 300            // each costs a search
)

// newDungeon builds dungeons until one has every feature and a time that was
// asked for. After one that is too short it stretches the next, and the reverse.
func newDungeon(b *budget.Budget, o Options, d *dice.Dice) (*Result, error) {
	var style dungeon.Style
	var all, failing effort
	var misses []int // least times
	for !all.reaches(mostAttempts, mostWork) && (o.Players == 1 || len(misses) < mostTeamMisses) {
		built, work := dungeon.Build(b, o.dungeon(), style, d.Split())
		if err := b.Err(); err != nil {
			return nil, err
		}
		all, failing = effort{all.attempts + 1, all.work + work}, effort{failing.attempts + 1, failing.work + work}
		if built == nil {
			style.Crowded = style.Crowded || failing.reaches(spaciousAttempts, spaciousWork)
			continue
		}
		r, err := finish(b, o, built, d.Split())
		if err != nil {
			return nil, err
		}
		miss := o.timeRange().miss(r)
		if miss == 0 {
			return r, nil
		}
		misses = append(misses, r.Least)
		failing, style.Stretch = effort{}, max(-dungeon.MaxStretch, min(dungeon.MaxStretch, style.Stretch-miss))
	}
	if len(misses) > 0 {
		return nil, catalog.DungeonMissesTimes.Err(o.spellTimes(), o.spellCounts(), tellMisses(misses))
	}
	return nil, catalog.DungeonCrowded.Err(o.spellCounts(), all.attempts, catalog.Option("Rooms"), catalog.Option("Keys"))
}

// finish names and confirms a dungeon, unless its time is already known to miss.
func finish(b *budget.Budget, o Options, built *dungeon.Dungeon, names *dice.Dice) (*Result, error) {
	r, alone := &Result{Least: built.Time, Most: built.Time, Backtracking: built.Backtracking}, o.Players == 1
	if alone && o.timeRange().miss(r) != 0 {
		return r, nil
	}
	r.Level = built.Level(words.Open(o.Lang, names))
	return r, confirm(b, r, alone, o.timeRange())
}
