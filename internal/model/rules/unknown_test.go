package rules_test

import (
	"testing"

	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

func TestUnknownKindsAreNotGuessedAt(t *testing.T) {
	w := testlevel.Parse(t, "actions: {pull: {}}\ngoal: pull")
	step := rules.Step{Kind: 200, Players: rules.Only(0)}
	for name, use := range map[string]func(*rules.State){
		"Holds":    func(s *rules.State) { s.Holds(&world.Cond{Kind: 200}, 0) },
		"Obstacle": func(s *rules.State) { s.Obstacle(step) },
		"Start":    func(s *rules.State) { s.Start(step) },
		"Tick":     func(s *rules.State) { s.Players[0] = rules.Player{Doing: step.Kind, Until: 1}; s.Tick() },
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if recover() == nil {
					t.Error("it did not panic")
				}
			}()
			use(rules.Begin(w))
		})
	}
}
