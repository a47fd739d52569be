package wayout_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"example.com/wayout"
	"example.com/wayout/internal/dev/testlevel"
)

func TestAPositionSaysWhatIsLocked(t *testing.T) {
	p, err := wayout.Read(t.Context(), "a.yaml", []byte(`
inventory: coin
flags: {alarm: {initial: true}}
rooms: {hall: {items: key}, vault: {exit: true, requires: not alarm}}
doors: [{from: hall, to: vault, name: gate, requires: key or cut, consumes: coin, toll: coin}]
actions: {cut: {players: 2, clears: alarm}}`), wayout.ReadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	game, err := p.Play(t.Context(), wayout.PlayOptions{})
	if err != nil {
		t.Fatal(err)
	}
	at := game.Position()
	want := []wayout.Lock{{Name: "cut", Needs: "needs 2 players"}, {Name: "gate to vault", Needs: "needs (key or cut), alarm off and coin ×2"}}
	if !reflect.DeepEqual(at.Locks, want) || at.Have["coin"] != 1 || at.On[0] != "alarm" || at.Rooms[0] != "hall" {
		t.Errorf("got %+v", at)
	}
	if status, err := game.Outlook(t.Context(), wayout.Limits{}); status != wayout.Unsolvable || err != nil {
		t.Errorf("the outlook is %s, %v", status, err)
	}
	if _, err := game.Choose(len(at.Choices) + 1); err == nil {
		t.Error("a choice that is not offered is made")
	}
	if _, err := game.Wait(0); err == nil || game.Undo() {
		t.Error("a wait of no time is made")
	}
}

func TestALockNamesAThingOnce(t *testing.T) {
	p, err := wayout.Read(t.Context(), "a.yaml", []byte(`
rooms: {hall: {items: key}, vault: {exit: true, requires: key}}
doors: [{from: hall, to: vault, requires: key, consumes: key}]`), wayout.ReadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	if game, err := p.Play(t.Context(), wayout.PlayOptions{}); err != nil || game.Position().Locks[0].Needs != "needs key" {
		t.Errorf("got %+v, %v", game.Position().Locks, err)
	}
}

// TestRandomGamesCanBeSavedAndUndone plays at random through the public API.
func TestRandomGamesCanBeSavedAndUndone(t *testing.T) {
	for seed := range testlevel.Seeds(300) {
		p, err := wayout.Prepare(testlevel.Random(seed, testlevel.Everything, 5))
		if err != nil {
			t.Fatal(err)
		}
		game, _ := p.Play(t.Context(), wayout.PlayOptions{})
		random := rand.New(rand.NewPCG(seed, 3))
		for range 10 {
			before := game.Position()
			if len(before.Choices) == 0 {
				break
			}
			number := 1 + random.IntN(len(before.Choices))
			line, err := game.Choose(number)
			after, route := game.Position(), game.Route()
			if offered := before.Choices[number-1].Step; err != nil || line.Text == "" || offered != nil && !reflect.DeepEqual(*offered, route.Steps[len(route.Steps)-1]) {
				t.Fatalf("seed %d: choice %d of %+v gives %+v, %v", seed, number, before, route, err)
			}
			if loaded, err := p.Play(t.Context(), wayout.PlayOptions{Route: &route}); err != nil || !reflect.DeepEqual(loaded.Position(), after) {
				t.Fatalf("seed %d: %+v does not load: %v", seed, route, err)
			}
			if !game.Undo() || !reflect.DeepEqual(game.Position(), before) {
				t.Fatalf("seed %d: undo does not lead back to %+v", seed, before)
			}
			_, _ = game.Choose(number)
		}
	}
}

func TestALockListsEachLackOnce(t *testing.T) {
	p, err := wayout.Read(t.Context(), "a.yaml", []byte(`
players: 2
start: [hall, shed]
rooms: {hall: , shed: {items: key}, out: {exit: true, requires: key}}
doors: [{from: hall, to: out, requires: key and heave, consumes: key}]
actions: {heave: {players: 2, unlocks: out}}`), wayout.ReadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	for lang, want := range map[string][]wayout.Lock{
		"en": {{Name: "heave", Needs: "needs 2 players"}, {Name: "door to out", Needs: "needs key and heave"}},
		"zh": {{Name: "heave", Needs: "需要有 2 人"}, {Name: "通往out的门", Needs: "需要key和heave"}},
	} {
		game, err := p.Play(t.Context(), wayout.PlayOptions{Lang: lang})
		if err != nil {
			t.Fatal(err)
		}
		if got := game.Position().Locks; !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
