package bot

import (
	"fmt"
	"slices"
	"strings"

	"gloam/core/view"
)

// usualVerbs is what any player of parser games would try on a thing, the likeliest first.
var usualVerbs = strings.Fields(`push pull turn read search light ring wind dig climb knock touch lift shake play wave clean untie cut break
	enter sit fill empty pour blow wake kick squeeze swing lower cross repair pry tie burn cook row listen smell kiss pay buy`)

// usualTools is those of them that are also done with something that is held.
var usualTools = strings.Fields("dig cut break pry light burn fill clean repair turn pay")

// phrased is a verb as it is typed before a thing.
func phrased(verb string) string {
	return verb + map[string]string{"knock": " on", "sit": " on", "listen": " to"}[verb] + " "
}

// adventurer is the careful player among rooms.
type adventurer struct{ *Careful }

// tier is a kind of command to try in a room. Each is tried afresh when something has changed, up to so many times.
type tier struct {
	list func(adventurer) []string
	most int
}

// tiers go from the obvious to the far-fetched. Each is tried in every known room before the next in any.
// The early ones are repeated only a little, or they would keep the later ones from ever being reached.
func tiers() [tierCount]tier {
	const often = 8
	return [...]tier{
		{adventurer.obvious, 1}, {adventurer.social, 1}, {adventurer.barredWays, 40}, {adventurer.hinted, 1},
		{adventurer.social, 2}, {adventurer.obvious, 2}, {adventurer.usual, 1}, {adventurer.hinted, 2}, {adventurer.placed, 1}, {adventurer.combined, 1},
		{adventurer.social, often}, {adventurer.obvious, often}, {adventurer.hinted, often}, {adventurer.usual, often},
		{adventurer.placed, 2}, {adventurer.combined, 2}, {adventurer.reckless, 1},
	}
}

// People may answer otherwise after each reward, so the first tier that deals with them is then tried afresh.
const tierCount, socialTier = 17, 1

// lookAround does the obvious things in a room.
func lookAround(careful *Careful) string {
	c := adventurer{careful}
	if !c.turn.Room {
		return ""
	}
	return c.tryTier(0)
}

// puzzleOut is for when no way leads on from the known rooms.
func puzzleOut(careful *Careful) string {
	c := adventurer{careful}
	for i := 0; i < tierCount && c.wits.rooms; i++ {
		if line := c.tryTier(i); line != "" {
			return line
		}
		if line := c.travel(func(b *board) bool { return b.isRoom && b.exhausted[i] < c.stamp(i) }); line != "" {
			return line
		}
	}
	return ""
}

// stamp grows whenever a tier may have something new to try.
func (c adventurer) stamp(place int) int {
	if tiers()[place].most > 1 {
		return 1 + c.wits.gains + c.wits.changes
	}
	return 1 + c.wits.gains
}

// tryTier does nothing in the dark, where a wise player only leaves.
func (c adventurer) tryTier(place int) string {
	w, t := &c.wits, tiers()[place]
	if c.turn.Room && !c.turn.Dark && (place == 0 || c.here.exhausted[place] < c.stamp(place)) {
		lines, listedFor := &w.listed, fmt.Sprint(c.here.id, place, w.gains, w.changes, len(c.turn.Things), len(c.turn.Nested), len(c.turn.Inventory))
		if place == 0 {
			lines = new(t.list(c))
		} else if listedFor != w.listedFor {
			w.listed, w.listedFor = t.list(c), listedFor
		}
		for ; len(*lines) > 0; *lines = (*lines)[1:] {
			line := (*lines)[0]
			key := c.here.id + ": " + line
			if place == socialTier && w.tries[key].rewards < w.rewards {
				delete(w.tries, key)
			}
			if before := w.tries[key]; (before.times == 0 || before.changes < w.changes && before.times < t.most) && !w.brushOffs.isIdle(line) {
				w.tries[key], w.trying = attempt{before.times + 1, w.changes, w.rewards}, line
				return line
			}
		}
	}
	c.here.exhausted[place] = c.stamp(place)
	return ""
}

// atHand lists the refs of the items that lie in the room, of the creatures there, and of what is carried.
func (c adventurer) atHand() (items, creatures, held []string) {
	for _, thing := range slices.Concat(c.turn.Things, c.turn.Nested) {
		if thing.Kind == view.KindItem {
			items = append(items, thing.Ref)
		} else if thing.Kind == view.KindCreature {
			creatures = append(creatures, thing.Ref)
		}
	}
	for _, item := range c.turn.Inventory {
		held = append(held, item.Ref)
	}
	return items, creatures, held
}

// each puts every word or ref after every start.
func each(starts []string, ends ...string) (lines []string) {
	for _, start := range starts {
		for _, end := range ends {
			lines = append(lines, start+end)
		}
	}
	return lines
}

