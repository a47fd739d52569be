package workbench

import (
	"slices"
	"strings"

	"example.com/wayout"
	"example.com/wayout/internal/model/ident"
)

// A FindRequest is a level, and what to look for in it. The first of these that finds
// anything counts: some words of a name; a door, an action or a room, as a finding has
// them; and a position in the text.
type FindRequest struct {
	LevelText
	Words  string `json:"words"`
	Door   int    `json:"door"`
	Action string `json:"action"`
	Room   string `json:"room"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
}

// Found has the places that fit a request, the best first.
type Found struct {
	Places []wayout.Place `json:"places"`
}

// Find says where on the map something is.
func Find(c Call, in FindRequest) (Found, error) {
	p, err := in.read(c)
	if err != nil {
		return Found{}, err
	}
	places := p.Places()
	if found := named(places, in.Words); len(found) > 0 {
		return Found{found}, nil
	}
	i := slices.IndexFunc(places, in.isAbout)
	if i < 0 {
		i = definedAt(places, in.Line, in.Column)
	}
	if i < 0 {
		return Found{[]wayout.Place{}}, nil
	}
	return Found{places[i : i+1]}, nil
}

func (r FindRequest) isAbout(place wayout.Place) bool {
	switch {
	case r.Door != 0:
		return place.Door == r.Door
	case r.Action != "":
		return place.Action == r.Action
	}
	return r.Room != "" && place.Room == r.Room
}

// mostFound is more places than anyone will step through.
const mostFound = 1000

// named returns the places whose name or id is some words, and then those that hold them.
func named(places []wayout.Place, words string) []wayout.Place {
	key := ident.Key(words)
	if key == "" {
		return nil
	}
	var whole, partly []wayout.Place
	for _, place := range places {
		switch name, id := ident.Key(place.Name), ident.Key(place.ID); {
		case name == key || id == key:
			whole = append(whole, place)
		case strings.Contains(name, key) || strings.Contains(id, key):
			partly = append(partly, place)
		}
	}
	found := append(whole, partly...)
	return found[:min(len(found), mostFound)]
}

// definedAt returns the index of the place whose definition holds a position, or -1. Of several
// on its line, that is the last to start by the position, or else the first.
func definedAt(places []wayout.Place, line, column int) int {
	best := -1
	for i, place := range places {
		if place.Line == 0 || line < place.Line || line > place.LastLine {
			continue
		}
		started := place.Line < line || place.Column <= column
		if best < 0 || started && (place.Line > places[best].Line || place.Line == places[best].Line && place.Column > places[best].Column) {
			best = i
		}
	}
	return best
}
