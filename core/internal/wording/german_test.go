package wording_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gloam/core"
	_ "gloam/core/fixedseed"
	"gloam/core/internal/parse"
	"gloam/core/internal/text"
	"gloam/core/view"
)

const (
	cellar = "testdata/keller"
	cloak  = "../../../docs/examples/mantel"
)

func entriesOf(t testing.TB, campaign string) []core.Message {
	list, err := core.ListMessages(campaign)
	if err != nil {
		t.Fatal(err)
	}
	return slices.Concat(list.Messages, list.Vocabulary)
}

// What this prints can be pasted into content/std/languages/de.txt, and translated there.
func TestGermanIsComplete(t *testing.T) {
	list, err := core.ListMessages(cellar)
	if err != nil {
		t.Fatal(err)
	}
	for section, entries := range map[string][]core.Message{"messages": list.Messages, "vocabulary": list.Vocabulary} {
		var missing strings.Builder
		for _, entry := range entries {
			if head := entry.ID; entry.Untranslated {
				if len(entry.Arguments) > 0 {
					head += "(" + strings.Join(entry.Arguments, ", ") + ")"
				}
				fmt.Fprintf(&missing, "%s: %s\n", head, entry.Text)
			}
		}
		if missing.Len() > 0 {
			t.Errorf("de.txt lacks these under [%s]:\n%s", section, &missing)
		}
	}
	problems, err := core.Check(cellar)
	if err != nil {
		t.Fatal(err)
	}
	for _, problem := range problems {
		t.Error(problem)
	}
}

// A message that gains an argument still reads in German, but may then say the wrong thing.
func TestGermanHeedsEveryArgument(t *testing.T) {
	unheeded := map[string]string{"unfit_for_command": "command"}
	german := map[string]string{}
	for _, entry := range entriesOf(t, cellar) {
		if len(entry.Arguments) > 0 {
			german[entry.ID] = strings.ToLower(entry.Text)
		}
	}
	for _, entry := range entriesOf(t, "") {
		for _, argument := range entry.Arguments {
			name, kind, _ := strings.Cut(argument, " ")
			use := regexp.MustCompile(`\{(if )?` + name + `\b`)
			// English may ask a noun for no more than its number.
			if kind == "noun" {
				use = regexp.MustCompile(`\{` + name + `[.}]`)
			}
			if use.MatchString(strings.ToLower(entry.Text)) && !use.MatchString(german[entry.ID]) && unheeded[entry.ID] != name {
				t.Errorf("de.txt has no {%s} in %s(%s): %s", name, entry.ID, strings.Join(entry.Arguments, ", "), entry.Text)
			}
		}
	}
}

var (
	word = regexp.MustCompile(`\pL{2,}`)
	// syntax is the English in a text that no player sees: an argument, the head of a choice, a slot.
	syntax = regexp.MustCompile(`\{[^{}:]*(:[a-z|+]+\}|[:}])`)
	// address is a file's path, a digest, or a command for the shell.
	address = regexp.MustCompile("\\S*[/\\\\]\\S*\\pL{3}\\S*|\\([0-9a-f]{8}\\)|`gloam [^`]*`|--\\pL+|-[0-9a-f]{6}")
)

func wordsIn(line string) []string { return word.FindAllString(strings.ToLower(line), -1) }

// englishWords is every word of the engine's standard texts and ids that German has no use for.
func englishWords(t testing.TB, campaign string) map[string]bool {
	english := map[string]bool{}
	for _, entry := range entriesOf(t, "") {
		for _, w := range wordsIn(entry.ID + " " + entry.Text) {
			english[w] = true
		}
	}
	german := []string{"Hob Sal Wren Nell Grim"}
	for _, entry := range entriesOf(t, campaign) {
		if !entry.Untranslated && !slices.Contains([]string{"jump", "give", "rolls"}, strings.TrimPrefix(strings.TrimPrefix(entry.ID, "usage."), "help.")) {
			german = append(german, address.ReplaceAllString(syntax.ReplaceAllString(entry.Text, " "), " "))
		}
	}
	for _, w := range wordsIn(strings.Join(german, " ")) {
		delete(english, w)
	}
	// Subtracting the translation's own words would hide English that was left in it.
	for _, w := range strings.Fields("the you your is are and of to not there that with have it no") {
		english[w] = true
	}
	return english
}

// shownFields are those of a turn that hold words for the player, at any depth.
var shownFields = strings.Fields("text title status prompt goal label detail disabled name around reminder description key_help evidence intent_text help")

func shownIn(value any, key string) (texts []string) {
	switch value := value.(type) {
	case string:
		if slices.Contains(shownFields, key) {
			return []string{value}
		}
	case []any:
		for _, item := range value {
			texts = append(texts, shownIn(item, key)...)
		}
	case map[string]any:
		for name, item := range value {
			texts = append(texts, shownIn(item, name)...)
		}
	}
	return texts
}