// obvious takes, opens and looks at whatever is there, and lights what may give light.
func (c adventurer) obvious() (lines []string) {
	w := &c.wits
	items, creatures, held := c.atHand()
	// What was put somewhere to no purpose may be needed elsewhere.
	if item, isPut := strings.CutPrefix(w.trying, "put "); isPut {
		if ref, _, _ := strings.Cut(item, " "); !slices.Contains(held, ref) && !w.left[ref] {
			delete(w.tries, c.here.id+": take "+ref)
		}
	}
	for _, thing := range slices.Concat(c.turn.Things, c.turn.Nested) {
		if thing.Kind == view.KindItem && !thing.Fixed && !w.left[thing.Ref] && !c.facts["dropped "+thing.Ref] {
			lines = append(lines, "take "+thing.Ref)
		}
		if thing.Closed {
			lines = append(lines, "open "+thing.Ref)
		}
	}
	// What is carried is the same in every room.
	once := func(line string) {
		if room := w.homes[line]; room == "" || room == c.here.id {
			w.homes[line], lines = c.here.id, append(lines, line)
		}
	}
	for _, line := range each([]string{"open ", "examine "}, held...) {
		once(line)
	}
	// Only completion knows what a carried thing holds.
	if _, ref, _ := strings.Cut(c.last, " "); c.turn.OK && slices.Contains(held, ref) && len(c.turn.Text) > 1 {
		w.unpacking = slices.DeleteFunc(c.seat.Complete("take "), func(line string) bool {
			return !strings.Contains(strings.ToLower(strings.Join(c.turn.Text[1:], " ")), line[len("take "):])
		})
	}
	for _, line := range w.unpacking {
		once(line)
	}
	if w.darkness {
		for _, line := range each([]string{"switch on ", "light "}, held...) {
			once(line)
		}
	}
	return slices.Concat(lines, each([]string{"examine "}, slices.Concat(items, creatures)...), each([]string{"look under "}, items...))
}

// barredWays tries the ways that have not let the party through.
func (c adventurer) barredWays() (lines []string) {
	for _, way := range c.turn.Places {
		if isLink(way) && !way.Visited {
			lines = append(lines, wayTo(way))
		}
	}
	return lines
}

// hinted tries the campaign's own verbs, and the usual ones that its text has used.
func (c adventurer) hinted() []string {
	own, _ := c.seat.Verbs()
	hints := slices.DeleteFunc(slices.Clone(usualVerbs), func(verb string) bool { return !c.wits.known["hint "+verb] })
	unfinished := func(line string) bool {
		return slices.Contains([]string{" with", " for", " to", " at", " under", " behind"}, line[max(strings.LastIndexByte(line, ' '), 0):])
	}
	return slices.Concat(c.onEverything(hints), c.withTools(hints), slices.DeleteFunc(c.grown(own), unfinished))
}

// social talks to whoever is there, asks them about every topic, and offers them all that is carried.
func (c adventurer) social() (lines []string) {
	_, creatures, _ := c.atHand()
	lines = append(each([]string{"talk to ", "topics "}, creatures...), each(each(each([]string{"ask "}, creatures...), " about "), c.wits.topics...)...)
	return slices.Concat(lines, c.pairs("show", "to", creatures), c.pairs("give", "to", creatures))
}

func (c adventurer) usual() []string {
	items, creatures, held := c.atHand()
	return slices.Concat(
		each(each(each([]string{"ask "}, creatures...), " about "), c.wits.names...),
		each([]string{"take ", "switch on "}, slices.DeleteFunc(items, func(ref string) bool { return c.wits.left[ref] })...),
		each([]string{"switch on ", "wear "}, held...),
		c.onEverything(usualVerbs), strings.Fields("dig listen smell sleep jump swim pray sing wait"),
	)
}

// pairs puts two words round each thing that is carried, and each of some others after them.
func (c adventurer) pairs(verb, link string, others []string) []string {
	_, _, held := c.atHand()
	return each(each(each([]string{verb + " "}, held...), " "+link+" "), others...)
}

func (c adventurer) placed() []string {
	items, _, _ := c.atHand()
	return slices.Concat(c.pairs("put", "on", items), c.pairs("put", "in", items), c.pairs("use", "on", items))
}

func (c adventurer) combined() []string {
	items, _, held := c.atHand()
	return slices.Concat(c.withTools(usualTools), c.pairs("tie", "to", items), c.pairs("pour", "on", items), c.pairs("use", "on", held), c.pairs("put", "in", held))
}

// reckless may use something up.
func (c adventurer) reckless() []string {
	items, creatures, held := c.atHand()
	return slices.Concat(c.pairs("throw", "at", slices.Concat(items, creatures)), each([]string{"use ", "eat ", "drink "}, slices.Concat(items, held)...))
}

func (c adventurer) onEverything(verbs []string) (lines []string) {
	items, creatures, held := c.atHand()
	for _, verb := range verbs {
		lines = append(lines, each([]string{phrased(verb)}, slices.Concat(items, creatures, held)...)...)
	}
	return lines
}

func (c adventurer) withTools(verbs []string) (lines []string) {
	items, _, held := c.atHand()
	for _, verb := range verbs {
		if slices.Contains(usualTools, verb) {
			lines = append(lines, each(each(each([]string{verb + " "}, slices.Concat(items, held)...), " with "), held...)...)
		}
	}
	return lines
}
