package dice

import (
	"fmt"
	"strconv"
	"strings"
)

// The limits of Parse keep a throw quick, and its total within 32 bits.
const (
	maxCount = 1000
	maxSides = 1_000_000
	maxBonus = 1_000_000
)

// Roll is Count dice of Sides sides each, plus Bonus.
type Roll struct{ Count, Sides, Bonus int }

// Parse reads "2d4+1", "d6", "1d8 - 2" or a plain number such as "3".
func Parse(s string) (Roll, error) {
	count, rest, hasDice := strings.Cut(strings.ToLower(s), "d")
	sides, bonus := rest, "0"
	if !hasDice {
		count, sides, bonus = "0", "0", s
	} else if i := strings.IndexAny(rest, "+-"); i >= 0 {
		sides, bonus = rest[:i], rest[i:i+1]+strings.TrimSpace(rest[i+1:])
	}
	if strings.TrimSpace(count) == "" {
		count = "1"
	}
	var parts [3]int
	for i, part := range [...]string{count, sides, bonus} {
		// Out of range, ParseInt gives the nearest value, which the limits refuse.
		n, err := strconv.ParseInt(strings.TrimSpace(part), 10, 32)
		if err != nil && n == 0 {
			return Roll{}, fmt.Errorf(`%.40q is not a roll: write it like "2d4+1", "d6" or "3"`, s)
		}
		parts[i] = int(n)
	}
	roll := Roll{Count: parts[0], Sides: parts[1], Bonus: parts[2]}
	switch {
	case hasDice && (roll.Count < 1 || roll.Count > maxCount):
		return Roll{}, fmt.Errorf("%.40q: a roll has 1 to %d dice", s, maxCount)
	case hasDice && (roll.Sides < 1 || roll.Sides > maxSides):
		return Roll{}, fmt.Errorf("%.40q: a die has 1 to %d sides", s, maxSides)
	case roll.Bonus < -maxBonus || roll.Bonus > maxBonus:
		return Roll{}, fmt.Errorf("%.40q: a roll adds or takes at most %d", s, maxBonus)
	}
	return roll, nil
}

// Throw rolls the dice. A plain number draws nothing from the stream.
func (r Roll) Throw(s *Stream) int {
	total := r.Bonus
	for range r.Count {
		total += 1 + s.Intn(r.Sides)
	}
	return total
}

// Min is the lowest possible throw.
func (r Roll) Min() int { return r.Count + r.Bonus }

// Max is the highest possible throw.
func (r Roll) Max() int { return r.Count*r.Sides + r.Bonus }

// MeanTenths is ten times the mean throw, exactly.
func (r Roll) MeanTenths() int { return 5 * (r.Min() + r.Max()) }

// String writes the roll as Parse reads it.
func (r Roll) String() string {
	switch {
	case r.Count == 0:
		return strconv.Itoa(r.Bonus)
	case r.Bonus == 0:
		return fmt.Sprintf("%dd%d", r.Count, r.Sides)
	}
	return fmt.Sprintf("%dd%d%+d", r.Count, r.Sides, r.Bonus)
}
