package cli

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/spf13/cobra"

	"example.com/wayout"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/terminal"
	"example.com/wayout/internal/tool/generate"
)

type generateFlags struct {
	options         wayout.GenerateOptions
	level           levelFlags
	search          searchFlags
	lang            catalog.Lang
	keys, count     int
	style, shape    string
	shuffle, output string
	quiet           bool
}

func (a *app) generateCommand() *cobra.Command {
	var f generateFlags
	cmd := &cobra.Command{
		Use:   "generate",
		Short: "Make a new level, or shuffle one, with no way to get trapped",
		Long: `Make a dungeon or an escape room, or move the items of your own level. Every
level printed can be won, and has no softlock and no unreachable room. The same
seed and flags give the same bytes on any machine. A summary of how hard the
level is goes to standard error.`,
		Example: `  wayout generate
  wayout generate --seed 7 --rooms 30 --keys 5 --loops 2 --guards 1 --min-time 70
  wayout generate --style room --puzzles 15 --players 4 --target-time 45 --lang zh
  wayout generate --shuffle level.yaml
  wayout generate --seed 1 --count 1000 --rooms 30 --keys 5 -o levels`,
		Args: arguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := f.settle(cmd.Flags().Changed); err != nil {
				return err
			}
			return a.generate(cmd.Context(), &f)
		},
	}
	f.add(cmd)
	return cmd
}

func (f *generateFlags) add(cmd *cobra.Command) {
	flags, o := cmd.Flags(), &f.options
	flags.SortFlags = false
	flags.Uint64Var(&o.Seed, "seed", 0, "which level to make (default one chosen at random)")
	flags.IntVar(&o.Rooms, "rooms", 0, "rooms in the dungeon (default enough for the rest)")
	flags.IntVar(&f.keys, "keys", 0, "keys that are kept (default a number that suits the rooms)")
	flags.IntVar(&o.SmallKeys, "small-keys", 0, "keys that are spent, each on any padlocked door")
	flags.IntVar(&o.Switches, "switches", 0, "two-way switches, which open one barrier and shut another")
	flags.IntVar(&o.Mechanisms, "mechanisms", 0, "winches and the like, which open a gate elsewhere")
	flags.IntVar(&o.NPCs, "npcs", 0, "traders")
	flags.IntVar(&o.Timers, "timers", 0, "gates that stay open just long enough")
	flags.IntVar(&o.OneWay, "one-way", 0, "shortcuts that cannot be walked back")
	flags.IntVar(&o.Loops, "loops", 0, "shortcuts that can")
	flags.IntVar(&o.Guards, "guards", 0, "guards to slip past")
	flags.IntVar(&o.Decoys, "decoys", 0, "items that nothing needs")
	flags.IntVar(&o.Players, "players", 0, "team size (default 1, or 2 with --style room)")
	addChoice(cmd, &f.style, "style", "a dungeon, the default, or a physical escape room", "dungeon", "room")
	flags.IntVar(&o.Puzzles, "puzzles", 0, "puzzles in the escape room (default 12)")
	addChoice(cmd, &f.shape, "shape", "how its puzzles depend on each other (default mixed)", "linear", "parallel", "mixed")
	flags.IntVar(&o.TargetTime, "target-time", 0, "its least time, in minutes")
	flags.StringVar(&f.shuffle, "shuffle", "", "keep the map of this `LEVEL` and move its items")
	addChoice(cmd, &f.level.format, "format", "format of that level, if its name and content do not tell", "yaml", "json", "maze", "dot", "csv")
	flags.IntVar(&o.MinTime, "min-time", 0, "the least time is no less than this")
	flags.IntVar(&o.MaxTime, "max-time", 0, "the least time is no more than this")
	addLang(cmd, &f.lang)
	// The locale must not change the level of a seed.
	lang := flags.Lookup("lang")
	f.lang, lang.DefValue, lang.Usage = catalog.English, "en", "language of the names and the summary"
	flags.IntVar(&f.count, "count", 0, "make this many levels, from the seed upwards, in the folder -o")
	flags.StringVarP(&f.output, "output", "o", "", "write to this `PATH` in place of standard output")
	flags.BoolVarP(&f.quiet, "quiet", "q", false, "print no summary")
	f.search.add(cmd)
	flags.Lookup("timeout").Usage = "give up on a level after this long; 0 for never"
}

