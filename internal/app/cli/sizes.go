package cli

import (
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/wayout/internal/base/catalog"
)

// teamSizes are the value of a flag such as "4", "2-6" or "2,4,6".
type teamSizes []int

func (s *teamSizes) Type() string   { return "range" }
func (s *teamSizes) String() string { return strings.Trim(fmt.Sprint([]int(*s)), "[]") }

func (s *teamSizes) Set(value string) error {
	const farTooMany = 1000
	*s = nil
	value = strings.NewReplacer("..", "-", "–", "-", "~", "-", "、", ",", " ", "").Replace(norm.NFKC.String(value))
	for part := range strings.SplitSeq(value, ",") {
		from, to, isRange := strings.Cut(part, "-")
		if !isRange {
			to = from
		}
		least, _ := strconv.Atoi(from)
		most, _ := strconv.Atoi(to)
		if least < 1 || least > most {
			return catalog.WantTeamSizes.Err()
		}
		for players := least; players < min(most, farTooMany); players++ {
			*s = append(*s, players)
		}
		*s = append(*s, most) // package wayout refuses it if it is too large
	}
	return nil
}
