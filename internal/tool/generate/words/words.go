// Package words names the parts of a generated level, in English or Chinese.
//
// The names are in the text files beside this one. A line in brackets opens a
// list, and may say which list of qualifiers goes with it. Every other line is
// an entry: its fields, parted by "|", in English and in Chinese by turns. The list
// "phrases" holds the formats into which [Book.Say] puts names.
//
// These words are the content of levels and not messages, so they are not in package
// catalog. Changing a list changes the levels that seeds give.
package words

import (
	"embed"
	"fmt"
	"io/fs"
	"strconv"
	"strings"
	"sync"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/tool/generate/dice"
)

//go:embed *.txt
var files embed.FS

type list struct {
	qualifiers string
	entries    [][]string
}

// lists returns the lists by their titles. It reads them on first use.
var lists = sync.OnceValue(func() map[string]*list {
	byTitle := map[string]*list{}
	names, _ := fs.Glob(files, "*.txt") // neither call can fail on embedded files
	for _, name := range names {
		data, _ := files.ReadFile(name)
		var open *list
		for line := range strings.Lines(string(data)) {
			if line = strings.TrimSpace(line); strings.HasPrefix(line, "[") {
				title, qualifiers, _ := strings.Cut(strings.Trim(line, "[]"), ": ")
				open = &list{qualifiers: qualifiers}
				byTitle[title] = open
			} else if line != "" {
				open.entries = append(open.entries, strings.Split(line, " | "))
			}
		}
	}
	return byTitle
})

// A Book gives out the names for one level. The language changes the words and
// nothing else.
type Book struct {
	lang  catalog.Lang
	dice  *dice.Dice
	decks map[string]*deck
	space string // what the language puts between words
}

// A deck is a list being dealt.
type deck struct {
	*list
	order []int
	dealt int
}

// An Entry is a name, and the words that go with it.
type Entry struct {
	Name string
	// Again says that the list has been through once, so that its words were seen before.
	Again bool

	fields         []string
	lang           catalog.Lang
	prefix, suffix string // what sets this round through the list apart
}

// Field returns the entry's words in a column. The bare name is column 0.
func (e Entry) Field(column int) string {
	if 2*column >= len(e.fields) {
		return ""
	}
	return e.fields[2*column+int(e.lang)]
}

// Qualified returns a column made as unique as the name is.
func (e Entry) Qualified(column int) string { return e.prefix + e.Field(column) + e.suffix }

// Open returns a book whose lists are shuffled by d.
func Open(lang catalog.Lang, d *dice.Dice) *Book {
	b := &Book{lang: lang, dice: d, decks: map[string]*deck{}}
	b.space = b.Say("%s %s", "", "")
	return b
}

// Draw returns a name from a list that the book has not given before. Once the
// list is used up it is dealt again with a qualifier, "flooded cellar", and
// once those are used up, with a number as well.
func (b *Book) Draw(title string) Entry {
	d := b.deck(title)
	round, turn := d.dealt/len(d.order), d.dealt%len(d.order)
	if d.dealt++; turn == 0 {
		dice.Shuffle(b.dice, d.order)
	}
	e := Entry{Again: round > 0, fields: d.entries[d.order[turn]], lang: b.lang}
	if round > 0 && d.qualifiers != "" {
		qualifiers := lists()[d.qualifiers].entries
		e.prefix = qualifiers[(round-1)%len(qualifiers)][b.lang] + b.space
		if again := (round - 1) / len(qualifiers); again > 0 {
			e.suffix = b.space + strconv.Itoa(again+1)
		}
	}
	e.Name = e.Qualified(0)
	return e
}

func (b *Book) deck(title string) *deck {
	d := b.decks[title]
	if d == nil {
		d = &deck{list: lists()[title]}
		d.order = make([]int, len(d.entries))
		for i := range d.order {
			d.order[i] = i
		}
		b.decks[title] = d
	}
	return d
}

// List joins one or more names as a sentence lists them.
func (b *Book) List(names []string) string {
	switch len(names) {
	case 1:
		return names[0]
	case 2:
		return b.Say("%s and %s", names[0], names[1])
	}
	return b.Say("%s, %s", names[0], b.List(names[1:]))
}

// Say fills in a phrase, given by its English, in the book's language.
func (b *Book) Say(english string, args ...any) string {
	for _, phrase := range lists()["phrases"].entries {
		if phrase[catalog.English] == english {
			return fmt.Sprintf(phrase[b.lang], args...)
		}
	}
	panic("words: no phrase " + english)
}
