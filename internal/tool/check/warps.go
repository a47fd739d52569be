package check

import "example.com/wayout/internal/model/world"

// foldWarps tells each warp once, though it may be fatal from many rooms: the findings
// about it after the first are implied.
func (c *checker) foldWarps() {
	told := map[int]bool{}
	for i := range c.Findings {
		if f := &c.Findings[i]; f.Code == Softlock && f.Door != world.None && !f.Implied {
			door := c.world.Written(f.Door)
			f.Implied, told[door] = told[door], true
		}
	}
}
