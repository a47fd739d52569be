package draw

import (
	"context"
	"slices"

	"example.com/wayout/internal/base/catalog"
)

// A Format is a kind of file that a picture is written as.
type Format struct {
	Name       string
	Extensions []string // in small letters, with the dot; the usual one first
	Binary     bool     // it is not text

	needsGraph bool
	write      func(*Picture, context.Context) ([]byte, error)
	warn       func(*Picture) []catalog.Text // may be nil
}

// Formats returns the table of picture formats.
func Formats() []Format {
	return []Format{
		{Name: "svg", Extensions: []string{".svg"}, write: (*Picture).svg},
		{Name: "png", Extensions: []string{".png"}, Binary: true, write: (*Picture).png},
		{Name: "html", Extensions: []string{".html", ".htm"}, write: (*Picture).html},
		{Name: "dot", Extensions: []string{".dot", ".gv"}, needsGraph: true, write: func(p *Picture, _ context.Context) ([]byte, error) { return p.dot() }},
		{
			Name: "mmd", Extensions: []string{".mmd", ".mermaid"}, needsGraph: true,
			write: func(p *Picture, _ context.Context) ([]byte, error) { return p.mermaid() }, warn: (*Picture).mermaidWarnings,
		},
	}
}

// Write returns the picture as a file in the format with a name.
func (p *Picture) Write(ctx context.Context, format string) ([]byte, error) {
	for _, f := range Formats() {
		if f.Name == format {
			return f.write(p, ctx)
		}
	}
	return nil, catalog.NoSuchPictureFormat.Err(format)
}

// Supports reports whether there is a format with a name, and the picture has what it needs.
func (p *Picture) Supports(format string) bool {
	return slices.ContainsFunc(Formats(), func(f Format) bool { return f.Name == format && (p.graph != nil || !f.needsGraph) })
}

// Warnings says why the programs that read a format may not show the picture.
func (p *Picture) Warnings(format string) []catalog.Text {
	for _, f := range Formats() {
		if f.Name == format && f.warn != nil {
			return f.warn(p)
		}
	}
	return nil
}

func (p *Picture) svg(ctx context.Context) ([]byte, error) {
	if err := p.layOut(ctx); err != nil {
		return nil, err
	}
	return []byte(p.Markup()), nil
}
