package wayout

import (
	"cmp"
	"context"
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// This file checks a level under every setting of its true-or-false options.

// mostVaried options have 64 settings.
const mostVaried = 6

// varied are the options that a check varies. A setting of them is a number, in which bit
// i is set if the ith is not as the level has it. So the level's own setting is 0.
type varied []level.Option

func (v varied) values(setting int) map[string]bool {
	values := map[string]bool{}
	for i, o := range v {
		values[o.ID] = o.Value != setting>>i&1
	}
	return values
}

func (options CheckOptions) checkEverySetting(ctx context.Context, p *Prepared, say catalog.Printer) (*CheckReport, error) {
	var v varied
	for i, o := range p.Level().Options {
		if !o.IsNumber && !slices.Contains(p.setOptions, i) {
			v = append(v, o)
		}
	}
	if len(v) == 0 {
		return options.check(ctx, p, say)
	}
	if say.OptionName = p.optionName; len(v) > mostVaried {
		var mistakes diag.List
		mistakes.Add(v[mostVaried].At, catalog.TooManySettings.With(catalog.Option("EveryOption"), mostVaried, len(v)),
			catalog.SetSomeOptions.With(len(v)-mostVaried, catalog.Option("Set")))
		return nil, localize(say, mistakes.Err(p.Level().Source))
	}
	reports := make([]*CheckReport, 1<<len(v))
	for setting := range reports {
		under, err := p.withSetting(v.values(setting))
		if err != nil {
			return nil, err
		}
		share, cancel := shareOfTime(ctx, len(reports)-setting)
		reports[setting], err = options.check(share, under, say)
		if cancel(); err != nil {
			return nil, err
		}
		reports[setting].Options = v.values(setting)
	}
	return v.merge(reports, say), nil
}

// withSetting returns the level with other values for some of its options.
func (p *Prepared) withSetting(values map[string]bool) (_ *Prepared, err error) {
	l, under, set := *p.Level(), *p, map[string]string{}
	for id, value := range values {
		set[id] = strconv.FormatBool(value)
	}
	if _, err = setOptions(&l, set); err != nil {
		return nil, err
	}
	if under.world, err = world.Resolve(&l); err == nil {
		under.world.Override = p.world.Override
	}
	return &under, err
}

// shareOfTime gives the next of so many jobs an even share of the time that is left.
func shareOfTime(ctx context.Context, jobs int) (context.Context, context.CancelFunc) {
	if deadline, ok := ctx.Deadline(); ok {
		return context.WithTimeout(ctx, time.Until(deadline)/time.Duration(jobs))
	}
	return context.WithCancel(ctx)
}

// merge returns the gravest of the reports, with the findings of them all.
func (v varied) merge(reports []*CheckReport, say catalog.Printer) *CheckReport {
	all := *slices.MaxFunc(reports, func(a, b *CheckReport) int { return cmp.Compare(a.gravity(), b.gravity()) })
	all.Settings, all.Findings, all.Stats = reports, []Finding{}, Stats{}
	type identity struct {
		level.Position
		code, message, room, action string
		door                        int
	}
	place, differs := map[identity]int{}, map[int]bool{}
	for setting, r := range reports {
		all.Ignored, all.Omitted = max(all.Ignored, r.Ignored), max(all.Omitted, r.Omitted)
		all.Stats = Stats{all.Stats.Expanded + r.Stats.Expanded, all.Stats.Seconds + r.Stats.Seconds}
		for _, f := range r.Findings {
			id := identity{f.Position, f.Code, f.Message, f.Room, f.Action, f.Door}
			i, seen := place[id]
			if !seen {
				i, place[id], all.Findings = len(all.Findings), len(all.Findings), append(all.Findings, f)
			}
			first := &all.Findings[i]
			if first.Implied = first.Implied && f.Implied; !slices.Contains(first.Settings, setting) {
				first.Settings = append(first.Settings, setting)
				differs[i] = differs[i] || first.Fix != f.Fix || !slices.Equal(first.Notes, f.Notes)
			}
		}
	}
	for i := range all.Findings {
		f := &all.Findings[i]
		when := v.describe(f.Settings)
		if differs[i] {
			when = catalog.Bracketed.With(when, catalog.DetailsAreFor.With(v.describe(f.Settings[:1])))
		}
		f.Notes = slices.Concat([]level.Note{{Label: say.Sprint(catalog.WhenLabel), Text: say.Sprint(when)}}, f.Notes)
	}
	slices.SortStableFunc(all.Findings, func(a, b Finding) int { return cmp.Or(a.Line-b.Line, a.Column-b.Column) })
	return &all
}

// gravity ranks a report: one with an error above one with a doubt, and that above the rest.
func (r *CheckReport) gravity() (rank int) {
	for _, holds := range []bool{
		r.Has(level.SeverityError), r.Status == Unknown || r.Softlock == SoftlockUnknown,
		r.Status == Unsolvable, r.Status == OutOfTime, r.MoreTraps, r.Softlock == SoftlockFound,
	} {
		if rank *= 2; holds {
			rank++
		}
	}
	return rank
}

// describe words some settings, and leaves out each option that makes no difference.
func (v varied) describe(settings []int) catalog.Text {
	if len(settings) == 1<<len(v) {
		return catalog.EverySetting
	}
	var ways []catalog.Text
	for left := slices.Clone(settings); len(left) > 0; {
		first, free := left[0], 0 // the settings that differ from first only in the bits of free are all among them
		others := func(free int) func(int) bool { return func(setting int) bool { return (setting^first)&^free == 0 } }
		var named []string
		for i, o := range v {
			wider := free | 1<<i
			if rest := slices.DeleteFunc(slices.Clone(settings), others(wider)); len(settings)-len(rest) == 1<<bits.OnesCount(uint(wider)) {
				free = wider
			} else {
				named = append(named, o.ID+"="+strconv.FormatBool(v.values(first)[o.ID]))
			}
		}
		ways, left = append(ways, catalog.Verbatim("`"+strings.Join(named, ", ")+"`")), slices.DeleteFunc(left, others(free))
	}
	return catalog.Or(ways...)
}
