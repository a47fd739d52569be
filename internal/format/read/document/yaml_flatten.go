package document

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/files"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/level"
)

// A flattener copies the library's nodes into a tree.
type flattener struct {
	*read.File
	*tree
	cursor  read.Cursor
	hasTags bool
	hasHash bool
	marked  map[*yaml.Node]marks

	anchors map[*yaml.Node]extent // of the anchored values that are complete
	aliased extent                // of all aliases so far
	visits  int                   // mappings visited, which numbers them
}

// An extent is the size of a value with its aliases expanded.
type extent struct{ values, bytes int }

func (e extent) plus(other extent) extent {
	return extent{e.values + other.values, e.bytes + other.bytes}
}

// flattenYAML returns nil after a mistake or at a limit.
func flattenYAML(f *read.File, root *yaml.Node) *tree {
	c := flattener{
		File: f, tree: &tree{comments: map[level.Position]string{}}, cursor: read.NewCursor(f.Text),
		hasTags: strings.Contains(f.Text, "!"), hasHash: strings.Contains(f.Text, " #"),
		marked: map[*yaml.Node]marks{}, anchors: map[*yaml.Node]extent{},
	}
	size, ok := c.measure(root)
	if !ok || !f.Take(f.Scratch, size.values*(nodeBytes+16)) {
		return nil
	}
	c.nodes, c.texts = make([]node, 0, size.values), make([]string, 0, size.values)
	if !c.flatten(root, root, 1) {
		return nil
	}
	return c.tree
}

// measure returns the size that a value will have once its aliases are expanded. It
// visits each node once, in the order of the file, and on the way marks what only
// the source shows: a lone "!", a key in braces that has no colon, and a comment that
// may be the rest of a name.
func (c *flattener) measure(n *yaml.Node) (size extent, ok bool) {
	if n.Kind == yaml.AliasNode {
		return c.measureAlias(n)
	}
	if c.hasTags {
		c.annotateTag(n)
	}
	if c.hasHash && n.Kind == yaml.ScalarNode && n.Style == 0 {
		c.noteComment(n)
	}
	size = extent{1, len(n.Value)}
	braced := n.Kind == yaml.MappingNode && n.Style&yaml.FlowStyle != 0
	for i, child := range n.Content {
		if braced && i%2 == 1 && child.Kind == yaml.ScalarNode && child.Value == "" && child.Style == 0 && c.lacksColon(n.Content[i-1]) {
			c.marked[child] |= noColon
		}
		inner, ok := c.measure(child)
		if !ok {
			return size, false
		}
		size = size.plus(inner)
	}
	if n.Anchor != "" {
		c.anchors[n] = size
	}
	return size, c.Going()
}

func (c *flattener) measureAlias(n *yaml.Node) (extent, bool) {
	size, complete := c.anchors[n.Alias]
	c.aliased = c.aliased.plus(size)
	if !complete {
		c.Mistakes.Add(placeOf(n), catalog.YAMLAliasInItself.With(n.Value), catalog.YAMLMoveAlias)
	} else if c.aliased.values > maxAliased || c.aliased.bytes > files.MaxSize {
		c.Mistakes.Add(placeOf(n), catalog.YAMLAliasesTooLarge, catalog.YAMLFewerAliases)
	}
	return size, c.Mistakes.Empty()
}

func (c *flattener) lacksColon(key *yaml.Node) bool {
	after, isPlain := strings.CutPrefix(c.Text[c.cursor.Seek(placeOf(key)):], key.Value)
	return isPlain && !strings.HasPrefix(strings.TrimLeft(after, " \t\n"), ":")
}

// annotateTag puts a tag back into the text of its scalar. A lone "!" leaves
// no trace in a node, so only the source shows it.
func (c *flattener) annotateTag(n *yaml.Node) {
	if n.Style&yaml.TaggedStyle != 0 {
		if !slices.Contains([]string{"!!str", "!!int", "!!float", "!!bool", "!!null", "!!seq", "!!map"}, n.Tag) {
			n.Value = strings.TrimSpace(n.Tag + " " + n.Value)
			c.marked[n] |= tagged
		}
	} else if n.Kind == yaml.ScalarNode && strings.HasPrefix(c.Text[c.cursor.Seek(placeOf(n)):], "!") {
		n.Value = "!" + n.Value
		c.marked[n] |= tagged
	}
}

