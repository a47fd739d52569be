package draw

import (
	"slices"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/internal/model/world"
)

// findRegion returns the region with a path, or the only one whose path ends so. The
// error says what may have been meant.
func (s *subject) findRegion(regions *world.Regions, name string) (int, error) {
	if region, ok := regions.Find(name); ok {
		return region, nil
	}
	refuse := func(help catalog.Text) (int, error) { return world.None, catalog.NoSuchRegion.Err(name, help) }
	if !regions.Any() {
		return refuse(catalog.GiveRoomsARegion)
	}
	var paths, names, outermost, matches []string
	for region := 1; region < len(regions.All); region++ {
		path := regions.Path(region)
		paths, names = append(paths, path), append(names, regions.All[region].Name)
		if regions.All[region].Parent == world.WholeLevel {
			outermost = append(outermost, path)
		}
		if strings.HasSuffix(ident.Key(path), "/"+ident.Key(name)) {
			matches = append(matches, path)
		}
	}
	if len(matches) == 1 {
		return s.findRegion(regions, matches[0])
	}
	if len(matches) > 1 {
		return world.None, catalog.RegionIsAmbiguous.Err(name, catalog.Or(quoteSome(matches)...))
	}
	if room, ok := s.FindRoom(name); ok && regions.Of[room] != world.WholeLevel {
		return refuse(catalog.ThatIsARoomIn.With(regions.Path(regions.Of[room])))
	}
	if meant, ok := ident.Closest(name, slices.Values(slices.Concat(paths, names))); ok {
		return refuse(catalog.DidYouMean.With(meant))
	}
	return refuse(catalog.RegionsAre.With(catalog.And(quoteSome(outermost)...)))
}

// quoteSome quotes the first of some paths, and counts the rest.
func quoteSome(paths []string) []catalog.Text {
	const most = 20
	quoted := catalog.Each(paths, func(path string) catalog.Text { return catalog.Quoted.With(oneLine(path)) })
	if more := len(paths) - most; more > 1 {
		return append(quoted[:most], catalog.MoreRegions.With(more))
	}
	return quoted
}
