package hint

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/wayout/internal/model/ident"
	"example.com/wayout/internal/model/world"
)

// A kind is what a name in a description stands for.
type kind struct{ noun, flag string }

var (
	roomKind   = kind{"room", "--room"}
	actionKind = kind{"action", "--done"}
	itemKind   = kind{"item", "--have"}
	flagKind   = kind{"flag", "--have"}
	doorKind   = kind{"door", "--opened"}
)

// An entry is one thing that can be named, by its id or its display name.
type entry struct {
	kind     kind
	index    int
	id, name string
}

// An index lists everything in a level that a description can name.
type index []entry

func namesOf(w *world.World) (names index) {
	for i := range w.Rooms {
		names = append(names, entry{roomKind, i, w.Rooms[i].ID, w.RoomName(i)})
	}
	for i := range w.Actions {
		names = append(names, entry{actionKind, i, w.Actions[i].ID, w.ActionName(i)})
	}
	for i, item := range w.Items {
		names = append(names, entry{itemKind, i, item.ID, item.Name})
	}
	for i, flag := range w.Flags {
		names = append(names, entry{flagKind, i, flag.ID, flag.Name})
	}
	for i := range w.Doors {
		names = append(names, entry{doorKind, i, strconv.Itoa(i + 1), w.Level.Doors[i].Name})
	}
	return names
}

// called returns the entries with an id or, failing that, a display name.
func (names index) called(text string) index {
	key := ident.Key(text)
	var byID, byName index
	for _, e := range names {
		if ident.Key(e.id) == key {
			byID = append(byID, e)
		} else if e.name != e.id && key != "" && ident.Key(e.name) == key {
			byName = append(byName, e)
		}
	}
	if byID != nil {
		return byID
	}
	return byName
}

func (names index) has(text string) bool { return names.called(text) != nil }

// split cuts lists at their commas, Chinese ones too, except within a name.
func (names index) split(lists []string) (texts []string) {
	for _, list := range lists {
		cuts := [][2]int{{0, 0}} // where each separator begins and ends
		for i, r := range list {
			if strings.ContainsRune(",，、;；\n", r) {
				cuts = append(cuts, [2]int{i, i + len(string(r))})
			}
		}
		cuts = append(cuts, [2]int{len(list), len(list)})
		for from := 0; from < len(cuts)-1; {
			to := min(from+longestName, len(cuts)-1)
			for to > from+1 && !names.has(list[cuts[from][1]:cuts[to][0]]) {
				to--
			}
			if text := strings.TrimSpace(list[cuts[from][1]:cuts[to][0]]); text != "" {
				texts = append(texts, text)
			}
			from = to
		}
	}
	return texts
}

// longestName is how many parts between commas one name may have.
const longestName = 5

// find returns the one thing of the kinds that a text, given to a flag, names.
func (names index) find(text, flag string, kinds []kind) (entry, error) {
	among := slices.DeleteFunc(slices.Clone(names), func(e entry) bool { return !slices.Contains(kinds, e.kind) })
	switch found := among.called(text); len(found) {
	case 1:
		return found[0], nil
	case 0:
	default:
		return entry{}, ambiguous("%s: %q is the name of %s; give its id", flag, text, listed(found.ids(), "and of"))
	}
	var fix string
	if other := names.called(text); other != nil && other[0].kind != doorKind {
		fix = fmt.Sprintf("; it is one of the %ss, which go with %s", other[0].kind.noun, other[0].kind.flag)
	} else if meant, ok := among.closest(text); ok {
		fix = fmt.Sprintf("; did you mean %q?", meant)
	} else if len(among) > 0 {
		fix = "; it has " + listed(among.ids(), "and")
	}
	return entry{}, fmt.Errorf("%s: the level has no %s %q%s", flag, kinds[0].noun, text, fix)
}

// closest returns the name that text is a slip for, or else the first that it is a part of.
func (names index) closest(text string) (string, bool) {
	var spellings []string
	for _, e := range names {
		spellings = append(spellings, e.id, e.name)
	}
	if meant, ok := ident.Closest(text, slices.Values(spellings)); ok {
		return meant, true
	}
	key := ident.Key(text)
	if i := slices.IndexFunc(spellings, func(s string) bool { return len(key) > 2 && strings.Contains(ident.Key(s), key) }); i >= 0 {
		return spellings[i], true
	}
	return "", false
}

func (names index) ids() (quoted []string) {
	for _, e := range names {
		quoted = append(quoted, strconv.Quote(e.id))
	}
	return quoted
}

// listed joins the first few of some phrases into a list.
func listed(phrases []string, conjunction string) string {
	const most = 8
	if len(phrases) > most {
		phrases = append(phrases[:most-1:most-1], fmt.Sprint(len(phrases)-most+1, " more"))
	}
	if last := len(phrases) - 1; last > 0 {
		return strings.Join(phrases[:last], ", ") + " " + conjunction + " " + phrases[last]
	}
	return strings.Join(phrases, "")
}

// spell words events as the flags that would state them.
func (f *facts) spell(events ...event) (phrases []string) {
	for _, e := range events {
		switch e.kind {
		case world.Act:
			phrases = append(phrases, fmt.Sprintf("--done %q", f.w.Actions[e.index].ID))
		case world.Take:
			phrases = append(phrases, fmt.Sprintf("--taken %q", f.w.Rooms[e.index].ID))
		default:
			d := &f.w.Doors[e.index]
			phrases = append(phrases, fmt.Sprintf("--opened %d (%q to %q)", e.index+1, f.w.Rooms[d.From].ID, f.w.Rooms[d.To].ID))
		}
	}
	return phrases
}

// id returns the id of an item or a flag.
func (f *facts) id(name world.Name) string {
	if name.Kind == world.On {
		return f.w.Flags[name.Index].ID
	}
	return f.w.Items[name.Index].ID
}
