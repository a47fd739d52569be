// Package teller is being removed. It tells steps and routes as a walkthrough would, in English or
// Chinese. All that it returns is [terminal.Safe].
package teller

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/terminal"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// A Teller words things. The zero Teller speaks English, with no colour.
type Teller struct {
	Lang  catalog.Lang
	Style terminal.Style
}

// A Line is one step in words.
type Line struct {
	At, Until int
	Players   rules.Team
	Text      string   // what is done, with what it needs, spends and brings
	Notes     []string // the designer's own words: puzzle, text, what is said

	step     rules.Step
	from, to int // the rooms of a move
	remarks  remarks
}

// Step words a step that is about to start in s.
func (t Teller) Step(s *rules.State, st rules.Step) Line {
	line := t.begin(s, st)
	t.finish(s.World, &line)
	return line
}

// begin words all of a step but the rooms of a move, which a long walk leaves out.
func (t Teller) begin(s *rules.State, st rules.Step) Line {
	w, here := s.World, s.Players[st.Players.First()].Room
	line := Line{At: s.Time, Until: s.Time + st.Duration(w), Players: st.Players, step: st, from: here}
	switch st.Kind {
	case world.Move:
		t.move(s, &line)
	case world.Take:
		line.Text = fmt.Sprintf(t.Lang.Pick("Pick up %[1]s in %[2]s", "在%[2]s拾取%[1]s"), t.Bag(w, w.Rooms[here].Items), t.room(w, here))
	case world.Act:
		t.act(s, &line)
	}
	return line
}

func (t Teller) finish(w *world.World, line *Line) {
	if line.step.Kind != world.Move {
		return
	}
	from, to := t.room(w, line.from), t.room(w, line.to)
	if door := w.Level.Doors[line.step.Index].Name; door != "" {
		line.Text = fmt.Sprintf(t.Lang.Pick("Go from %s through %s to %s", "从%s经%s移动到%s"), from, terminal.Safe(door), to)
	} else {
		line.Text = fmt.Sprintf(t.Lang.Pick("Go from %s to %s", "从%s移动到%s"), from, to)
	}
	line.Text += t.brackets(w, line.remarks)
}

func (t Teller) move(s *rules.State, line *Line) {
	w := s.World
	door := &w.Doors[line.step.Index]
	line.to = door.Beyond(line.from)
	far := &w.Rooms[line.to]
	r := remarks{Teller: t}
	r.needs(s, line.Players, door.Requires, far.Requires)
	r.add("unlocked with %s", "用%s开锁", t.Bag(w, s.Lock(door)))
	r.add("paying %s", "支付%s", t.Bag(w, door.Toll))
	if w.AutoPickup && far.Pile != world.None && !s.Emptied[far.Pile] {
		r.add("picking up %s", "拾取%s", t.Bag(w, far.Items))
	}
	r.changes(s, door.Changes)
	line.remarks = r
	line.note(t.Lang.Pick("Puzzle: %s", "谜题：%s"), w.Level.Doors[line.step.Index].Puzzle)
}

func (t Teller) act(s *rules.State, line *Line) {
	w, index := s.World, line.step.Index
	action, written := &w.Actions[index], &w.Level.Actions[index]
	line.Text = t.Style.Bold(terminal.Safe(w.ActionName(index)))
	var places []string
	for _, post := range action.Posts {
		places = append(places, t.room(w, post.Room))
	}
	if action.Room != world.None || action.NPC != world.None {
		places = append(places, t.room(w, line.from))
	}
	if places != nil && len(w.Rooms) > 1 {
		line.Text = fmt.Sprintf(t.Lang.Pick("In %s: %s", "在%s：%s"), t.Lang.List(places), line.Text)
	}
	r := remarks{Teller: t}
	r.needs(s, line.Players, action.Requires)
	r.add("spending %s", "消耗%s", t.Bag(w, action.Consumes))
	r.add("gaining %s", "获得%s", t.Bag(w, action.Gives))
	var unlocked []string
	for _, room := range action.Unlocks {
		unlocked = append(unlocked, t.room(w, room))
	}
	r.add("unlocking %s", "解锁%s", t.Lang.List(unlocked))
	r.changes(s, action.Changes)
	line.Text += t.brackets(w, r)
	line.note("%s", written.Text)
	quote := t.Lang.Pick(`"%s"`, "“%s”")
	if action.NPC != world.None {
		speaker := strings.ReplaceAll(terminal.Safe(w.NPCName(action.NPC)), "%", "%%")
		quote = speaker + t.Lang.Pick(" says: ", "说：") + quote
	}
	line.note(quote, written.Says)
}

// note adds some of the designer's words, unless there are none.
func (line *Line) note(format, words string) {
	if words != "" {
		line.Notes = append(line.Notes, fmt.Sprintf(format, terminal.Safe(words)))
	}
}

func (t Teller) room(w *world.World, room int) string {
	return t.Style.Cyan(terminal.Safe(w.RoomName(room)))
}

// Bag lists things: "rope and coin ×2". It returns "" for none.
func (t Teller) Bag(w *world.World, bag world.Bag) string {
	var things []string
	for _, x := range bag {
		thing := terminal.Safe(w.Items[x.Item].Name)
		if x.Count > 1 {
			thing += t.Lang.Pick(" ×", "×") + strconv.Itoa(x.Count)
		}
		things = append(things, t.Style.Yellow(thing))
	}
	return t.Lang.List(things)
}

// Time returns a length of time in the level's unit: "6 ticks", "41 min".
func (t Teller) Time(w *world.World, ticks int) string {
	unit := terminal.Safe(w.Level.Unit)
	switch unit {
	case "":
		return t.Lang.Pick(terminal.Plural(ticks, "tick"), strconv.Itoa(ticks)+" 回合")
	case "min": // this and the next are the units of a sheet, which its author did not choose
		unit = t.Lang.Pick(unit, "分钟")
	case "s":
		unit = t.Lang.Pick(unit, "秒")
	}
	return strconv.Itoa(ticks) + " " + unit
}
