// Package dice has seeded random streams and dice rolls. The same seed gives the
// same numbers on every machine.
package dice

import (
	"fmt"
	"math/bits"
	"strconv"
	"strings"
)

// Stream is the whole state of a SplitMix64 generator. Copying it forks it.
type Stream uint64

const gamma = 0x9E3779B97F4A7C15

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xBF58476D1CE4E5B9
	z = (z ^ z>>27) * 0x94D049BB133111EB
	return z ^ z>>31
}

// Derive returns the stream that labels name under seed. Different labels give
// unrelated streams.
func Derive(seed uint64, labels ...string) Stream {
	state := mix(seed + gamma)
	for _, label := range labels {
		for i := range len(label) {
			state = (state ^ uint64(label[i])) * 0x100000001B3
		}
		state = mix(state + gamma + uint64(len(label)))
	}
	return Stream(state)
}

// Seed reads a player's seed. A decimal 64-bit number, signed or not, is itself;
// any other word is hashed. Surrounding blanks make no difference.
func Seed(word string) uint64 {
	word = strings.TrimSpace(word)
	if n, err := strconv.ParseInt(word, 10, 64); err == nil {
		return uint64(n)
	}
	if n, err := strconv.ParseUint(word, 10, 64); err == nil {
		return n
	}
	return uint64(Derive(0, word))
}

// Uint64 returns the next 64 random bits.
func (s *Stream) Uint64() uint64 {
	*s += gamma
	return mix(uint64(*s))
}

// below is Lemire's unbiased reduction to [0, n).
func (s *Stream) below(n uint64) uint64 {
	high, low := bits.Mul64(s.Uint64(), n)
	if low < n {
		for threshold := -n % n; low < threshold; {
			high, low = bits.Mul64(s.Uint64(), n)
		}
	}
	return high
}

// Intn returns a number from 0 to n-1, or 0 if n is not positive.
func (s *Stream) Intn(n int) int {
	if n <= 0 {
		return 0
	}
	return int(s.below(uint64(n)))
}

// Range returns a number from low to high inclusive, or low if high is less.
func (s *Stream) Range(low, high int) int {
	if high < low {
		return low
	}
	span := uint64(high) - uint64(low) + 1
	if span == 0 {
		return int(s.Uint64())
	}
	return low + int(s.below(span))
}

// Chance is true percent times in a hundred.
func (s *Stream) Chance(percent int) bool { return s.Intn(100) < percent }

// Shuffle puts n elements in a random order.
func (s *Stream) Shuffle(n int, swap func(i, j int)) {
	for i := n - 1; i > 0; i-- {
		swap(i, s.Intn(i+1))
	}
}

// Weighted picks an index in proportion to its weight, or returns -1 if no
// weight is positive.
func (s *Stream) Weighted(weights []int) int {
	const heaviest = 1 << 40 // keeps the total from overflowing
	weigh := func(weight int) uint64 { return min(uint64(max(weight, 0)), heaviest) }
	var total uint64
	for _, weight := range weights {
		total += weigh(weight)
	}
	if total == 0 {
		return -1
	}
	i := 0
	for left := s.below(total); left >= weigh(weights[i]); i++ {
		left -= weigh(weights[i])
	}
	return i
}

// MarshalText writes 16 hex digits, since a JSON number cannot hold 64 bits.
func (s Stream) MarshalText() ([]byte, error) {
	digits := make([]byte, 16)
	for i := range digits {
		digits[i] = "0123456789abcdef"[s>>(60-4*i)&0xF]
	}
	return digits, nil
}

// UnmarshalText reads what MarshalText wrote.
func (s *Stream) UnmarshalText(digits []byte) error {
	state, err := strconv.ParseUint(string(digits), 16, 64)
	if err != nil {
		return fmt.Errorf("a random stream is up to 16 hex digits, not %.40q", digits)
	}
	*s = Stream(state)
	return nil
}
