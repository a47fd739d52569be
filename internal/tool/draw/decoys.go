package draw

import "example.com/wayout/internal/model/world"

// findUseful returns the names that can bear on winning: those that a lock, a guard or the
// goal looks at, and those that an action asks for if it changes such a name. Any other
// item is a decoy: no play is the worse for leaving it.
func (s *subject) findUseful() map[world.Name]bool {
	var queue []world.Name
	ask := func(p world.Part) {
		queue = append(queue, namesWritten(s.Terms(p).Requires)...)
		for _, n := range s.Needs(p) {
			queue = append(queue, namesIn(n.Cond)...)
		}
	}
	for i := range s.NPCs {
		queue = append(queue, namesWritten(s.NPCs[i].Catches)...)
	}
	shunned := s.shunned(queue)
	changers := map[world.Name][]world.Part{}
	for p := range s.Parts() {
		if p.Kind != world.ActionPart {
			ask(p)
			continue
		}
		for _, result := range s.results(p) {
			if !result.down || result.Kind != world.Held || shunned[result.Name] {
				changers[result.Name] = append(changers[result.Name], p)
			}
		}
	}
	useful := map[world.Name]bool{}
	for ; len(queue) > 0; queue = queue[1:] {
		if name := queue[0]; !useful[name] {
			useful[name] = true
			for _, action := range changers[name] {
				ask(action)
			}
		}
	}
	return useful
}

// namesWritten is [namesIn], with the names that only another setting of the level's
// options has a use for.
func namesWritten(c *world.Cond) (names []world.Name) {
	if c = c.AsWritten(); c == nil || c.IsTest() {
		return namesIn(c)
	}
	for _, part := range c.Parts {
		names = append(names, namesWritten(part)...)
	}
	return names
}

// shunned returns the names of which it may help to have less, so that spending them is of
// use. Those that guards watch are taken to be.
func (s *subject) shunned(watched []world.Name) map[world.Name]bool {
	shunned := map[world.Name]bool{}
	for c := range s.Conds() {
		for test, negated := range c.Tests() {
			if _, orMore := test.Least(!negated); !orMore {
				shunned[test.Name()] = true
			}
		}
	}
	for _, name := range watched {
		shunned[name] = true
	}
	return shunned
}
