package runbook

import (
	"fmt"
	"slices"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/world"
)

// A round is what staff do in one place between games.
type round struct {
	place  string
	chores []chore
}

// A chore is what is done to one thing.
type chore struct{ thing, task catalog.Text }

// rounds lists the chores by place: the level's rooms in order, then any other places, and
// last what is handed to the next team.
func (b *Book) rounds() (rounds []round) {
	w, index := b.World, map[string]int{}
	add := func(place, thing, task catalog.Text) {
		name := b.say.Sprint(place)
		if _, ok := index[name]; !ok {
			index[name], rounds = len(rounds), append(rounds, round{place: name})
		}
		if r := &rounds[index[name]]; b.say.Sprint(task) != "" {
			r.chores = append(r.chores, chore{thing, task})
		}
	}
	putBack := func(bag world.Bag) catalog.Text {
		if len(bag) == 0 {
			return nil
		}
		return catalog.RunbookPutBack.With(b.Bag(bag))
	}
	for i, room := range w.Rooms {
		add(b.Room(i), b.Room(i), putBack(room.Items))
	}
	for _, p := range b.puzzles {
		place, thing := p.place, catalog.RunbookNumbered.With(b.numbers[p.Part], p.name)
		if place == nil {
			place = catalog.RunbookAnywhere
		}
		if p.Kind == world.ActionPart {
			isPlaced := func(x world.Stack) bool {
				return x.Count == 1 && strings.Contains(p.written.Reset, w.Items[x.Item].Name)
			}
			task := catalog.Join(catalog.Verbatim("\n"), putBack(slices.DeleteFunc(slices.Clone(w.Terms(p.Part).Gives), isPlaced)), nonEmpty(p.written.Reset))
			if task == nil {
				task = catalog.RunbookSetBack
			}
			add(place, thing, task)
		}
	}
	for i, door := range w.Doors {
		entry := w.Terms(world.Part{Kind: world.EntryPart, Index: door.To})
		if isLocked := !w.Terms(world.Part{Kind: world.DoorPart, Index: i}).IsFree() || !entry.IsFree(); isLocked && !w.IsWarp(i) {
			add(b.Room(door.From), b.DoorTo(i, door.To), catalog.RunbookLockAgain)
		}
	}
	add(catalog.RunbookForNextTeam, catalog.BoxAtTheStart, putBack(w.Inventory))
	return slices.DeleteFunc(rounds, func(r round) bool { return r.chores == nil })
}

func nonEmpty(text string) catalog.Text {
	if text == "" {
		return nil
	}
	return catalog.Verbatim(text)
}

func (b *Book) writeResets() {
	b.page.WriteString("<section class=\"resets\">\n")
	b.element("h1", catalog.RunbookResetHeading)
	rounds := b.rounds()
	if len(rounds) == 0 {
		b.element("p", catalog.RunbookNothingToReset)
	}
	for _, r := range rounds {
		b.element("h2", catalog.Verbatim(r.place))
		b.page.WriteString("<table>\n")
		for _, c := range r.chores {
			fmt.Fprintf(&b.page, "<tr><td>%s</td><td class=\"name\">%s</td><td class=\"text\">%s</td></tr>\n", tickBox, b.text(c.thing), b.text(c.task))
		}
		b.page.WriteString("</table>\n")
	}
	b.page.WriteString("</section>\n")
}
