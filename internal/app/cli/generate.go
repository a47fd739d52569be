package cli

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"example.com/wayout"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/wording/narrate"
)

type generateFlags struct {
	levelFlags      // for --shuffle
	options         wayout.GenerateOptions
	keys, count     int
	style, shape    string
	shuffle, output string
	quiet           bool

	targetTime, roomLimit, minTime, maxTime typedTime

	to wayout.Format // from -o and --json
}

func (a *app) generateCommand() (cmd command) {
	var f generateFlags
	cmd = a.newCommand("generate", catalog.SummaryGenerate, catalog.HelpGenerate, func(ctx context.Context, _ []string) error {
		if err := f.settle(cmd.Flags().Changed); err != nil {
			return err
		}
		return a.generate(ctx, &f)
	})
	cmd.Example = `  wayout generate
  wayout generate --seed 7 --rooms 30 --keys 5 --loops 2 --guards 1 --min-time 70
  wayout generate --theme tomb --puzzles 15 --players 4 --lang zh
  wayout generate --theme spy --players 3 --finish-rate 0.6
  wayout generate --shuffle level.yaml
  wayout generate --shuffle game.json --winnable-only
  wayout generate --seed 1 --count 1000 --rooms 30 --keys 5 -o levels`
	f.add(cmd)
	return cmd
}

func (f *generateFlags) add(cmd command) {
	o := &f.options
	cmd.Flags().SortFlags = false
	cmd.Flags().Uint64Var(&o.Seed, "seed", 0, "")
	cmd.describe("seed", catalog.UsageSeed)
	cmd.intFlag(&o.Rooms, "rooms", catalog.UsageRooms)
	cmd.intFlag(&f.keys, "keys", catalog.UsageKeys)
	cmd.intFlag(&o.SmallKeys, "small-keys", catalog.UsageSmallKeys)
	cmd.intFlag(&o.Switches, "switches", catalog.UsageSwitches)
	cmd.intFlag(&o.Mechanisms, "mechanisms", catalog.UsageMechanisms)
	cmd.intFlag(&o.NPCs, "npcs", catalog.UsageNPCs)
	cmd.intFlag(&o.Timers, "timers", catalog.UsageTimers)
	cmd.intFlag(&o.OneWay, "one-way", catalog.UsageOneWay)
	cmd.intFlag(&o.Loops, "loops", catalog.UsageLoops)
	cmd.intFlag(&o.Guards, "guards", catalog.UsageGuards)
	cmd.intFlag(&o.Decoys, "decoys", catalog.UsageDecoys)
	cmd.intFlag(&o.Players, "players", catalog.UsageGeneratePlayers)
	cmd.choiceFlag(&f.style, "style", catalog.UsageStyle, string(wayout.StyleDungeon), string(wayout.StyleRoom))
	cmd.choiceFlag(&o.Theme, "theme", catalog.UsageTheme, wayout.Themes()...)
	cmd.intFlag(&o.Puzzles, "puzzles", catalog.UsagePuzzles)
	cmd.choiceFlag(&f.shape, "shape", catalog.UsageShape, string(wayout.ShapeLinear), string(wayout.ShapeParallel), string(wayout.ShapeMixed))
	cmd.flag(&f.targetTime, "target-time", catalog.UsageTargetTime)
	cmd.Flags().Float64Var(&o.FinishRate, "finish-rate", 0, "")
	cmd.describe("finish-rate", catalog.UsageFinishRate)
	cmd.flag(&f.roomLimit, "time-limit", catalog.UsageThemeLimit)
	cmd.stringFlag(&f.shuffle, "shuffle", "", catalog.UsageShuffle)
	cmd.boolFlag(&o.WinnableOnly, "winnable-only", "", catalog.UsageWinnableOnly)
	f.addReading(cmd)
	cmd.describe("format", catalog.UsageShuffleFormat)
	cmd.flag(&f.set, "set", catalog.UsageShuffleSet)
	cmd.flag(&f.minTime, "min-time", catalog.UsageMinTime)
	cmd.flag(&f.maxTime, "max-time", catalog.UsageMaxTime)
	cmd.addLang(cmd.Flags(), catalog.UsageGenerateLang)
	cmd.intFlag(&f.count, "count", catalog.UsageCount)
	cmd.stringFlag(&f.output, "output", "o", catalog.UsageGenerateOutput)
	cmd.boolFlag(&f.quiet, "quiet", "q", catalog.UsageQuiet)
	f.addJSON(cmd)
	f.addLimits(cmd)
	cmd.describe("timeout", catalog.UsageGenerateTimeout)
}

// usualKeys is the number of keys that [wayout.Generate] gives a dungeon of no stated
// size. Stating it tells a count that was given as zero from no count at all, for which
// Generate adds a little of everything. The levels of seeds depend on it, so it is fixed.
const usualKeys = 3

