package workbench

import (
	"example.com/wayout"
	"example.com/wayout/examples"
	"example.com/wayout/internal/base/catalog"
)

// A Document is a level's text with a name for it.
type Document struct {
	Name   string `json:"name"`
	Source string `json:"source"`
	About  string `json:"about,omitempty"`
}

// A Setup is what the page starts from.
type Setup struct {
	// The host fills in these.
	File     string `json:"file,omitempty"`     // the name of its file, without the folder
	Format   string `json:"format,omitempty"`   // of that file, if it was given
	Page     int    `json:"page,omitempty"`     // likewise
	Encoding string `json:"encoding,omitempty"` // likewise
	Lang     string `json:"lang"`               // that the page starts in

	Examples   []Document        `json:"examples"`
	Extensions map[string]string `json:"extensions"` // the name of the format that each stands for
}

// NewSetup returns the part of the setup that is the same for every host.
func NewSetup(c Call) Setup {
	setup := Setup{Extensions: map[string]string{}}
	for _, e := range examples.All() {
		setup.Examples = append(setup.Examples, Document{e.File, string(e.Source()), c.Printer().Sprint(catalog.ExampleAbout(e.Name))})
	}
	for _, f := range wayout.Formats() {
		for _, extension := range f.Extensions {
			setup.Extensions[extension] = f.Name
		}
	}
	return setup
}

// A Translation is all that the page says by itself, in one language.
type Translation struct {
	Lang     string                     `json:"lang"`
	Name     string                     `json:"name"`     // of the language, in itself
	Words    map[string]catalog.Wording `json:"words"`    // by key
	Examples map[string]string          `json:"examples"` // what each shows, by the name of its file
	Themes   map[string]string          `json:"themes"`   // the title of each, by its name
}

// Translations returns the page's words in every language, so that it can switch
// between them without asking again.
func Translations() (all []Translation) {
	for i, code := range catalog.Codes() {
		say := catalog.Printer{Lang: catalog.Lang(i)}
		t := Translation{code, say.Sprint(catalog.LanguageName), map[string]catalog.Wording{}, map[string]string{}, map[string]string{}}
		for key, entry := range catalog.PageWords {
			t.Words[key] = entry.Wording(say.Lang)
		}
		for _, e := range examples.All() {
			t.Examples[e.File] = say.Sprint(catalog.ExampleAbout(e.Name))
		}
		for _, name := range wayout.Themes() {
			t.Themes[name] = wayout.ThemeTitle(name, code)
		}
		all = append(all, t)
	}
	return all
}
