// Package dice is the generator's source of chance.
//
// It is SplitMix64 (Steele, Lea and Flood, 2014) in integers alone. The
// standard library does not promise that its ranges and shuffles stay as they
// are, and a seed must give the same level on every platform and Go release.
package dice

import "math/bits"

// Dice are a stream of random numbers.
type Dice struct{ state uint64 }

// New returns the stream of a seed. Neighbouring seeds give unrelated streams.
func New(seed uint64) *Dice { return (&Dice{seed}).Split() }

// Split returns a new stream. However much is drawn from it, d is unaffected.
func (d *Dice) Split() *Dice { return &Dice{d.next()} }

func (d *Dice) next() uint64 {
	d.state += 0x9e3779b97f4a7c15
	z := (d.state ^ d.state>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Below returns a number from 0 to n-1.
func (d *Dice) Below(n int) int {
	high, _ := bits.Mul64(d.next(), uint64(n))
	return int(high)
}

// Between returns a number from least to most.
func (d *Dice) Between(least, most int) int { return least + d.Below(most-least+1) }

// Chance is true so many times in a hundred.
func (d *Dice) Chance(percent int) bool { return d.Below(100) < percent }

// Pick returns an element of a slice that is not empty.
func Pick[T any](d *Dice, s []T) T { return s[d.Below(len(s))] }

// Shuffle puts a slice in a random order.
func Shuffle[T any](d *Dice, s []T) {
	for i := len(s) - 1; i > 0; i-- {
		j := d.Below(i + 1)
		s[i], s[j] = s[j], s[i]
	}
}

// Share deals total out among the weights, in proportion to them. Their sum
// must be positive.
func Share(total int, weights []int) []int {
	var sum int64
	for _, w := range weights {
		sum += int64(w)
	}
	shares := make([]int, len(weights))
	for i, w := range weights {
		if w > 0 {
			shares[i] = int((int64(total)*int64(w) + sum/2) / sum)
			total, sum = total-shares[i], sum-int64(w)
		}
	}
	return shares
}
