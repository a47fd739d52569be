package explain

import (
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/world"
)

// This file words fixes for the author of a puzzle chart.

// removeArrowsBack is the fix for a cycle. The fewest edits that let a play win would often cut
// an arrow that leads forwards, and spare several that mean "try again". So the fix is to remove
// those that the reader warns of. It needs no trial: without them, nothing waits in a cycle.
var removeArrowsBack = edit{words: catalog.FixRemoveArrowsBack}

// removeArrow words the removal of a need of a box: one arrow, or all those into an `or`.
func (x *Explainer) removeArrow(n need) catalog.Text {
	fix := catalog.FixRemoveArrowsInto.With(x.site(n.site))
	if n.Cond.Kind == world.Done {
		fix = catalog.FixRemoveArrow.With(x.action(n.Cond.Index), x.site(n.site))
	}
	return onLine(fix, n.place(x.world))
}
