package document

import (
	"strings"
	"unicode/utf8"
	"unsafe"

	"go.yaml.in/yaml/v4"

	"example.com/wayout/internal/format/read"
	"example.com/wayout/level"
)

// This file describes a document as it is written, for package amend. The parsers say
// where each value begins, and where it ends is found by reading on from there.

// A Node is a value as it stands in the text. Its offsets count bytes.
type Node struct {
	Form    Form
	Text    string  // of a scalar
	Entries []*Node // of a list; of a mapping, each key and then its value
	Target  *Node   // of an alias

	Lead       int // where it begins, with any anchor or tag
	Start, End int // of the value itself; a Blank has no length, and follows its colon

	Flow   bool // a list or mapping that is in brackets, or within brackets
	Shared bool // some alias stands for it
	Merge  bool // it is the key `<<`
}

// A Form says what kind of value a [Node] is.
type Form uint8

// The forms.
const (
	Blank Form = iota // nothing is written, or null
	Scalar
	List
	Mapping
	Alias
)

// Spans parses a file whose Format is "yaml" or "json". It also reports whether the
// text is JSON, as that of a YAML file may be. The root is nil if the text is neither.
func Spans(f *read.File) (root *Node, isJSON bool) {
	s := spanner{File: f, cursor: read.NewCursor(f.Text), made: map[*yaml.Node]*Node{}}
	if LooksLikeJSON(f.Text) {
		if t, mistake := parseJSON(f); mistake == nil && f.Take(f.Scratch, len(t.nodes)*int(unsafe.Sizeof(Node{})+8)) {
			return s.fromJSON(t.root()), true
		}
	}
	parsed := loadYAML(f)
	if parsed == nil {
		return nil, false
	}
	if strings.ContainsAny(f.Text, otherBreaks) {
		s.cursor = read.NewCursor(withPlainBreaks(f.Text))
	}
	if root = s.fromYAML(parsed, 0); s.lost {
		return nil, false
	}
	return root, false
}

// otherBreaks are the characters besides "\n" at which the YAML library begins a new line.
const otherBreaks = "\u0085\u2028\u2029"

// withPlainBreaks makes each of the otherBreaks end in "\n". All offsets stay as they are.
func withPlainBreaks(text string) string {
	return strings.NewReplacer("\u0085", " \n", "\u2028", "  \n", "\u2029", "  \n").Replace(text)
}

type spanner struct {
	*read.File
	cursor read.Cursor
	made   map[*yaml.Node]*Node // the values that have an anchor
	lost   bool                 // the text was not what the parser had said
}

func (s *spanner) fromJSON(v value) *Node {
	start := s.cursor.Seek(v.at())
	n := &Node{Form: Scalar, Text: v.text(), Lead: start, Start: start, End: start + len(v.text())}
	switch v.kind() {
	case null, nullWord:
		n.Form, n.End = Blank, start+len("null")
	case plain:
	case quoted:
		n.End = s.endOfQuoted(start)
	case list, mapping:
		if n.Form, n.Flow, n.End = List, true, start+1; v.kind() == mapping {
			n.Form = Mapping
		}
		for entry := range v.entries() {
			n.Entries = append(n.Entries, s.fromJSON(entry))
			n.End = n.Entries[len(n.Entries)-1].End
		}
		n.End = SkipGap(s.Text, n.End, ",") + 1
	}
	return n
}

// fromYAML describes a value that comes after an offset.
func (s *spanner) fromYAML(y *yaml.Node, after int) *Node {
	n := &Node{Form: Scalar, Text: y.Value, Flow: y.Style&yaml.FlowStyle != 0, Merge: isMergeKey(y)}
	if y.Anchor != "" {
		s.made[y] = n
	}
	if y.Kind == yaml.ScalarNode && y.Value == "" && y.Style == 0 && y.Anchor == "" {
		if next := SkipGap(s.Text, after, ""); strings.HasPrefix(s.Text[next:], ":") {
			after = next + 1
		}
		n.Form, n.Lead, n.Start, n.End = Blank, after, after, after
		return n
	}
	n.Lead = s.cursor.Seek(level.Position{Line: y.Line, Column: y.Column})
	n.Start = s.skipProperties(y, n.Lead)
	switch y.Kind {
	case yaml.AliasNode:
		n.Form, n.Target, n.End = Alias, s.made[y.Alias], n.Start+len("*")+len(y.Value)
		n.Target.Shared = true
	case yaml.ScalarNode:
		if n.End = s.endOfScalar(y, n); scalarKind(y) == null || scalarKind(y) == nullWord && y.Style == 0 {
			n.Form = Blank
		}
	case yaml.SequenceNode, yaml.MappingNode:
		s.fillCollection(n, y)
	case yaml.DocumentNode, yaml.StreamNode:
	}
	if n.End > len(s.Text) || n.Lead < after {
		s.lost, n.End = true, len(s.Text)
	}
	return n
}

