package draw

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/world"
)

// The map of a region, or of a whole level that has regions, is cut from the graph of
// all rooms and doors. A small region shows each of its rooms, grouped by the regions
// within it. A large one shows a box for each of those regions, and one passage for all
// the doors between two boxes. A door that leaves the region ends at a stub.

// mostRoomsShown is about as many rooms as can be read on a laptop's screen.
const mostRoomsShown = 40

// A regionMap is the graph of all rooms and doors, with what it takes to cut out any
// region at a cost that follows the size of that region.
type regionMap struct {
	*subject
	*world.Regions
	whole     *graph
	numbers   map[int][]int // by room: those of the route's steps or stops
	everyRoom bool
	rooms     [][]int // by region: its own rooms
	children  [][]int // by region
	edgesAt   [][]int // by room
	piles     []int   // by item: how many rooms have it
}

func newRegionMap(s *subject, regions *world.Regions, whole *graph, numbers map[int][]int, everyRoom bool) *regionMap {
	m := &regionMap{
		subject: s, Regions: regions, whole: whole, numbers: numbers, everyRoom: everyRoom,
		rooms: make([][]int, len(regions.All)), children: make([][]int, len(regions.All)), edgesAt: make([][]int, len(s.Rooms)),
		piles: make([]int, len(s.Items)),
	}
	for room, region := range regions.Of {
		m.rooms[region] = append(m.rooms[region], room)
		for _, x := range s.Rooms[room].Items {
			m.piles[x.Item]++
		}
	}
	for region := 1; region < len(regions.All); region++ {
		parent := regions.All[region].Parent
		m.children[parent] = append(m.children[parent], region)
	}
	for i, e := range whole.edges {
		m.edgesAt[e.from], m.edgesAt[e.to] = append(m.edgesAt[e.from], i), append(m.edgesAt[e.to], i)
	}
	return m
}

// holds reports whether a region is another or lies within it.
func (m *regionMap) holds(outer, region int) bool {
	for region > outer { // a parent has the lower index
		region = m.All[region].Parent
	}
	return region == outer
}

// roomsIn adds to a list the rooms of a region and of all within it.
func (m *regionMap) roomsIn(rooms []int, region int) []int {
	rooms = append(rooms, m.rooms[region]...)
	for _, child := range m.children[region] {
		rooms = m.roomsIn(rooms, child)
	}
	return rooms
}

// innermost goes down from a region for as long as it holds nothing but one other, since
// that would be a map of one box, or a frame around a frame. It also returns the way down as a path.
func (m *regionMap) innermost(region int) (inner int, path string) {
	names := []string{m.All[region].Name}
	for len(m.rooms[region]) == 0 && len(m.children[region]) == 1 {
		region = m.children[region][0]
		names = append(names, m.All[region].Name)
	}
	return region, strings.Join(names, "/")
}

// showRegion makes the picture that of one region of its map.
func (p *Picture) showRegion(region int) {
	m := p.regionMap
	c := cutout{regionMap: m, graph: &graph{setBack: m.whole.setBack}, region: region, nodeOf: map[int]int{}, stubs: map[int]int{}}
	c.addNodes()
	c.addEdges()
	order := c.rank()
	if !c.boxed && region == world.WholeLevel {
		order = m.addAnywhere(c.graph, order)
	}
	if c.placeNodes(order); c.cells == nil && c.boxed {
		c.packNodes()
	}
	p.region, p.title = region, oneLine(m.Level.Name)
	if path := oneLine(m.Path(region)); path != "" && p.title != "" {
		p.title = m.Say(catalog.Labelled, p.title, path)
	} else {
		p.title = cmp.Or(p.title, path)
	}
	p.show(c.graph)
	p.legend = m.mapLegend(c.graph)
}

// A cutout is the graph of one region being made.
type cutout struct {
	*regionMap
	*graph
	region int
	boxed  bool        // the regions within it are shown as boxes
	inside []int       // its rooms
	nodeOf map[int]int // by room inside, or at the far end of a door that leads out
	stubs  map[int]int // by region outside: the node that all its rooms share, where regions are boxes
}

func (c *cutout) addNodes() {
	opened, _ := c.innermost(c.region)
	c.inside, c.boxed = c.roomsIn(nil, opened), c.All[opened].Size > mostRoomsShown && len(c.children[opened]) > 0 && !c.everyRoom
	if !c.boxed {
		if len(c.children[opened]) > 0 {
			c.groups = []group{{}}
		}
		c.addGroup(opened, 0)
		return
	}
	c.addRooms(opened, 0)
	for _, child := range c.children[opened] {
		rooms := c.roomsIn(nil, child)
		for _, room := range rooms {
			c.nodeOf[room] = len(c.nodes)
		}
		c.nodes = append(c.nodes, c.regionNode(child, rooms))
	}
}

