package check

import (
	"fmt"
	"slices"

	"example.com/wayout/internal/model/ident"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// unusedNames reports the items and flags that nothing tests or spends.
func (c *checker) unusedNames() {
	w, l := c.world, c.world.Level
	used := w.UsedNames()
	var ids []string
	for name := range used {
		if name.Kind == world.Held {
			ids = append(ids, w.Items[name.Index].ID)
		} else if name.Kind == world.On {
			ids = append(ids, w.Flags[name.Index].ID)
		}
	}
	slices.Sort(ids)
	report := func(name world.Name, id string, at level.Position, message string, metas []*level.Meta) {
		f := about(UnusedName)
		if used[name] || !c.wants(f, metas...) {
			return
		}
		f.Message, f.Position = fmt.Sprintf(message, id), at
		if meant, ok := ident.Closest(id, slices.Values(ids)); ok && !differInDigits(id, meant) {
			f.Notes = []level.Note{{Label: "note", Text: fmt.Sprintf(`did you mean "%s"?`, meant)}}
		}
		c.Findings = append(c.Findings, f)
	}
	givers := c.givers()
	for i, item := range w.Items {
		name := world.Name{Kind: world.Held, Index: i}
		if i < len(l.Items) {
			givers[name] = append(givers[name], &l.Items[i].Meta)
		}
		report(name, item.ID, item.At, `nothing tests or spends the item "%s"`, givers[name])
	}
	for i, flag := range w.Flags {
		name := world.Name{Kind: world.On, Index: i}
		if i < len(l.Flags) {
			givers[name] = append(givers[name], &l.Flags[i].Meta)
		}
		report(name, flag.ID, flag.At, `nothing tests the flag "%s"`, givers[name])
	}
}

// differInDigits reports whether two ids are of one series, such as "key 1" and
// "key 2", rather than one a slip for the other.
func differInDigits(a, b string) bool {
	letters := func(id string) []rune {
		return slices.DeleteFunc([]rune(id), func(r rune) bool { return '0' <= r && r <= '9' })
	}
	return slices.Equal(letters(a), letters(b))
}

// givers returns, for each item and flag, those of the parts that hold, give or
// change it which accept some finding.
func (c *checker) givers() map[world.Name][]*level.Meta {
	w, l := c.world, c.world.Level
	givers := map[world.Name][]*level.Meta{}
	add := func(meta *level.Meta, gains world.Bag, changes []world.Change) {
		if len(meta.Ignore) == 0 {
			return
		}
		for _, s := range gains {
			name := world.Name{Kind: world.Held, Index: s.Item}
			givers[name] = append(givers[name], meta)
		}
		for _, change := range changes {
			name := world.Name{Kind: world.On, Index: change.Flag}
			givers[name] = append(givers[name], meta)
		}
	}
	for i := range l.Rooms {
		add(&l.Rooms[i].Meta, w.Rooms[i].Items, nil)
	}
	for i := range l.Doors {
		add(&l.Doors[i].Meta, nil, w.Doors[i].Changes)
	}
	for i := range l.Actions {
		add(&l.Actions[i].Meta, w.Actions[i].Gives, w.Actions[i].Changes)
	}
	return givers
}
