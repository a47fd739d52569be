package catalog

// An Error is an error whose words are in the catalogue, so that a [Printer] can
// say it in any language. Its Error method speaks English, unless it comes from
// [Printer.Localize].
type Error interface {
	error
	Text() Text
}

// Err returns an entry, with its arguments, as an [Error]. It wraps those of them
// that are errors.
func (e *Entry) Err(args ...any) error {
	var causes []error
	for _, arg := range args {
		if cause, ok := arg.(error); ok {
			causes = append(causes, cause)
		}
	}
	return &textError{text: e.With(args...), causes: causes}
}

// AsError returns a text as an [Error] that wraps the causes, without showing them.
func AsError(t Text, causes ...error) error { return &textError{text: t, causes: causes} }

// OfError returns what an error says. That is [Verbatim] unless it is an [Error].
func OfError(err error) Text {
	if e, ok := err.(Error); ok { // not errors.As, which would drop the words of a wrapper
		return e.Text()
	}
	return Verbatim(err.Error())
}

// Localize returns an error that wraps err and reads as p words it. An error that
// is no [Error], or is in p's words already, is returned as it is.
func (p Printer) Localize(err error) error {
	if e, ok := err.(Error); ok && p.Sprint(e.Text()) != err.Error() {
		return &textError{e.Text(), p, []error{err}}
	}
	return err
}

type textError struct {
	text    Text
	printer Printer
	causes  []error
}

func (e *textError) Error() string   { return e.printer.Sprint(e.text) }
func (e *textError) Text() Text      { return e.text }
func (e *textError) Unwrap() []error { return e.causes }