// addGroup shows all rooms within a region, which already has a group.
func (c *cutout) addGroup(region, index int) {
	c.addRooms(region, index)
	for _, child := range c.children[region] {
		child, name := c.innermost(child)
		parent := c.groups[index]
		c.groups = append(c.groups, group{name, strings.TrimPrefix(parent.path+"/"+name, "/"), index, parent.depth + 1})
		c.addGroup(child, len(c.groups)-1)
	}
}

func (c *cutout) addRooms(region, group int) {
	for _, room := range c.rooms[region] {
		n := c.whole.nodes[room]
		n.title, n.group = c.LocalName(room), group
		c.nodeOf[room], c.nodes = len(c.nodes), append(c.nodes, n)
	}
}

// addStub gives a node to a room outside. It opens the region that the room is in, but
// none that lies deeper than the one shown.
func (c *cutout) addStub(room int) {
	lineage := c.Lineage(c.Of[room])
	region := world.WholeLevel
	if len(lineage) > 0 {
		region = lineage[min(len(lineage), len(c.Lineage(c.region)))-1]
	}
	if node, ok := c.stubs[region]; ok {
		c.nodeOf[room] = node
		return
	}
	far := &c.whole.nodes[room]
	n := node{title: c.LocalName(room), look: stubLook, tag: c.Say(catalog.TagLeadsOut), about: about{class: "stub", region: c.Path(region)}}
	if c.boxed && !c.holds(region, c.region) {
		n.title, c.stubs[region] = c.pathFromHere(region), len(c.nodes)
	} else if n.about.room, n.tokens = far.about.room, far.tokens; region != world.WholeLevel {
		n.title, n.rows = c.pathFromHere(c.Of[room]), []row{{icon: roomIcon, text: n.title, hue: grey}}
	}
	if c.nodes[0].pos != nil {
		n.pos = far.pos
	}
	c.nodeOf[room], c.nodes = len(c.nodes), append(c.nodes, n)
}

// pathFromHere names a region outside, without the regions around it that hold this one too.
func (c *cutout) pathFromHere(region int) string {
	path := c.All[region].Name
	for parent := c.All[region].Parent; !c.holds(parent, c.region); parent = c.All[parent].Parent {
		path = c.All[parent].Name + "/" + path
	}
	return path
}

// addEdges adds the doors of the rooms inside. One between two rooms stays as it is.
func (c *cutout) addEdges() {
	touching := map[int]bool{}
	for _, room := range c.inside {
		for _, i := range c.edgesAt[room] {
			touching[i] = true
		}
	}
	var pairs [][2]int
	bundles := map[[2]int][]edge{} // the doors between two nodes of which one at least is a region
	for _, i := range slices.Sorted(maps.Keys(touching)) {
		e := c.whole.edges[i]
		for _, room := range [...]int{e.from, e.to} {
			if _, shown := c.nodeOf[room]; !shown && !e.aside {
				c.addStub(room)
			}
		}
		from, hasFrom := c.nodeOf[e.from]
		to, hasTo := c.nodeOf[e.to]
		switch e.from, e.to = from, to; {
		case !hasFrom || !hasTo: // a patrol that leaves the region where no door does
		case from == to:
			c.absorb(&e)
		case c.nodes[from].about.room != "" && c.nodes[to].about.room != "":
			c.edges = append(c.edges, e)
		case !e.aside:
			pair := [2]int{min(from, to), max(from, to)}
			if bundles[pair] = append(bundles[pair], e); len(bundles[pair]) == 1 {
				pairs = append(pairs, pair)
			}
		}
	}
	var passages [][]edge
	for _, pair := range pairs {
		passages = append(passages, bundles[pair])
	}
	c.addPassages(passages)
}

// rank gives each node its distance from the one that is nearest to the start of the
// level, whichever way the doors lead, and returns the nodes in that order.
func (c *cutout) rank() (order []int) {
	neighbours, nearest := make([][]int, len(c.nodes)), make([]int, len(c.nodes))
	for _, e := range c.edges {
		if !e.aside {
			neighbours[e.from], neighbours[e.to] = append(neighbours[e.from], e.to), append(neighbours[e.to], e.from)
		}
	}
	roots := make([]int, len(c.nodes))
	for i := range c.nodes {
		roots[i], nearest[i], c.nodes[i].rank = i, len(c.Rooms), world.None
	}
	for room, node := range c.nodeOf {
		nearest[node] = min(nearest[node], c.whole.nodes[room].rank)
	}
	slices.SortStableFunc(roots, func(a, b int) int { return cmp.Compare(nearest[a], nearest[b]) })
	for _, root := range roots {
		if c.nodes[root].rank != world.None {
			continue
		}
		next := len(order)
		for c.nodes[root].rank, order = 0, append(order, root); next < len(order); next++ {
			for _, node := range neighbours[order[next]] {
				if c.nodes[node].rank == world.None {
					c.nodes[node].rank, order = c.nodes[order[next]].rank+1, append(order, node)
				}
			}
		}
	}
	return order
}
