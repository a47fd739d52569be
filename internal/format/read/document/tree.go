package document

import (
	"iter"
	"strings"
	"unsafe"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/level"
)

// A tree holds a YAML or JSON document as one slice without pointers, each
// value followed by what it contains. Aliases and merge keys are expanded.
type tree struct {
	nodes  []node
	source string
	texts  []string // scalars that are not a piece of source

	// nullIsName says that the word null is used as an id, so that it means that
	// id wherever one can stand.
	nullIsName bool

	// comments has, by the place of a plain scalar, a comment that may be the rest of it.
	comments map[level.Position]string
}

type node struct {
	kind         kind
	marks        marks
	line, column int32

	// Of a scalar, its bytes in source, or with inTexts its index in texts.
	// Of a list or mapping, the number of entries and the index after its last node.
	from, to int32
}

const nodeBytes = int(unsafe.Sizeof(node{}))

type kind uint8

const (
	null     kind = iota
	nullWord      // YAML's null written out, which may also be an id
	plain         // a scalar without quotes
	quoted
	list
	mapping // its entries are pairs of nodes
)

type marks uint8

const (
	inTexts  marks = 1 << iota
	inBraces       // a mapping in YAML's flow style
	noColon        // the null value of a key that stands alone in braces
	tagged         // YAML with a tag; a scalar's text is then its spelling, tag included
)

// A value is one node of a tree.
type value struct {
	*tree
	index int32
}

func (t *tree) root() value { return value{t, 0} }

// add appends a scalar whose text is not a piece of the source.
func (t *tree) add(n node, text string) {
	n.marks |= inTexts
	n.from = int32(len(t.texts))
	t.nodes, t.texts = append(t.nodes, n), append(t.texts, text)
}

func (v value) kind() kind        { return v.nodes[v.index].kind }
func (v value) is(m marks) bool   { return v.nodes[v.index].marks&m != 0 }
func (v value) isScalar() bool    { return v.kind() < list }
func (v value) len() int          { return int(v.nodes[v.index].from) }
func (v value) isEmptyText() bool { return v.kind() == null || v.isScalar() && v.text() == "" }

func (v value) at() level.Position {
	n := &v.nodes[v.index]
	return level.Position{Line: int(n.line), Column: int(n.column)}
}

// text returns a scalar as it is spelt, and "" for anything else.
func (v value) text() string {
	switch n := &v.nodes[v.index]; {
	case n.kind >= list:
		return ""
	case n.marks&inTexts != 0:
		return v.texts[n.from]
	default:
		return v.source[n.from:n.to]
	}
}

// name returns a scalar without the full-width spaces that YAML leaves around it.
func (v value) name() string {
	if v.kind() == plain {
		return strings.TrimSpace(v.text())
	}
	return v.text()
}

// next returns the value after v and all that v contains.
func (v value) next() value {
	if n := &v.nodes[v.index]; n.kind >= list {
		return value{v.tree, n.to}
	}
	return value{v.tree, v.index + 1}
}

// entries yields the entries of a list.
func (v value) entries() iter.Seq[value] {
	return func(yield func(value) bool) {
		end := v.next().index
		for entry := (value{v.tree, v.index + 1}); entry.index < end && yield(entry); entry = entry.next() {
		}
	}
}

// pairs yields the keys and values of a mapping.
func (v value) pairs() iter.Seq2[value, value] {
	return func(yield func(key, value value) bool) {
		end := v.next().index
		for key := (value{v.tree, v.index + 1}); key.index < end; {
			val := key.next()
			if !yield(key, val) {
				return
			}
			key = val.next()
		}
	}
}

// shape names the form of a value for a message.
func (v value) shape() catalog.Text {
	switch v.kind() {
	case null:
		return catalog.ShapeNothing
	case list:
		return catalog.ShapeList
	case mapping:
		return catalog.ShapeMapping
	case nullWord, plain, quoted:
	}
	return catalog.ShapeScalar.With(read.Brief(v.text()))
}
