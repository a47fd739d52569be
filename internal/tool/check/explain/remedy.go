package explain

import (
	"slices"

	"example.com/wayout/internal/analysis/reach"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/softlock"
)

const (
	alternatives    = 2      // fixes that are offered for one softlock
	alternativeWork = 20_000 // after which one will do
)

// remedy returns edits that each cure the fatal step, as far as it finds any in its allowance.
func (p *pitfall) remedy(facts softlock.Facts) []edit {
	if !facts.AllFatal {
		return nil
	}
	var fixes []edit
	began := p.left
	for _, group := range p.remedies() {
		for _, e := range group {
			if p.left < facts.Work/2 || len(fixes) == alternatives || len(fixes) > 0 && began-p.left > alternativeWork {
				break
			}
			if !slices.ContainsFunc(fixes, func(f edit) bool { return f.fix == e.fix }) && p.cures(e, facts) {
				fixes = append(fixes, e)
				break
			}
		}
	}
	return fixes
}

// cures reports whether, after an edit, the level can be won, the step is not
// fatal, no other step has become so, and no room is lost.
func (p *pitfall) cures(e edit, was softlock.Facts) bool {
	now := p.survey(e)
	if now.Winnable != softlock.Yes || !now.AllFatal || now.Used == nil || was.Used == nil {
		return false
	}
	for room, entered := range was.Used.Rooms {
		if entered && !now.Used.Rooms[room] {
			return false
		}
	}
	if slices.ContainsFunc(now.Fatal, func(c softlock.Culprit) bool { return c == p.Culprit || !slices.Contains(was.Fatal, c) }) {
		return false
	}
	if !slices.Contains(now.Fatal, softlock.Culprit{}) {
		return true
	}
	// Waiting is fatal, so a step that now does nothing but take time may be too,
	// and a survey does not list those.
	_, after, legal := p.Replay(p.draft(nil, []edit{e}).World)
	if !legal {
		return true
	}
	answer, work := softlock.CanWin(p.budget, after, trialWork)
	p.spend(work)
	return answer == softlock.Yes
}

// remedies returns edits that might cure the step, in groups of which one edit
// is enough, with those that change the least first.
func (p *pitfall) remedies() [][]edit {
	var refunds, keeps, guards, returns, undos, removals []edit
	room := p.after.Players[0].Room
	if p.Kind != world.Idle {
		room = p.after.Players[p.Play.Steps[len(p.Play.Steps)-1].Players.First()].Room
	}
	for _, n := range p.spent() {
		refunds, keeps = append(refunds, p.placing(n.clause.Index, n.clause.Number, room)), append(keeps, p.keeping(n))
	}
	for _, item := range p.overflowed() {
		keeps = append(keeps, p.raisingMax(item, p.before.Held[item]+p.gains().Count(item)))
	}
	for _, n := range p.wanted[:min(len(p.wanted), longestTelling)] {
		if n.kind != atGoal {
			removals = append(removals, p.removing(n))
		}
		for test := range n.clause.Tests() {
			if test.Kind == world.Held && test.Number > 0 && p.spent() == nil {
				refunds = append(refunds, p.placing(test.Index, test.Number, room))
			}
			undos = append(undos, p.renewals(test)...)
		}
	}
	if p.Kind == world.Move && p.world.Doors[p.Index].OneWay {
		returns = append(returns, p.twoWay(p.Index))
	}
	if p.Kind == world.Move || p.Kind == world.Act {
		guards = p.guards()
		for _, change := range *changesOf(p.world, p.step) {
			undos = append(undos, p.unchanging(p.step, change))
		}
	}
	if returns = append(returns, p.fixes...); len(keeps) > 0 {
		return [][]edit{refunds, keeps, guards, returns, undos, removals}
	}
	return [][]edit{guards, returns, undos, refunds, removals}
}

// renewals returns edits that let a source of a name be used again.
func (p *pitfall) renewals(test *world.Cond) []edit {
	var edits []edit
	for _, s := range p.sourcesOf(test.Kind, test.Index) {
		if s.kind != atAction || !p.after.Done[s.index] {
			continue
		}
		if e, ok := p.repeating(s.index); ok {
			edits = append(edits, e)
		}
	}
	return edits
}

// guards returns edits that keep the step from being taken too soon: it asks
// for what is missing later, or else for something that can be had before it.
func (p *pitfall) guards() []edit {
	shut := p.draft(p.before, []edit{{apply: func(d *draft) { d.require(p.step, &world.Cond{Kind: world.Any}) }}})
	might := reach.From(shut.from, reach.Options{})
	missing, others := p.obtainable(p.wanted, might), p.obtainable(allNeeds(p.world), might)
	var edits []edit
	for _, test := range missing {
		edits = append(edits, p.requiring(p.step, test))
	}
	for _, test := range others[:min(len(others), longestList)] {
		if !slices.Contains(missing, test) {
			edits = append(edits, p.requiring(p.step, test))
		}
	}
	if 1 < len(others) && len(others) <= longestList {
		edits = append(edits, p.requiring(p.step, others...))
	}
	return edits
}
