package parse

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"gloam/core/internal/text"
)

var english = StandardVocabulary()

var testVerbs = []Verb{
	{ID: "xyzzy", Patterns: []string{"xyzzy", "plugh twice"}, Hidden: true},
	{ID: "ring", Patterns: []string{"ring the bell"}},
	{ID: "travel", Patterns: []string{"go to {place}"}},
	{ID: "move", Patterns: []string{"{direction}", "go|walk {direction}"}, Counts: true},
	{ID: "left", Patterns: []string{"turn left"}, Counts: true},
	{ID: "right", Patterns: []string{"turn right"}},
	{ID: "wait", Patterns: []string{"wait|z"}, Counts: true},
	{ID: "look", Patterns: []string{"look|l"}},
	{ID: "examine", Patterns: []string{"examine|x|look {thing}", "look at {thing}"}},
	{ID: "take", Patterns: []string{"take|get {thing:item+}", "pick up {thing:item+}", "pick {thing:item+} up"}},
	{ID: "remove", Patterns: []string{"take off {held}"}},
	{ID: "drop", Patterns: []string{"drop {held+}"}, Counts: true},
	{ID: "put", Patterns: []string{"put {held+} in|into {other}"}},
	{ID: "unlock", Patterns: []string{"unlock {thing:feature} with {held}"}},
	{ID: "attack", Patterns: []string{"attack {creature}", "attack"}},
	{ID: "use", Patterns: []string{"use {skill} on {creature}", "use {held}", "use {skill}"}},
	{ID: "lead", Patterns: []string{"lead {member}"}},
	{ID: "order", Patterns: []string{"{member} try {skill}"}},
	{ID: "say", Patterns: []string{"say {text}"}},
	{ID: "ask", Patterns: []string{"ask {creature} about {text}"}},
	{ID: "help", Patterns: []string{"help|? {text}", "help|?"}},
	{ID: "tick", Patterns: []string{"tick {number}"}},
	{ID: "iron", Patterns: []string{"iron"}},
	{ID: "fly", Patterns: []string{"fly"}},
}

var testNouns = []Noun{
	{Ref: "sword", Name: "rusty sword", Aliases: []string{"blade"}, Kinds: Held},
	{Ref: "bag", Name: "bag", Kinds: Held},
	{Ref: "knife", Name: "knife", Kinds: Held},
	{Ref: "ironkey", Name: "iron key", Kinds: Item},
	{Ref: "newkey", Name: "new key", Kinds: Item},
	{Ref: "farcoin", Name: "coin", Kinds: Item, Distance: 4},
	{Ref: "coin", Name: "coin", Kinds: Item, Distance: 1},
	{Ref: "lamp", Name: "lamp", Kinds: Item},
	{Ref: "salt", Name: "salt and pepper", Kinds: Item},
	{Ref: "rations", Name: "Zoë’s rations", Kinds: Item},
	{Ref: "post", Name: "lamp post", Kinds: Item | Feature, Fixed: true},
	{Ref: "door", Name: "attic door", Kinds: Feature},
	{Ref: "rat", Name: "rat", Kinds: Creature},
	{Ref: "worm", Name: "glowworm", Kinds: Creature},
	{Ref: "toad", Name: "Mr. Toad", Kinds: Creature},
	{Ref: "mara", Name: "Mara", Kinds: Member},
	{Ref: "li", Name: "李雷", Kinds: Member},
	{Ref: "heave", Name: "Heave", Kinds: Skill},
	{Ref: "inn", Name: "the Now-and-Then", Kinds: Place},
}

var testScope = Scope{Nouns: func() []Noun { return testNouns }, Allowed: func(verb string) bool { return verb != "fly" }}

