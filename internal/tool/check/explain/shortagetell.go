package explain

import (
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// This file tells a shortage: what is needed, what for, and what there is.

// sayShortage tells a shortage at the beginning of a level.
func (x *Explainer) sayShortage(s *shortage) catalog.Text {
	if s.needed == 0 {
		return catalog.CauseShortBy.With(x.item(s.item), s.more)
	}
	needed := catalog.SoManyOfItem.With(s.needed, x.item(s.item))
	switch s.kind {
	case shortInAll:
		return catalog.CauseTooFewItems.With(s.had, needed)
	case shortOfRoom:
		return catalog.CauseTooLittleRoom.With(s.had, needed)
	case shortForPrice:
		return catalog.CausePriceTooHigh.With(s.had, needed, x.site(s.outlays[0].site))
	case shortOnRoute:
	}
	return catalog.CauseTooFewOnRoute.With(s.had, needed)
}

// sayShortageLeft tells a shortage in the middle of a play.
func (x *Explainer) sayShortageLeft(s *shortage) catalog.Text {
	if s.needed == 0 {
		return catalog.CauseShortBy.With(x.item(s.item), s.more)
	}
	needed := catalog.SoManyOfItem.With(s.needed, x.item(s.item))
	if s.had == 0 {
		return catalog.TrapNoneOnRoute.With(needed)
	}
	return catalog.TrapTooFewOnRoute.With(s.had, needed)
}

// shortageNotes tells what an item is needed for, and where more of it comes from.
func (x *Explainer) shortageNotes(s *shortage, from *rules.State) []diag.Note {
	var uses, sources []diag.Note
	for _, o := range s.outlays {
		text := x.sayNeed(o.need)
		if o.Spends() && o.times == 1 {
			text = catalog.OutlayOnce.With(x.siteOnLine(o.site), o.Cond.Number)
		} else if o.Spends() {
			text = catalog.OutlayRepeated.With(x.siteOnLine(o.site), o.Cond.Number, o.times, o.Cond.Number*o.times)
		}
		uses = append(uses, diag.Note{Text: text, Position: o.place(x.world)})
	}
	if held := from.Held[s.item]; held > 0 {
		sources = append(sources, diag.Note{Text: catalog.SourceHeld.With(held)})
	}
	for _, source := range x.sourcesLeft(from, world.Held.Of(s.item)) {
		sources = append(sources, diag.Note{Text: x.saySource(source, s.item), Position: x.world.Meta(source).At})
	}
	return slices.Concat(labelled(catalog.SpentLabel, shorten(uses, catalog.MorePlacesOmitted)), labelled(catalog.SupplyLabel, shorten(sources, catalog.MorePlacesOmitted)))
}

// saySource tells how much of an item a pile or an action gives, and on what terms.
func (x *Explainer) saySource(source world.Part, item int) catalog.Text {
	terms := x.world.Terms(source)
	if source.Kind == world.PilePart {
		return catalog.SourceLiesIn.With(terms.Gives.Count(item), x.room(source.Index))
	}
	gives := catalog.SourceGivesOnce
	if terms.Repeats {
		gives = catalog.SourceGivesEachTime
	}
	text := gives.With(x.siteOnLine(site{Part: source}), terms.Gives.Count(item))
	if terms.IsFree() {
		return text
	}
	return catalog.SourceNeeds.With(text, x.listAsked(site{Part: source}))
}
