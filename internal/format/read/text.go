package read

import (
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/level"
)

// Text decodes a file as [Level] would, whether or not it holds a valid level.
func Text(name string, data []byte) (string, error) {
	b := budget.Unlimited()
	f := &file{Source: level.Source{File: name}, budget: b, kept: b.Open(), scratch: b.Open()}
	if !f.decodeText(data) {
		return "", f.err()
	}
	return f.Text, nil
}
