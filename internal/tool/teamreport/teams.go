package teamreport

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// SizesOrDefault returns some team sizes in order, each once. For none it returns those worth trying unasked.
func SizesOrDefault(w *world.World, asked []int) ([]int, error) {
	sizes := slices.Compact(slices.Sorted(slices.Values(asked)))
	for players := 1; len(asked) == 0 && players <= DefaultMax(w); players++ {
		sizes = append(sizes, players)
	}
	if least, most := sizes[0], sizes[len(sizes)-1]; least < 1 || most > world.MaxPlayers {
		return nil, catalog.TeamSizesWrong.Err(least, most, world.MaxPlayers)
	}
	return sizes, nil
}

// WithPlayers returns the world for a team of another size.
func WithPlayers(w *world.World, players int) *world.World { return withPlayers(w, players) }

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
