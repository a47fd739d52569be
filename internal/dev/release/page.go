package main

import (
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"text/template"

	"github.com/klauspost/compress/zstd"

	"example.com/wayout/internal/app/assets"
	"example.com/wayout/internal/base/catalog"
)

// pageTarget is the target that stands for the single page.
const pageTarget = "html"

const (
	pageProgram = "./internal/app/wasm"
	pageAssets  = "./internal/app/assets"
)

// additions has what the single page adds to the server's page, in a template for each place.
//
//go:embed page.html
var additions string

// packed is what the single page carries in place of a server: see packed.ts.
type packed struct {
	Program []byte `json:"program"`
	Runner  string `json:"runner"`
	Worker  string `json:"worker"`
}

// singlePage returns the workbench as one file that needs no server.
func singlePage() ([]byte, error) {
	env := []string{"GOOS=js", "GOARCH=wasm"}
	contents, err := packWorkers(env)
	if err != nil {
		return nil, err
	}
	own, err := os.ReadFile("LICENSE")
	if err != nil {
		return nil, err
	}
	notices, err := licences(env, pageProgram, pageAssets)
	if err != nil {
		return nil, err
	}
	fields := struct {
		Packed, Licences   string
		Starting, Licensed []string
	}{string(contents), string(own) + "\n" + string(notices), inEveryLang(catalog.PageIsStarting), inEveryLang(catalog.PageLicences)}
	page, templates := inline(asset("index.html")), template.Must(template.New("").Parse(additions))
	for _, place := range []string{`<title>`, `</header>`, `</body>`} {
		var added strings.Builder
		if err := templates.ExecuteTemplate(&added, place, fields); err != nil {
			return nil, err
		}
		before, after, found := strings.Cut(page, place)
		if !found {
			return nil, fmt.Errorf("index.html has no %s", place)
		}
		page = before + added.String() + place + after
	}
	return []byte(page), nil
}

// packWorkers builds the WebAssembly, and returns it with the scripts of the page's
// workers as JSON, which has no "<" and so is safe in a page.
func packWorkers(env []string) ([]byte, error) {
	program, err := compile(env, pageProgram, "")
	if err != nil {
		return nil, err
	}
	goroot, err := run(env, "go", "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	support, err := os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js")) // it must match the compiler
	if err != nil {
		return nil, err
	}
	// Browsers can unpack gzip by themselves, but with that the page would be near 10 MB.
	compressor, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedBestCompression))
	if err != nil {
		return nil, err
	}
	return json.Marshal(packed{compressor.EncodeAll(program, nil), string(support) + asset("runner.js"), asset("worker.js")})
}

// inline puts the content of each script and style sheet in the place of its name.
func inline(page string) string {
	return regexp.MustCompile(`"\w+\.(js|css)"`).ReplaceAllStringFunc(page, func(quoted string) string {
		name := strings.Trim(quoted, `"`)
		kind := map[string]string{".js": "text/javascript", ".css": "text/css"}[path.Ext(name)]
		return `"data:` + kind + ";charset=utf-8;base64," + base64.StdEncoding.EncodeToString([]byte(asset(name))) + `"`
	})
}

func asset(name string) string {
	content, _ := fs.ReadFile(assets.Files(), name) // the page's tests find each one
	return string(content)
}

func inEveryLang(entry *catalog.Entry) (words []string) {
	for lang := range catalog.Codes() {
		words = append(words, catalog.Printer{Lang: catalog.Lang(lang)}.Sprint(entry))
	}
	return words
}