func (s *spanner) fillCollection(n *Node, y *yaml.Node) {
	opener := "["
	if n.Form = List; y.Kind == yaml.MappingNode {
		n.Form, opener = Mapping, "{"
	}
	bracketed := n.Flow && strings.HasPrefix(s.Text[n.Start:], opener) // the pair in `[coin: 2]` is not
	if n.End = n.Lead; bracketed {
		n.End = n.Start + 1
	}
	for _, child := range y.Content {
		n.Entries = append(n.Entries, s.fromYAML(child, n.End))
		n.End = n.Entries[len(n.Entries)-1].End
	}
	if bracketed {
		n.End = SkipGap(s.Text, n.End, ",") + 1
	}
}

// skipProperties returns where a value begins, after its anchor and its tag.
func (s *spanner) skipProperties(y *yaml.Node, i int) int {
	anchor, tag := y.Anchor != "", y.Style&yaml.TaggedStyle != 0
	for (anchor || tag) && i < len(s.Text) {
		if anchor && s.Text[i] == '&' {
			i, anchor = i+len("&")+len(y.Anchor), false
		} else if length := strings.IndexAny(s.Text[i:], " \t\n"); tag && s.Text[i] == '!' && length > 0 {
			i, tag = i+length, false
		} else {
			break
		}
		if y.Kind != yaml.ScalarNode || y.Value != "" || y.Style&^yaml.TaggedStyle != 0 { // else no value follows
			i = SkipGap(s.Text, i, "")
		}
	}
	return min(i, len(s.Text))
}

func (s *spanner) endOfScalar(y *yaml.Node, n *Node) int {
	if y.Style&(yaml.DoubleQuotedStyle|yaml.SingleQuotedStyle) != 0 {
		return s.endOfQuoted(n.Start)
	}
	end := n.Start
	if y.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
		header, _, _ := strings.Cut(s.Text[end:], "\n")
		end += len(header)
	}
	for word := range strings.FieldsSeq(y.Value) { // which may be on several lines
		gap := strings.Index(s.Text[end:], word)
		if gap < 0 || strings.TrimSpace(s.Text[end:end+gap]) != "" {
			s.lost = true
			return end
		}
		end += gap + len(word)
	}
	for { // YAML counts a full-width space as part of a value
		r, size := utf8.DecodeRuneInString(s.Text[end:])
		if r != '　' {
			return end
		}
		end += size
	}
}

func (s *spanner) endOfQuoted(start int) int {
	for i := start + 1; i < len(s.Text); i++ {
		switch c, quote := s.Text[i], s.Text[start]; {
		case quote == '"' && c == '\\', quote == '\'' && strings.HasPrefix(s.Text[i:], "''"):
			i++
		case c == quote:
			return i + 1
		}
	}
	s.lost = true
	return len(s.Text)
}

// SkipGap returns the offset of the first byte from i on that is not white space, part of
// a comment of YAML or JSON, or one of some signs. The offset i must lie between two values.
func SkipGap(text string, i int, signs string) int {
	for i < len(text) {
		switch c := text[i]; {
		case c == ' ', c == '\t', c == '\n', strings.IndexByte(signs, c) >= 0:
			i++
		case c == '#':
			line, _, _ := strings.Cut(text[i:], "\n")
			i += len(line)
		case read.CommentLength(text[i:]) > 0:
			i += read.CommentLength(text[i:])
		default:
			return i
		}
	}
	return i
}
