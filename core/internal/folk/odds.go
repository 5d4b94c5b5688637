package folk

import "gloam/core/internal/dice"

// The results of a check.
const (
	Success = "success"
	Partial = "partial"
	Failure = "fail"
)

// PartialMargin is how far below the dc a total may be, and still partly succeed.
const PartialMargin = 4

// TwoDice throws 2d10, which every check and every blow starts from.
func TwoDice(rng *dice.Stream) int { return rng.Range(1, 10) + rng.Range(1, 10) }

// Grade is the result of a total against a difficulty.
func Grade(total, dc int) string {
	switch {
	case total >= dc:
		return Success
	case total >= dc-PartialMargin:
		return Partial
	}
	return Failure
}

// PercentAtLeast is the chance that 2d10 reaches a total.
func PercentAtLeast(total int) int {
	switch {
	case total <= 2:
		return 100
	case total > 20:
		return 0
	case total > 11:
		return (21 - total) * (22 - total) / 2
	}
	return 100 - (total-2)*(total-1)/2
}
