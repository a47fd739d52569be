package draw

import (
	"slices"
	"strings"
)

// This file words a graph for the formats that have no icons and no badges.

func (p *Picture) heading() []string {
	return plainLines(p.title, p.caption)
}

func (p *Picture) nodeLines(n *node) []string {
	texts := slices.Concat([]string{n.tag, n.title}, p.rowLines(n.rows), []string{n.flaw})
	if n.badge != "" {
		texts = append(texts, p.subject.Pick("step ", "步骤 ")+n.badge)
	}
	if n.time != "" {
		texts = append(texts, p.subject.Pick("done at ", "完成于 ")+n.time)
	}
	return plainLines(texts...)
}

func (p *Picture) edgeLines(e *edge) []string {
	return plainLines(append(p.rowLines(e.rows), e.flaw)...)
}

func (p *Picture) rowLines(rows []row) (texts []string) {
	for _, r := range rows {
		var lead string
		switch r.icon {
		case lockIcon:
			lead = p.subject.Pick("needs ", "需要 ")
		case spendIcon:
			lead = p.subject.Pick("uses up ", "消耗 ")
		case keyIcon, itemIcon:
			lead = "• "
		case actionIcon:
			lead = p.subject.Pick("do: ", "行动：")
		case guardIcon:
			lead = p.subject.Pick("guard: ", "守卫：")
		}
		texts = append(texts, lead+r.text)
	}
	return texts
}

// plainLines drops the empty texts, and wraps the long ones.
func plainLines(texts ...string) (wrapped []string) {
	for _, text := range texts {
		some, _ := rowFont().wrap(oneLine(text), 320, 6)
		wrapped = append(wrapped, some...)
	}
	return wrapped
}

// plainPen returns one pen that stands for an edge's line and its highlighter.
func (e *edge) plainPen() pen {
	line := e.pen
	if e.glow != "" {
		line.width = 4
	}
	if e.flaw != "" {
		line.colour = danger
	}
	return line
}

func joinEscaped(texts []string, escape func(string) string, separator string) string {
	escaped := make([]string, len(texts))
	for i, text := range texts {
		escaped[i] = escape(text)
	}
	return strings.Join(escaped, separator)
}