func testGrammar(t testing.TB) *Grammar {
	g, err := NewGrammar(english, testVerbs)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func describe(c Command) string {
	parts := []string{c.Verb}
	for _, slot := range slices.Sorted(maps.Keys(c.Nouns)) {
		parts = append(parts, strings.Join(c.Nouns[slot], ","))
	}
	if c.Number != 0 {
		parts = append(parts, fmt.Sprint("#", c.Number))
	}
	if c.Count != 1 {
		parts = append(parts, fmt.Sprint("x", c.Count))
	}
	if c.Text != "" {
		parts = append(parts, "<"+c.Text+">")
	}
	return strings.TrimSpace(strings.Join(parts, " ") + " " + c.Direction)
}

// play gives what the last of the lines comes to. The memory is saved and
// loaded between lines.
func play(t testing.TB, g *Grammar, scope Scope, lines string) string {
	var results []string
	saved := []byte("{}")
	for typed := range strings.SplitSeq(lines, " // ") {
		var m Memory
		if err := json.Unmarshal(saved, &m); err != nil {
			t.Fatal(err)
		}
		results = nil
		line, err := g.vocabulary.Expand(typed, &m)
		for first := true; err == nil && (first || line != ""); first = false {
			var c Command
			if c, line, err = g.Next(line, scope, &m); err == nil {
				results = append(results, describe(c))
			}
		}
		if _, asked := errors.AsType[*Question](err); err != nil {
			if asked && !m.Asking() || text.Clean(err.Error()) != err.Error() {
				t.Errorf("%q: a forgotten question or an unsafe message: %q", lines, err)
			}
			results = append(results, err.Error())
		}
		saved, _ = json.Marshal(m)
	}
	return strings.Join(results, " | ")
}

// checkLines takes a case a row: lines joined by " // ", then " => " and the result.
func checkLines(t *testing.T, scope Scope, table string) {
	t.Helper()
	g := testGrammar(t)
	for _, row := range text.Rows(table) {
		lines, want, _ := strings.Cut(strings.TrimLeft(row, "\t"), " => ")
		if got := play(t, g, scope, lines); got != want {
			t.Errorf("%.80s\n got %s\nwant %s", lines, got, want)
		}
	}
}

func TestWording(t *testing.T) {
	checkLines(t, testScope, `
		n => move north
		  Go   North-East! => move northeast
		walk u => move up
		ring bell => ring
		ring a bell. => ring
		? => help
		“TAKE the Lamp.” => take lamp
		x zoe's => examine rations
		x ZOËS RATIONS?? => examine rations
		x rusty blade => examine sword
		x sw => examine sword
		x worm => examine worm
		x post => examine post
		x mr. toad => examine toad
		x knives => examine knife
		lead 雷 => lead li
		look at door => examine door
		pick the lamp up => take lamp
		take off my sword => remove sword
		take coin => take coin
		use heave => use heave
		use hea on rat => use rat heave
		mara, try heave => order mara heave
		go to now => travel inn
		tick 1500 => tick #1500
		xyzzy => xyzzy`)
}

func TestSeveral(t *testing.T) {
	checkLines(t, testScope, `
		take all => take ironkey,newkey,farcoin,coin,lamp,salt,rations
		take everything except keys, coin and the salt => take lamp,rations
		drop all but the bag => drop sword,knife
		drop all except for bag => drop sword,knife
		take coins => take farcoin,coin
		take all the keys => take ironkey,newkey
		take lamp, salt and pepper, and iron key and lamp => take lamp,salt,ironkey
		put all in bag => put sword,knife bag
		x all => You can only examine one at a time.
		x lamp and rat => You can only examine one at a time.
		drop all but bag, sword, knife => There is nothing to drop.
		take all gems => You see no gems here.`)
}

func TestCountsAndChains(t *testing.T) {
	checkLines(t, testScope, `
		n 5 => move x5 north
		5 n => move x5 north
		go 3 steps west => move x3 west
		wait 999 turns => wait x999
		2 turn left => left x2
		drop 2 knives => drop knife x2
		n 0 => A count is a whole number from 1 to 999.
		n -1 => A count is a whole number from 1 to 999.
		n 1.5 => A count is a whole number from 1 to 999.
		99999999999999999999 n => A count is a whole number from 1 to 999.
		5 look => "look" does not take a count.
		5 wiat => "wiat" is not a command. Did you mean "wait"?
		tick -4 => That needs a whole number from 0 to 999,999,999.
		n.e;s then w, and then l... => move north | move east | move south | move west | look
		n 2, e and take lamp, coin and go west => move x2 north | move east | take lamp,coin | move west
		n then => move north
		n. dance. s => move north | "dance" is not a command.
		n. say  Hello,  THERE. then “go”; 5 => move north | say <Hello,  THERE. then “go”; 5>
		ask rat about the key. n => ask rat <the key. n>
		say ... => say <...>
		help. n => help | move north`)
}

func TestMemory(t *testing.T) {
	checkLines(t, testScope, `
		x lamp. take it => examine lamp | take lamp
		take keys // x rat // take them => take ironkey,newkey
		x rat // use heave on it // attack it => attack rat
		x toad // x lamp // attack him => attack toad
		x toad // x lamp // attack him // g. n => attack toad | move north
		x toad // x lamp // use heave on // him => use toad heave
		x toad // x lamp // attack him and go north => attack toad | move north
		x sword // drop them => drop sword
		x lamp // drop it => You are not carrying the lamp.
		take it => It is not clear what "it" means. Use a name.
		g => There is nothing to repeat yet.
		g. n => There is nothing to repeat yet.
		n. e //  // Again. // g => move north | move east
		n 2. g. e. again => move x2 north | move x2 north | move east | move east
		say a. b // g. n => say <a. b> | move north
		n. take the irn key. e // oops iron => take ironkey | move east
		tkae lamp // oops tak // oops take // g => take lamp
		go nroth // oops north. l => move north | look
		tkae // n // oops take => There is no mistyped word to put right.
		tkae // oops => Type "oops" and then the word that you meant.`)
	var m Memory
	m.Mention("ghost")
	if _, _, err := testGrammar(t).Next("x it", testScope, &m); fmt.Sprint(err) != "That is no longer here." {
		t.Error(err)
	}
}

func TestQuestions(t *testing.T) {
	checkLines(t, testScope, `
		take key => Which do you mean: the iron key or the new key?
		take key // iron => take ironkey
		take key. s // the new one. e => take newkey | move east
		take key // 2 => take newkey
		take key // first => take ironkey
		take key // both => take ironkey,newkey
		take key // key // ir // g => take ironkey
		take key // n => move north
		take key // l // new => "new" is not a command.
		take key and lamp // iron => take ironkey,lamp
		take => Take what?
		x => Examine what?
		look at => Look at what?
		take // key // new => take newkey
		take // all but coins, keys, salt => take lamp,rations
		take // drop bag => drop bag
		take // e => move east
		take // lmap => You see no lmap here. Did you mean "lamp"?
		take // lmap // oops lamp => take lamp
		use // heave => use heave
		unlock => Unlock what?
		unlock door => Unlock the attic door with what?
		unlock // door // knife => unlock knife door
		unlock door // with the knife => unlock knife door
		put bag, knife => Put them in what?
		lead => Lead whom?
		go => Go which way?
		walk 3 // s => move x3 south
		go to => travel inn
		tick // 7 => tick #7
		say // Well. Hello => say <Well. Hello>
		say // look => look
		attack => attack`)
	sparse := []Noun{{Ref: "a", Name: "coin", Kinds: Item, Distance: 2}, {Ref: "b", Name: "coin", Kinds: Item},
		{Ref: "door", Name: "Then Door", Kinds: Feature}, {Ref: "key", Name: "key", Kinds: Held}, {Ref: "pin", Name: "pin", Kinds: Held}}
	checkLines(t, Scope{Nouns: func() []Noun { return sparse }}, `
		take => take b
		unlock // pin => unlock pin door
		lead => There is no one to lead.
		fly => fly`)
}

func TestMistakes(t *testing.T) {
	checkLines(t, testScope, `
		tkae lamp => "tkae" is not a command. Did you mean "take"?
		nroth => "nroth" is not a command. Did you mean "north"?
		xyzzi => "xyzzi" is not a command.
		plugh => That is not a whole command.
		fly => "fly" cannot be used just now.
		flu => "flu" is not a command.
		... => Type a command.
		take the torch => You see no torch here.
		take iron kye => You see no iron kye here. Did you mean "key"?
		take rat => You cannot take the rat.
		take sword => You already have the rusty sword.
		drop torch => You have no torch.
		lead bob => No one in the party is called "bob".
		use haeve on rat => No one in the party has a skill called "haeve". Did you mean "heave"?
		go to town => You know of no place called "town".
		unlock door with spoon => You have no spoon.
		unlock door wiht knife => "wiht" makes no sense there. Did you mean "with"?
		go nroth => "nroth" makes no sense there. Did you mean "north"?
		go home => "home" makes no sense there. Follow "go" with "to" or a direction.
		turn => That is not a whole command. Follow "turn" with "left" or "right".
		pick pu lamp => "pu" makes no sense there. Follow "pick" with "up" or the name of something here.
		pick lamp => That is not a whole command. Follow "pick lamp" with "up".
		attack rat with sword => "with" makes no sense there. Try just "attack rat".
		look under bag => "under" makes no sense there.
		mara => "mara" is not a command.
		wait here => "here" makes no sense there. Try just "wait".
		`+"\x1b[2J\x00 => That line has characters that cannot be read. Please type it again.\n"+
		"take \xff => That line has characters that cannot be read. Please type it again.\n"+
		"put "+strings.Repeat("bag in ", 99)+"=> That is too many words for one command.\n"+
		strings.Repeat("n ", 5000)+"=> That line is too long: the limit is 8 KB.")
	for line, want := range map[string]bool{"dance": true, "fly": true, "7": true, "take torch": false, "turn": false} {
		_, _, err := testGrammar(t).Next(line, testScope, new(Memory))
		if failure, ok := errors.AsType[*Error](err); !ok || failure.Unknown != want {
			t.Errorf("%q gives %#v", line, err)
		}
	}
}

func TestEarlierVerbsWin(t *testing.T) {
	g, err := NewGrammar(english, append([]Verb{{ID: "own", Patterns: []string{"n", "say {creature}", "take {item}", "look {text}"}}}, testVerbs...))
	if err != nil {
		t.Fatal(err)
	}
	if got := play(t, g, testScope, "n. take iron. say glow. look at door"); got != "own | own ironkey | own worm | own <at door>" {
		t.Error(got)
	}
}

func TestAStepIsCheap(t *testing.T) {
	g, m := testGrammar(t), new(Memory)
	scope := Scope{Nouns: func() []Noun { panic("nouns are not needed") }, Allowed: func(verb string) bool { return verb == "move" }}
	if n := testing.AllocsPerRun(10, func() {
		line, _ := english.Expand("n", m)
		if c, _, _ := g.Next(line, scope, m); c.Word != "n" {
			t.Error(c)
		}
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestBadPatterns(t *testing.T) {
	for source, want := range map[string]string{
		" ": "empty", "take {thing": "stray brace", "take{thing}": "stray brace", "a||b": "empty alternative",
		"say {text} {thing}": "must come last", "mix {held} {held}": "two slots", "x {thnig}": `did you mean "thing"`,
		"x {a:iten}": `did you mean "item"`, "x {}": "needs a name", "x {text+}": "no kinds", "go then": "cannot be typed",
		"go.": "cannot be typed", strings.Repeat("b ", 13): "at most 12",
	} {
		_, fromGrammar := NewGrammar(english, []Verb{{ID: "bad", Patterns: []string{source}}})
		if err := english.CheckPattern(source); err == nil || fromGrammar == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", source, err, want)
		}
	}
}

func TestComplete(t *testing.T) {
	g := testGrammar(t)
	for line, want := range map[string]string{
		"t": "take|tick|turn", "Ta": "Take", "xy": "", "fl": "", "n. 3 wa": "n. 3 wait|n. 3 walk", "go s": "go south|go southeast|go southwest",
		"take the la": "take the lamp|take the lamp post", "take iron ": "take iron key", "take ke": "take key",
		"take lamp and c": "take lamp and coin", "drop ": "drop bag|drop knife|drop rusty sword", "take o": "take off",
		"unlock door w": "unlock door with", "unlock it with r": "unlock it with rusty sword", "lead M": "lead Mara",
		"use heave on m": "use heave on mr toad", "say h": "", "dance ": "", "take Zoë": "take Zoë's rations",
	} {
		if got := strings.Join(g.Complete(line, testScope), "|"); got != want {
			t.Errorf("%q gives %q, want %q", line, got, want)
		}
	}
}

var testOptions = []Option{
	{"1", "open", "Get it open"}, {"2", "pay_toll", "Pay 5 coins"}, {"3", "no", "No. Leave the door alone."},
	{"4", "1", "Mara Thorne"}, {"5", "m2", "Marek"}, {"a", "door", "Open the old door"}, {"b", "talk", "A quiet word"},
}

func TestPick(t *testing.T) {
	for line, want := range map[string]string{
		"1": "open!", " 2. ": "pay_toll!", "1 2 1": "open!2 1", "4 heave": "1!heave", "OPEN. 1": "open!1", "pay toll": "pay_toll!",
		"pay_toll then n": "pay_toll!n", "get it open!": "open!", "no. leave the door alone": "no!", "A": "door!", "a quiet word": "talk!",
		"mara heave": "1 heave", "mara, heave": "1 heave", "thor": "1 ", "the old door": "door ", "open old door": "door!",
		"open the door": "door ", "open it": "open!", "pay 5": "pay_toll ", "leave": "no ", "coin": "pay_toll ",
		"mar":   `Which do you mean: "Mara Thorne" (4) or "Marek" (5)?`,
		"laeve": `"laeve" is not one of the choices. Did you mean "leave"?`,
		"9":     `"9" is not one of the choices. Type 1 to b, or a few words of one.`,
		"-1":    `"-1" is not one of the choices. Type 1 to b, or a few words of one.`,
		"":      "Pick one of the choices. Type 1 to b, or a few words of one.",
	} {
		index, rest, err := english.Pick(line, testOptions)
		got := fmt.Sprint(err)
		if exact, exactRest, ok := english.PickExact(line, testOptions); ok {
			got = testOptions[exact].ID + "!" + exactRest
			if exact != index || exactRest != rest {
				t.Errorf("%q: Pick and PickExact disagree", line)
			}
		} else if err == nil {
			got = testOptions[index].ID + " " + rest
		}
		if got != want {
			t.Errorf("%q gives %q, want %q", line, got, want)
		}
	}
}

func FuzzCommands(f *testing.F) {
	for _, seed := range []string{"n 5. g", "take key // iron", "put all but it in bag, then 3 z", "tkae // oops take", "say \xff",
		"? ?", "take , and , but", "5 turns", "unlock // the // '", "take key,  // 1. say x", "mr.", "ask r about a. b // 1"} {
		f.Add(seed)
	}
	g := testGrammar(f)
	f.Fuzz(func(t *testing.T, line string) {
		if play(t, g, testScope, line) == "" {
			t.Error("neither a command nor an error")
		}
		for _, candidate := range g.Complete(line, testScope) {
			if !strings.HasPrefix(candidate, line) {
				t.Errorf("completed to %q", candidate)
			}
		}
		if index, rest, err := english.Pick(line, testOptions); (index < 0) != (err != nil) || (rest != "" && len(rest) >= len(line)) {
			t.Errorf("picked %d, %q, %v", index, rest, err)
		}
	})
}

func FuzzPatterns(f *testing.F) {
	f.Add("put {a:held+} in|on the {other}", "put bag on rat")
	f.Add("{number} {thing} {direction} {text}", "3 // rat // n // hello")
	f.Fuzz(func(t *testing.T, source, line string) {
		g, err := NewGrammar(english, []Verb{{ID: "verb", Patterns: []string{source}, Counts: true}})
		if (err == nil) != (english.CheckPattern(source) == nil) {
			t.Fatal("NewGrammar and CheckPattern disagree")
		}
		if err == nil && play(t, g, testScope, line) == "" {
			t.Error("neither a command nor an error")
		}
	})
}

func BenchmarkNext(b *testing.B) {
	g := testGrammar(b)
	for _, line := range []string{"n", "n 5", "take iron key", "use heave on rat", "tkae lamp"} {
		b.Run(line, func(b *testing.B) {
			var m Memory
			for b.Loop() {
				line, _ := english.Expand(line, &m)
				g.Next(line, testScope, &m)
			}
		})
	}
}

func BenchmarkNewGrammar160Patterns(b *testing.B) {
	verbs := slices.Repeat(testVerbs, 5)
	for b.Loop() {
		if _, err := NewGrammar(english, verbs); err != nil {
			b.Fatal(err)
		}
	}
}
