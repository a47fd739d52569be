package generate

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"sync"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/generate/dice"
	"example.com/wayout/internal/tool/softlock"
)

// A shuffler moves the items of a designer's level. That may have anything in
// it, so nothing holds by construction: the checker must prove each arrangement
// sound, however long it takes.
type shuffler struct {
	*itemPool
	budget *budget.Budget
	dice   *dice.Dice

	original   softlock.Facts
	mostChecks int             // how many arrangements each method may put to the checker
	flaws      map[string]flaw // by fingerprint, of all that were checked
	err        error           // what ended the shuffle
}

const fillsPerCheck = 5 // a fill can fail, or repeat an earlier one

// slowWork is the work of one fill and one check beyond which a shuffle that has to try
// many takes seconds.
const slowWork = 20_000

func shuffle(b *budget.Budget, o Options, d *dice.Dice) (*Result, error) {
	s, err := newShuffler(b, o, d)
	if err != nil {
		return nil, err
	}
	wanted := o.timeRange()
	if s.TimeLimit != world.None {
		wanted.most = min(wanted.most, s.TimeLimit)
	}
	var misses []int // least times
	measured := map[string]bool{s.fingerprint(s.designed()): true}
	for _, method := range []iter.Seq[arrangement]{s.fills(s.designed()), s.swaps, s.fills(s.everywhere(s.singly()))} {
		for a := range method {
			if measured[s.fingerprint(a)] {
				continue
			}
			measured[s.fingerprint(a)] = true
			r, err := s.measure(a, wanted)
			if err != nil || wanted.miss(r) == 0 {
				return r, err
			}
			misses = append(misses, r.Least)
		}
		if err := cmp.Or(s.err, b.Err()); err != nil {
			return nil, err
		}
	}
	return nil, s.failure(o, misses)
}

func newShuffler(b *budget.Budget, o Options, d *dice.Dice) (*shuffler, error) {
	w := o.Shuffle
	pool, err := newItemPool(w)
	if err != nil {
		return nil, err
	}
	s := &shuffler{itemPool: pool, budget: b, dice: d, flaws: map[string]flaw{}}
	if f := s.explore(s.fixed, slices.Concat(s.singly()...), false).flaw(); f.kind == catalog.FlawUnreachable {
		return nil, suggestWinnableOnly(catalog.ShuffleCannotMend.With(shuffleOption, f.text()))
	} else if f.kind != nil {
		return nil, catalog.ShuffleCannotMend.Err(shuffleOption, f.text())
	}
	warn := sync.OnceFunc(func() {
		if o.Warn != nil {
			o.Warn(catalog.ShuffleSlow.Err(shuffleOption, winnableOnlyOption))
		}
	})
	if s.original = softlock.Level(b, w, softlock.Question{Slow: warn}); !decided(s.original) {
		return nil, s.original.Limit
	}
	s.mostChecks = max(40, min(300, 3000/(len(s.movable)+len(s.Actions))))
	if flawIn(w, s.original).kind != nil { // the map is the likely cause, and no shuffle mends that
		if s.mostChecks /= 4; s.original.Work+len(s.movable)*len(w.Doors) > slowWork {
			warn()
		}
	}
	return s, nil
}

// suggestWinnableOnly adds to a reason for failing that a shuffle can be asked to promise less.
func suggestWinnableOnly(reason catalog.Text) error {
	return catalog.JoinErrors(catalog.AsError(reason), catalog.ShuffleTryWinnableOnly.Err(winnableOnlyOption))
}

func decided(f softlock.Facts) bool {
	return f.Winnable != softlock.Unknown && f.Softlock != softlock.Unknown && f.Used != nil
}

// fills yields the sound arrangements that assumed fill finds among some places.
func (s *shuffler) fills(places []int) iter.Seq[arrangement] {
	return func(yield func(arrangement) bool) {
		until := len(s.flaws) + s.mostChecks
		for i := 0; i < fillsPerCheck*s.mostChecks && len(s.flaws) < until && len(places) > 0 && s.err == nil; i++ {
			if a := s.fill(s.budget, s.singly(), places, i%2 == 0, s.dice); a != nil && s.sound(a) && !yield(a) {
				return
			}
		}
	}
}

