package dungeon

import "example.com/wayout/internal/tool/generate/dice"

const roomsPerGuard = 3

// roomsForExtras returns the rooms that so many shortcuts or guards need. The
// more there are, the harder it is for each to matter: the figure is where
// attempts are found to start failing.
func roomsForExtras(n int) int { return 3*n + n*n/10 }

// plateGates returns how many gates need the whole team.
func (s Spec) plateGates() int {
	if s.Players < 2 {
		return 0
	}
	return min(3, 1+(s.Rooms-s.RoomsForLocks())/30)
}

// RoomsForLocks returns the fewest rooms that hold the locks, the guards and the exit.
func (s Spec) RoomsForLocks() int {
	n := s.Keys + s.SmallKeys + s.Mechanisms + s.Traders + 2*(s.Switches+s.Timers) + roomsForExtras(s.Guards)
	if s.Players > 1 {
		n += plates.rooms()
	}
	if s.Guards > 0 {
		n++ // the start, where no guard comes
	}
	return max(2, n+1)
}

// RoomsForShortcuts returns the fewest rooms in which every loop and one-way
// door can be made to save time.
func (s Spec) RoomsForShortcuts() int {
	if s.Loops+s.OneWay == 0 {
		return 0
	}
	return 2 + roomsForExtras(s.Loops+s.OneWay)
}

// Times returns bounds on the least time of any dungeon of this Spec.
func (s Spec) Times() (least, most int64) {
	lasting := s.Keys + s.Mechanisms + s.Traders
	// Each stop takes a tick and each gate another. Three locks can share a gate.
	least = int64(s.Keys + s.Mechanisms + 2*s.Traders + (lasting+2)/3 + 2*s.SmallKeys + 3*s.Timers + 6*s.Switches)
	if s.Players > 1 {
		least = (least + 2) / 3 // at most three errands are open at once
	}
	stops := 1 + s.Keys + 2*(s.Mechanisms+s.Traders+s.SmallKeys+s.Timers+s.plateGates()) + 3*s.Switches
	return max(1, least), int64(stops) * int64(s.Rooms+2*period*s.Guards)
}

// shareRooms gives each zone the rooms that its errands need, and a share of the rest.
func (p *plan) shareRooms() {
	last := len(p.zones) - 1
	weights := make([]int, len(p.zones))
	for _, l := range p.locks {
		p.zones[l.source].size += l.kind.rooms()
		weights[l.source] += p.dice.Between(4, 12)
	}
	spare := p.Rooms
	for i := range p.zones {
		if z := &p.zones[i]; z.size == 0 { // a vault, or the last zone
			z.size, weights[i] = 1, p.dice.Between(1, 3)
		}
		spare -= p.zones[i].size
	}
	weights[0] += 4
	for range p.Guards { // a beat needs its rooms in one zone
		if z := &p.zones[p.dice.Below(max(1, last))]; spare >= roomsPerGuard && z.size < 2*roomsPerGuard {
			z.size, z.forks, spare = z.size+roomsPerGuard, true, spare-roomsPerGuard
		}
	}
	for i, more := range dice.Share(spare, weights) {
		p.zones[i].size += more
	}
}
