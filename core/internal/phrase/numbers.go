package phrase

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// numberRule is a plural rule as Unicode's CLDR writes those for whole numbers. It holds if
// all the relations of any one of its lists do. The rules come from a language's file, since
// x/text's tables of them would be carried by every game, and in every exported page.
type numberRule [][]relation

type relation struct {
	// modulus is 0 for the number itself.
	modulus int
	negated bool
	ranges  [][2]int
}

var onlyOne = numberRule{{{ranges: [][2]int{{1, 1}}}}}

func readNumberRule(source string) (rule numberRule, err error) {
	shape := regexp.MustCompile(`^n(?:%([1-9]\d{0,8}))?(!?)=(\d{1,9}(?:\.\.\d{1,9})?(?:,\d{1,9}(?:\.\.\d{1,9})?)*)$`)
	for either := range strings.SplitSeq(source, " or ") {
		var all []relation
		for written := range strings.SplitSeq(either, " and ") {
			found := shape.FindStringSubmatch(strings.ReplaceAll(written, " ", ""))
			if found == nil {
				return nil, fmt.Errorf("%q is no rule for a number, such as n = 1 or n %% 10 != 2..4", strings.TrimSpace(written))
			}
			// The shape admits only numbers, and a missing one reads as 0.
			r := relation{negated: found[2] != ""}
			r.modulus, _ = strconv.Atoi(found[1])
			for span := range strings.SplitSeq(found[3], ",") {
				first, last, _ := strings.Cut(span, "..")
				low, _ := strconv.Atoi(first)
				high, _ := strconv.Atoi(last)
				r.ranges = append(r.ranges, [2]int{low, max(low, high)})
			}
			all = append(all, r)
		}
		rule = append(rule, all)
	}
	return rule, nil
}

func (rule numberRule) holds(n int) bool {
	return slices.ContainsFunc(rule, func(all []relation) bool {
		return !slices.ContainsFunc(all, func(r relation) bool { return !r.holds(n) })
	})
}

func (r relation) holds(n int) bool {
	if r.modulus > 0 {
		n %= r.modulus
	}
	return r.negated != slices.ContainsFunc(r.ranges, func(span [2]int) bool { return span[0] <= n && n <= span[1] })
}
