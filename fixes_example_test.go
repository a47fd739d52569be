package wayout_test

import (
	"context"
	"fmt"
	"log"

	"example.com/wayout"
)

func ExampleCheck_fixes() {
	text := `inventory: {coin: 2}
rooms: {bank: , island: {exit: true}}
doors:
  - {from: bank, to: island, toll: {coin: 3}}  # the ferry
`
	ferry, err := wayout.Parse("ferry.yaml", []byte(text), "")
	if err != nil {
		log.Fatal(err)
	}
	report, err := wayout.Check(context.Background(), ferry, wayout.CheckOptions{})
	if err != nil {
		log.Fatal(err)
	}
	for _, f := range report.Findings {
		if len(f.Fixes) > 0 {
			fmt.Print(f.Fixes[0].Apply(text))
		}
	}
	// Output:
	// inventory: {coin: 2}
	// rooms: {bank: , island: {exit: true}}
	// doors:
	//   - {from: bank, to: island, toll: {coin: 2}}  # the ferry
}
