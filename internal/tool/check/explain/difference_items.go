package explain

import (
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/amend"
	"example.com/wayout/internal/model/world"
)

// This file finds the differences in where items lie.

// A supply is a change in how much of an item lies in a room, or is held at the start.
type supply struct {
	room       int // or None
	item, more int
}

// changedCounts returns each item of which two bags hold different counts, and by how much.
func changedCounts(was, now world.Bag) (changed world.Bag) {
	if slices.Equal(was, now) {
		return nil
	}
	for _, s := range was.Plus(now) {
		if more := now.Count(s.Item) - was.Count(s.Item); more != 0 {
			changed = append(changed, world.Stack{Item: s.Item, Count: more})
		}
	}
	return changed
}

// compareSupplies tells what one room loses and another gains as a move, and two
// opposite moves as a swap.
func (c *comparison) compareSupplies() {
	var gains, losses []supply
	note := func(room int, was, now world.Bag) {
		for _, s := range changedCounts(was, now) {
			if s.Count > 0 {
				gains = append(gains, supply{room, s.Item, s.Count})
			} else {
				losses = append(losses, supply{room, s.Item, s.Count})
			}
		}
	}
	note(world.None, c.world.Inventory, c.now.Inventory)
	for i := range c.world.Rooms {
		note(i, c.world.Rooms[i].Items, c.now.Rooms[i].Items)
	}
	takeGain := func(loss supply) (gain supply, found bool) {
		i := slices.IndexFunc(gains, func(g supply) bool { return g.item == loss.item && g.more == -loss.more && g.room != world.None })
		if i < 0 || loss.room == world.None {
			return supply{}, false
		}
		gain = gains[i]
		gains = slices.Delete(gains, i, i+1)
		return gain, true
	}
	for len(losses) > 0 {
		loss := losses[0]
		gain, moved := takeGain(loss)
		losses = losses[1:]
		back := slices.IndexFunc(losses, func(other supply) bool {
			return other.room == gain.room && slices.Contains(gains, supply{loss.room, other.item, -other.more})
		})
		switch {
		case !moved:
			c.addSupplies(nil, nil, loss)
		case back < 0:
			c.addSupplies(catalog.FixMoveItem.With(c.amount(gain), c.room(loss.room), c.room(gain.room)), nil, gain, loss)
		default:
			otherLoss := losses[back]
			otherGain, _ := takeGain(otherLoss)
			losses = slices.Delete(losses, back, back+1)
			c.addSupplies(catalog.FixSwapItems.With(c.amount(gain), c.room(loss.room), c.amount(otherGain), c.room(gain.room)), nil, gain, otherLoss, otherGain, loss)
		}
	}
	for _, gain := range gains {
		put, give := catalog.FixPutItem, catalog.FixGiveItem
		if gain.item < len(c.world.Items) && c.world.Supply()[gain.item] > 0 {
			put, give = catalog.FixPutMore, catalog.FixGiveMore
		}
		if gain.room != world.None {
			c.addSupplies(put.With(gain.more, c.thing(gain.item), c.room(gain.room)), nil, gain)
		} else {
			c.addSupplies(give.With(gain.more, c.thing(gain.item)), c.giveInSheet(gain), gain)
		}
	}
}

func (c *comparison) amount(s supply) catalog.Text {
	if s.more == 1 {
		return c.thing(s.item)
	}
	return catalog.SoManyOfItem.With(s.more, c.thing(s.item))
}

func (c *comparison) addSupplies(fields, sheet catalog.Text, changed ...supply) {
	if slices.ContainsFunc(changed, func(s supply) bool { return c.isPinned(s.item) }) {
		fields, sheet = nil, nil
	}
	c.add(fields, sheet, func(e *amend.Editor) {
		for _, s := range changed {
			f, bag := amend.Field{Name: "inventory"}, c.now.Inventory
			if s.room != world.None {
				f, bag = c.field(world.Part{Kind: world.PilePart, Index: s.room}, "items"), c.now.Rooms[s.room].Items
			}
			e.SetCount(f, c.now.Items[s.item].ID, bag.Count(s.item))
		}
	})
}

func (x *Explainer) isPinned(item int) bool { return !x.isLoose(thing{Name: world.Held.Of(item)}) }
