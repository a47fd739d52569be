package stepwise

import (
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/rules"
)

func overlap(b *budget.Budget, from *rules.State, play rules.Play) rules.Play { return play }
