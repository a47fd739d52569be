package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// An entry is a level, with its line of expected.jsonl if there is one.
type entry struct {
	File string `json:"file"`
	answer
	Target float64 `json:"target_seconds"`

	name, path string
	source     string // who gave the answer
}

// An answer is a verdict, in the JSON of `wayout solve`.
type answer struct {
	Status     string `json:"status"`
	Time       *int   `json:"time"`
	LowerBound int    `json:"lower_bound"`
}

func solvedIn(time int) answer { return answer{Status: "solved", Time: &time} }

func (a answer) isProved() bool { return a.Status != "" && a.Status != "unknown" }

func (a answer) String() string {
	switch {
	case a.isProved() && a.Time != nil:
		return fmt.Sprint(*a.Time)
	case a.isProved():
		return a.Status
	case a.Time != nil:
		return fmt.Sprintf("%d to %d", a.LowerBound, *a.Time)
	}
	return fmt.Sprintf("%d or more", a.LowerBound)
}

// agree notes whether an answer differs from the first that was proved.
func (b *bench) agree(l *entry, source string, a answer) {
	switch {
	case !a.isProved():
	case !l.isProved():
		l.answer, l.source = a, source
	case a.String() != l.String():
		b.disagreed = append(b.disagreed, fmt.Errorf("%s: %s gives %s, but %s gives %s", l.name, source, a, l.source, l.answer))
	}
}

// listLevels returns a folder's levels by family, and by size within a family.
func listLevels(folder string, pattern *regexp.Regexp) ([]*entry, error) {
	known, err := readExpected(filepath.Join(folder, "expected.jsonl"))
	if err != nil {
		return nil, err
	}
	files, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	var levels []*entry
	for _, file := range files {
		extension := filepath.Ext(file.Name())
		l := known[file.Name()]
		l.name, l.path, l.source = strings.TrimSuffix(file.Name(), extension), filepath.Join(folder, file.Name()), "expected.jsonl"
		if slices.Contains([]string{".yaml", ".yml", ".json", ".txt", ".dot", ".csv"}, extension) && pattern.MatchString(l.name) {
			levels = append(levels, &l)
		}
	}
	if len(levels) == 0 {
		return nil, fmt.Errorf("no level in %s has a name that matches %q", folder, pattern)
	}
	slices.SortStableFunc(levels, func(a, b *entry) int {
		familyA, sizeA := splitName(a.name)
		familyB, sizeB := splitName(b.name)
		return cmp.Or(cmp.Compare(familyA, familyB), sizeA-sizeB, cmp.Compare(a.name, b.name))
	})
	return levels, nil
}

func splitName(name string) (family string, size int) {
	family, rest, _ := strings.Cut(name, "-")
	fmt.Sscanf(rest, "%d", &size) // a name with no size sorts first
	return family, size
}

func readExpected(path string) (map[string]entry, error) {
	known := map[string]entry{}
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return known, nil
	}
	for lines := json.NewDecoder(bytes.NewReader(data)); err == nil && lines.More(); {
		var e entry
		err = lines.Decode(&e)
		known[e.File] = e
	}
	if err != nil {
		return nil, fmt.Errorf("reading %s: %w", path, err)
	}
	return known, nil
}
