package cli

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"example.com/wayout"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/terminal"
	"example.com/wayout/level"
)

// This file has the parts of a hint that are only for a whole game.

// mostListed is how many events or assumptions are worth reading.
const mostListed = 6

// printSome is printList for a list that may be too long to read.
func (p hintPage) printSome(label catalog.Text, phrases []string) {
	if more := len(phrases) - mostListed; more > 1 {
		phrases = append(phrases[:mostListed:mostListed], p.say.Say(catalog.ListHasMore, more))
	}
	p.printList(label, phrases)
}

func (p hintPage) writeAssumptions() {
	if p.Assumed == nil || len(p.Assumed.Taken)+len(p.Assumed.Done) == 0 {
		return
	}
	var taken []string
	for _, id := range p.Assumed.Taken {
		taken = append(taken, p.room(id))
	}
	p.printSome(catalog.ListOfAssumedTaken, taken)
	p.printSome(catalog.ListOfAssumedDone, p.names.actions.each(p.Assumed.Done))
	p.println(p.dim(catalog.TrackerAssumes))
}

// undecided is the verdict on a position whose readings may differ in theirs.
func (p hintPage) undecided() catalog.Text {
	reading := catalog.TrackerReadingWins
	if p.Remaining == nil {
		reading = catalog.TrackerReadingLoses
	}
	return catalog.Join(catalog.Verbatim("\n"), catalog.Labelled.With(p.yellow(catalog.VerdictUnknown), catalog.TrackerUndecided), reading)
}

func (p hintPage) writeUnless() {
	if p.Assumed != nil && len(p.Assumed.Unless) > 0 {
		p.println(catalog.TrackerUnless)
		p.printList(catalog.ListOfNotHappened, p.names.items.each(p.Assumed.Unless))
	}
}

// writeReach prints the leads under their outermost regions: as counts, and from detail 2
// one by one. The regions are in the order of their names, which gives nothing away.
func (p hintPage) writeReach() {
	outermost := func(lead wayout.Lead) string {
		name, _, _ := strings.Cut(lead.Region, "/")
		return name
	}
	byRegion := map[string][]wayout.Lead{}
	for _, lead := range p.Open {
		if lead.Kind != "" {
			byRegion[outermost(lead)] = append(byRegion[outermost(lead)], lead)
		}
	}
	if len(byRegion) > 0 {
		p.paragraph(catalog.TrackerWithinReach)
	}
	table := terminal.Table{Indent: "  "}
	for _, region := range slices.Sorted(maps.Keys(byRegion)) {
		leads, heading := byRegion[region], safe(region)
		if region == "" {
			heading = catalog.OutsideRegions
		}
		if p.detail == 1 {
			p.row(&table, p.bold(heading), tally(leads))
			continue
		}
		table.Heading(p.say.Sprint(p.bold(heading)))
		slices.SortStableFunc(leads, func(a, b wayout.Lead) int { return cmp.Or(-cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Room, b.Room)) })
		for _, lead := range leads {
			p.writeInReach(&table, lead, region)
		}
	}
	table.Write(p.out)
	if next := p.Open[0]; p.hasNextPlace() {
		place := p.room(cmp.Or(next.To, next.Room))
		if p.detail == 1 && next.Region != "" {
			place = p.style.Cyan(terminal.Safe(next.Region))
		}
		p.paragraph(catalog.TrackerNextPlace.With(place))
	}
}

// hasNextPlace reports whether writeReach ends by saying where to go.
func (p hintPage) hasNextPlace() bool {
	return p.ByRegion && len(p.Open) > 0 && p.Open[0].Within != nil && p.Open[0].Room != ""
}

func (p hintPage) writeInReach(table *terminal.Table, lead wayout.Lead, region string) {
	kind, what := catalog.TrackerPickUp, safe(strings.TrimPrefix(p.names.rooms.of(lead.Room), region+"/"))
	if lead.Kind == wayout.LeadEvent {
		kind = catalog.TrackerEvent
	}
	if lead.Do == level.Act {
		what = safe(p.names.actions.of(lead.Action))
	}
	if lead.OneWay {
		what = catalog.Bracketed.With(what, p.yellow(catalog.TrackerOneWay))
	}
	p.row(table, p.dim(kind), what)
	p.writeDesignersHints(table, lead)
}

// tally counts some leads by kind.
func tally(leads []wayout.Lead) catalog.Text {
	kinds, oneWay := map[wayout.LeadKind]int{}, 0
	for _, lead := range leads {
		if kinds[lead.Kind]++; lead.OneWay {
			oneWay++
		}
	}
	counts := catalog.Join(catalog.Comma, counted(catalog.TrackerPickUps, kinds[wayout.LeadPickUp]), counted(catalog.TrackerEvents, kinds[wayout.LeadEvent]))
	if oneWay > 0 {
		return catalog.Bracketed.With(counts, catalog.TrackerSomeOneWay.With(oneWay))
	}
	return counts
}
