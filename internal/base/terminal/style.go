package terminal

// A Style colours text if it is true, and leaves it alone if it is false.
type Style bool

// Bold marks headings and names.
func (s Style) Bold(text string) string { return s.paint("1", text) }

// Dim marks what matters less.
func (s Style) Dim(text string) string { return s.paint("2", text) }

// Red marks a no.
func (s Style) Red(text string) string { return s.paint("1;31", text) }

// Green marks a yes.
func (s Style) Green(text string) string { return s.paint("1;32", text) }

// Yellow marks a doubt, and things that can be held.
func (s Style) Yellow(text string) string { return s.paint("33", text) }

// Cyan marks places.
func (s Style) Cyan(text string) string { return s.paint("36", text) }

func (s Style) paint(code, text string) string {
	if !s || text == "" {
		return text
	}
	return "\x1b[" + code + "m" + text + "\x1b[0m"
}