// swaps is for a level so delicate that few fills are sound, such as one with
// points of no return. It walks away from the designer's arrangement by swaps
// that keep it sound, and yields those that it passed, the farthest first.
func (s *shuffler) swaps(yield func(arrangement) bool) {
	walk, until := []arrangement{s.designed()}, len(s.flaws)+s.mostChecks
	for range fillsPerCheck * s.mostChecks {
		a, i, j := slices.Clone(walk[len(walk)-1]), s.dice.Below(len(s.movable)), s.dice.Below(len(s.movable))
		if a[i], a[j] = a[j], a[i]; a[i] != a[j] && s.movable[i].Stack != s.movable[j].Stack && s.sound(a) {
			walk = append(walk, a)
		}
		if len(s.flaws) == until || len(walk) > 2*len(s.movable) || s.err != nil {
			break
		}
	}
	for _, a := range slices.Backward(walk[1:]) {
		if s.err != nil || !yield(a) {
			return
		}
	}
}

// sound reports whether an arrangement keeps the guarantees.
func (s *shuffler) sound(a arrangement) bool {
	key := s.fingerprint(a)
	f, known := s.flaws[key]
	if !known {
		if f = s.explore(s.piles(a), nil, false).flaw(); f.kind == nil {
			f, s.err = s.check(a)
			s.flaws[key] = f
		}
	}
	return f.kind == nil && s.err == nil
}

func (s *shuffler) check(a arrangement) (flaw, error) {
	w, err := world.Resolve(s.level(a))
	if err != nil {
		return flaw{}, catalog.GeneratedWrong.Err(catalog.OfError(err))
	}
	facts := softlock.Level(s.budget, w, softlock.Question{})
	switch f := flawIn(w, facts); {
	case f.kind != nil:
		return f, nil
	case !decided(facts):
		return flaw{}, facts.Limit
	case lost(s.original.Used.Doors, facts.Used.Doors), lost(s.original.Used.Actions, facts.Used.Actions):
		return flaw{kind: catalog.FlawUnusable}, nil
	case rules.Begin(w).Outcome == rules.Won:
		return flaw{kind: catalog.FlawWonAtStart}, nil
	}
	return flaw{}, nil
}

func lost(before, after []bool) bool {
	for i, used := range before {
		if used && !after[i] {
			return true
		}
	}
	return false
}

func (s *shuffler) measure(a arrangement, wanted timeRange) (*Result, error) {
	r := &Result{Level: s.level(a)}
	w, err := world.Resolve(r.Level)
	if err != nil {
		return nil, catalog.GeneratedWrong.Err(catalog.OfError(err))
	}
	answer, err := leastTime(s.budget, w, r, wanted)
	r.World, r.Backtracking = w, backtracking(w, answer)
	r.Depth, r.Branching = measure(s.budget, w)
	return r, cmp.Or(err, s.budget.Err())
}

// failure says why no arrangement was kept.
func (s *shuffler) failure(o Options, misses []int) error {
	if len(misses) > 0 {
		limits := o.spellTimes()
		if s.TimeLimit != world.None {
			limits = together(limits, catalog.ShuffleTimeLimit.With(s.TimeLimit))
		}
		return catalog.ShuffleMissesTimes.Err(limits, shuffleOption, tellMisses(misses))
	}
	tally := map[flaw]int{}
	for _, f := range s.flaws {
		tally[f]++
	}
	if delete(tally, flaw{}); len(tally) == 0 && flawIn(s.World, s.original).kind != nil {
		return suggestWinnableOnly(catalog.ShuffleNoOther.With(shuffleOption, catalog.ShuffleUnpin))
	} else if len(tally) == 0 {
		return catalog.ShuffleNoOther.Err(shuffleOption, catalog.ShuffleUnpin)
	}
	commonest := slices.SortedFunc(maps.Keys(tally), func(a, b flaw) int { return cmp.Or(tally[b]-tally[a], a.compare(b)) })
	causes := catalog.Each(commonest[:min(3, len(commonest))], func(f flaw) catalog.Text { return catalog.ShuffleTally.With(tally[f], f.text()) })
	if f := flawIn(s.World, s.original); f.kind != nil {
		return suggestWinnableOnly(catalog.ShuffleNoneSound.With(shuffleOption, catalog.Join(catalog.Comma, causes...), catalog.ShuffleCheckFirst.With(f.text())))
	}
	return catalog.ShuffleNoneSound.Err(shuffleOption, catalog.Join(catalog.Comma, causes...), catalog.ShuffleUnpin)
}
