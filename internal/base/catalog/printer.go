package catalog

import (
	"fmt"
	"slices"
	"sync"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	textcatalog "golang.org/x/text/message/catalog"
)

// A Printer words texts for one reader. The zero Printer speaks English and calls
// options by their names in Go. It is safe for concurrent use.
type Printer struct {
	Lang Lang
	// OptionName, if not nil, says what the reader knows an [Option] as.
	OptionName func(option string) string
	// ValueName, if not nil, does the same for an [OptionValue].
	ValueName func(value string) string
	// ListsSettings words [Settings] as a list, for a reader who has set them in a form.
	ListsSettings bool
}

// Sprint words a text.
func (p Printer) Sprint(t Text) string {
	if t == nil {
		return ""
	}
	return t.in(p)
}

// Say words an entry with its arguments.
func (p Printer) Say(e *Entry, args ...any) string { return p.Sprint(e.With(args...)) }

// SprintEach words each of some texts.
func (p Printer) SprintEach(texts []Text) []string {
	var words []string
	for _, t := range texts {
		words = append(words, p.Sprint(t))
	}
	return words
}

func (e *Entry) in(p Printer) string { return (&phrase{entry: e}).in(p) }

func (ph *phrase) in(p Printer) string {
	args := slices.Clone(ph.args)
	for i, arg := range args {
		switch arg := arg.(type) {
		case nil:
			args[i] = ""
		case Text:
			args[i] = arg.in(p)
		case error:
			args[i] = OfError(arg).in(p)
		case int:
			args[i] = count(arg)
		case int64, uint64, float64:
			args[i] = number{arg}
		}
	}
	c := compiled()
	return c.printers[p.Lang].Sprintf(c.key(ph), args...)
}

// A compiledEntries holds the entries that have been used so far, in the form that
// package message works on. A run says few of them, so it compiles no others.
type compiledEntries struct {
	builder  *textcatalog.Builder
	printers []*message.Printer // by Lang
	keys     sync.Map           // from *Entry to its key in builder
}

var compiled = sync.OnceValue(func() *compiledEntries {
	c := &compiledEntries{builder: textcatalog.NewBuilder()}
	for _, tag := range []language.Tag{English: language.English, Chinese: language.Chinese} {
		c.printers = append(c.printers, message.NewPrinter(tag, message.Catalog(c.builder)))
	}
	return c
})

// key returns the key of a phrase's entry, which it compiles on first use.
func (c *compiledEntries) key(ph *phrase) string {
	e := ph.entry
	if key, ok := c.keys.Load(e); ok {
		return key.(string)
	}
	key, english := e.Meaning+e.En, textcatalog.Message(textcatalog.String(e.En))
	if e.EnOne != "" {
		counted := slices.IndexFunc(ph.args, func(arg any) bool { _, ok := arg.(int); return ok })
		english = plural.Selectf(counted+1, "", plural.One, e.EnOne, plural.Other, e.En)
	}
	// The package's tests word every entry, so none fails to compile.
	_ = c.builder.Set(language.English, key, english)
	_ = c.builder.SetString(language.Chinese, key, e.Zh)
	c.keys.Store(e, key)
	return key
}

// A number prints as package fmt would. Package message would group its digits,
// and "1,200" is not how a level or a flag spells a number.
type number struct{ value any }

func (n number) Format(f fmt.State, verb rune) { fmt.Fprintf(f, fmt.FormatString(f, verb), n.value) }

// A count is a [number] that can choose between singular and plural.
type count int

func (n count) Format(f fmt.State, verb rune) { number{int(n)}.Format(f, verb) }

func (n count) PluralForm(tag language.Tag, _ int) (plural.Form, int) {
	return plural.Cardinal.MatchPlural(tag, max(int(n), -int(n)), 0, 0, 0, 0), int(n)
}
