package hint

import (
	"fmt"

	"example.com/wayout/internal/base/catalog"
)

// The reasons why a description, all of whose names are known, is refused.
var (
	ErrAmbiguous  = catalog.AmbiguousPosition.Err()
	ErrImpossible = catalog.ImpossiblePosition.Err()
)

func ambiguous(why catalog.Text) error  { return catalog.Labelled.Err(ErrAmbiguous, why) }
func impossible(why catalog.Text) error { return catalog.Labelled.Err(ErrImpossible, why) }

// The options that a refusal names.
const (
	roomsOption   = catalog.Option("Rooms")
	haveOption    = catalog.Option("Have")
	doneOption    = catalog.Option("Done")
	takenOption   = catalog.Option("Taken")
	openedOption  = catalog.Option("Opened")
	workingOption = catalog.Option("Working")
	elapsedOption = catalog.Option("Elapsed")
	routeOption   = catalog.Option("Route")
	playersOption = catalog.Option("Players")
)

// having returns the option that gives an item or a flag a value.
func having[T int | string](id string, value T) catalog.Text {
	return catalog.OptionWithName.With(haveOption, fmt.Sprint(id, "=", value))
}

// statements lists the options that would state some events.
func (f *facts) statements(events []event, conjunction catalog.Text) catalog.Text {
	all := catalog.Each(events, func(e event) catalog.Text {
		_, statement := e.words(f.w)
		return statement
	})
	return catalog.ListWith(conjunction, firstFew(all)...)
}

// firstFew cuts a long list short, and ends it with how many more there are.
func firstFew(texts []catalog.Text) []catalog.Text {
	const most = 8
	if len(texts) <= most {
		return texts
	}
	return append(texts[:most-1:most-1], catalog.PositionMore.With(len(texts)-most+1))
}
