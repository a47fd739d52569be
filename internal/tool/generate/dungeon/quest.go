package dungeon

import (
	"slices"

	"example.com/wayout/internal/tool/generate/dice"
)

// This file plans the quest: which zones there are, what locks them, and in
// which zone each thing is done. It knows nothing of the map.

// A lockKind is a way to open a gate.
type lockKind uint8

// The kinds of lock. The first three leave something in hand for good, so their
// gates can stand anywhere, and several can share one gate.
const (
	key        lockKind = iota // take the key
	mechanism                  // work it, perhaps with a tool found elsewhere
	trade                      // bring a trader goods, for a thing that gets one past
	smallKey                   // take a small key, and spend it
	timer                      // pull a lever, and run
	plates                     // all players but one stand on plates
	switchLock                 // strike the switch, fetch a sigil from the vault that it opens, strike it back
)

func (k lockKind) lasting() bool { return k <= trade }

// rooms returns how many rooms a lock needs in the zone where its errand begins.
func (k lockKind) rooms() int {
	if k == timer || k == plates {
		return 2
	}
	return 1
}

// A zone is a connected set of rooms behind one gate.
type zone struct {
	locks    []int    // on its gate
	opens    progress // when the gate lets one through
	vault    bool     // it is open only while a switch is on
	openUpTo int      // whoever can enter it has opened every zone up to this one
	oldest   int      // its gate may stand in any zone from this one to openUpTo

	first, size int  // its rooms
	forks       bool // its second room is a junction, for a guard's beat
	region      int  // the tree joins zones of one region without passing a switch's gate
}

// A lock is one of the things that a gate needs.
type lock struct {
	kind         lockKind
	source, zone int      // where its errand begins, and the zone that it shuts
	chapter      int      // in which it is opened
	first, last  int      // its stops in that chapter
	opens        progress // its last stop
	run          []int    // of a timer or plates: the rooms from the gate back to the lever
}

// A stop is something that every win does, in some room.
type stop struct {
	zone      int    // where
	takes     bool   // it is a pick-up, so it needs a room of its own
	after     uint32 // the stops of its chapter that come first, one bit for each
	smallKeys int    // gained, or spent if negative

	room, end, time int // it starts in room, and ends in end so many ticks later
}

// A progress is a moment of the quest: all earlier chapters are over, and these
// stops of this one are done. The zero progress is the beginning.
type progress struct {
	chapter int
	done    uint32
}

func (p progress) covers(q progress) bool {
	return p.chapter > q.chapter || p.chapter == q.chapter && q.done&^p.done == 0
}

// planQuest deals the locks out into chapters. The last chapter is the walk to the exit.
func (p *plan) planQuest() {
	p.zones = []zone{{openUpTo: none}}
	for hand := p.dealLocks(); len(hand) > 0; {
		p.chapters = append(p.chapters, nil)
		hand = p.planChapter(hand)
	}
	p.chapters = append(p.chapters, []stop{{zone: len(p.zones) - 1}})
}

func (p *plan) dealLocks() (hand []lockKind) {
	counts := [...]int{key: p.Keys, mechanism: p.Mechanisms, trade: p.Traders, smallKey: p.SmallKeys,
		timer: p.Timers, plates: p.plateGates(), switchLock: p.Switches}
	for k, n := range counts {
		hand = append(hand, slices.Repeat([]lockKind{lockKind(k)}, n)...)
	}
	dice.Shuffle(p.dice, hand)
	return hand
}

// planChapter makes a chapter of the first lock of the hand, which is the locks
// still to be placed, and perhaps of others with it. It returns the rest.
func (p *plan) planChapter(hand []lockKind) []lockKind {
	newest := len(p.zones) - 1
	switch wings := p.dice.Between(2, 3); {
	case hand[0] == switchLock:
		p.switchPuzzle(newest)
		return hand[1:]
	case p.dice.Chance(35-3*p.Stretch) && arrange(hand, wings, wings):
		// Wings that open in any order, each with one lock of the next gate.
		sources := make([]int, wings)
		for i := range sources {
			sources[i] = p.gate(newest, hand[i:i+1], newest)
		}
		p.gate(len(p.zones)-1, hand[wings:2*wings], sources...)
		return hand[2*wings:]
	case len(p.zones) > 1 && p.dice.Chance(20-2*p.Stretch) && arrange(hand, 0, 2):
		p.gate(newest, hand[:2], newest, newest)
		return hand[2:]
	}
	p.gate(newest, hand[:1], newest)
	return hand[1:]
}

