package testlevel

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"

	"go.yaml.in/yaml/v4"

	"example.com/wayout/internal/format/write"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// Remark begins every comment that [Spelt] writes.
const Remark = "# 注释"

// Spelt returns a random level as the text of a file, in one of the ways in which designers write:
// JSON, or YAML in block and flow style with comments and aliases; in English or Chinese; with
// any line end; and with only those declarations that it cannot do without.
func Spelt(tb testing.TB, seed uint64, l *level.Level) string {
	tb.Helper()
	s := speller{Rand: rand.New(rand.NewPCG(seed, 1)), anchors: map[string]*yaml.Node{}}
	text, err := write.JSON(undeclared(*l))
	if err != nil {
		tb.Fatal(err)
	}
	if s.IntN(2) == 0 {
		text = regexp.MustCompile(`\b([rif][0-9])\b`).ReplaceAll(text, []byte("古老的 $1 𠮷"))
	}
	if s.IntN(5) > 0 {
		var root yaml.Node
		if err := yaml.Unmarshal(text, &root); err != nil {
			tb.Fatal(err)
		}
		s.flowDepth, s.aliases = 1+s.IntN(4), s.IntN(3) == 0
		s.restyle(root.Content[0], 0)
		if text, err = yaml.Marshal(&root); err != nil {
			tb.Fatal(err)
		}
	}
	if s.IntN(3) == 0 {
		text = append([]byte("\uFEFF"), bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))...)
	}
	return string(text)
}

// undeclared drops each declaration of an item or a flag without which a level means the same.
func undeclared(l level.Level) *level.Level {
	isValid := func(l level.Level) bool {
		_, err := world.Resolve(&l)
		return err == nil
	}
	for i, item := range slices.Backward(l.Items) {
		fewer := l
		if fewer.Items = slices.Delete(slices.Clone(l.Items), i, i+1); item.Max == nil && !item.Pinned && isValid(fewer) {
			l = fewer
		}
	}
	for i, flag := range slices.Backward(l.Flags) {
		fewer := l
		if fewer.Flags = slices.Delete(slices.Clone(l.Flags), i, i+1); !flag.Initial && flag.Lasts == 0 && isValid(fewer) {
			l = fewer
		}
	}
	return &l
}

type speller struct {
	*rand.Rand
	flowDepth int // from which lists and mappings are in brackets
	aliases   bool
	anchors   map[string]*yaml.Node // by what they hold
	remarks   int
}

func (s *speller) restyle(n *yaml.Node, depth int) {
	if n.Style = 0; n.Kind != yaml.ScalarNode && depth >= s.flowDepth {
		n.Style = yaml.FlowStyle
	} else if n.Tag == "!!str" && s.IntN(8) == 0 {
		n.Style = yaml.SingleQuotedStyle
	}
	for i, child := range n.Content {
		isKey := n.Kind == yaml.MappingNode && i%2 == 0
		if s.aliases && !isKey && s.alias(child) {
			continue
		}
		if s.restyle(child, depth+1); depth < s.flowDepth && !isKey && child.Kind == yaml.ScalarNode && s.IntN(3) == 0 {
			child.LineComment, s.remarks = fmt.Sprint(Remark, " ", s.remarks), s.remarks+1
		} else if depth < s.flowDepth && isKey && s.IntN(6) == 0 {
			child.HeadComment, s.remarks = fmt.Sprint(Remark, " ", s.remarks), s.remarks+1
		}
	}
}

// alias makes a value stand for an earlier one that is the same, if there is one.
func (s *speller) alias(n *yaml.Node) bool {
	content := contentOf(n)
	first := s.anchors[content]
	if first == nil || s.IntN(2) == 0 {
		s.anchors[content] = n
		return false
	}
	if first.Anchor == "" {
		first.Anchor = fmt.Sprint("a", first.Line, "-", first.Column)
	}
	*n = yaml.Node{Kind: yaml.AliasNode, Alias: first, Value: first.Anchor}
	return true
}

func contentOf(n *yaml.Node) string {
	content := fmt.Sprint(n.Tag, n.Value, "(")
	for _, child := range n.Content {
		content += contentOf(child)
	}
	return content + ")"
}
