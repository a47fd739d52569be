package theme

import (
	"cmp"
	"slices"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/tool/generate/dice"
	"example.com/wayout/level"
)

// A speaker puts words together in one language.
type speaker struct{ lang catalog.Lang }

// fill returns words with their blanks filled in. Each blank is followed by its value.
func (s speaker) fill(w words, blanks ...string) string {
	for i := 0; i < len(blanks); i += 2 {
		w[s.lang] = strings.ReplaceAll(w[s.lang], blanks[i], blanks[i+1])
	}
	return w[s.lang]
}

func phrase(name string) words { return shared().Phrases[name] }

func (s speaker) say(name string) string { return phrase(name)[s.lang] }

func (s speaker) pair(name, a, b string) string { return s.fill(phrase(name), "{a}", a, "{b}", b) }

// joinBy joins the parts that are not empty by a phrase.
func (s speaker) joinBy(name string, parts []string) (joined string) {
	for _, part := range parts {
		if joined == "" || part == "" {
			joined += part
		} else {
			joined = s.pair(name, joined, part)
		}
	}
	return joined
}

// join lists things with commas, or with semicolons if they have commas of their own.
func (s speaker) join(things []string) string {
	if len(things) > 0 && strings.ContainsAny(things[0], ",，") {
		return s.joinBy("semicolon", things)
	}
	return s.joinBy("comma", things)
}

// all lists things as a sentence does.
func (s speaker) all(things []string) string {
	last := max(0, len(things)-1)
	return s.joinBy("and", append([]string{s.joinBy("also", things[:last])}, things[last:]...))
}

// Build returns a game with no time limit. The number of puzzles must be within
// [Spec.Sizes]. The language changes the words and the codes, and nothing else.
func Build(spec Spec, lang catalog.Lang, d *dice.Dice) *level.Level {
	t, s, p := spec.Theme, speaker{lang}, spec.plan(d.Split())
	story := dice.Pick(d, t.Stories)
	l := &level.Level{Name: story.Name[lang], Text: story.Text[lang], Unit: s.say("minutes"), Players: spec.Players, Start: []string{t.Rooms[0].Name[lang]}}

	needs, gives := make([][]string, len(p.steps)), make([][]string, len(p.steps))
	exit := len(t.Rooms)
	rooms := append(slices.Clone(t.Rooms), t.Exit)
	for i, st := range p.steps {
		needs[i] = st.Needs.list(lang)
		for j, giver := range st.givers {
			gives[giver] = append(gives[giver], needs[i][j])
		}
	}
	for i, st := range p.steps {
		l.Actions = append(l.Actions, s.action(st, rooms, gives[i], d.Split()))
	}

	var at level.Point
	for i, index := range append(p.rooms, exit) {
		r := rooms[index]
		l.Rooms = append(l.Rooms, level.Room{ID: r.Name[lang], Text: r.Text[lang], Pos: new(at), Exit: index == exit})
		east := d.Below(2)
		at = level.Point{X: at.X + east, Y: at.Y + 1 - east}
		if i == 0 {
			continue
		}
		door := level.Door{From: l.Rooms[i-1].ID, To: r.Name[lang], Name: r.Door[lang], Time: new(0)}
		if opener := slices.IndexFunc(p.steps, func(st step) bool { return st.leads == index }); opener >= 0 {
			door.Requires = level.Condition{l.Actions[opener].ID}
		}
		l.Doors = append(l.Doors, door)
	}
	for _, decoy := range shuffled(d, t.Decoys.list(lang))[:spec.Decoys] {
		items := &l.Rooms[d.Below(len(p.rooms))].Items
		*items = append(*items, level.Stack{Item: decoy, Count: 1})
	}
	return l
}

// action writes a step out for players and staff. Its hints say where, then how, then the answer.
func (s speaker) action(st step, rooms []room, gives []string, d *dice.Dice) level.Action {
	k, needs := st.kind(), st.Needs.list(s.lang)
	lock := shared().Locks[k.Lock]
	var r riddle
	if k.Method != "" {
		r = method(k.Method)(setter{s, d, cmp.Or(st.Things, k.Things).list(s.lang), cmp.Or(st.Row, k.Row), st.Span})
	}
	opens, beyond := st.Opens, words{}
	solution, reset := []words{cmp.Or(st.Solution, k.Solution)}, []words{st.Reset}
	switch {
	case st.leads != none:
		opens, beyond = rooms[st.leads].Door, rooms[st.leads].Name
		solution, reset = []words{phrase("code"), solution[0], phrase("leads")}, append(reset, lock.Reset)
	case k.Lock != "":
		solution, reset = []words{phrase("code"), solution[0], phrase("holds")}, append(reset, phrase("put back"), lock.Reset)
	}
	where, answer := "first hint", []words{cmp.Or(lock.Answer, st.Solution)}
	if len(needs) > 0 {
		where = "first hint with needs"
	} else if st.Kind == search {
		where, answer = "first hint of a search", []words{phrase("search there"), st.Solution}
	}
	here := rooms[st.room].Name[s.lang]
	blanks := []string{"{key}", r.key, "{clue}", r.clue, "{working}", r.working, "{code}", r.code, "{name}", st.Name[s.lang],
		"{room}", here, "{opens}", opens[s.lang], "{beyond}", beyond[s.lang], "{needs}", s.all(needs), "{gives}", s.all(gives)}
	write := func(parts ...words) string {
		var sentences []string
		for _, w := range parts {
			sentences = append(sentences, s.fill(w, blanks...))
		}
		return s.joinBy("sentences", sentences)
	}
	return level.Action{
		ID: st.Name[s.lang], Room: here, Players: k.Players, Requires: needs, Gives: level.BagOf(gives...),
		Time: new(k.Time), Range: &level.Range{Low: k.Range[0], High: k.Range[1]},
		Text:     write(st.Text, lock.Text),
		Hints:    []string{write(phrase(where)), write(cmp.Or(st.Hint, k.Hint)), write(answer...)},
		Solution: write(solution...),
		Reset:    write(reset...),
	}
}
