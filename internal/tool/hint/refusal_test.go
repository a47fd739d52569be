package hint

import (
	"context"
	"errors"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/dev/testlevel"
)

const twoChests = `
goal: door
actions:
  red: {gives: key, x-room: attic}
  blue: {gives: key}
  door: {consumes: key}
`

func TestRefusalsNameOptionsInEveryLanguage(t *testing.T) {
	w := testlevel.Parse(t, twoChests)
	for _, c := range []struct {
		Description
		kind             error
		english, chinese string
	}{
		{Description{Have: []string{"key"}}, ErrAmbiguous,
			`ambiguous position: there is more than one way in which a team comes to hold 1 "key"; add what happened, such as Done "red", or else Done "blue"`,
			`局面不明确：队伍要持有 1 个“key”，办法不止一种；请补充实际的经过，例如 Done "red"，或者 Done "blue"`},
		{Description{Have: []string{"key=2"}, Done: []string{"door"}}, ErrImpossible,
			`impossible position: no play comes to hold 2 "key" after what is spent by Done "door"`,
			`局面不可能出现：无论怎么玩都无法在扣除 Done "door" 的消耗后仍持有 2 个“key”`},
		{Description{Done: []string{"key"}, Have: []string{"2 keg"}, Taken: []string{w.Rooms[0].ID}}, ErrImpossible,
			"Done: the level has no action \"key\"; it is one of the items, which go with Have\n" +
				"impossible position: nothing lies in \"room\" to be taken\nHave: the level has no item \"keg\"; did you mean \"key\"?",
			"Done：关卡中没有动作“key”；这是一件物品，应该用 Have 指定\n" +
				"局面不可能出现：“room”里没有可拾取的物品\nHave：关卡中没有物品“keg”；是不是想写“key”？"},
	} {
		_, err := Locate(budget.Unlimited(), w, c.Description)
		chinese := catalog.Printer{Lang: catalog.Chinese}.Localize(err)
		if !errors.Is(chinese, c.kind) || err.Error() != c.english || chinese.Error() != c.chinese {
			t.Errorf("%+v gives\n%v\n%v", c.Description, err, chinese)
		}
	}
}

// A sheet that was converted to YAML has no rooms either.
func TestTheAreasOfPuzzlesAreNoRooms(t *testing.T) {
	w := testlevel.Parse(t, twoChests)
	_, err := Locate(budget.Unlimited(), w, Description{Rooms: []string{"attic"}})
	if err == nil || !catalog.Is(catalog.OfError(err), catalog.PositionRoomOfSheet) {
		t.Errorf("an area gives %v", err)
	}
	if _, err := Locate(budget.Unlimited(), w, Description{Rooms: []string{w.Rooms[0].ID}}); err != nil {
		t.Errorf("the level's one room gives %v", err)
	}
}

// A countdown is a context that ends once it has been asked so many times.
type countdown struct {
	context.Context
	left int
}

func (c *countdown) Err() error {
	if c.left--; c.left < 0 {
		return context.DeadlineExceeded
	}
	return nil
}

func TestABudgetMayEndAtAnyPoint(t *testing.T) {
	w := testlevel.Parse(t, twoChests)
	for checks := 0; ; checks++ {
		ctx := &countdown{t.Context(), checks}
		_, err := Locate(budget.New(ctx, 0), w, Description{Have: []string{"key"}})
		if ctx.left >= 0 {
			if checks == 0 || !errors.Is(err, ErrAmbiguous) {
				t.Errorf("a budget that lasts, of %d checks, gives %v", checks, err)
			}
			return
		}
		if _, ok := errors.AsType[LimitError](err); !ok {
			t.Fatalf("a budget that ends after %d checks gives %v", checks, err)
		}
	}
}
