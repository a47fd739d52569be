package workbench

import (
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/editable"
	"example.com/wayout/internal/wording/narrate"
)

// An Outline is what the page's grid and controls need to know of a text.
type Outline struct {
	Separator string    `json:"separator,omitempty"` // between its cells, if it has the headings of a sheet
	Settings  *Settings `json:"settings,omitempty"`  // nil unless it is a valid level
}

// Settings are a level's own values of what a request may replace.
type Settings struct {
	Players   int      `json:"players"`
	TimeLimit string   `json:"time_limit,omitempty"` // in words
	Options   []Option `json:"options,omitempty"`
}

// An Option is one of a level's options, with its value as a file spells it.
type Option struct {
	ID    string `json:"id"`
	Value string `json:"value"`
}

// Describe outlines a text, which need not be a valid level. It does no search.
func Describe(c Call, in LevelText) (outline Outline, _ error) {
	if len(in.Workbook) == 0 {
		outline.Separator = editable.Separator(in.Source)
	}
	in.Players, in.TimeLimit, in.Set = 0, "", nil
	if p, err := in.read(c); err == nil {
		l := p.Level()
		outline.Settings = &Settings{Players: max(l.Players, 1)}
		if l.TimeLimit != nil {
			outline.Settings.TimeLimit = c.Printer().Sprint(narrate.Unit(l.Unit).Span(*l.TimeLimit))
		}
		for _, o := range l.Options {
			outline.Settings.Options = append(outline.Settings.Options, Option{o.ID, o.Text()})
		}
	}
	return outline, c.Err()
}

// controlName calls an option of reading by the label of its control in the page, and
// any other as the host does.
func (c Call) controlName(option string) string {
	labels := map[string]string{"TimeLimit": "settings.timeLimit", "TimeLimitText": "settings.timeLimit", "Set": "settings.options", "Encoding": "encoding.choose"}
	if key, hasControl := labels[option]; hasControl {
		return c.Printer().Say(catalog.Quoted, catalog.PageWords[key])
	} else if c.OptionName != nil {
		return c.OptionName(option)
	}
	return option
}
