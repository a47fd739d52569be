#!/bin/sh
# Makes every picture in this folder anew. It needs Graphviz and Chromium.
set -eu
images=$(cd "$(dirname "$0")" && pwd)
cd "$images/../.."
wayout() { go run ./cmd/wayout "$@"; }

# Prints the file that a page of the manual shows under a name.
shown() { sed -n "/^\`\`\`.* file=$2\( data\)*\$/,/^\`\`\`\$/p" "docs/$1" | sed '1d;/^```$/,$d'; }

wayout draw examples/three-floors.yaml --lang zh -o "$images/three-floors.svg"
wayout draw examples/dungeon.yaml --lang en -o "$images/dungeon.svg"
shown check.md crypt.yaml | wayout draw - --route trap --lang en -o "$images/softlock.svg"
shown drawing.md keep.yaml | wayout draw - --lang en -o "$images/regions.svg"
for view in puzzles timeline; do
	shown teams.md study.csv | wayout draw - --format csv --view $view --players 3 --time-limit 45 --lang en -o "$images/$view.svg"
done
shown forecast.md clock.csv | wayout forecast - --format csv --players 2,4 --lang en -o "$images/forecast.svg" >/dev/null
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
shown forecast.md games.csv >"$scratch/games.csv"
shown forecast.md clock.csv | wayout runbook - --format csv --players 4 --log "$scratch/games.csv" --lang en -o "$scratch/runbook.html"
chromium --headless --no-sandbox --hide-scrollbars --window-size=780,500 --screenshot="$images/runbook.png" "$scratch/runbook.html"
wayout generate --seed 7 --rooms 24 --keys 3 --small-keys 1 --mechanisms 1 --one-way 1 --guards 1 --lang en |
	wayout draw - --lang en -o "$images/generated.svg"
WAYOUT_SCREENSHOT="$images/workbench.png" go test ./internal/app/web -run TestTheDocsScreenshot -count 1
