package draw

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// A colour is written as it looks on white paper. The empty colour is none.
type colour string

const (
	paper    colour = "#ffffff"
	card     colour = "#f8f9fb"
	rule     colour = "#e1e5ea" // grid lines
	outline  colour = "#98a2b0"
	muted    colour = "#5b6573"
	ink      colour = "#1c2430"
	wall     colour = "#aeb7c5"
	marker   colour = "#ffe699" // the highlighter that follows a route
	amber    colour = "#b26b00"
	amberish colour = "#fff4d1"
	danger   colour = "#c4161c"
	alarm    colour = "#ffc4c2" // the highlighter of a fatal step
)

// A hue is a strong colour, for lines and text, with a tint to put behind it.
type hue struct {
	strong, tint colour
	dark         [2]colour // the same two on a dark ground
	words        string    // that call for this hue in a key's name
}

// hues are given to keys in this order, unless their names say otherwise.
var hues = [...]hue{
	blue:   {"#1763d1", "#e4efff", [2]colour{"#79b4ff", "#182d4d"}, "blue sapphire azure cobalt 蓝 藍"},
	orange: {"#bd4b00", "#ffecdd", [2]colour{"#ffa361", "#43270f"}, "orange amber copper 橙 铜 銅"},
	purple: {"#7a45d6", "#f1eaff", [2]colour{"#c2a1ff", "#2f2250"}, "purple violet amethyst 紫"},
	teal:   {"#08787f", "#dcf5f5", [2]colour{"#54d3d6", "#103839"}, "teal cyan turquoise 青"},
	pink:   {"#bf2c80", "#ffe7f4", [2]colour{"#ff8fc8", "#471d35"}, "pink magenta rose 粉"},
	green:  {"#187a36", "#e0f6e5", [2]colour{"#63d582", "#143722"}, "green emerald jade 绿 綠 翡 玉"},
	gold:   {"#8c6900", "#fbf1c4", [2]colour{"#ebc546", "#3b3210"}, "gold golden yellow brass topaz 金 黄 黃"},
	brown:  {"#80502e", "#f4e9df", [2]colour{"#d6a781", "#392a1e"}, "brown bronze wooden rusty 棕 木"},
	red:    {"#d0242e", "#ffe8e7", [2]colour{"#ff8a85", "#4a1e20"}, "red ruby crimson scarlet 红 紅 赤"},
	grey:   {"#566070", "#edf0f3", [2]colour{"#aeb8c6", "#2a313c"}, "grey gray silver iron steel black white 灰 银 銀 铁 鐵 黑 白"},
}

const (
	blue = iota
	orange
	purple
	teal
	pink
	green
	gold
	brown
	red
	grey
)

// hueNamed returns the hue that a name such as RED_KEY or 红钥匙 calls for.
func hueNamed(name string) (int, bool) {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) })
	for i, h := range hues {
		for want := range strings.FieldsSeq(h.words) {
			if slices.Contains(words, want) || slices.Contains(words, want+"key") || want[0] > unicode.MaxASCII && strings.Contains(name, want) {
				return i, true
			}
		}
	}
	return 0, false
}

// playerHue returns the hue of a player, who counts from 0.
func playerHue(player int) hue { return hues[player%red] }

// DarkCSS returns the style rules that turn the pictures inside the elements
// that a selector matches to light on dark.
func DarkCSS(selector string) string {
	pairs := [][2]colour{
		{paper, "#14181f"}, {card, "#1e242e"}, {rule, "#2c3440"}, {outline, "#667284"},
		{muted, "#a0abba"}, {ink, "#e8ecf2"}, {wall, "#4a5568"}, {marker, "#6b5714"},
		{amber, "#f2b84b"}, {amberish, "#3a3012"}, {danger, "#ff7b76"}, {alarm, "#7a2626"},
	}
	for _, h := range hues {
		pairs = append(pairs, [2]colour{h.strong, h.dark[0]}, [2]colour{h.tint, h.dark[1]})
	}
	var css strings.Builder
	for _, pair := range pairs {
		for _, property := range []string{"fill", "stroke"} {
			fmt.Fprintf(&css, "%s [%s=%q]{%[2]s:%[4]s}\n", selector, property, pair[0], pair[1])
		}
	}
	return css.String()
}
