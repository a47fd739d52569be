package explain

import (
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/softlock"
)

// This file answers questions about actions by trial.

// Skippable says whether some winning play never starts an action.
func (x *Explainer) Skippable(action int) softlock.Answer {
	x.left = min(trialWork, x.levelLeft)
	return x.canWin(nil, edit{apply: func(v *variant) { v.Actions[action].Requires = never }})
}

// Overlap reports whether a team can do both of two actions by acting at the same
// time, though it cannot in turns. Letting both consume one new item would end that;
// it is given as the fix if the level can then still be won.
func (x *Explainer) Overlap(a, b int) (overlap bool, fix catalog.Text) {
	x.begin()
	both := setGoal(allOf(world.Has(world.Done.Of(a), 1), world.Has(world.Done.Of(b), 1)))
	inTurns := edit{apply: func(v *variant) { v.Turns = true }}
	if !x.wins(nil, both) || x.canWin(nil, both, inTurns) != softlock.No {
		return false, nil
	}
	shareItem := edit{catalog.FixShareItem, func(v *variant) {
		item := len(v.Items)
		v.Items, v.Inventory = append(v.Items, world.Item{Max: world.Unlimited}), with(v.Inventory, item, 1)
		v.Actions[a].Consumes, v.Actions[b].Consumes = with(v.Actions[a].Consumes, item, 1), with(v.Actions[b].Consumes, item, 1)
	}}
	if !x.wins(nil, shareItem) {
		return true, nil
	}
	return true, shareItem.fix
}