// settle completes the options, where zero would not say whether a flag was given.
func (f *generateFlags) settle(given func(flag string) bool) error {
	o := &f.options
	o.Style, o.Shape = wayout.Style(f.style), wayout.Shape(f.shape)
	if !given("seed") {
		o.Seed, o.PickTheme = rand.Uint64N(1_000_000), true
	}
	counts := []string{"small-keys", "switches", "mechanisms", "npcs", "timers", "one-way", "loops", "guards", "decoys"}
	if given("keys") {
		o.Keys = &f.keys
	} else if !f.isRoom() && f.shuffle == "" && !given("rooms") && slices.ContainsFunc(counts, given) {
		o.Keys = new(usualKeys)
	}
	positive := []string{"rooms", "players", "puzzles", "count"}
	for i, value := range []int{o.Rooms, o.Players, o.Puzzles, f.count} {
		if given(positive[i]) && value < 1 {
			return misuse(catalog.NumberRefused.With(positive[i], value, catalog.WantAtLeast.With(1)))
		}
	}
	switch {
	case f.shuffle == "" && (given("shuffle") || given("format") || given("encoding") || given("page") || given("set")):
		return misuse(catalog.ShuffleNeedsLevel)
	case f.shuffle != "" && given("style"):
		return misuse(catalog.ShuffleKeepsMap.With("--shuffle", "--style "+f.style))
	case given("finish-rate") && o.FinishRate == 0:
		return misuse(catalog.RateOutOfRange.With("--finish-rate 0"))
	case f.count > 1 && isStdout(f.output):
		return misuse(catalog.CountNeedsFolder.With(f.count))
	case f.count > 0 && o.Seed > math.MaxUint64-uint64(f.count-1):
		return misuse(catalog.CountPastLastSeed.With(o.Seed, f.count))
	}
	return f.settleFormat()
}

// isRoom reports whether an escape room is asked for.
func (f *generateFlags) isRoom() bool {
	return f.options.Style == wayout.StyleRoom || f.options.Theme != "" || f.options.FinishRate != 0
}

// isBatch reports whether -o is a folder, for a file from each seed.
func (f *generateFlags) isBatch() bool { return f.count > 0 && !isStdout(f.output) }

func (f *generateFlags) settleFormat() (err error) {
	if f.to = formatNamed(""); !f.isBatch() {
		f.to, err = outputFormat(f.output, f.to)
	}
	if f.json { // even into a file named as YAML, which JSON is too
		f.to = formatNamed("json")
	}
	return err
}

func (a *app) generate(ctx context.Context, f *generateFlags) error {
	f.options.Lang = a.fixedLang().String() // the locale must not change the level of a seed
	start := f.start
	if f.isBatch() {
		start = f.startUntimed
	}
	ctx, stop := start(ctx)
	defer stop()
	var shuffled *loaded
	if f.shuffle != "" {
		l, err := a.load(ctx, f.shuffle, &f.levelFlags)
		if err != nil {
			return err
		}
		shuffled, f.options.Shuffle = l, l.Level()
	}
	if err := a.settleTimes(f, shuffled); err != nil {
		return err
	}
	if !f.quiet {
		var once sync.Once // for all the seeds of a batch
		f.options.Warn = func(err error) { once.Do(func() { a.warnOverProgress(err) }) }
	}
	if f.isBatch() {
		return a.generateBatch(ctx, f)
	}
	made, err := search(ctx, a, &f.searchFlags, func(limits wayout.Limits) (generated, error) { return f.make(ctx, f.options.Seed, limits) })
	if err != nil {
		return err
	}
	if err := a.writeOutput(f.output, made.file); err != nil {
		return err
	}
	if !f.quiet && a.out.Flush() == nil {
		fmt.Fprintln(a.stderr, a.say.Sprint(made.summary))
	}
	return nil
}

// warnOverProgress prints a warning while a progress line may be showing.
func (a *app) warnOverProgress(warning error) {
	line := a.say.Sprint(catalog.OfError(warning))
	if takesEscapes(a.stderr) {
		line = eraseLine + line
	}
	fmt.Fprintln(a.stderr, line)
}

// settleTimes counts the times that were given in ticks: those of the level to shuffle,
// if there is one, or the minutes of an escape room.
func (a *app) settleTimes(f *generateFlags, shuffled *loaded) (err error) {
	var unit narrate.Unit
	if f.isRoom() || f.targetTime != "" || f.roomLimit != "" {
		unit = "min"
	}
	for _, t := range []struct {
		flag  string
		typed typedTime
		ticks *int
		least int
	}{
		{"target-time", f.targetTime, &f.options.TargetTime, 1},
		{"time-limit", f.roomLimit, &f.options.TimeLimit, 1},
		{"min-time", f.minTime, &f.options.MinTime, 0},
		{"max-time", f.maxTime, &f.options.MaxTime, 1},
	} {
		switch {
		case t.typed == "":
			continue
		case shuffled != nil:
			*t.ticks, err = a.ticksOf(shuffled, t.flag, t.typed)
		default:
			*t.ticks, err = t.typed.ticksIn(unit, t.flag)
		}
		if err != nil {
			return err
		}
		if *t.ticks < t.least {
			return misuse(catalog.NumberRefused.With(t.flag, *t.ticks, catalog.WantAtLeast.With(t.least)))
		}
	}
	return nil
}
