package phrase

import (
	"strings"
	"testing"

	"gloam/core/internal/tell"
)

func reworded(t *testing.T, language *Language, names map[string]Forms, source string) *Catalogue {
	c := catalogueOf(t, "m(x noun, n number): old").In(language, names)
	if err := c.Reword("m", source); err != nil {
		t.Fatal(err)
	}
	return c
}

func TestNamesAreDeclined(t *testing.T) {
	german := NewLanguage([]string{"m", "f", "n"})
	for form, row := range map[string]string{
		"the": "der ~e | die ~e | das ~e | die ~en | ~", "a": "ein ~er | eine ~e | ein ~es | # ~e | ~",
		"zum": "zum ~en | zur ~en | zum ~en | zu den ~en+n/ns | zu ~", "ist": "ist | ist | ist | sind | ist",
	} {
		if err := german.AddForm(form, row); err != nil {
			t.Fatal(err)
		}
	}
	c := reworded(t, german, map[string]Forms{
		"kleiner Mantel": {"m", map[string]string{"stem": "klein~ Mantel", "plural": "klein~ Mäntel"}},
		"Tor":            {Gender: "n"}, "Ratten": {Gender: Plural}, "Stiefel": {Gender: Plural}, "Wasser": {"n", map[string]string{"a": "etwas Wasser"}},
	}, "{X} {x.ist}; {x.a}; {x.zum}; {x.name}{if x.gender = m: !}")
	for noun, want := range map[tell.Noun]string{
		tell.Named("kleiner Mantel"):          "Der kleine Mantel ist; ein kleiner Mantel; zum kleinen Mantel; kleiner Mantel!",
		tell.Named("kleiner Mantel").Times(3): "Die kleinen Mäntel sind; 3 kleine Mäntel; zu den kleinen Mänteln; kleiner Mantel",
		tell.Named("kleiner Mantel 2"):        "Der kleine Mantel 2 ist; ein kleiner Mantel 2; zum kleinen Mantel 2; kleiner Mantel 2!",
		tell.Named("Stiefel"):                 "Die Stiefel sind; Stiefel; zu den Stiefeln; Stiefel",
		tell.Named("Ratten"):                  "Die Ratten sind; Ratten; zu den Ratten; Ratten",
		tell.Named("Wasser"):                  "Das Wasser ist; etwas Wasser; zum Wasser; Wasser",
		tell.Named("Tor nach Osten"):          "Das Tor nach Osten ist; ein Tor nach Osten; zum Tor nach Osten; Tor nach Osten",
		{Name: "Tor", Proper: true}:           "Tor ist; Tor; zu Tor; Tor",
	} {
		if got := c.Of("m", noun, 0); got != want {
			t.Errorf("got %q, not %q", got, want)
		}
	}
}

func TestEnglishNamesCanBeGivenForms(t *testing.T) {
	c := reworded(t, nil, map[string]Forms{
		"cactus": {Given: map[string]string{"plural": "cacti"}}, "boots": {Gender: Plural}, "witch": {Gender: "f"}, "time": {Gender: Proper},
	}, "{x} {if x.many: are | is} {x.a}{if x.gender = f: , she says}")
	for noun, want := range map[tell.Noun]string{
		tell.Named("cactus").Times(2): "the cacti are 2 cacti", tell.Named("boots"): "the boots are some boots",
		tell.Named("witch"): "the witch is a witch, she says", tell.Named("time"): "time is time",
	} {
		if got := c.Of("m", noun, 0); got != want {
			t.Errorf("got %q, not %q", got, want)
		}
	}
}

func TestALanguageHasItsOwnFormsOfNumber(t *testing.T) {
	polish := NewLanguage(nil)
	if err := polish.SetNumbers("n = 1 | n % 10 = 2..4 and n % 100 != 12..14"); err != nil {
		t.Fatal(err)
	}
	c := reworded(t, polish, nil, "{n: tura | tury | tur}")
	for n, want := range map[int]string{0: "tur", 1: "tura", 2: "tury", 5: "tur", 12: "tur", 22: "tury", 113: "tur", -3: "tury"} {
		if got := c.Of("m", tell.Noun{}, n); got != want {
			t.Errorf("%d gives %q", n, got)
		}
	}
	if err := polish.SetNumbers("n % 0 = 1"); err == nil {
		t.Error("a modulus of 0 was taken")
	}
}

func TestARewordingAtFaultIsRefusedAndChangesNothing(t *testing.T) {
	for source, want := range map[string]string{
		"{thing}": "has {x}, {n} and {yes}", "{yes}": "only be tested", "{n: a | b | c}": "at most 2", "{if x.gender = q: a}": "n, m, f, plural or proper",
		"{if x > 1: a}": "cannot be compared", "{x.den}": `no form "den"`, strings.Repeat("{if n: ", 30): "nest",
	} {
		c := catalogueOf(t, "m(x noun, n number, yes flag): old").In(nil, nil)
		if err := c.Reword("m", source); err == nil || !strings.Contains(err.Error(), want) || c.Of("m", tell.Noun{}, 0, false) != "old" {
			t.Errorf("%s gives %v", source, err)
		}
	}
}
