package world

// UsedNames returns all that some condition tests or some step spends.
func (w *World) UsedNames() map[Name]bool {
	names := map[Name]bool{}
	for c := range w.Conds() {
		for test := range c.Tests() {
			names[Name{Kind: test.Kind, Index: test.Index}] = true
		}
	}
	spent := func(bag Bag) {
		for _, x := range bag {
			names[Name{Kind: Held, Index: x.Item}] = true
		}
	}
	for i := range w.Doors {
		spent(w.Doors[i].Consumes)
		spent(w.Doors[i].Toll)
	}
	for i := range w.Actions {
		spent(w.Actions[i].Consumes)
	}
	return names
}
