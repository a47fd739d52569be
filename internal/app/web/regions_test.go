package web

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"example.com/wayout"
	"example.com/wayout/internal/dev/testlevel"
)

// journey returns a level of three regions, the last of which has a name that looks like markup.
func journey(t *testing.T) string {
	l := testlevel.Journey()
	for i := 40; i < len(l.Rooms); i++ {
		l.Rooms[i].Region = `<img src=x> 屋顶 100%`
	}
	written, err := wayout.Write(l, wayout.WriteOptions{Format: "yaml"})
	if err != nil {
		t.Fatal(err)
	}
	return string(written[0].Data)
}

// outsideItsFrame counts the rooms that do not lie within exactly one frame of a group.
const outsideItsFrame = `[...document.querySelectorAll("svg .room")].filter(room => {
	const r = room.getBoundingClientRect();
	return [...document.querySelectorAll('[data-slot^="frame"]')].map(frame => frame.getBoundingClientRect())
		.filter(f => f.left < r.left && f.right > r.right && f.top < r.top && f.bottom > r.bottom).length !== 1;
}).length`

func TestARegionOpensInTheWorkbenchAndInAPageOfItsOwn(t *testing.T) {
	source := journey(t)
	s := startOn(t, "journey.yaml", source)
	p := browse(t, s.url)
	explore := func(where string) {
		p.see("nav b", "Whole map") // it has been laid out
		p.click("svg .region", "Caves")
		p.see("nav b", "Caves")
		if rooms, stubs, strays := p.count("svg .room"), p.count("svg .stub"), eval[int](p, outsideItsFrame); rooms != 20 || stubs != 2 || strays > 0 {
			t.Errorf("in %s the Caves have %d rooms, %d of them in no frame, and %d stubs", where, rooms, strays, stubs)
		}
		p.click("svg .stub", "屋顶")
		p.see("nav b", "<img src=x> 屋顶 100%")
		p.click("nav button", "Whole map")
		p.see("nav b", "Whole map")
		if regions := p.count("svg .region"); regions != 3 || p.count("svg .room, img") > 0 {
			t.Errorf("in %s the whole map has %d regions and %d rooms or images", where, regions, p.count("svg .room, img"))
		}
		eval[bool](p, element("svg .region")+".focus(), true")
		p.press(kb.Enter)
		p.see("nav b", "Keep")
	}
	p.see("#verdict", "no trap")
	explore("the workbench")
	p.click("#panels button", "Route")
	p.see("#steps .heading", "Keep")
	p.click("#steps button", "Pick up key")
	p.see("#step-text", "7. Go from Keep/Stairs/2")
	s.edit(strings.ReplaceAll(source, "Keep", "Castle"))
	p.see("#picture .region", "Castle")

	p.visitMap(s, source)
	p.see("ol", "Pick up coin in Vault/3")
	explore("a page of its own")
	eval[bool](p, "history.back(), true")
	p.see("nav b", "Whole map")
}
