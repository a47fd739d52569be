package wayout_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"example.com/wayout"
	"example.com/wayout/level"
)

const hut = `
rooms:
  hut: {items: key, pos: [0, 0]}
  garden: {exit: true, pos: [1, 0]}
doors: [{from: hut, to: garden, consumes: key}]`

func readHut() *wayout.Prepared {
	p, err := wayout.Read(context.Background(), "hut.yaml", []byte(hut), wayout.ReadOptions{})
	if err != nil {
		log.Fatal(err)
	}
	return p
}

// A prepared level answers many questions, in any language.
func ExampleRead() {
	ctx := context.Background()
	p, err := wayout.Read(ctx, "hut.yaml", []byte(hut), wayout.ReadOptions{Players: 2})
	if err != nil {
		log.Fatal(err)
	}
	s, err := p.Solve(ctx, wayout.SolveOptions{})
	if err != nil {
		log.Fatal(err)
	}
	if time, ok := s.WinTime(); ok {
		fmt.Println("two players take", time)
	}
	// Output: two players take 2
}

func ExamplePrepared_Tell() {
	ctx, p := context.Background(), readHut()
	file, err := wayout.ReadRoute("route.json", []byte(`[{"do": "take"}, {"do": "move", "to": "garden"}]`), wayout.ReadRouteOptions{})
	if err != nil {
		log.Fatal(err)
	}
	told, err := p.Tell(ctx, file.Route, wayout.TellOptions{Lang: "zh"})
	if err != nil {
		log.Fatal(err)
	}
	for _, line := range told.Lines {
		fmt.Println(line.At, line.Text)
	}
	// Output:
	// 0 在hut拾取key
	// 1 从hut移动到garden（用key开锁）
}

func ExamplePrepared_Play() {
	ctx, p := context.Background(), readHut()
	game, err := p.Play(ctx, wayout.PlayOptions{})
	if err != nil {
		log.Fatal(err)
	}
	for game.Position().Outcome == wayout.OutcomePlaying {
		line, err := game.Choose(1)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(line.Text)
	}
	// Output:
	// Pick up key in hut
	// Go from hut to garden (unlocked with key)
}

func ExamplePrepared_Draw() {
	ctx, p := context.Background(), readHut()
	report, err := p.Check(ctx, wayout.CheckOptions{})
	if err != nil {
		log.Fatal(err)
	}
	picture, err := p.Draw(ctx, wayout.DrawOptions{Report: report})
	if err != nil {
		log.Fatal(err)
	}
	page, err := picture.Write(ctx, "html")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Contains(string(page), "Fastest way out: 2 ticks"))
	// Output: true
}

func ExampleWrite() {
	l := &level.Level{
		Rooms: []level.Room{{ID: "cell"}, {ID: "street", Exit: true}},
		Doors: []level.Door{{From: "cell", To: "street"}},
	}
	files, err := wayout.Write(l, wayout.WriteOptions{Format: "yaml"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(string(files[0].Data))
	// Output:
	// rooms:
	//   cell:
	//   street: {exit: true}
	// doors:
	//   - {from: cell, to: street}
}
