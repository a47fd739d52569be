package web

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

const workshop = `rooms:
  hall: {items: coin, pos: [0, 0]}
  shop: {pos: [1, 0]}
  yard: {exit: true, pos: [2, 0]}
actions:
  hum: {room: hall}
  whistle: {room: hall}
  pay: {room: hall, consumes: coin}
doors:
  - {from: hall, to: shop}
  - {from: shop, to: yard, requires: pay}`

func playing(t *testing.T) (site, *tab) {
	s := startOn(t, "workshop.yaml", workshop)
	p := browse(t, s.url)
	p.click("#panels button", "Play")
	p.see("#choices", "Pick up")
	return s, p
}

func TestInPlayAClickDoesWhatItIsOn(t *testing.T) {
	_, p := playing(t)
	p.click("#picture text", "pay") // which is locked
	p.see("#outlook", "Time 0.")
	p.click("#picture text", "whistle")
	p.see("#position", "whistle")
	p.click("#picture text", "coin")
	p.see("#position", "Holding coin")
	p.click("#views button", "Puzzles")
	p.click("#picture .event", "pay")
	p.see("#position", "pay")

	p.click("#views button", "Map")
	p.until(settled)
	line := eval[[2]float64](p, `(r => [r.x + r.width/2, r.y + r.height/2])(`+element(`#picture [data-door="1"]`)+`.getBoundingClientRect())`)
	p.do(chromedp.MouseClickXY(line[0], line[1]+6)) // beside it
	p.see("#position", "You are in shop")
}

func TestTheGameGoesOnAcrossEditsAndFailures(t *testing.T) {
	s, p := playing(t)
	p.click("#choices button", "Pick up")
	p.click("#choices button", "shop")
	p.see("#position", "You are in shop")
	s.edit(strings.Replace(workshop, "doors:", "doors:\n  - {from: yard, to: hall, one_way: true, name: chute}", 1))
	p.see("#picture", "chute")
	p.see("#position", "You are in shop")
	s.edit(strings.Replace(workshop, "to: shop", "to: shop, requires: hum", 1))
	p.see("#position", "gone back to before step 2")
	s.edit(workshop)
	p.see("#position", "You are in shop")

	eval[bool](p, `(real => fetch = (url, request) => url.includes("play") ? (fetch = real, Promise.reject()) : real(url, request))(fetch), true`)
	p.click("#choices button", "hall")
	p.see("#position", "You are in shop")
	p.click("#choices button", "hall")
	p.see("#position", "You are in hall")
	p.click("#undo", "")
	p.click("#undo", "")
	p.click("#undo", "")
	p.see("#outlook", "Time 0.")
}

func TestPlayDoesNotWaitBehindDrawings(t *testing.T) {
	s, p := playing(t)
	for range cap(s.drawings.working) { // as large ones would
		done, _ := s.drawings.await(t.Context())
		defer done()
	}
	go s.send(t.Context(), "POST", "/api/draw", `{"source": "#@.a#"}`)
	s.until("one more drawing waits", func() bool { return len(s.drawings.admitted) == 1 })
	p.click("#choices button", "Pick up")
	p.until(element("#position") + `.textContent.includes("Holding coin")`)
}
