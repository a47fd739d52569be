package teamreport

import (
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/world"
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
