package bot

import (
	"slices"
	"strconv"
	"strings"

	"gloam/core/view"
)

// clock is what has been learnt from the status lines of a supply that time uses
// up, such as light or air.
type clock struct {
	gauges []gauge
	status []string
	// refills holds how much each kind of item has put back, and using is the one just used.
	refills map[string]int
	using   string
}

// gauge is a number in the status lines, named by the word before it.
type gauge struct {
	name       string
	now, first int
	// falls counts the times that it went down in free play.
	falls int
}

// read follows the gauges. free is true if the last command was no answer to a question.
func (k *clock) read(turn *view.Turn, free bool) {
	status, used := turn.Status[turn.PartyLines:], k.using
	if k.using = ""; slices.Equal(status, k.status) {
		return
	}
	k.status = status
	name := ""
	for word := range strings.FieldsFuncSeq(strings.ToLower(strings.Join(status, " ")), dividesWords) {
		// Atoi is slow to refuse.
		if name != "" && word[0] <= '9' {
			if value, err := strconv.Atoi(word); err == nil {
				k.set(name, value, free, used)
			}
		}
		name = word
	}
}

func dividesWords(r rune) bool {
	return r == ' ' || r == ':' || r == '/' || r == '%' || r == ',' || r == '.'
}

func (k *clock) set(name string, value int, free bool, used string) {
	at := slices.IndexFunc(k.gauges, func(g gauge) bool { return g.name == name })
	if at < 0 {
		k.gauges = append(k.gauges, gauge{name: name, now: value, first: value})
		return
	}
	g := &k.gauges[at]
	if value < g.now && free {
		g.falls++
	}
	if value > g.now && used != "" && g == k.supply() {
		k.refills[used] = max(k.refills[used], value-g.now)
	}
	g.now = value
}

// supply is the gauge that keeps falling, or nil.
func (k *clock) supply() (found *gauge) {
	const fallsToBeSure = 3
	for i := range k.gauges {
		if g := &k.gauges[i]; g.falls >= fallsToBeSure && g.first > 0 && (found == nil || g.falls > found.falls) {
			found = g
		}
	}
	return found
}

// plenty stands for the reserve in a campaign where time is free.
const plenty = 1000

// reserve is what would be left of the supply after paying a cost, refills
// included, as a percentage of what there was at first.
func (c *Careful) reserve(cost map[string]int) int {
	supply := c.clock.supply()
	if supply == nil {
		return plenty
	}
	left := supply.now - cost[supply.name]
	for _, item := range c.turn.Inventory {
		left += c.clock.refills[item.ID] * item.Count
	}
	return 100 * left / supply.first
}
