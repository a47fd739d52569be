package web

import (
	"cmp"
	"net/http"
	"path/filepath"

	"example.com/wayout"
	"example.com/wayout/examples"
	"example.com/wayout/internal/app/annotate"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format"
	"example.com/wayout/internal/model/resolved"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/draw"
	"example.com/wayout/level"
)

// levelText is the part of a request that carries the level.
type levelText struct {
	Source  string `json:"source"`
	Name    string `json:"name"` // only tells the format and labels messages; it is never opened
	Format  string `json:"format"`
	Lang    string `json:"lang"`
	Players int    `json:"players"` // in place of the level's, unless 0
}

func (t levelText) text() levelText { return t }

// A task is a call about a valid level.
type task struct {
	*call
	world *world.World
	lang  catalog.Lang
}

// withLevel reads the level of a request before the work begins.
func withLevel[In interface{ text() levelText }, Out any](work func(task, In) (Out, error)) func(*call, In) (Out, error) {
	return func(c *call, in In) (none Out, err error) {
		t := in.text()
		if len(t.Source) > largestLevel {
			return none, tooLarge()
		}
		lang, err := catalog.ParseLang(cmp.Or(t.Lang, "en"))
		if err != nil {
			return none, problem(http.StatusBadRequest, "lang: %v", err)
		}
		l, _, err := format.Read(c.budget, t.Name, []byte(t.Source), format.Options{Format: t.Format})
		if err != nil {
			return none, err
		}
		l.Players = cmp.Or(t.Players, l.Players)
		w, err := world.Resolve(l)
		if err != nil {
			return none, err
		}
		c.Context = resolved.With(c.Context, w)
		return work(task{c, w, lang}, in)
	}
}

// checked is what `check --json` prints, and what else the page shows with it.
type checked struct {
	Report   *wayout.CheckReport `json:"report"`
	Warnings level.Diagnostics   `json:"warnings,omitempty"` // of the reader
	Unit     string              `json:"unit,omitempty"`
	Limit    *int                `json:"time_limit,omitempty"`
}

func check(t task, _ levelText) (checked, error) {
	l := t.world.Level
	report, err := wayout.Check(t, l, wayout.CheckOptions{Limits: t.limits()})
	return checked{report, l.Source.Warnings, l.Unit, l.TimeLimit}, err
}

func solve(t task, _ levelText) (*wayout.Solution, error) {
	return wayout.Solve(t, t.world.Level, wayout.SolveOptions{Limits: t.limits()})
}

type teamRequest struct {
	levelText
	MinPlayers int     `json:"min_players"`
	MaxPlayers int     `json:"max_players"`
	Pace       float64 `json:"pace"`
}

func team(t task, in teamRequest) (*wayout.TeamReport, error) {
	return wayout.Team(t, t.world.Level, wayout.TeamOptions{MinPlayers: in.MinPlayers, MaxPlayers: in.MaxPlayers, Pace: in.Pace, Limits: t.limits()})
}

type drawRequest struct {
	levelText
	View   draw.View           `json:"view"`
	To     string              `json:"to"`
	Report *wayout.CheckReport `json:"report"`
	Route  *level.Route        `json:"route"`
	Live   bool                `json:"live"`
}

type drawing struct {
	Content string `json:"content"`
	Layout  string `json:"layout,omitempty"` // for Graphviz, if the pieces of an SVG are not yet in place
}

// mostBoxes is the largest graph that a browser is asked to lay out.
const mostBoxes = 1000

// drawPicture never runs a program: where a layout is needed, the page makes it.
func drawPicture(t task, in drawRequest) (drawing, error) {
	options := annotate.Options{View: cmp.Or(in.View, draw.Map), Report: in.Report, Route: in.Route, Live: in.Live, Lang: t.lang}
	picture, err := annotate.Picture(t.budget, t.world, options)
	if err != nil {
		return drawing{}, err
	}
	switch in.To {
	case "", "svg":
		if boxes := picture.Boxes(); boxes > mostBoxes {
			return drawing{}, problem(http.StatusUnprocessableEntity, "%d rooms are too many to lay out here; give them a `pos`, or use `wayout draw`", boxes)
		}
		return drawing{picture.Markup(), picture.LayoutDOT()}, nil
	case "html", "dot", "mmd":
		content, err := picture.Write(t, in.To)
		return drawing{Content: string(content)}, err
	}
	return drawing{}, problem(http.StatusBadRequest, "`to` is one of svg, html, dot and mmd")
}

// A document is a level's text with a name for it.
type document struct {
	Name   string `json:"name"`
	Source string `json:"source"`
	About  string `json:"about,omitempty"`
}

type setup struct {
	File     string     `json:"file,omitempty"` // its name, without the folder
	Format   string     `json:"format,omitempty"`
	Lang     string     `json:"lang"`
	Examples []document `json:"examples"`
}

func (s *Server) setup(*call, struct{}) (setup, error) {
	out := setup{Format: s.options.Format, Lang: s.options.Lang.String()}
	if s.file != nil {
		out.File = filepath.Base(s.file.path)
	}
	for _, e := range examples.All() {
		out.Examples = append(out.Examples, document{e.File, string(e.Source()), e.About})
	}
	return out, nil
}
