package world

import "example.com/wayout/level"

// ResolveAsLarge is [Resolve] as if every sum were long, or if keep is true too large to be written out.
func ResolveAsLarge(l *level.Level, keep bool) (*World, error) {
	var plan sumPlan
	if !keep {
		plan.long, plan.supply = longSum, resolve(l, plan).Supply()
	}
	return resolve(l, plan).finish()
}
