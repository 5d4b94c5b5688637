package text

import (
	"slices"
	"strings"
)

// massNouns are heads of names that are never counted one by one.
var massNouns = strings.Fields(`air armour armor beer blood bread brandy butter cash chalk clay clothing dirt dust equipment flour food
	furniture gold grass gravel grease gunpowder hay honey ice ink jewellery jewelry lava luggage machinery meat milk money moss mud oil porridge
	rice rubbish rubble rum salt sand sawdust seaweed silver smoke snow soil soot soup steam sugar tar tobacco water wax wine wool`)

// singularsInS end as plurals do.
var singularsInS = strings.Fields(`lens gas atlas canvas pancreas alias bias cosmos chaos rhinoceros thermos asbestos news series species
	summons gallows crossroads barracks`)

// head is the word of a name that takes its number: "flask" of "old flask of oil".
func head(name string) (start, end int) {
	end = len(name)
	if !strings.ContainsAny(name, " -") {
		return 0, end
	}
	for _, link := range [...]string{" of ", " with ", " in ", " on ", " from ", " for ", " to ", "-at-", "-o'-", " (", " +", ", "} {
		if i := strings.Index(name[:end], link); i > 0 {
			end = i
		}
	}
	return strings.LastIndexAny(name[:end], " -") + 1, end
}

// LooksPlural reports whether a name is that of several things: "boots", "some coins". A name with a
// capital is somebody's, and one with "a" is one thing.
func LooksPlural(name string) bool {
	start, end := head(name)
	word := name[start:end]
	switch {
	case hasSuffix(word, "ss", "us", "is", "'s", "’s"):
		return false
	case !strings.HasSuffix(word, "s") && !slices.Contains([]string{"dice", "teeth", "feet", "people", "children", "men", "women", "mice", "geese"}, word):
		return false
	}
	return len(word) > 2 && !isCapital(name) && !isCapital(word) && !hasPrefix(name, "a ", "an ") && !slices.Contains(singularsInS, word)
}

// Singular is one of what a plural name counts: "gold coin" of "gold coins". Any other name stays as it is.
func Singular(name string) string {
	if !LooksPlural(name) {
		return name
	}
	start, end := head(name)
	word := name[start:end]
	switch {
	case len(word) > len("ties") && strings.HasSuffix(word, "ies") && !slices.Contains([]string{"cookies", "brownies", "zombies"}, word):
		word = strings.TrimSuffix(word, "ies") + "y"
	case hasSuffix(word, "ches", "shes", "sses", "oxes"):
		word = strings.TrimSuffix(word, "es")
	case hasSuffix(word, "ves", "oes"):
		// Their spelling does not tell: gloves and loaves, shoes and potatoes.
	default:
		word = strings.TrimSuffix(word, "s")
	}
	return name[:start] + word + name[end:]
}

// LooksUncounted reports whether a name is that of a stuff, such as "lamp oil", which takes "some".
func LooksUncounted(name string) bool {
	start, end := head(name)
	return end == len(name) && slices.Contains(massNouns, name[start:end])
}
