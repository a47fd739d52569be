package generate

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/generate/dice"
	"example.com/wayout/internal/tool/softlock"
)

// A shuffler moves the items of a designer's level. That may have anything in
// it, so nothing holds by construction: the checker must prove each arrangement
// sound, however long it takes.
type shuffler struct {
	*stock
	budget *budget.Budget
	dice   *dice.Dice

	original softlock.Facts
	patience int               // how many arrangements each method may put to the checker
	faults   map[string]string // by fingerprint, of all that were checked; "" if sound
	err      error             // what ended the shuffle
}

const fillsPerCheck = 5 // a fill can fail, or repeat an earlier one

func shuffle(b *budget.Budget, o Options, d *dice.Dice) (*Result, error) {
	s, err := newShuffler(b, o.Shuffle, d)
	if err != nil {
		return nil, err
	}
	wanted := o.window()
	if s.TimeLimit != world.None {
		wanted.most = min(wanted.most, s.TimeLimit)
	}
	var misses misses
	measured := map[string]bool{s.fingerprint(s.home()): true}
	for _, method := range []iter.Seq[arrangement]{s.fills(s.home()), s.swaps, s.fills(s.everywhere())} {
		for a := range method {
			if measured[s.fingerprint(a)] {
				continue
			}
			measured[s.fingerprint(a)] = true
			r, err := s.measure(a, wanted)
			if err != nil || wanted.miss(r) == 0 {
				return r, err
			}
			misses.add(r)
		}
		if err := cmp.Or(s.err, b.Err()); err != nil {
			return nil, err
		}
	}
	return nil, s.failure(o, misses)
}

func newShuffler(b *budget.Budget, w *world.World, d *dice.Dice) (*shuffler, error) {
	s := &shuffler{stock: newStock(w), budget: b, dice: d, faults: map[string]string{}}
	if len(s.loose) == 0 {
		return nil, errors.New("--shuffle has nothing to move: this level has no items that are not `pinned`")
	}
	all := make([]int, len(s.loose))
	for i := range all {
		all[i] = i
	}
	if cause := s.explore(s.fixed, all, false).fault(); cause != "" {
		return nil, fmt.Errorf("--shuffle cannot mend this level: wherever its items lie, %s; run `wayout check` on it", cause)
	}
	if s.original = softlock.Level(b, w, softlock.Question{}); !decided(s.original) {
		return nil, s.original.Limit
	}
	s.patience = max(40, min(300, 3000/(len(s.loose)+len(s.Actions))))
	if faultIn(w, s.original) != "" { // the map is the likely cause, and no shuffle mends that
		s.patience /= 4
	}
	return s, nil
}

func decided(f softlock.Facts) bool {
	return f.Winnable != softlock.Unknown && f.Softlock != softlock.Unknown && f.Used != nil
}

// fills yields the sound arrangements that assumed fill finds among some places.
func (s *shuffler) fills(places []int) iter.Seq[arrangement] {
	return func(yield func(arrangement) bool) {
		until := len(s.faults) + s.patience
		for i := 0; i < fillsPerCheck*s.patience && len(s.faults) < until && len(places) > 0 && s.err == nil; i++ {
			if a := s.fill(s.budget, places, i%2 == 0, s.dice); a != nil && s.sound(a) && !yield(a) {
				return
			}
		}
	}
}

// swaps is for a level so delicate that few fills are sound, such as one with
// points of no return. It walks away from the designer's arrangement by swaps
// that keep it sound, and yields those that it passed, the farthest first.
func (s *shuffler) swaps(yield func(arrangement) bool) {
	walk, until := []arrangement{s.home()}, len(s.faults)+s.patience
	for range fillsPerCheck * s.patience {
		a, i, j := slices.Clone(walk[len(walk)-1]), s.dice.Below(len(s.loose)), s.dice.Below(len(s.loose))
		if a[i], a[j] = a[j], a[i]; a[i] != a[j] && s.loose[i].Stack != s.loose[j].Stack && s.sound(a) {
			walk = append(walk, a)
		}
		if len(s.faults) == until || len(walk) > 2*len(s.loose) || s.err != nil {
			break
		}
	}
	for _, a := range slices.Backward(walk[1:]) {
		if s.err != nil || !yield(a) {
			return
		}
	}
}

// everywhere returns the designer's places and every room that is no exit, for
// when the first are too few to allow another arrangement.
func (s *shuffler) everywhere() []int {
	if s.rewards {
		return nil
	}
	places := s.home()
	for room := range s.Rooms {
		if !s.Rooms[room].Exit {
			places = append(places, room)
		}
	}
	return places
}

// sound reports whether an arrangement keeps the guarantees.
func (s *shuffler) sound(a arrangement) bool {
	key := s.fingerprint(a)
	fault, known := s.faults[key]
	if !known {
		if fault = s.explore(s.piles(a), nil, false).fault(); fault == "" {
			fault, s.err = s.check(a)
			s.faults[key] = fault
		}
	}
	return fault == "" && s.err == nil
}

func (s *shuffler) check(a arrangement) (fault string, err error) {
	w, err := world.Resolve(s.level(a))
	if err != nil {
		return "", faulty(err.Error())
	}
	facts := softlock.Level(s.budget, w, softlock.Question{})
	switch fault := faultIn(w, facts); {
	case fault != "":
		return fault, nil
	case !decided(facts):
		return "", facts.Limit
	case lost(s.original.Used.Doors, facts.Used.Doors), lost(s.original.Used.Actions, facts.Used.Actions):
		return "a door or an action can no longer be used", nil
	case rules.Begin(w).Outcome == rules.Won:
		return "it is won at the start", nil
	}
	return "", nil
}

func lost(before, after []bool) bool {
	for i, used := range before {
		if used && !after[i] {
			return true
		}
	}
	return false
}

func (s *shuffler) measure(a arrangement, wanted window) (*Result, error) {
	r := &Result{Level: s.level(a)}
	w, err := world.Resolve(r.Level)
	if err != nil {
		return nil, faulty(err.Error())
	}
	answer, err := leastTime(s.budget, w, r, wanted)
	r.Backtracking = backtracking(w, answer)
	r.Depth, r.Branching = measure(s.budget, w)
	return r, cmp.Or(err, s.budget.Err())
}

// failure says why no arrangement was kept.
func (s *shuffler) failure(o Options, misses misses) error {
	if misses.count > 0 {
		limits := o.spellWindow()
		if s.TimeLimit != world.None {
			limits = strings.TrimSpace(fmt.Sprintf("%s `time_limit: %d`", limits, s.TimeLimit))
		}
		return fmt.Errorf("%s cannot be met by --shuffle: %s", limits, misses)
	}
	tally := map[string]int{}
	for _, fault := range s.faults {
		tally[fault]++
	}
	if delete(tally, ""); len(tally) == 0 {
		return errors.New("--shuffle found no other arrangement in which every item can be reached; unpin some items, or add more")
	}
	causes := slices.Sorted(maps.Keys(tally))
	slices.SortStableFunc(causes, func(a, b string) int { return tally[b] - tally[a] })
	causes = causes[:min(3, len(causes))]
	for i, cause := range causes {
		causes[i] = fmt.Sprintf("in %d %s", tally[cause], cause)
	}
	advice := "unpin some items, or add more"
	if fault := faultIn(s.World, s.original); fault != "" {
		advice = "as the level stands " + fault + ", so run `wayout check` on it first"
	}
	return fmt.Errorf("--shuffle found no other sound arrangement: of those tried, %s; %s", strings.Join(causes, ", "), advice)
}
