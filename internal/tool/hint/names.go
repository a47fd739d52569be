package hint

import (
	"slices"
	"strconv"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/internal/model/world"
)

// A kind is what a name in a description stands for.
type kind struct {
	option    catalog.Option // that takes such names
	missing   *catalog.Entry // says that the level has none of a name
	misplaced *catalog.Entry // says that one was given to another option
}

var (
	roomKind   = kind{roomsOption, catalog.PositionNoRoom, catalog.PositionIsRoom}
	actionKind = kind{doneOption, catalog.PositionNoAction, catalog.PositionIsAction}
	itemKind   = kind{haveOption, catalog.PositionNoItem, catalog.PositionIsItem}
	flagKind   = kind{haveOption, catalog.PositionNoItem, catalog.PositionIsFlag}
	doorKind   = kind{openedOption, catalog.PositionNoDoor, nil} // a stray number is seldom meant as a door
)

// An entry is one thing that can be named, by its id or its display name.
type entry struct {
	kind           kind
	index          int
	id, name       string
	idKey, nameKey string // as they are compared
}

// A nameList holds things in a level that a description can name.
type nameList []entry

func namesOf(w *world.World) (names nameList) {
	add := func(k kind, index int, id, name string) {
		names = append(names, entry{k, index, id, name, ident.Key(id), ident.Key(name)})
	}
	for i := range w.Rooms {
		add(roomKind, i, w.Rooms[i].ID, w.RoomName(i))
	}
	for i := range w.Actions {
		add(actionKind, i, w.Actions[i].ID, w.ActionName(i))
	}
	for i, item := range w.Items {
		add(itemKind, i, item.ID, item.Name)
	}
	for i, flag := range w.Flags {
		add(flagKind, i, flag.ID, flag.Name)
	}
	for i := range w.Level.Doors {
		add(doorKind, i, strconv.Itoa(i+1), w.Level.Doors[i].Name)
	}
	return names
}

// called returns the entries with an id; failing that, with a display name; and failing
// that, the rooms whose ids end so after a slash. If kinds are given, it looks only at those.
func (names nameList) called(text string, kinds ...kind) nameList {
	key := ident.Key(text)
	ending := "/" + key
	var byID, byName, byEnding nameList
	for i := range names {
		switch e := &names[i]; {
		case kinds != nil && !slices.Contains(kinds, e.kind):
		case e.idKey == key:
			byID = append(byID, *e)
		case key != "" && e.nameKey == key:
			byName = append(byName, *e)
		case strings.HasSuffix(e.idKey, ending) && e.kind == roomKind:
			byEnding = append(byEnding, *e)
		}
	}
	switch {
	case byID != nil:
		return byID
	case byName != nil:
		return byName
	}
	return byEnding
}

// within returns the rooms whose ids have a text among their regions.
func (names nameList) within(text string) nameList {
	region := "/" + ident.Key(text) + "/"
	return slices.DeleteFunc(slices.Clone(names), func(e entry) bool { return e.kind != roomKind || !strings.Contains("/"+e.idKey, region) })
}

func (names nameList) has(text string) bool { return names.called(text) != nil }

// split cuts lists at their commas, Chinese ones too, except within a name.
func (names nameList) split(lists []string) (texts []string) {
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

// find returns the one thing of the kinds that a text, given to an option, names.
func (names nameList) find(text string, option catalog.Option, kinds ...kind) (entry, error) {
	if found := names.called(text, kinds...); len(found) == 1 {
		return found[0], nil
	} else if len(found) > 1 {
		return entry{}, ambiguous(catalog.PositionSharedName.With(option, text, catalog.ListWith(catalog.PositionAndOf, firstFew(found.ids())...)))
	}
	among := slices.DeleteFunc(slices.Clone(names), func(e entry) bool { return !slices.Contains(kinds, e.kind) })
	var fix catalog.Text
	if rooms := among.within(text); len(rooms) > 0 {
		fix = catalog.PositionIsRegion.With(catalog.Or(firstFew(catalog.Each(rooms, among.shortest))...))
	} else if other := names.called(text); other != nil && other[0].kind.misplaced != nil {
		fix = other[0].kind.misplaced.With(other[0].kind.option)
	} else if meant, ok := among.closest(text); ok {
		fix = catalog.DidYouMean.With(meant)
	} else if len(among) > 0 {
		fix = catalog.PositionChoices.With(catalog.And(firstFew(among.ids())...))
	}
	return entry{}, catalog.Labelled.Err(option, catalog.Join(catalog.Semicolon, kinds[0].missing.With(text), fix))
}

// closest returns the name that text is a slip for, or else the first that it is a part of.
func (names nameList) closest(text string) (string, bool) {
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

// shortest quotes the shortest ending of a room's id that names it alone.
func (names nameList) shortest(room entry) catalog.Text {
	for i := len(room.id) - 1; i > 0; i-- {
		if room.id[i-1] != '/' {
			continue
		}
		if found := names.called(room.id[i:]); len(found) == 1 && found[0].index == room.index {
			return catalog.Quoted.With(room.id[i:])
		}
	}
	return catalog.Quoted.With(room.id)
}

func (names nameList) ids() []catalog.Text {
	return catalog.Each(names, func(e entry) catalog.Text { return catalog.Quoted.With(e.id) })
}
