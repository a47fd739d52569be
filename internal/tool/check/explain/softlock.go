package explain

import (
	"fmt"
	"slices"
	"strings"

	"example.com/wayout/internal/analysis/reach"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/softlock"
	"example.com/wayout/level"
)

// A pitfall is a trap that is being explained.
type pitfall struct {
	*Explainer
	softlock.Trap
	before, after *rules.State  // the fatal step; after is at its end, if it is safe to wait for that
	step          site          // a take is its room
	might         *reach.Result // from after
	wanted        []need        // what the rest of the game needs and cannot have
	fixes         []edit        // that the chain suggests
	then          []level.Note
	deadEnd       string // why the way on was never open, if that is so
}

// Softlock explains one trap, of a level about which facts are known. It also
// returns the play up to the end of the fatal step.
func (x *Explainer) Softlock(trap softlock.Trap, facts softlock.Facts) (level.Diagnostic, rules.Play) {
	x.begin()
	p := x.newPitfall(trap)
	p.findLoss()
	play := rules.Play{Steps: trap.Play.Steps, Time: p.after.Time}
	d := level.Diagnostic{
		Code: "softlock", Severity: level.SeverityError, Message: p.headline(), Position: p.position(),
		Notes: append(x.tellPlay(play), p.then...),
	}
	if trap.Kind == world.Idle {
		d.Notes = append(d.Notes, level.Note{Label: "note", Text: "if being late is meant to lose the game, say so with `time_limit`, so that nobody plays on in vain"})
	}
	d.Fix = strings.Join(fixesOf(p.remedy(facts)), "; or ")
	return d, play
}

func (x *Explainer) newPitfall(trap softlock.Trap) *pitfall {
	p := &pitfall{Explainer: x, Trap: trap}
	p.before, p.after, _ = trap.Replay(x.world)
	if trap.Kind == world.Idle {
		return p
	}
	last := trap.Play.Steps[len(trap.Play.Steps)-1]
	switch p.step = (site{kind: atAction, index: trap.Index}); trap.Kind {
	case world.Move:
		p.step = site{atDoor, trap.Index, x.world.Doors[trap.Index].Beyond(p.before.Players[last.Players.First()].Room)}
	case world.Take:
		p.step.kind = atRoom
	}
	if !slices.ContainsFunc(x.world.NPCs, isGuard) {
		p.after.WaitUntil(last.At + last.Duration(x.world))
	}
	return p
}

// OnlyWaits reports whether a fatal step does no harm but to take time: it is a
// free move that can be walked straight back, or it is as fatal to stand still.
func (x *Explainer) OnlyWaits(trap softlock.Trap) bool {
	x.begin()
	before, after, _ := trap.Replay(x.world)
	last := trap.Play.Steps[len(trap.Play.Steps)-1]
	if after.WaitUntil(last.At + last.Duration(x.world)); !isEventful(before, last.Step) && after.Obstacle(last.Step) == rules.Allowed {
		return true
	}
	before.WaitUntil(last.At + last.Duration(x.world))
	return before.Outcome == rules.Playing && x.canWin(before) == softlock.No
}

// findLoss finds what the rest of the game needs and cannot have.
func (p *pitfall) findLoss() {
	if p.might = reach.From(p.after, reach.Options{}); !p.might.MightWin() {
		c := p.newChain(p.after, p.might, true).followWin()
		for _, l := range slices.Backward(c.links) {
			p.wanted = append(p.wanted, l.need)
		}
		p.then, p.fixes = c.notes("then"), c.fixes
		if c.end == placedNowhere {
			p.deadEnd = c.headline()
		}
		return
	}
	keep := p.left / 2 // for the fix
	p.left -= keep
	defer func() { p.left += keep }()
	all := allNeeds(p.world)
	if p.findShortage(all) || p.findGuard() {
		return
	}
	firstThose(all, func(n need) bool {
		return !p.after.Holds(n.clause, 0) && p.before.Holds(n.clause, 0) || n.reads(world.Time, world.None)
	})
	if p.wanted = p.obstacles(p.after, all); len(p.wanted) > 0 {
		p.then = []level.Note{{Label: "then", Text: p.sayUnmet(p.wanted, "no play from here"), Position: p.place(p.wanted[0])}}
	}
	for _, clause := range p.world.Goal.Conjuncts() {
		if clause.IsTest() && clause.Kind <= world.Done && p.canWin(p.after, aiming(clause)) == softlock.No {
			p.then = append(p.then, level.Note{Label: "lost", Text: "the goal needs " + p.wish(clause, true) + ", and that is now out of reach for good"})
			break
		}
	}
}

