package check

import (
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// unusedNames reports the items and flags that nothing tests or spends.
func (c *checker) unusedNames() {
	w, l := c.world, c.world.Level
	used := w.UsedNames()
	var ids []string // for which an unused name may be a slip
	for name := range used {
		switch name.Kind {
		case world.Held:
			ids = append(ids, w.Items[name.Index].ID)
		case world.On:
			ids = append(ids, w.Flags[name.Index].ID)
		case world.Done, world.At, world.Time, world.All, world.Any, world.Not:
		}
	}
	slices.Sort(ids)
	report := func(name world.Name, id string, at level.Position, message *catalog.Entry, metas []*level.Meta) {
		f := about(UnusedName)
		if used[name] || !c.wants(f, metas...) {
			return
		}
		f.Message, f.Position = message.With(id), at
		if meant, ok := ident.Closest(id, slices.Values(ids)); ok && !differInDigits(id, meant) {
			f.Notes = []diag.Note{{Label: catalog.SeverityNote, Text: catalog.DidYouMean.With(meant)}}
		}
		c.Findings = append(c.Findings, f)
	}
	givers := c.givers()
	for i, item := range w.Items {
		name := world.Held.Of(i)
		if i < len(l.Items) {
			givers[name] = append(givers[name], &l.Items[i].Meta)
		}
		report(name, item.ID, item.At, catalog.FindingUnusedItem, givers[name])
	}
	for i, flag := range w.Flags {
		name := world.On.Of(i)
		if i < len(l.Flags) {
			givers[name] = append(givers[name], &l.Flags[i].Meta)
		}
		report(name, flag.ID, flag.At, catalog.FindingUnusedFlag, givers[name])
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
	givers := map[world.Name][]*level.Meta{}
	for p := range c.world.Parts() {
		meta := c.world.Meta(p)
		if len(meta.Ignore) == 0 {
			continue
		}
		terms := c.world.Terms(p)
		for _, s := range terms.Gives {
			name := world.Held.Of(s.Item)
			givers[name] = append(givers[name], meta)
		}
		for _, change := range terms.Changes {
			name := world.On.Of(change.Flag)
			givers[name] = append(givers[name], meta)
		}
	}
	return givers
}
