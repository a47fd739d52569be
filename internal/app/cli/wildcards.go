package cli

import (
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"example.com/wayout/internal/base/catalog"
)

// expandWildcards puts the files that match in place of each argument with a * or a ?,
// for Windows, whose shells leave that to the program. No file there can have either
// sign in its name, so a pattern that matches nothing is a mistake.
func expandWildcards(args []string) (expanded []string, err error) {
	for _, arg := range args {
		volume := filepath.VolumeName(arg) // which may be \\?\C:
		if !strings.ContainsAny(arg[len(volume):], "*?") {
			expanded = append(expanded, arg)
			continue
		}
		matches, _ := filepath.Glob(volume + windowsPattern(arg[len(volume):])) // a pattern that is not valid matches nothing
		if !isHidden(arg) {
			matches = slices.DeleteFunc(matches, isHidden)
		}
		if len(matches) == 0 {
			return nil, catalog.NoFileMatches.Err(arg)
		}
		expanded = append(expanded, matches...)
	}
	return expanded, nil
}

// windowsPattern spells a path for [filepath.Glob] so that it matches as Windows would:
// in any letter case, and with [ as a plain character.
func windowsPattern(path string) string {
	var pattern strings.Builder
	for name := range strings.SplitAfterSeq(filepath.ToSlash(path), "/") {
		if !strings.ContainsAny(name, "*?[") {
			pattern.WriteString(name) // the system looks this one up itself
			continue
		}
		for _, r := range name {
			if lower, upper := unicode.ToLower(r), unicode.ToUpper(r); r == '[' || lower != upper {
				pattern.WriteString(string([]rune{'[', lower, upper, ']'}))
			} else {
				pattern.WriteRune(r)
			}
		}
	}
	return filepath.FromSlash(pattern.String())
}

// isHidden recognises the files that editors keep beside an open one, such as
// .room.yaml.swp and Excel's ~$room.xlsx.
func isHidden(path string) bool {
	name := filepath.Base(path)
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$")
}