// listener plays a game, and fails at any English that the player did not type.
type listener struct {
	*core.Session
	t       *testing.T
	english map[string]bool
	typed   map[string]bool
	turn    view.Turn
}

func listen(t *testing.T, english map[string]bool, options core.Options) *listener {
	options.Saves = t.TempDir()
	session, err := core.Open(options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = session.Close() })
	session.SetDetail(view.Detail{Map: true, Around: true, Buttons: true, Description: true})
	l := &listener{Session: session, t: t, english: english, typed: map[string]bool{}}
	l.hear("the start", session.View())
	return l
}

func (l *listener) say(line string) view.Turn {
	for _, w := range wordsIn(line) {
		l.typed[w] = true
	}
	return l.hear(line, l.Do(view.Input{Line: line}))
}

func (l *listener) hear(after string, turn view.Turn) view.Turn {
	var fields any
	if data, err := json.Marshal(turn); err != nil || json.Unmarshal(data, &fields) != nil {
		l.t.Fatal("the turn is no JSON:", err)
	}
	for _, line := range shownIn(fields, "") {
		english := slices.DeleteFunc(wordsIn(address.ReplaceAllString(line, " ")), func(w string) bool { return !l.english[w] || l.typed[w] })
		if len(english) > 0 {
			l.t.Errorf("after %q, there is English (%s): %s", after, english[0], line)
		}
		// Once is enough to be told.
		for _, w := range english {
			l.typed[w] = true
		}
	}
	l.turn = turn
	return turn
}

// anyLine is a command of the game with things that are about, and now and then a slip.
func anyLine(patterns []string, turn view.Turn, rng *rand.Rand) string {
	names := []string{"alles", "ihn", "sie", "Einhorn", "mich"}
	for _, thing := range turn.Things {
		names = append(names, thing.Name, thing.Name)
	}
	for _, item := range turn.Inventory {
		names = append(names, item.Name, item.Name)
	}
	for _, member := range turn.Party {
		names = append(names, member.Name, "Funke")
	}
	words := strings.Fields(parse.Spell(patterns[rng.IntN(len(patterns))], func(slot string) string {
		switch slot {
		case "direction":
			return []string{"norden", "süden", "osten", "westen", "oben"}[rng.IntN(5)]
		case "number":
			return []string{"2", "drei", "-1"}[rng.IntN(3)]
		}
		return names[rng.IntN(len(names))]
	}))
	switch at := rng.IntN(len(words)); rng.IntN(8) {
	case 0:
		words = slices.Delete(words, at, at+1)
	case 1:
		words[at] += "q"
	case 2:
		words = slices.Insert(words, at, "3")
	}
	return strings.Join(words, " ")
}

// germanPatterns leaves out the commands that end the sitting, or write a file.
func germanPatterns(t *testing.T, campaign string) (patterns []string) {
	list, err := core.ListMessages(campaign)
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range list.Vocabulary {
		if !entry.Untranslated && !strings.Contains(entry.ID, ".") && !slices.Contains(strings.Fields("quit exit title record script jump give rolls vars lua rebuild reload test"), entry.ID) {
			patterns = append(patterns, strings.Split(entry.Text, ";")...)
		}
	}
	return patterns
}

// ramble types at random, with help on everything and every key among it.
func (l *listener) ramble(patterns []string, rng *rand.Rand, lines int) {
	for range lines {
		switch kind := rng.IntN(12); {
		case kind < 8 && len(l.turn.Choices) > 0 && l.turn.Mode != view.Ended && l.turn.Pause != view.AtTitle:
			l.say(l.turn.Choices[rng.IntN(len(l.turn.Choices))].Key)
		case l.turn.Mode == view.Ended && kind < 3 || l.turn.Pause == view.AtTitle:
			l.say("neu")
		case kind < 2:
			l.say([]string{"erkunde", "kämpfe", "tipp"}[rng.IntN(3)])
		case kind == 8:
			l.say("hilfe " + strings.Fields(anyLine(patterns, l.turn, rng) + " proben")[0])
		case kind == 9:
			key := string("?wasdfgEtrlIPLKmhv#"[rng.IntN(19)])
			l.hear("the key "+key, l.Do(view.Input{Key: key}))
		default:
			l.say(anyLine(patterns, l.turn, rng))
		}
	}
}

func TestAGermanDungeonShowsNoEnglish(t *testing.T) {
	english, patterns := englishWords(t, cellar), germanPatterns(t, cellar)
	if !english["nothing"] || !english["wall"] || english["die"] {
		t.Fatal("English is not told from German")
	}
	for seed := range uint64(3) {
		listen(t, english, core.Options{Campaign: cellar, Seed: fmt.Sprint(seed)}).ramble(patterns, rand.New(rand.NewPCG(seed, 1)), 300)
	}
}

