package softlock

import (
	"example.com/wayout/internal/base/pqueue"
	"example.com/wayout/internal/base/search"
)

// A worklist holds the positions whose sets have grown. Each is in it twice: once for
// its edges that are events (see [effect]), and once for the others, such as walking.
// The order keeps the diagrams small. Walking comes first, so that a set has spread as
// far as it can before an event changes it. Of the events, those at the positions found
// first come first, so that later positions are handled when their sets are complete.
type worklist struct {
	walks  []search.ID
	events pqueue.Queue[search.ID]
	queued []struct{ walk, event bool } // by position
}

func (l *worklist) add(id search.ID) {
	for int(id) >= len(l.queued) {
		l.queued = append(l.queued, struct{ walk, event bool }{})
	}
	queued := &l.queued[id]
	if !queued.walk {
		l.walks = append(l.walks, id)
	}
	if !queued.event {
		l.events.Push(int(id), id)
	}
	queued.walk, queued.event = true, true
}

// next returns a position, and whether to follow its events or its other edges.
func (l *worklist) next() (id search.ID, events, ok bool) {
	switch {
	case len(l.walks) > 0:
		id, l.walks = l.walks[0], l.walks[1:]
		l.queued[id].walk = false
		return id, false, true
	case l.events.Len() > 0:
		_, id = l.events.Pop()
		l.queued[id].event = false
		return id, true, true
	}
	return 0, false, false
}
