package forecast

import (
	"math"

	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/generate/dice"
)

// z90 is the 90th percentile of the standard normal distribution.
const z90 = 1.2815515655446004

// A Length is a log-normal distribution of ticks. One length in ten is over Median * Spread,
// and one in ten is under Median / Spread.
type Length struct{ Median, Spread float64 }

// A Model says how long things take.
type Model struct {
	Actions []Length // by action
	// TeamSpread is the Spread of a factor, with the median 1, by which all the lengths
	// of one game are multiplied.
	TeamSpread float64
}

// Assume returns the model that the designer's figures give: an action's range if it has
// one, and otherwise its time with a spread.
func Assume(w *world.World, spread, teamSpread float64) Model {
	m := Model{make([]Length, len(w.Actions)), teamSpread}
	for i, a := range w.Actions {
		m.Actions[i] = Length{float64(a.Time), spread}
		if r := w.Level.Actions[i].Range; r != nil {
			low, high := float64(r.Low), float64(r.High)
			m.Actions[i] = Length{math.Sqrt(low * high), math.Sqrt(high / low)}
		}
	}
	return m
}

// Range returns the 10th and 90th percentiles.
func (l Length) Range() (low, high float64) { return l.Median / l.Spread, l.Median * l.Spread }

// sigmaOf returns the standard deviation of the logarithm of a length with a spread.
func sigmaOf(spread float64) float64 { return math.Log(spread) / z90 }

// spreadOf is the inverse of sigmaOf.
func spreadOf(sigma float64) float64 { return math.Exp(sigma * z90) }

// normalAbove draws from the standard normal distribution, given that the result is over
// least, which may be minus infinity.
func normalAbove(d *dice.Dice, least float64) float64 {
	const (
		steps    = 1 << 40
		farthest = 4 // past this the tail is too thin to invert, and nearly exponential
	)
	uniform := (float64(d.Below(steps)) + 0.5) / steps
	if least > farthest {
		return least - math.Log(uniform)/least
	}
	return math.Sqrt2 * math.Erfcinv(max(uniform*math.Erfc(least/math.Sqrt2), 0x1p-52))
}

func normal(d *dice.Dice) float64 { return normalAbove(d, math.Inf(-1)) }
