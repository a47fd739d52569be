// Release builds the archives of wayout for Linux, macOS and Windows, the workbench as
// a single page, and their checksums. Run it at the top of the repository:
//
//	go run ./internal/dev/release -version v1.0.0
//
// The same commit and Go version give the same bytes.
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"example.com/wayout/internal/base/files"
)

const command = "./cmd/wayout"

func main() {
	dir := flag.String("o", "dist", "folder to write")
	version := flag.String("version", "", "version to stamp (default from git describe)")
	targets := flag.String("targets", "linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64,windows/arm64,"+pageTarget, "systems to build for; "+pageTarget+" is the single page")
	flag.Parse()
	if err := release(*dir, *version, strings.Split(*targets, ",")); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func release(dir, version string, targets []string) (err error) {
	if version == "" && !slices.Equal(targets, []string{pageTarget}) { // the page has no version, so it needs no git
		if version, err = run(nil, "git", "describe", "--tags", "--always", "--dirty"); err != nil {
			return fmt.Errorf("give -version, or run this in a git clone: %w", err)
		}
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	var sums []byte
	for _, target := range targets {
		name, archive, err := build(version, target)
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		if err := files.Write(filepath.Join(dir, name), archive); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(dir, name))
	}
	return files.Write(filepath.Join(dir, "SHA256SUMS"), sums)
}

// build returns the archive for a target such as "linux/amd64", and its file name.
func build(version, target string) (name string, archive []byte, err error) {
	if target == pageTarget {
		archive, err = singlePage()
		return "wayout.html", archive, err
	}
	system, arch, _ := strings.Cut(target, "/")
	env := []string{"CGO_ENABLED=0", "GOOS=" + system, "GOARCH=" + arch}
	program, pack, ext := "wayout", tarball, ".tar.gz"
	if system == "windows" {
		program, pack, ext = "wayout.exe", zipped, ".zip"
	}
	binary, err := compile(env, command, "-X example.com/wayout/internal/app/cli.release="+version)
	if err != nil {
		return "", nil, err
	}
	notices, err := licences(env, command)
	if err != nil {
		return "", nil, err
	}
	files, err := manual()
	if err != nil {
		return "", nil, err
	}
	files = append(files, file{program, 0o755, binary}, file{"THIRD_PARTY_LICENSES.txt", 0o644, notices})
	name = strings.Join([]string{"wayout", version, system, arch}, "-")
	archive, err = pack(name, files)
	return name + ext, archive, err
}

// compile builds a main package, with some more flags for the linker.
func compile(env []string, program, linkerFlags string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "wayout-release")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "wayout")
	if _, err := run(env, "go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w "+linkerFlags, "-o", path, program); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

// manual returns the licence, the READMEs, the docs and the examples.
func manual() (files []file, err error) {
	repository := os.DirFS(".")
	for _, pattern := range []string{"LICENSE", "README*.md", "docs/*.md", "docs/images/*", "bench/README.md", "examples/*.yaml", "examples/*.maze"} {
		paths, _ := fs.Glob(repository, pattern)
		for _, path := range paths {
			content, err := fs.ReadFile(repository, path)
			if err != nil {
				return nil, err
			}
			files = append(files, file{path, 0o644, content})
		}
	}
	return files, nil
}

// run returns the output of a program, run with some more variables in its environment.
func run(env []string, program string, args ...string) (string, error) {
	cmd := exec.Command(program, args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w", program, args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}
