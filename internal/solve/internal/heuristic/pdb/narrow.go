package pdb

import (
	"math/rand/v2"
	"slices"

	"example.com/wayout/internal/base/bitset"
	"example.com/wayout/internal/base/budget"
)

// Copy returns a trainer that goes on from where this one is, and leaves it as it is. The
// two must not work at the same time.
func (t *Trainer) Copy(account *budget.Account) (*Trainer, error) {
	copied, chooser, relaxation := *t, *t.chooser, *t.relaxation
	relaxation.resources, relaxation.needs = slices.Clone(t.resources), slices.Clone(t.needs)
	chooser.relaxation, chooser.candidates, chooser.random = &relaxation, slices.Clone(t.candidates), rand.New(rand.NewPCG(1, 2))
	copied.chooser, copied.account, copied.prices, copied.trainees = &chooser, account, slices.Clone(t.prices), nil
	for _, m := range t.trainees {
		copied.trainees = append(copied.trainees, &trainee{
			pattern: m.pattern, draft: m.draft, minor: m.minor, tolls: slices.Clone(m.tolls),
			shares: slices.Clone(m.shares), costs: slices.Clone(m.costs), use: slices.Clone(m.use),
		})
	}
	return &copied, account.Take(t.bytes())
}

// Narrow makes the bound one for only the states that have some permanent bits set.
//
// The patterns let go of those bits, which makes room for others. That is sound, as a
// pattern may hold any variables. Events that can no longer happen cease to count as gains.
func (t *Trainer) Narrow(common bitset.Set) error {
	isPast := func(e effect) bool {
		mark := t.OnceMark(t.operators[e.operator].event)
		return mark >= 0 && common.Has(t.Task.Vars[mark].Offset())
	}
	for i, res := range t.resources {
		t.resources[i].effects = slices.DeleteFunc(slices.Clone(res.effects), isPast)
	}
	for i, n := range t.needs {
		t.needs[i].sources = slices.DeleteFunc(slices.Clone(n.sources), isPast)
	}
	isSettled := func(candidate int) bool {
		return common.Meets(t.candidates[candidate].bits) && !t.candidates[candidate].hurts
	}
	var drafts []draft
	var kept []*trainee
	before := t.bytes()
	for i, m := range t.trainees {
		d := m.draft
		if slices.ContainsFunc(d.candidates, isSettled) {
			d = emptyDraft
			for _, candidate := range slices.DeleteFunc(slices.Clone(m.draft.candidates), isSettled) {
				d = t.with(d, candidate)
			}
			for j := range m.tolls {
				m.tolls[j].rank -= int32(len(m.draft.candidates) - len(d.candidates))
			}
			m.tolls = slices.DeleteFunc(m.tolls, func(toll toll) bool { return toll.rank < 0 })
		}
		if len(d.candidates) > 0 || i == 0 {
			kept, drafts = append(kept, m), append(drafts, d)
		}
	}
	t.trainees = kept
	t.account.Release(before - t.bytes())
	return t.rebuild(drafts)
}
