// Package mermaid reads a Mermaid flowchart as a puzzle chart.
//
// It finds the flowcharts of a file, which may be Markdown (mermaid.go), parses one into
// boxes and arrows (parse.go, link.go), and makes plain text of its labels (label.go).
// Package chart does the rest. The parser is more lenient than Mermaid's own where the
// meaning is plain, as with brackets in a label that has no quotes.
package mermaid

import (
	"cmp"
	"slices"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/format/read/chart"
	"example.com/wayout/level"
)

// LooksLike reports whether a text opens as a flowchart does, or is Markdown with Mermaid in it.
func LooksLike(text string) bool {
	_, _, isFlowchart := header(text)
	return isFlowchart || len(blocksOf(text)) > 0
}

// Read reads a flowchart, or one of those in a Markdown file.
func Read(f *read.File) *level.Level {
	blocks := []block{{code: f.Text}}
	if _, _, isFlowchart := header(f.Text); !isFlowchart {
		blocks = slices.DeleteFunc(blocksOf(f.Text), func(b block) bool {
			_, _, isFlowchart := header(b.code)
			return !isFlowchart
		})
	}
	if len(blocks) == 0 {
		f.Mistakes.Add(level.Position{}, catalog.MermaidNoFlowchart, catalog.MermaidBeginFlowchart)
		return nil
	}
	if !f.HasPage(len(blocks)) {
		return nil
	}
	chosen, cursor := max(f.Page-1, 0), read.NewCursor(f.Text)
	pages := make([]chart.Page, len(blocks))
	for i, b := range blocks {
		pages[i] = chart.Page{Name: b.heading, At: cursor.Position(b.start)}
	}
	chart.NotePages(f, pages, chosen)
	return chart.Build(f, parse(f, blocks[chosen]))
}

// A block is the code of one diagram.
type block struct {
	code    string // with spaces for the marks of any Markdown quotation around it
	start   int    // its offset in the file
	heading string // the last one above it
}

// blocksOf returns the Mermaid blocks of a Markdown text, in lists and quotations too.
// Azure DevOps fences them with colons.
func blocksOf(text string) (blocks []block) {
	var fence, heading string // of the block that is open
	var isMermaid, isQuoted bool
	start, offset := 0, 0
	closeBlock := func() {
		if code := text[start:offset]; isMermaid && isQuoted {
			blocks = append(blocks, block{unquote(code), start, heading})
		} else if isMermaid {
			blocks = append(blocks, block{code, start, heading})
		}
		fence, isMermaid = "", false
	}
	for line := range strings.Lines(text) {
		inner := strings.TrimSpace(strings.TrimLeft(line, " \t>"))
		if fence == "" {
			if title := strings.TrimLeft(inner, "#"); title != inner && strings.HasPrefix(title, " ") {
				heading = strings.Trim(title, " #")
			}
			inner = strings.TrimLeft(inner, "-*+0123456789. ") // the mark of an item of a list
			if len(inner) >= 3 && strings.Contains("`~:", inner[:1]) && strings.HasPrefix(inner, strings.Repeat(inner[:1], 3)) {
				info := strings.TrimLeft(inner, inner[:1])
				isMermaid = strings.HasPrefix(strings.ToLower(strings.TrimLeft(info, " {.")), "mermaid")
				if isMermaid || inner[0] != ':' && !strings.Contains(info, "`") {
					fence, start, isQuoted = inner[:len(inner)-len(info)], offset+len(line), strings.HasPrefix(strings.TrimSpace(line), ">")
				}
			}
		} else if strings.HasPrefix(inner, fence) && strings.Trim(inner, fence[:1]) == "" {
			closeBlock()
		}
		offset += len(line)
	}
	closeBlock()
	return blocks
}

// unquote blanks the `>` that begin the lines of a text, so that all else keeps its place.
func unquote(text string) string {
	var b strings.Builder
	for line := range strings.Lines(text) {
		inner := strings.TrimLeft(line, " \t>")
		b.WriteString(strings.Repeat(" ", len(line)-len(inner)) + inner)
	}
	return b.String()
}

// header skips a diagram's front matter and comments, and reports whether it is a
// flowchart. It returns the title, and the offset of the keyword `flowchart` or `graph`.
func header(code string) (title string, offset int, isFlowchart bool) {
	rest := skipBlank(code)
	if matter, after, closed := strings.Cut(strings.TrimPrefix(rest, "---"), "---\n"); strings.HasPrefix(rest, "---") && closed {
		for line := range strings.Lines(matter) {
			if value, ok := strings.CutPrefix(strings.TrimSpace(line), "title:"); ok {
				title = cmp.Or(title, strings.Trim(value, ` "'`))
			}
		}
		rest = skipBlank(after)
	}
	keyword, after := cutHeader(rest)
	// Graphviz begins with `graph` too, and goes on with a brace.
	return title, len(code) - len(rest), keyword != "" && !strings.HasPrefix(strings.TrimSpace(after), "{")
}

// cutHeader cuts a line such as "flowchart TD" from the start of a text. The keyword is
// "" if there is none.
func cutHeader(text string) (keyword, after string) {
	keyword, after = cutWord(text)
	if !slices.Contains([]string{"flowchart", "flowchart-elk", "graph"}, strings.ToLower(keyword)) {
		return "", text
	}
	if direction, rest := cutWord(strings.TrimLeft(after, spaces)); isDirection(direction) {
		return keyword, rest
	} else if direction != "" && !strings.HasPrefix(direction, "%%") {
		return "", text
	}
	return keyword, after
}

func isDirection(word string) bool {
	return slices.Contains([]string{"TB", "TD", "BT", "LR", "RL", "BR", "<", ">", "^", "V"}, strings.ToUpper(word))
}

// spaces are those within a line.
const spaces = " \t\u00a0\u3000"

// cutWord cuts a text before its first space or the end of its first statement.
func cutWord(text string) (word, after string) {
	if i := strings.IndexAny(text, spaces+"\n;"); i >= 0 {
		return text[:i], text[i:]
	}
	return text, ""
}

// skipBlank skips spaces, line ends, comments and %%{directives}%%.
func skipBlank(text string) string {
	for {
		if text = strings.TrimLeft(text, spaces+"\n"); !strings.HasPrefix(text, "%%") {
			return text
		}
		closer := "\n"
		if strings.HasPrefix(text, "%%{") {
			// A directive may have several lines, but holds no other comment.
			if next := strings.Index(text[2:], "%%"); next > 0 && text[next+1] == '}' {
				closer = "}%%"
			}
		}
		_, text, _ = strings.Cut(text, closer)
	}
}
