package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// listing prints, for each package in the program, the name and folder of its
// module if that is not this one, and otherwise of each file that it embeds.
const listing = `{{if .Module}}{{if .Module.Main}}{{$dir := .Dir}}{{range .EmbedFiles}}embedded	{{$dir}}/{{.}}
{{end}}{{else}}{{.Module.Path}} {{.Module.Version}}	{{.Module.Dir}}{{end}}{{end}}`

// licences returns the licences of all that is built into some packages: Go, the
// modules that they link, and the bundles that they embed. A module with none is an error.
func licences(env []string, packages ...string) ([]byte, error) {
	goroot, err := run(env, "go", "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	list, err := run(env, "go", append([]string{"list", "-deps", "-f", listing}, packages...)...)
	if err != nil {
		return nil, err
	}
	paths := map[string][]string{"Go": licencesIn(goroot)}
	for line := range strings.SplitSeq(list, "\n") {
		switch name, path, ok := strings.Cut(line, "\t"); {
		case !ok:
		case name != "embedded":
			paths[name] = licencesIn(path)
		case isLicence(path):
			paths["Bundled in the workbench"] = append(paths["Bundled in the workbench"], path)
		}
	}
	var notices []byte
	for _, name := range slices.Sorted(maps.Keys(paths)) {
		if paths[name] == nil {
			return nil, fmt.Errorf("%s has no licence file", name)
		}
		for _, path := range paths[name] {
			content, err := os.ReadFile(path)
			if err != nil {
				return nil, err
			}
			notices = fmt.Appendf(notices, "==== %s: %s ====\n\n%s\n", name, filepath.Base(path), content)
		}
	}
	return notices, nil
}

func licencesIn(dir string) (paths []string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if !entry.IsDir() && isLicence(entry.Name()) {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	return paths
}

func isLicence(path string) bool {
	name := strings.ToUpper(filepath.Base(path))
	return slices.ContainsFunc([]string{"LICENSE", "LICENCE", "COPYING", "NOTICE", "PATENTS"}, func(word string) bool { return strings.Contains(name, word) })
}
