package document_test

import (
	"testing"

	"example.com/wayout/internal/dev/testread"
)

const keyLevel = "items: {key: }\nrooms:\n  hall:\n    exit: true\n"

func TestNameCutShortByAComment(t *testing.T) {
	for line, want := range map[string]string{
		"    items: key #1":                      "5:12 `#1` is left out",
		"    items: key #12b # the brass one":    "5:12 `#12b` is",
		"    items: key #A":                      "5:12 `#A`",
		"    items: locker #B2 key":              "5:12 `#B2 key`",
		"    items: 钥匙 #一":                       "5:12 `#一`",
		"    items: 储物柜 #３号钥匙":                   "5:12 `#３号钥匙`",
		"    items: key #1, key #2":              "5:12 `#1, key #2`",
		"    items: &first key #1":               "5:12 `#1`",
		"    items:\n      - key #1":             "6:9 `#1`",
		"    requires: key #1 or not key":        "5:15 `#1 or not key`",
		"    requires: key #1 >= 2":              "5:15 `#1 >= 2`",
		"    requires: #2":                       "5:14 `#2`",
		"    text: Open locker #3 with the key.": "5:11 `#3 with the key.`",
		"    text: Open the\n      locker #3.":   "5:11 `#3.`",
	} {
		testread.Warns(t, "", keyLevel+line, want)
	}
}

func TestOrdinaryCommentsAreLeftAlone(t *testing.T) {
	for _, line := range []string{
		"    items: key # 1", "    items: key #the brass one", "    items: key #brass", "    items: key    #1", "    items: 钥匙 #开门用",
		"    items: key #a brass one", "    items: key #1st floor", "    items: key #2 would be too many", "    items: key #1. the first",
		"    items: key #2026-05-01", "    items: 钥匙 #2把就够", "    items: 钥匙 #一共两把", `    items: "key" #1`, `    items: "key #1"`, "    items: key#1",
		"    items: [key] #1", "    items: #1\n      - key", "    items:\n      key: 2 #1", "    requires: true #1", "    requires: #key",
		"    name: Hall #TODO", "    name: Hall #I like it", "    text: |\n      locker #3", "    x-note: see #3", "  #1\n  study: #2", "players: 1 #2",
	} {
		testread.Warns(t, "", keyLevel+line)
	}
}

func TestLineBrokenByAComment(t *testing.T) {
	for line, want := range map[string]string{
		"    items: [key #1, key #2]":                   "5:17 `#1, key #2]` is left out",
		"doors:\n  - {from: hall, to: room #2}\ngoal: ": "6:27 `#2}`",
		"  room #1:\n  room #2:":                        "5:8 `#1:`",
		"actions:\n  open #1:\n    time: 2":             "6:8 `#1:`",
		"actions:\n  open #1: {time: 2}":                "6:3 `#1: {time: 2}`",
	} {
		testread.Refuses(t, "", keyLevel+line, want)
	}
}

func TestVersionDirective(t *testing.T) {
	want := testread.Spelt(t, "", "goal: true")
	for _, head := range []string{
		"%YAML 1.2\n---\n", "%YAML 1.1\n---\n", "%YAML 1.2\n", "%YAML:1.0\n---\n", "# a, b\n\n%YAML  1.2 # puzzle, time\n---\n",
		"%TAG !e! tag:example.com,2000:\n%YAML 1.2\n--- ",
	} {
		for _, name := range []string{"a.yaml", ""} {
			if got := testread.Spelt(t, name, head+`{"goal": true}`+"\n...\n"); got != want {
				t.Errorf("after %q: %s", head, got)
			}
		}
	}
	testread.Refuses(t, "", "%YAML 1.2\n---\ngaol: true", "3:1 gaol")
	testread.Refuses(t, "", "%YAML 2.0\n---\ngoal: true", "1:1 directive")
}
