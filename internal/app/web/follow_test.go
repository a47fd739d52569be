package web

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// corridor returns a level that is far wider than a screen. Nothing reaches its last room.
func corridor() string {
	rooms, doors := "rooms:", "\ndoors:"
	for i := range 30 {
		rooms += fmt.Sprintf("\n  r%d: {pos: [%[1]d, 0], exit: %t}", i, i == 28)
		if 0 < i && i < 29 {
			doors += fmt.Sprintf("\n  - {from: r%d, to: r%d}", i-1, i)
		}
	}
	return rooms + "\nactions: {hum: {room: r0, gives: 金钥匙}}\ngoal: 金钥匙" + doors
}

// inSight waits until a piece of the picture is followed and lies within the frame.
func (p *tab) inSight(selector string) {
	p.Helper()
	p.until(`((piece, frame) => piece?.left >= frame.left && piece.right <= frame.right && piece.top >= frame.top && piece.bottom <= frame.bottom)(` +
		element("#picture .followed"+selector) + `?.getBoundingClientRect(), ` + element("#picture") + `.getBoundingClientRect())`)
}

func (p *tab) pictureWidth() float64 {
	p.Helper()
	p.until(settled)
	return eval[float64](p, element("svg[viewBox]")+".getBoundingClientRect().width")
}

func TestTheMapFollowsTheCursorAFindingAndAName(t *testing.T) {
	p := browse(t, startOn(t, "corridor.yaml", corridor()).url)
	p.click(".cm-line", "r15:")
	p.inSight(`[data-room="r15"]`)
	p.cursorToEnd()
	p.inSight(`[data-door="28"]`)

	p.click("#find", "")
	p.press("R2")
	p.inSight(`[data-room="r2"]`)
	p.see("#find-tally", "1/11")
	p.press(kb.Enter)
	p.inSight(`[data-room="r20"]`)
	p.click(".finding", "r29")
	p.inSight(`[data-room="r29"]`)

	p.click("#zoom-in", "")
	width, left := p.pictureWidth(), eval[float64](p, element("#picture")+".scrollLeft")
	p.click("#views button", "Timeline")
	p.see("#picture", "hum")
	p.click("#views button", "Map")
	if again, there := p.pictureWidth(), eval[float64](p, element("#picture")+".scrollLeft"); again != width || there != left {
		t.Errorf("the map was %g wide and at %g, and is %g wide and at %g", width, left, again, there)
	}

	p.click("#views button", "Finish rate")
	p.click("#find", "")
	p.command("a")
	p.paste("钥匙")
	p.inSight(`[data-action="hum"]`)
}

func TestFollowingOpensARegionAndAPageOfItsOwnZooms(t *testing.T) {
	s := startOn(t, "journey.yaml", journey(t))
	p := browse(t, s.url)
	p.click("#find", "")
	p.paste("Vault/3")
	p.inSight(`[data-room$="Vault/3"]`)
	p.see("nav b", "Vault")

	for _, source := range []string{corridor(), strings.ReplaceAll(corridor(), "pos:", "x-pos:")} {
		p.visitMap(s, source)
		p.until(element("svg[viewBox]") + "?.style.width")
		width := p.pictureWidth()
		p.click("menu button", "+")
		if larger := p.pictureWidth(); larger < 1.2*width {
			t.Errorf("zooming in takes the width from %g to %g", width, larger)
		}
		p.click("menu button", "Fit")
		if whole := p.pictureWidth(); whole > 1366 {
			t.Errorf("the whole map is %g wide", whole)
		}
	}
}