// settle completes the options, where zero would not say whether a flag was given.
func (f *generateFlags) settle(given func(flag string) bool) error {
	o := &f.options
	o.Style, o.Shape, o.Lang = wayout.Style(f.style), wayout.Shape(f.shape), f.lang.String()
	if !given("seed") {
		o.Seed = rand.Uint64N(1_000_000)
	}
	counts := []string{"small-keys", "switches", "mechanisms", "npcs", "timers", "one-way", "loops", "guards", "decoys"}
	if given("keys") {
		o.Keys = &f.keys
	} else if o.Style != wayout.StyleRoom && f.shuffle == "" && !given("rooms") && slices.ContainsFunc(counts, given) {
		o.Keys = new(generate.DefaultKeys)
	}
	positive := []string{"rooms", "players", "puzzles", "target-time", "max-time", "count"}
	for i, value := range []int{o.Rooms, o.Players, o.Puzzles, o.TargetTime, o.MaxTime, f.count} {
		if given(positive[i]) && value < 1 {
			return usagef("--%s cannot be %d: give at least 1", positive[i], value)
		}
	}
	switch {
	case f.shuffle == "" && (given("shuffle") || given("format")):
		return usagef("--shuffle needs a LEVEL, and --format is for reading it")
	case f.shuffle != "" && given("style"):
		return usagef("--shuffle keeps a level's own map, so it cannot go with --style %s", f.style)
	case f.count > 1 && (f.output == "" || f.output == "-"):
		return usagef("--count %d needs a folder to write to: add -o DIR", f.count)
	case f.count > 0 && o.Seed > math.MaxUint64-uint64(f.count-1):
		return usagef("--seed %d --count %d runs past the last seed", o.Seed, f.count)
	}
	return nil
}

func (a *app) generate(ctx context.Context, f *generateFlags) error {
	batch, whole := f.count > 0 && f.output != "" && f.output != "-", f.search
	if batch {
		whole.timeout = 0 // it is for each level
	}
	ctx, stop := whole.start(ctx)
	defer stop()
	if f.shuffle != "" {
		l, err := a.load(ctx, f.shuffle, &f.level)
		if err != nil {
			return err
		}
		ctx, f.options.Shuffle = l.context(ctx), l.Level
	}
	limits, erase := a.limits(&f.search)
	defer erase()
	if f.options.Limits = limits; batch {
		return a.generateBatch(ctx, f)
	}
	made, err := awaitSearch(ctx, func() (generated, error) { return f.make(ctx, f.options.Seed) })
	if erase(); err != nil {
		return err
	}
	if err := a.writeOutput(f.output, made.file); err != nil {
		return err
	}
	if !f.quiet && a.out.Flush() == nil {
		fmt.Fprintln(a.stderr, summary(f.lang, f.options.Seed, made.Generated))
	}
	return nil
}

// A generated is a level and the file that it is written as.
type generated struct {
	*wayout.Generated
	file []byte
}

// make makes the level of one seed.
func (f *generateFlags) make(ctx context.Context, seed uint64) (made generated, err error) {
	options := f.options
	options.Seed = seed
	switch made.Generated, err = wayout.Generate(ctx, options); {
	case errors.Is(err, budget.ErrMemory):
		err = stopped{wayout.LimitMemory}
	case err != nil && ctx.Err() != nil:
		err = stoppedBy(ctx)
	case err == nil && f.search.json:
		made.file, err = made.MarshalJSON()
	case err == nil:
		made.file, err = made.YAML()
	}
	return made, err
}

// summary says in a line how hard a level is.
func summary(lang catalog.Lang, seed uint64, g *wayout.Generated) string {
	time := fmt.Sprint(g.Time)
	if unit := g.Level.Unit; unit != "" {
		time += " " + terminal.Safe(unit)
	}
	if !g.Optimal {
		time = fmt.Sprintf(lang.Pick("%s or more (wayout solve can search longer)", "至少 %s（可用 wayout solve 继续搜索）"), time)
	}
	return fmt.Sprintf(lang.Pick("seed %d: least time %s, depth of locks %d, backtracking %d, branching %d",
		"种子 %d：最短用时 %s，锁的深度 %d，折返 %d，分支 %d"), seed, time, g.Depth, g.Backtracking, g.Branching)
}
