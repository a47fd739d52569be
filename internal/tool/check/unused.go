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
	w := c.world
	used, metas := w.UsedNames(), c.metasByName()
	var ids []string // for which an unused name may be a slip
	for name := range used {
		switch name.Kind {
		case world.Held:
			ids = append(ids, w.Items[name.Index].ID)
		case world.On:
			ids = append(ids, w.Flags[name.Index].ID)
		case world.Done, world.At, world.Time, world.All, world.Any, world.Not, world.Sum:
		}
	}
	slices.Sort(ids)
	var unused []listed
	report := func(name world.Name, id string, at level.Position, message *catalog.Entry) {
		f := about(UnusedName)
		if used[name] || w.Mentions(name) {
			return
		} else if c.accepts(f, metas[name]...) {
			c.Ignored++
			return
		}
		f.Message, f.Position = message.With(id), at
		if len(unused) < mostOfOneCode {
			if meant, ok := ident.Closest(id, slices.Values(ids)); ok && !differInDigits(id, meant) {
				f.Notes = []diag.Note{{Label: catalog.SeverityNote, Text: catalog.DidYouMean.With(meant)}}
			}
		}
		unused = append(unused, listed{f, catalog.Verbatim(id)})
	}
	for i, item := range w.Items {
		report(world.Held.Of(i), item.ID, item.At, catalog.FindingUnusedItem)
	}
	for i, flag := range w.Flags {
		report(world.On.Of(i), flag.ID, flag.At, catalog.FindingUnusedFlag)
	}
	c.addNotes(unused, catalog.UnusedNames)
}

// differInDigits reports whether two ids are of one series, such as "key 1" and
// "key 2", rather than one a slip for the other.
func differInDigits(a, b string) bool {
	letters := func(id string) []rune {
		return slices.DeleteFunc([]rune(id), func(r rune) bool { return '0' <= r && r <= '9' })
	}
	return slices.Equal(letters(a), letters(b))
}

// metasByName returns where `ignore` can accept a finding about an item or a flag: on
// its declaration, and on the parts that hold, give or change it.
func (c *checker) metasByName() map[world.Name][]*level.Meta {
	w, metas := c.world, map[world.Name][]*level.Meta{}
	add := func(name world.Name, meta *level.Meta) {
		if len(meta.Ignore) > 0 {
			metas[name] = append(metas[name], meta)
		}
	}
	for i := range w.Level.Items {
		add(world.Held.Of(i), &w.Level.Items[i].Meta)
	}
	for i := range w.Level.Flags {
		add(world.On.Of(i), &w.Level.Flags[i].Meta)
	}
	for p := range w.Parts() {
		terms := w.Terms(p)
		for _, s := range terms.Gives {
			add(world.Held.Of(s.Item), w.Meta(p))
		}
		for _, change := range terms.Changes {
			add(world.On.Of(change.Flag), w.Meta(p))
		}
	}
	return metas
}
