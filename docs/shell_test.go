package docs_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A shell runs the few commands that the manual shows, on any system: wayout,
// cat, echo, printf and head, with quotes, *, |, < and >.
type shell struct {
	dir  string
	code int // of the last command
}

// run returns what a command line shows on a terminal.
func (sh *shell) run(line string) (string, error) {
	var screen bytes.Buffer
	var piped []byte
	if rest, inClone := strings.CutPrefix(line, "go run ./cmd/wayout "); inClone {
		return (&shell{dir: ".."}).run("wayout " + rest)
	}
	words := regexp.MustCompile(`(?:'[^']*'|"[^"]*"|[^\s'"])+`).FindAllString(line, -1)
	if i := slices.IndexFunc(words, func(w string) bool { return w[0] == '#' }); i >= 0 {
		words = words[:i]
	}
	for len(words) > 0 {
		n := slices.Index(words, "|")
		last := n < 0
		if last {
			n = len(words)
		}
		args, from, to := sh.expand(words[:n])
		words = words[min(n+1, len(words)):]
		var err error
		if from != "" {
			if piped, err = os.ReadFile(filepath.Join(sh.dir, from)); err != nil {
				return "", err
			}
		}
		out := new(bytes.Buffer)
		if last && to == "" {
			out = &screen
		}
		if err = sh.exec(args, piped, out, &screen); err == nil && to != "" {
			err = os.WriteFile(filepath.Join(sh.dir, to), out.Bytes(), 0o666)
		}
		if piped = out.Bytes(); err != nil {
			return "", err
		}
	}
	return screen.String(), nil
}

// expand returns the arguments of one command, and the files of its < and >.
func (sh *shell) expand(words []string) (args []string, from, to string) {
	quotes := regexp.MustCompile(`'([^']*)'|"([^"]*)"`)
	for i := 0; i < len(words); i++ {
		word := words[i]
		matches, _ := filepath.Glob(filepath.Join(sh.dir, word))
		switch {
		case word == "<" && i+1 < len(words):
			from, i = words[i+1], i+1
		case word == ">" && i+1 < len(words):
			to, i = words[i+1], i+1
		case word == "$?":
			args = append(args, strconv.Itoa(sh.code))
		case strings.Contains(word, "*") && matches != nil:
			for _, match := range matches {
				args = append(args, filepath.ToSlash(match[len(sh.dir)+1:]))
			}
		default:
			args = append(args, quotes.ReplaceAllString(word, "$1$2"))
		}
	}
	return args, from, to
}

func (sh *shell) exec(args []string, in []byte, out, errOut *bytes.Buffer) (err error) {
	sh.code = 0
	switch name, args := args[0], args[1:]; name {
	case "wayout", "python3":
		cmd := exec.Command(name, args...)
		cmd.Dir, cmd.Env = sh.dir, append(os.Environ(), "LC_ALL=C")
		cmd.Stdin, cmd.Stdout, cmd.Stderr = bytes.NewReader(in), out, errOut
		err = cmd.Run()
		if exit, ok := errors.AsType[*exec.ExitError](err); ok {
			sh.code, err = exit.ExitCode(), nil
		}
	case "echo":
		out.WriteString(strings.Join(args, " ") + "\n")
	case "printf":
		out.WriteString(strings.ReplaceAll(args[0], `\n`, "\n"))
	case "cat":
		in, err = os.ReadFile(filepath.Join(sh.dir, args[0]))
		out.Write(in)
	case "head":
		lines := bytes.SplitAfter(in, []byte("\n"))
		var n int
		n, err = strconv.Atoi(strings.TrimLeft(strings.Join(args, ""), "-n"))
		out.Write(bytes.Join(lines[:min(n, len(lines))], nil))
	default:
		err = fmt.Errorf("the test cannot run %s; show it in an sh block", name)
	}
	return err
}
