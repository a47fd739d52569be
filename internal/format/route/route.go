// Package route turns plays, which the rules understand, into routes, which
// people and files do; and back, saying where a route breaks the rules.
package route

import (
	"slices"

	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// Of returns the route of a legal play that begins at from.
func Of(from *rules.State, play rules.Play) level.Route {
	w := from.World
	rooms := make([]int, len(from.Players)) // where each player will next be free
	for i, p := range from.Players {
		rooms[i] = p.Heading(w)
	}
	route := level.Route{Time: play.Time, Steps: make([]level.Step, len(play.Steps))}
	players := make([]int, 0, len(play.Steps)) // of all the steps, to spare an allocation for each
	for i, st := range play.Steps {
		step := &route.Steps[i]
		step.At, step.Until = st.At, st.At+st.Duration(w)
		for p := range st.Players.Players() {
			players = append(players, p+1)
		}
		step.Players, players = slices.Clip(players), players[len(players):]
		room := &rooms[st.Players.First()]
		switch st.Kind {
		case world.Idle:
		case world.Move:
			step.Do, step.Door, step.From = level.Move, w.Written(st.Index)+1, w.Rooms[*room].ID
			*room = w.Doors[st.Index].Beyond(*room)
			step.To = w.Rooms[*room].ID
		case world.Take:
			step.Do, step.Room = level.Take, w.Rooms[*room].ID
		case world.Act:
			step.Do, step.Action = level.Act, w.Actions[st.Index].ID
			if len(w.Actions[st.Index].Posts) <= 1 { // it is done in one room
				step.Room = w.Rooms[*room].ID
			}
		}
	}
	return route
}
