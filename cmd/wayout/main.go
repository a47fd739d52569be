// Wayout solves, checks, generates and draws escape rooms and lock-and-key levels.
// Run it with no arguments for help.
package main

import (
	"os"

	"example.com/wayout/internal/app/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:])) }