func TestTheGermanCloakPlaysToBothEndingsAndShowsNoEnglish(t *testing.T) {
	english, patterns := englishWords(t, cloak), germanPatterns(t, cloak)
	for ending, lines := range map[string]string{
		"won":  "w/häng den Mantel an den Haken/o/s/lies die Botschaft",
		"lost": "s/o/n/w/leg den Mantel ab/o/s/untersuche das Sägemehl",
	} {
		l := listen(t, english, core.Options{Campaign: cloak, Quick: true})
		for _, pattern := range patterns {
			l.say("hilfe " + parse.Spell(pattern, func(string) string { return "" }))
		}
		for line := range strings.SplitSeq("hilfe/regeln/mitwirkende/tipp/statistik/ruhm/vermächtnis/spielstände/laden nichts/rückgängig/xyzzy/nimm/hoppla/"+lines, "/") {
			l.say(line)
		}
		if l.turn.Ending != ending {
			t.Errorf("%s came to %q: %q", lines, l.turn.Ending, l.turn.Text)
		}
		l.ramble(patterns, rand.New(rand.NewPCG(uint64(len(ending)), 2)), 500)
	}
}

// cellarInEnglish is the same game with the standard words.
func cellarInEnglish(t *testing.T) string {
	source, err := os.ReadFile(cellar + "/campaign.lua")
	folder := t.TempDir()
	if err == nil {
		source = regexp.MustCompile(`language = "de",|gender = "\w",|forms = \{.*?\},?`).ReplaceAll(source, nil)
		err = os.WriteFile(folder+"/campaign.lua", source, 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestButtonsDoInGermanWhatTheyDoInEnglish(t *testing.T) {
	options := core.Options{Campaign: cellar, Quick: true, Seed: "3"}
	german := listen(t, nil, options)
	options.Campaign = cellarInEnglish(t)
	english := listen(t, nil, options)
	commands := strings.Fields("explore explore attack flee wait rest look take drop equip unequip use offer put open examine go talk lead turn turn_right forward back")
	rng, done := rand.New(rand.NewPCG(1, 2)), map[string]bool{}
	for range 400 {
		turn, input := english.turn, view.Input{Command: commands[rng.IntN(len(commands))]}
		refs := []string{""}
		for _, thing := range turn.Things {
			refs = append(refs, thing.Ref)
		}
		for _, item := range turn.Inventory {
			refs = append(refs, item.Ref)
		}
		switch input.Thing = refs[rng.IntN(len(refs))]; rng.IntN(5) {
		case 0:
			input.Thing = ""
		case 1:
			input.Other = refs[rng.IntN(len(refs))]
		case 2:
			input.Member = turn.Party[0].ID
		}
		if turn.Typing {
			input = view.Input{Line: "7"}
		} else if len(turn.Choices) > 0 {
			input = view.Input{Choice: "1"}
		}
		want, got := english.hear("a button", english.Do(input)), german.hear("a button", german.Do(input))
		if got.OK != want.OK || got.Turn != want.Turn || len(got.Inventory) != len(want.Inventory) {
			t.Fatalf("%+v gives %q in German, and %q in English", input, got.Text, want.Text)
		} else if done[input.Command] = done[input.Command] || got.OK; got.Mode == view.Ended {
			break
		}
	}
	if !done["take"] || !done["drop"] || !done["equip"] || !done["go"] {
		t.Errorf("too little was done: %v", done)
	}
}

func TestBotsPlayAGermanGameAsTheyPlayItInEnglish(t *testing.T) {
	moves := func(campaign string) []string {
		var trace strings.Builder
		if _, err := core.Simulate(core.Simulation{Campaign: campaign, Runs: 2, Solve: 100, Trace: &trace, Saves: t.TempDir()}); err != nil {
			t.Fatal(err)
		}
		return regexp.MustCompile(`(?m)^> .*|^  \[turn .*`).FindAllString(trace.String(), -1)
	}
	if german, english := moves(cellar), moves(cellarInEnglish(t)); len(german) < 100 || !slices.Equal(german, english) {
		t.Errorf("in German the bots played\n%q\nand in English\n%q", german, english)
	}
}

// A script of English commands must mean the same in German. Only the short forms of two directions are German's own.
func TestGermanTakesNoEnglishCommandsWord(t *testing.T) {
	openings := func(campaign string) map[string][]string {
		ids := map[string][]string{}
		list, _ := core.ListMessages(campaign)
		for _, entry := range list.Vocabulary {
			if strings.Contains(entry.ID, ".") && !strings.HasPrefix(entry.ID, "direction.") {
				continue
			}
			for pattern := range strings.SplitSeq(entry.Text, ";") {
				for opening := range strings.SplitSeq(strings.Fields(pattern)[0], "|") {
					ids[text.Fold(opening)] = append(ids[text.Fold(opening)], entry.ID)
				}
			}
		}
		return ids
	}
	english, taken := openings(""), []string{}
	for opening, ids := range openings(cellar) {
		if english[opening] != nil && slices.ContainsFunc(ids, func(id string) bool { return !slices.Contains(english[opening], id) }) {
			taken = append(taken, opening)
		}
	}
	if slices.Sort(taken); !slices.Equal(taken, []string{"no", "o"}) {
		t.Errorf("German takes %q", taken)
	}
}
