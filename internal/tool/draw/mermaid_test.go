package draw

import (
	"regexp"
	"strings"
	"testing"
)

func TestMermaidSeesNoDirectionInAName(t *testing.T) {
	statement := regexp.MustCompile(`direction[\s\pZ]+(TB|TD|BT|LR|RL)`) // as its lexer finds one, anywhere in a line
	for _, name := range []string{"direction TB", "misdirection  LRx", "direction\u3000RL", "direction\u00a0BT direction TD"} {
		if label := mermaidText([]string{name}); statement.MatchString(label) || strings.ReplaceAll(label, "#110;", "n") != name {
			t.Errorf("%q is written as %q", name, label)
		}
	}
	if label := mermaidText([]string{"direction of travel"}); label != "direction of travel" {
		t.Errorf("a harmless name is written as %q", label)
	}
}
