package workbench

import (
	"encoding/json"

	"example.com/wayout"
)

// progress is what a search has proved so far: see [wayout.Progress].
type progress struct {
	Best       *int   `json:"best,omitempty"`
	LowerBound int    `json:"lower_bound"`
	Unit       string `json:"unit,omitempty"`
}

// Reporting returns the call, changed so that its searches send {"progress": {...}} a few
// times a second until there is an answer.
func (c Call) Reporting(send func(message []byte)) Call {
	c.Limits.Progress = func(p wayout.Progress) {
		message, _ := json.Marshal(map[string]progress{"progress": {p.Best, p.LowerBound, p.Unit}}) // it always encodes
		send(message)
	}
	return c
}
