package draw

// An icon says what kind of thing a row names. It is about 12 pixels square.
type icon uint8

const (
	noIcon    icon = iota
	blankIcon      // only the space of one, for more about the row above
	keyIcon
	itemIcon
	decoyIcon
	givesIcon
	lockIcon
	spendIcon
	actionIcon
	flagIcon
	personIcon
	guardIcon
	clockIcon
	roomIcon
)

func (p *piece) icon(i icon, at point, c colour) {
	here, thin := frame{origin: at}, pen{colour: c, width: 1.4}
	stroke := func(outline curve) { p.stroke(outline.transformed(here), thin) }
	fill := func(outline curve) { p.fill(outline.transformed(here), c) }
	switch i {
	case noIcon, blankIcon:
	case keyIcon:
		stroke(circle(point{-3.2, 0}, 2.6))
		stroke(lines(point{-0.6, 0}, point{6, 0}, point{6, 3}))
		stroke(lines(point{3.2, 0}, point{3.2, 2.4}))
	case itemIcon:
		fill(lines(point{0, -5.2}, point{5.2, 0}, point{0, 5.2}, point{-5.2, 0}, point{0, -5.2}))
	case decoyIcon:
		stroke(lines(point{0, -4.4}, point{4.4, 0}, point{0, 4.4}, point{-4.4, 0}, point{0, -4.4}))
	case givesIcon:
		stroke(lines(point{-5, 0}, point{5, 0}))
		stroke(lines(point{1.5, -3.5}, point{5, 0}, point{1.5, 3.5}))
	case lockIcon:
		fill(box(point{0, 2}, point{9.6, 7}, 1.4))
		stroke(polyline(2.7, point{-2.7, 0}, point{-2.7, -5}, point{2.7, -5}, point{2.7, 0}))
	case spendIcon:
		stroke(box(point{-1, 2}, point{8.2, 6.2}, 1.2))
		stroke(polyline(2.4, point{1.2, -1}, point{1.2, -5.4}, point{6, -5.4}, point{6, -2.2}))
	case actionIcon:
		fill(lines(point{1.8, -6}, point{-4.2, 1}, point{-0.6, 1}, point{-1.8, 6}, point{4.2, -1.2}, point{0.6, -1.2}, point{1.8, -6}))
	case flagIcon:
		stroke(lines(point{-3.5, -5}, point{-3.5, 5.5}))
		fill(lines(point{-3.5, -5.4}, point{5, -2.2}, point{-3.5, 1}, point{-3.5, -5.4}))
	case personIcon:
		fill(circle(point{0, -2.8}, 2.5))
		fill(polyline(4, point{-4.6, 5.4}, point{-4.6, 0.6}, point{4.6, 0.6}, point{4.6, 5.4}))
	case guardIcon:
		stroke(curve{{-6, 0}, {-3, -5}, {3, -5}, {6, 0}, {3, 5}, {-3, 5}, {-6, 0}})
		fill(circle(point{}, 1.9))
	case clockIcon:
		stroke(circle(point{}, 4.8))
		stroke(lines(point{0, -2.6}, point{0, 0.2}, point{2, 1.4}))
	case roomIcon:
		stroke(lines(point{-4.2, 4.6}, point{-4.2, -1}, point{0, -4.8}, point{4.2, -1}, point{4.2, 4.6}, point{-4.2, 4.6}))
	}
}
