package cli

import (
	"context"
	"math"
	"strconv"

	"example.com/wayout"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/wording/narrate"
)

// A generated is a new level as a file, and a line that says how hard it is.
type generated struct {
	file    []byte
	summary catalog.Text
}

// make makes the level of one seed.
func (f *generateFlags) make(ctx context.Context, seed uint64, limits wayout.Limits) (generated, error) {
	options := f.options
	options.Seed, options.Limits = seed, limits
	g, err := wayout.Generate(ctx, options)
	if err != nil {
		return generated{}, asStopped(ctx, err)
	}
	written, err := g.Prepared().Write(wayout.WriteOptions{Format: f.to.Name})
	if err != nil {
		return generated{}, err
	}
	return generated{written[0].Data, summary(options, g)}, nil
}

func summary(o wayout.GenerateOptions, g *wayout.Generated) catalog.Text {
	if o.WinnableOnly {
		return catalog.OfSeed.With(o.Seed, catalog.WinnableOnlySummary.With(g.Depth, g.Branching))
	}
	time := catalog.Text(catalog.Verbatim(strconv.Itoa(g.Time)))
	if g.Level.Unit != "" {
		time = narrate.Unit(g.Level.Unit).Ticks(g.Time)
	}
	if !g.Optimal {
		time = catalog.GeneratedTimeOrMore.With(time)
	}
	text := catalog.GeneratedSummary.With(time, g.Depth, g.Backtracking, g.Branching)
	if g.Theme != "" {
		text = catalog.GeneratedTheme.With(g.Theme, len(g.Level.Actions), text)
	}
	if o.FinishRate != 0 {
		text = catalog.GeneratedRate.With(text, int(math.Round(100*g.FinishRate)), g.Level.Players, narrate.Unit(g.Level.Unit).Ticks(*g.Level.TimeLimit))
	}
	return catalog.OfSeed.With(o.Seed, text)
}