// findShortage asks whether it would be enough to have more of what the step spent or wasted.
func (p *pitfall) findShortage(all []need) bool {
	items := p.overflowed()
	for _, spent := range p.spent() {
		items = append(items, spent.clause.Index)
	}
	for _, item := range items {
		if !p.wins(p.after, p.raisingMax(item, max(p.world.Items[item].Max, p.after.Held[item]+mostExtraItems)), holding(item, mostExtraItems)) {
			continue
		}
		var users []string
		for _, n := range all {
			if n.reads(world.Held, item) && !p.isSettled(n) {
				p.wanted, users = append(p.wanted, n), append(users, p.siteOnLine(n.site))
			}
		}
		p.then = []level.Note{{Label: "then", Text: fmt.Sprintf("too little of %s can still be had for the rest of the way; it is wanted by %s", p.item(item), list(users))}}
		return true
	}
	return false
}

// findGuard asks whether it is one guard who bars the way from here on.
func (p *pitfall) findGuard() bool {
	for i, npc := range p.world.NPCs {
		if !npc.Guard || p.before.Holds(npc.Catches, 0) || !p.wins(p.after, p.calming(i)) {
			continue
		}
		at := p.world.Level.NPCs[i].Where("catches", 0)
		p.then = []level.Note{{Label: "then", Position: at, Text: fmt.Sprintf("%s%s catches when %s, and no play from here gets past", quote(p.world.NPCName(i)), onLine(at), p.code(npc.Catches))}}
		p.fixes = []edit{p.calming(i)}
		return true
	}
	return false
}

// gains returns what the fatal step brings.
func (p *pitfall) gains() world.Bag {
	switch p.Kind {
	case world.Act:
		return p.world.Actions[p.Index].Gives
	case world.Take:
		return p.world.Rooms[p.Index].Items
	case world.Move:
		if far := &p.world.Rooms[p.step.far]; p.world.AutoPickup && far.Pile != world.None && !p.before.Emptied[far.Pile] {
			return far.Items
		}
	}
	return nil
}

// overflowed returns the items of which the fatal step brings more than can be held.
func (p *pitfall) overflowed() []int {
	var items []int
	for _, s := range p.gains() {
		if p.before.Held[s.Item]+s.Count > p.world.Items[s.Item].Max && p.spent() == nil {
			items = append(items, s.Item)
		}
	}
	return items
}

// affects reports whether the fatal step changes a name that a need tests.
func (p *pitfall) affects(n need) bool {
	if slices.ContainsFunc(p.gains(), func(s world.Stack) bool { return n.reads(world.Held, s.Item) }) {
		return true
	}
	return p.Kind != world.Take && (p.Kind == world.Act && n.reads(world.Done, p.Index) ||
		slices.ContainsFunc(*changesOf(p.world, p.step), func(c world.Change) bool { return n.reads(world.On, c.Flag) }))
}

// isSettled reports whether a need is one that will not be asked for again.
func (p *pitfall) isSettled(n need) bool {
	if n.kind == atAction {
		return p.after.Done[n.index] && !p.world.Actions[n.index].Repeat
	}
	return n.kind == atDoor && n.field == "consumes" && p.after.Lock(&p.world.Doors[n.index]) == nil
}

// spent returns what the fatal step spent.
func (p *pitfall) spent() []need {
	if p.Kind != world.Move && p.Kind != world.Act {
		return nil
	}
	return slices.DeleteFunc(needs(p.world, p.step), func(n need) bool {
		return !n.spends() || n.field == "consumes" && n.kind == atDoor && p.before.Lock(&p.world.Doors[n.index]) == nil
	})
}

func (p *pitfall) position() level.Position {
	switch {
	case p.Kind == world.Take:
		return p.meta(p.step).Where("items", 0)
	case p.Kind != world.Idle:
		return p.meta(p.step).At
	case len(p.wanted) > 0:
		return p.place(p.wanted[0])
	}
	return p.world.Level.At
}