// flatten appends n, giving it the position of place.
func (c *flattener) flatten(n, place *yaml.Node, depth int) bool {
	if n.Kind == yaml.AliasNode {
		n = n.Alias
	}
	if !c.Going() {
		return false
	}
	flat := node{line: int32(place.Line), column: int32(place.Column), marks: c.marked[n]}
	if n.Kind == yaml.ScalarNode {
		flat.kind = scalarKind(n)
		c.add(flat, n.Value)
		return true
	}
	if depth > read.MaxDepth {
		c.Mistakes.Add(placeOf(place), catalog.NestedTooDeep, catalog.FlattenValues)
		return false
	}
	index, ok := len(c.nodes), false
	c.nodes = append(c.nodes, flat)
	if n.Kind == yaml.SequenceNode {
		flat.kind, flat.from = list, int32(len(n.Content))
		ok = !slices.ContainsFunc(n.Content, func(entry *yaml.Node) bool { return !c.flattenName(entry, depth+1) })
	} else {
		if flat.kind = mapping; n.Style&yaml.FlowStyle != 0 {
			flat.marks |= inBraces
		}
		ok = c.flattenPairs(n, nil, &flat.from, depth)
	}
	flat.to = int32(len(c.nodes))
	c.nodes[index] = flat
	return ok
}

func scalarKind(n *yaml.Node) kind {
	switch {
	case n.Style&^yaml.TaggedStyle != 0 || n.Style != 0 && n.Tag == "!!str":
		return quoted
	case n.Value == "" || n.Value == "~":
		return null
	case n.Value == "null" || n.Value == "Null" || n.Value == "NULL":
		return nullWord
	}
	return plain
}

// flattenName appends a key or an entry of a list, where the word null can
// only be a name.
func (c *flattener) flattenName(n *yaml.Node, depth int) bool {
	c.nullIsName = c.nullIsName || n.Kind == yaml.ScalarNode && scalarKind(n) == nullWord
	return c.flatten(n, n, depth)
}

func isMergeKey(n *yaml.Node) bool {
	return n.Kind == yaml.ScalarNode && n.Style == 0 && n.Value == "<<"
}

// flattenPairs appends and counts the pairs of a mapping, with those that it
// merges. When n is itself being merged, owners says which visit gives each
// key its value: the nearest that has one.
func (c *flattener) flattenPairs(n *yaml.Node, owners map[string]int, count *int32, depth int) bool {
	c.visits++
	visit := c.visits
	if owners == nil && slices.ContainsFunc(n.Content, isMergeKey) {
		owners = map[string]int{}
	}
	for i := 0; owners != nil && i < len(n.Content); i += 2 {
		if name := mergeName(n.Content[i]); owners[name] == 0 {
			owners[name] = visit
		}
	}
	for i := 0; i < len(n.Content); i += 2 {
		key, val := n.Content[i], n.Content[i+1]
		var ok bool
		switch {
		case isMergeKey(key):
			ok = c.merge(val, owners, count, depth)
		case owners != nil && owners[mergeName(key)] != visit:
			ok = c.Going()
		default:
			*count++
			ok = c.flattenName(key, depth+1) && c.flatten(val, val, depth+1)
		}
		if !ok {
			return false
		}
	}
	return true
}

func (c *flattener) merge(n *yaml.Node, owners map[string]int, count *int32, depth int) bool {
	switch n.Kind {
	case yaml.AliasNode:
		return c.merge(n.Alias, owners, count, depth)
	case yaml.MappingNode:
		return c.flattenPairs(n, owners, count, depth)
	case yaml.SequenceNode:
		return !slices.ContainsFunc(n.Content, func(entry *yaml.Node) bool { return !c.merge(entry, owners, count, depth) })
	case yaml.ScalarNode, yaml.DocumentNode, yaml.StreamNode:
	}
	c.Mistakes.Add(placeOf(n), catalog.YAMLMergesNoMapping, catalog.WriteItLike.With("<<: *defaults"))
	return false
}

// mergeName is the same for keys that are the same field or id.
func mergeName(key *yaml.Node) string {
	if key.Kind == yaml.AliasNode {
		key = key.Alias
	}
	if name := read.FieldKey(key.Value); name == "oneway" || name == "timelimit" {
		return name
	}
	return ident.Key(key.Value)
}
