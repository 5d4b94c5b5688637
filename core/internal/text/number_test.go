package text

import "testing"

func TestArticlesFollowTheSound(t *testing.T) {
	for _, want := range []string{
		"an hour-glass", "a honeycomb", "a unicorn", "an uninvited guest", "an usher", "a usurper", "a ukulele", "an urn", "a ewer", "a one-way ticket",
		"an onion", "an x-ray", "a u-bolt", "an s-hook", "an 8-ball", "an 11-gun salute", "a 110-volt lamp", "an 1800 vintage", "a yew",
	} {
		name := want[len("a "):]
		if want[1] == 'n' {
			name = want[len("an "):]
		}
		if got := Indefinite(name); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestNumberIsGuessedFromTheHeadOfAName(t *testing.T) {
	for name, want := range map[string]string{
		"boots": "plural", "some coins": "plural", "bars of soap": "plural", "loaded dice": "plural", "lamp oil": "uncounted", "water": "uncounted",
		"pair of boots": "", "flask of oil": "", "compass": "", "cactus": "", "lens": "", "Mrs Jones": "", "the Gallows": "", "water jug": "", "a bellows": "",
	} {
		got := ""
		if LooksPlural(name) {
			got = "plural"
		} else if LooksUncounted(name) {
			got = "uncounted"
		}
		if got != want {
			t.Errorf("%q looks %q, want %q", name, got, want)
		}
	}
}

func TestOneOfAPlural(t *testing.T) {
	for name, want := range map[string]string{
		"gold coins": "gold coin", "rubies": "ruby", "pies": "pie", "matches": "match", "flasks of oil": "flask of oil", "candles": "candle",
		"pence": "pence", "focus": "focus", "chaos": "chaos", "loaves": "loaves",
	} {
		if got := Singular(name); got != want {
			t.Errorf("one of %q is %q", name, got)
		}
	}
}