// arrange reorders a hand to begin with so many locks that are not switches,
// and then so many lasting ones. It reports whether there are enough.
func arrange(hand []lockKind, plain, lasting int) bool {
	if len(hand) < plain+lasting {
		return false
	}
	order := slices.Clone(hand)
	for i := range plain + lasting {
		j := slices.IndexFunc(order[i:], func(k lockKind) bool { return k.lasting() || i < plain && k != switchLock })
		if j < 0 {
			return false
		}
		order[i], order[i+j] = order[i+j], order[i]
	}
	copy(hand, order)
	return true
}

// gate adds a zone behind locks whose errands begin in sources, and returns it.
//
// A gate may be seen long before it can be opened. But one for a small key
// stands past the small-key doors of all earlier chapters, so that none of
// their keys can be spent on it.
func (p *plan) gate(openUpTo int, kinds []lockKind, sources ...int) int {
	const memory = 6 // zones back, at most
	index := len(p.zones)
	z := zone{openUpTo: openUpTo, oldest: max(0, openUpTo-memory), opens: progress{chapter: len(p.chapters) - 1}}
	for i, k := range kinds {
		l := p.errand(k, sources[i], index)
		z.locks, z.opens.done = append(z.locks, len(p.locks)), z.opens.done|l.opens.done
		p.locks = append(p.locks, l)
	}
	switch kinds[0] {
	case timer, plates: // the lever or plates are near the gate, so it stands in their zone
		z.oldest = openUpTo
	case smallKey:
		z.oldest = p.pastSmallDoors(z.oldest, openUpTo)
	case key, mechanism, trade, switchLock:
	}
	p.zones = append(p.zones, z)
	return index
}

// pastSmallDoors returns the first zone, from oldest to newest, that is
// entered only once all small-key doors up to newest are open.
func (p *plan) pastSmallDoors(oldest, newest int) int {
	for z := newest; z >= max(1, oldest-3); z-- {
		if locks := p.zones[z].locks; len(locks) > 0 && p.locks[locks[0]].kind == smallKey {
			for chapter := p.zones[z].opens.chapter; z < newest && p.zones[z+1].opens.chapter == chapter; {
				z++
			}
			return max(z, oldest)
		}
	}
	return oldest
}

// errand adds the stops that open one lock.
func (p *plan) errand(k lockKind, source, shuts int) lock {
	l := lock{kind: k, source: source, zone: shuts, chapter: len(p.chapters) - 1}
	l.first = len(p.chapters[l.chapter])
	first := stop{zone: source, time: 1, takes: k == key || k == trade || k == smallKey}
	if opens := p.zones[source].opens; opens.chapter == l.chapter {
		first.after = opens.done
	}
	switch {
	case k == trade, k == mechanism && source > 0 && p.dice.Chance(40+4*p.Stretch):
		first.takes = true
		l.opens = p.addStop(stop{zone: p.zoneBefore(source), time: 1, after: p.addStop(first).done})
	case k == smallKey:
		first.smallKeys = 1
		p.addStop(first)
		l.opens = p.addStop(stop{zone: none, smallKeys: -1})
	case k == switchLock:
		on := p.addStop(first)
		sigil := p.addStop(stop{zone: shuts - 1, time: 1, takes: true, after: on.done})
		l.opens = p.addStop(stop{zone: none, time: 1, after: sigil.done})
	default:
		l.opens = p.addStop(first)
	}
	l.last = len(p.chapters[l.chapter]) - 1
	return l
}

func (p *plan) addStop(s stop) progress {
	chapter := len(p.chapters) - 1
	p.chapters[chapter] = append(p.chapters[chapter], s)
	return progress{chapter, 1 << (len(p.chapters[chapter]) - 1)}
}

// zoneBefore picks a zone that is open on reaching source, for a trader or a
// mechanism that the player passes first and comes back to.
func (p *plan) zoneBefore(source int) int {
	openUpTo := max(0, p.zones[source].openUpTo)
	z := p.dice.Between(max(0, openUpTo-2), openUpTo)
	if p.zones[z].vault {
		return z - 1
	}
	return z
}

// switchPuzzle adds a vault that opens while a switch is on, and a gate that
// needs what is in the vault and the switch off again.
func (p *plan) switchPuzzle(newest int) {
	oldest := max(0, newest-1)
	p.zones = append(p.zones, zone{vault: true, openUpTo: newest, oldest: oldest, opens: progress{len(p.chapters) - 1, 1}})
	gate := p.gate(newest, []lockKind{switchLock}, newest)
	p.zones[gate].oldest = oldest
}
