package softlock

import (
	"example.com/wayout/internal/base/pqueue"
	"example.com/wayout/internal/base/search"
)

// An agenda holds the positions whose sets have grown, once for the edges that
// are events and once for the others. Walking comes first, so that a set has
// spread as far as it can before it is changed. Of the events, those nearest the
// start come first, so that what lies further on is done with whole sets.
type agenda struct {
	walks  []search.ID
	events pqueue.Queue[search.ID]
	queued []struct{ walk, event bool } // by position
}

func (g *agenda) add(id search.ID) {
	for int(id) >= len(g.queued) {
		g.queued = append(g.queued, struct{ walk, event bool }{})
	}
	queued := &g.queued[id]
	if !queued.walk {
		g.walks = append(g.walks, id)
	}
	if !queued.event {
		g.events.Push(int(id), id)
	}
	queued.walk, queued.event = true, true
}

func (g *agenda) next() (id search.ID, events, ok bool) {
	switch {
	case len(g.walks) > 0:
		id, g.walks = g.walks[0], g.walks[1:]
		g.queued[id].walk = false
		return id, false, true
	case g.events.Len() > 0:
		_, id = g.events.Pop()
		g.queued[id].event = false
		return id, true, true
	}
	return 0, false, false
}
