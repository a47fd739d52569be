// Package resolved saves resolving a level twice.
//
// The public API takes a level, which its owner may have changed since the last
// call, so each call resolves it. A front end that has resolved the level
// already, and leaves it alone, hands the result down in the context.
package resolved

import (
	"context"
	"errors"

	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

type key struct{ level *level.Level }

// With returns a context in which w stands for its level.
func With(ctx context.Context, w *world.World) context.Context {
	return context.WithValue(ctx, key{w.Level}, w)
}

// World returns the world that ctx holds for l, or else [world.Resolve] of it.
func World(ctx context.Context, l *level.Level) (*world.World, error) {
	if w, ok := ctx.Value(key{l}).(*world.World); ok {
		return w, nil
	}
	if l == nil {
		return nil, errors.New("the level is nil")
	}
	return world.Resolve(l)
}
