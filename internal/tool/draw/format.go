package draw

import (
	"context"
	"fmt"
)

// Formats returns the formats that a picture can be written in, as their files' extensions.
func Formats() []string { return []string{"svg", "png", "html", "dot", "mmd"} }

// Write returns the picture as a file in one of the [Formats].
func (p *Picture) Write(ctx context.Context, format string) ([]byte, error) {
	switch format {
	case "svg":
		if err := p.layOut(ctx); err != nil {
			return nil, err
		}
		return []byte(p.Markup()), nil
	case "png":
		return p.png(ctx)
	case "html":
		return p.html(), nil
	case "dot":
		return p.dot()
	case "mmd":
		return p.mermaid()
	}
	return nil, fmt.Errorf("there is no picture format %q", format)
}
