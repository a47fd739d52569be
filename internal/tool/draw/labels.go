package draw

import (
	"slices"

	"example.com/wayout/internal/base/catalog"
)

// This file words a graph for the formats that have no icons and no badges.

func (p *Picture) nodeLines(n *node) []string {
	texts := slices.Concat([]string{n.tag, n.title}, p.rowLines(n.rows), []string{n.flaw})
	if n.badge != "" {
		texts = append(texts, p.subject.numbered(n.badge))
	}
	if n.time != "" {
		texts = append(texts, p.subject.Say(catalog.RowDoneAt, n.time))
	}
	return plainLines(texts...)
}

// numbered says what the numbers on a badge are.
func (s *subject) numbered(badge string) string {
	if s.stops != nil {
		return s.Say(catalog.RowStop, badge)
	}
	return s.Say(catalog.RowStep, badge)
}

func (p *Picture) edgeLines(e *edge) []string {
	return plainLines(append(p.rowLines(e.rows), e.flaw)...)
}

func (p *Picture) rowLines(rows []row) (texts []string) {
	for _, r := range rows {
		text := r.text
		switch r.icon {
		case lockIcon:
			text = p.subject.Say(catalog.LockNeeds, text)
		case spendIcon:
			text = p.subject.Say(catalog.RowUsesUp, text)
		case keyIcon, itemIcon, decoyIcon:
			text = "• " + text
		case givesIcon:
			text = "→ " + text
		case actionIcon:
			text = p.subject.Say(catalog.RowDo, text)
		case guardIcon:
			text = p.subject.Say(catalog.RowGuard, text)
		case noIcon, blankIcon, flagIcon, personIcon, clockIcon, roomIcon:
		}
		texts = append(texts, text)
	}
	return texts
}

// plainLines drops the empty texts, and wraps the long ones.
func plainLines(texts ...string) (wrapped []string) {
	for _, text := range texts {
		wrapped = append(wrapped, rowFont().block(text, 320)...)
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
