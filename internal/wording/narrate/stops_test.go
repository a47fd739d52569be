package narrate_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/wording/narrate"
)

// wander plays random steps and ticks, and returns the play, the state at its end, and
// the numbers of the steps that are not moves or that gain something.
func wander(seed uint64, w *world.World) (play rules.Play, s *rules.State, events []int) {
	random := rand.New(rand.NewPCG(seed, 1))
	s = rules.Begin(w)
	for range 200 {
		next, choices := s.Clone(), s.Choices(nil)
		i := random.IntN(len(choices) + 1)
		if i < len(choices) {
			next.Start(choices[i])
		} else {
			next.Tick()
		}
		if next.Outcome != rules.Playing {
			continue
		}
		if i < len(choices) {
			play.Steps = append(play.Steps, rules.Timed{At: s.Time, Step: choices[i]})
			if choices[i].Kind != world.Move || len(s.Describe(choices[i]).Gives) > 0 {
				events = append(events, len(play.Steps))
			}
		}
		s, play.Time = next, next.Time
	}
	return play, s, events
}

func TestTheStopsOfRandomPlaysLeaveOutNoEventAndNoPlayer(t *testing.T) {
	told := 0
	for seed := range testlevel.Seeds(300) {
		l := testlevel.Random(seed, testlevel.Everything, 7)
		for i := range l.Rooms {
			l.Rooms[i].Region = []string{"a", "b/x", "b/y", ""}[i%4]
		}
		w, err := world.Resolve(l)
		if err != nil {
			t.Fatal(err)
		}
		if rules.Begin(w).Outcome != rules.Playing {
			continue
		}
		play, end, events := wander(seed, w)
		stops := narrate.Narrator{World: w}.Stops(rules.Begin(w), play)
		if stops == nil {
			continue
		}
		told++
		rooms, say := slices.Clone(w.Start), catalog.Printer{Lang: catalog.Lang(seed % 2)}
		for _, stop := range stops {
			if text := fmt.Sprint(say.Sprint(stop.Text), say.Sprint(stop.Way)); text == "" || strings.Contains(text, "%!") {
				t.Errorf("seed %d: a stop reads %q", seed, text)
			}
			for _, step := range play.Steps[max(0, stop.Step-1):stop.Step] { // none for a wait
				if step.Players.Size() == 1 {
					for player := range stop.Players.Players() {
						rooms[player] = stop.Room
					}
				}
			}
		}
		for _, event := range events {
			st := play.Steps[event-1]
			covers := func(stop narrate.Stop) bool {
				return stop.Step >= event && stop.Players&st.Players == st.Players && play.Steps[stop.Step-1].At == st.At && play.Steps[stop.Step-1].Index == st.Index
			}
			if !slices.ContainsFunc(stops, covers) {
				t.Errorf("seed %d: step %d has no stop", seed, event)
			}
		}
		for player, p := range end.Players {
			if rooms[player] != p.Heading(w) {
				t.Errorf("seed %d: the stops leave player %d in room %d, not %d", seed, player, rooms[player], p.Heading(w))
			}
		}
	}
	if told < 20 {
		t.Errorf("only %d plays were told by region", told)
	}
}
