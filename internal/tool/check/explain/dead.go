package explain

import (
	"fmt"
	"slices"

	"example.com/wayout/internal/analysis/reach"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/softlock"
	"example.com/wayout/level"
)

// Dead explains the content that no play uses.
type Dead struct {
	*Explainer
	from     *rules.State
	might    *reach.Result
	used     *softlock.Content
	afterWin *softlock.Content // what would be used if play went on after a win; nil if not known
}

// Dead returns the explainer of the content that is not in facts.Used.
func (x *Explainer) Dead(facts softlock.Facts) *Dead {
	x.begin()
	d := &Dead{Explainer: x, from: rules.Begin(x.world), used: facts.Used}
	d.might = reach.From(d.from, reach.Options{})
	hoped := !slices.Equal(d.might.Rooms, d.used.Rooms) || !slices.Equal(d.might.Doors, d.used.Doors) || !slices.Equal(d.might.Actions, d.used.Actions)
	if hoped && facts.Winnable == softlock.Yes {
		x.left = max(x.left, 2*facts.Work)
		d.afterWin = x.survey(aiming(&world.Cond{Kind: world.Any})).Used
	}
	return d
}

// Room words the finding about a room, and with why, its reason too.
func (d *Dead) Room(room int, why bool) (string, []level.Note) {
	message := "no play enters " + d.room(room)
	switch {
	case d.afterWin != nil && d.afterWin.Rooms[room]:
		return d.room(room) + " can be reached only after the win, where play ends", nil
	case !why || d.searched > mostSearched:
		return message, nil
	case !d.might.Rooms[room]:
		return message, d.why(func(c *chain) { c.followRooms([]int{room}, c.entered) })
	}
	var notes []level.Note
	for i := range d.world.Doors {
		door := &d.world.Doors[i]
		if (door.To == room || door.From == room && !door.OneWay) && d.used.Rooms[door.Beyond(room)] {
			if d.used.Doors[i] && slices.ContainsFunc(d.world.NPCs, isGuard) {
				return message + " without being caught", nil
			}
			if !d.used.Doors[i] {
				notes = append(notes, d.never(site{atDoor, i, room}, site{kind: atRoom, index: room})...)
			}
		}
	}
	return message, shorten(notes, "door")
}

func isGuard(n world.NPC) bool { return n.Guard }

// Door is Room for a door.
func (d *Dead) Door(index int, why bool) (string, []level.Note) {
	door := &d.world.Doors[index]
	name := fmt.Sprintf("the door from %s to %s", d.room(door.From), d.room(door.To))
	switch {
	case d.afterWin != nil && d.afterWin.Doors[index]:
		return name + " can be crossed only after the win, where play ends", nil
	case !why:
		return "no play crosses " + name, nil
	case !d.might.Doors[index]:
		return "no play crosses " + name, d.why(func(c *chain) { c.followUnusedDoor(index) })
	}
	return "no play crosses " + name, d.never(site{atDoor, index, door.To}, site{kind: atRoom, index: door.To})
}

// Action is Room for an action.
func (d *Dead) Action(index int, why bool) (string, []level.Note) {
	message := "no play starts " + d.action(index)
	switch {
	case d.afterWin != nil && d.afterWin.Actions[index]:
		return d.action(index) + " can be started only after the win, where play ends", nil
	case !why:
		return message, nil
	case !d.might.Actions[index]:
		return message, d.why(func(c *chain) { c.followAction(index) })
	}
	if action := &d.world.Actions[index]; action.Players > 1 || action.NPC != world.None {
		return message, nil // it may be that they are never in place
	}
	return message, d.never(site{kind: atAction, index: index})
}

func (d *Dead) why(follow func(*chain)) []level.Note {
	c := d.newChain(d.from, d.might, false)
	follow(c)
	return c.notes("why")
}

// never lists what some sites ask for, of a step that is never allowed.
func (d *Dead) never(sites ...site) []level.Note {
	var clauses []string
	for _, s := range sites {
		if len(needs(d.world, s)) > 0 {
			clauses = append(clauses, d.siteOnLine(s)+" needs "+d.asksAll(s))
		}
	}
	if clauses == nil {
		return nil
	}
	return []level.Note{{Label: "why", Text: list(clauses) + ", and no play meets that there"}}
}

// Skippable says whether some winning play never starts an action.
func (x *Explainer) Skippable(action int) softlock.Answer {
	x.left = min(trialWork, x.levelLeft)
	return x.canWin(nil, edit{apply: func(d *draft) { d.Actions[action].Requires = &world.Cond{Kind: world.Any} }})
}

// Overlap reports whether a team can do two actions that one player at a time
// cannot both do. If so, and it is a cure that both consume one item, it says so.
func (x *Explainer) Overlap(a, b int) (overlap bool, fix string) {
	x.begin()
	both := aiming(&world.Cond{Kind: world.All, Parts: []*world.Cond{has(world.Done, a, 1), has(world.Done, b, 1)}})
	inTurns := edit{apply: func(d *draft) { d.Turns = true }}
	if !x.wins(nil, both) || x.canWin(nil, both, inTurns) != softlock.No {
		return false, ""
	}
	token := edit{apply: func(d *draft) {
		item := len(d.Items)
		d.Items, d.Inventory = append(d.Items, world.Item{Max: world.Unlimited}), with(d.Inventory, item, 1)
		d.Actions[a].Consumes, d.Actions[b].Consumes = with(d.Actions[a].Consumes, item, 1), with(d.Actions[b].Consumes, item, 1)
	}}
	if x.wins(nil, token) {
		fix = "put one new item in the `inventory`, and let both actions consume it"
	}
	return true, fix
}
