// Package catalog holds everything that wayout says to people, in every language
// that it speaks. No other package contains a sentence for a user.
//
// An [Entry] is one phrase, and its Go name is its id. With its arguments it is a
// [Text], which stays data until a [Printer] words it for a reader:
//
//	var NoSuchRoom = &Entry{En: "there is no room %q", Zh: "没有叫“%s”的房间"}
//
//	text := catalog.NoSuchRoom.With("attic")
//	catalog.Printer{Lang: catalog.Chinese}.Sprint(text)
//
// A Text may be an argument of another, so a sentence can hold a phrase or a list
// and each language still orders the whole in its own way. Logic asks [Is] which
// entry a text is, and never reads the words.
//
// The entries are in the files named words_*.go, one for each topic. The package
// is in the lowest layer because all the others have mistakes to report.
package catalog

// A Text is something to say, in no language yet. A nil Text says nothing.
type Text interface {
	in(Printer) string
}

// An Entry is one phrase in every language. The wordings are formats of package
// fmt, which may reorder the arguments as in %[2]s. An Entry that takes no
// arguments is a [Text] as it stands.
type Entry struct {
	En string
	// EnOne, if set, is used in place of En when the first argument that is an int is 1.
	EnOne string
	Zh    string
	// Meaning tells apart two entries that are the same in English.
	Meaning string
}

// With gives an entry its arguments: strings, numbers, texts and errors.
func (e *Entry) With(args ...any) Text { return &phrase{e, args} }

// A phrase is an entry with its arguments.
type phrase struct {
	entry *Entry
	args  []any
}

// Is reports whether a text is an entry, with any arguments.
func Is(t Text, e *Entry) bool {
	p, hasArgs := t.(*phrase)
	return hasArgs && p.entry == e || t == Text(e)
}

// Verbatim is text that is the same in every language, such as a designer's name
// for a room.
type Verbatim string

func (v Verbatim) in(Printer) string { return string(v) }

// An Option is the name of a field of the library's options, such as "MinTime". The
// command prints it as a flag, and the workbench as the label of a control.
type Option string

func (o Option) in(p Printer) string {
	if p.OptionName == nil {
		return string(o)
	}
	return p.OptionName(string(o))
}

// Settings are some options with their values. The command prints them side by side, as they
// are typed, and the workbench as a list.
type Settings []Text

func (s Settings) in(p Printer) string {
	if p.ListsSettings {
		return p.Sprint(And(s...))
	}
	return p.Sprint(Join(Verbatim(" "), s...))
}

// An OptionValue is one of the words that an [Option] can be set to, such as "linear".
// The command prints it as it is typed, and the workbench as its list shows it.
type OptionValue string

func (v OptionValue) in(p Printer) string {
	if p.ValueName == nil {
		return string(v)
	}
	return p.ValueName(string(v))
}

// Styled returns a text that is passed through a function, such as a colour,
// once it has been worded.
func Styled(t Text, style func(string) string) Text { return &styled{t, style} }

type styled struct {
	text  Text
	style func(string) string
}

func (s *styled) in(p Printer) string { return s.style(p.Sprint(s.text)) }
