package narrate

import (
	"cmp"

	"example.com/wayout/level"
)

// OwnTeam returns the size of the team that a level is designed for. It is 0 for a bare
// list of puzzles, such as a sheet: a level with no rooms, which names no team, or
// only the players that its largest puzzle cannot do without.
func OwnTeam(l *level.Level) int {
	needed := 0
	for _, action := range l.Actions {
		needed = max(needed, action.Players)
	}
	if len(l.Rooms) == 0 && (l.Players == 0 || l.Players == needed) {
		return 0
	}
	return cmp.Or(l.Players, len(l.Start), 1)
}
