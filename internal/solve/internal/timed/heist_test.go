package timed

import (
	"fmt"
	"math/rand/v2"

	"example.com/wayout/level"
)

// A heist describes levels like those of the benchmark ladder: wings joined by
// locked doors, some with a timed gate, and guards who pace up and down.
type heist struct {
	keys, roomsPerKey int
	guards            int
	longestBeat       int // the most doors that a guard walks before turning
	gateEvery, lasts  int
}

func ladderHeist(keys int) heist { return heist{keys, 10, keys / 2, 4, 4, 12} }

type heistMaker struct {
	heist
	*rand.Rand
	*level.Level
	neighbours [][]int
}

func (h heist) level(seed uint64) *level.Level {
	m := heistMaker{heist: h, Rand: rand.New(rand.NewPCG(seed, 7)), Level: &level.Level{}}
	m.addWing(m.addRoom())
	for key := 1; key <= h.keys; key++ {
		name := fmt.Sprint("k", key)
		lying := &m.Rooms[m.recent(6)]
		lying.Items = append(lying.Items, level.BagOf(name)...)
		outside, inside := m.recent(2), m.addRoom()
		door := m.join(outside, inside)
		if door.Requires = (level.Condition{name}); key%h.gateEvery == 0 {
			gate := fmt.Sprint("gate", key)
			door.Requires = append(door.Requires, gate)
			m.Flags = append(m.Flags, level.Flag{ID: gate, Lasts: h.lasts})
			m.Actions = append(m.Actions, level.Action{ID: fmt.Sprint("button", key), Room: m.Rooms[outside].ID, Repeat: true, Sets: []string{gate}})
		}
		if m.addWing(inside); key%2 == 0 {
			m.Goal = append(m.Goal, name)
		}
	}
	m.Rooms[len(m.Rooms)-1].Exit = true
	for guard := range h.guards {
		m.addGuard(fmt.Sprint("guard", guard))
	}
	return m.Level
}

// recent returns a room of the last few wings.
func (m *heistMaker) recent(wings int) int {
	return len(m.Rooms) - 1 - m.IntN(min(len(m.Rooms), wings*m.roomsPerKey))
}

func (m *heistMaker) addRoom() int {
	m.Rooms, m.neighbours = append(m.Rooms, level.Room{ID: fmt.Sprint("r", len(m.Rooms))}), append(m.neighbours, nil)
	return len(m.Rooms) - 1
}

func (m *heistMaker) join(a, b int) *level.Door {
	m.neighbours[a], m.neighbours[b] = append(m.neighbours[a], b), append(m.neighbours[b], a)
	m.Doors = append(m.Doors, level.Door{From: m.Rooms[a].ID, To: m.Rooms[b].ID})
	return &m.Doors[len(m.Doors)-1]
}

func (m *heistMaker) addWing(first int) {
	size := 1 + m.IntN(2*m.roomsPerKey-1)
	for i := 1; i < size; i++ {
		m.join(first+max(m.IntN(i), m.IntN(i)), m.addRoom())
	}
	for range size / 5 {
		if a, b := first+m.IntN(size), first+m.IntN(size); a != b {
			m.join(a, b)
		}
	}
}

func (m *heistMaker) addGuard(id string) {
	path := []int{1 + m.IntN(len(m.Rooms)-1)}
	for range 2 + m.IntN(m.longestBeat-1) {
		near := m.neighbours[path[len(path)-1]]
		path = append(path, near[m.IntN(len(near))])
	}
	guard := level.NPC{ID: id, Catches: level.Condition{"true"}}
	for i := range 2*len(path) - 2 {
		guard.Patrol = append(guard.Patrol, m.Rooms[path[min(i, 2*len(path)-2-i)]].ID)
	}
	m.NPCs = append(m.NPCs, guard)
}
