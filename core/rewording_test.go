package core_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gloam/core"
	"gloam/core/view"
)

const porch = `campaign "porch" { start = "porch", party = "solo", --[[settings]] }
board "porch" { "A porch.", contents = { "cactus", "boots" } }
item "cactus" { forms = { plural = "cacti" } }
item "boots" { gender = "plural" }
`

// folderOf writes some files, given as each one's name and then its text.
func folderOf(t testing.TB, files ...string) string {
	return filepath.FromSlash(written(t, t.TempDir(), files...))
}

func saidIn(turn view.Turn) string { return strings.Join(turn.Text, "\n") }

// converse takes rows of "line => words that the reply holds". With no words, nothing is said.
func converse(t *testing.T, options core.Options, rows string) {
	t.Helper()
	options.Storage, options.Quick = inMemory(newMemoryStore()).Storage, true
	session := mustOpen(t, options)
	defer mustClose(t, session)
	for row := range strings.SplitSeq(strings.TrimSpace(rows), "\n") {
		line, want, _ := strings.Cut(strings.TrimSpace(row), " =>")
		input := view.Input{Line: line}
		if key, isKey := strings.CutPrefix(line, "key "); isKey {
			input = view.Input{Key: key}
		}
		if got, want := saidIn(session.Do(input)), strings.TrimSpace(want); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s\n got %s\nwant %s", line, got, want)
		}
	}
}

func TestACampaignHasItsOwnWords(t *testing.T) {
	converse(t, core.Options{Campaign: folderOf(t, "campaign.lua", porch+`
		messages { taken = "You pocket {thing}{if thing.many: , both of them}.", dropped = false, verb = { push = { text = "{thing.a}? No." } } }
		vocabulary { take = { "nab {thing+}" }, drop = "ditch {thing:held+}", push = "prod {thing}", word = { article = { "the", "yon" } } }`)}, `
		look => a cactus and some boots
		nab yon boots => You pocket the boots, both of them.
		ditch boots =>
		nab cacti => You pocket the cactus.
		nba boots => Did you mean "nab"?
		tkae boots => "tkae" is not a command.
		prod boots => Some boots? No.
		help => nab THING, ditch THING
		help take => `+"`nab all` and `nab all except rope`"+`
		throw cactus => `+"`ditch` leaves"+`
		key ? => nab all
		take the boots => You pocket the boots
		push the cactus => A cactus? No.
		ditch all =>
		key g => You pocket`)
}

func TestAModRewordsItsCampaignAndTwoThatClashAreNamed(t *testing.T) {
	campaign := folderOf(t, "campaign.lua", porch+`messages { taken = "Got it.", dropped = "Gone." }`)
	first := folderOf(t, "mod.lua", `mod "first" { extends = "porch" } messages { taken = "Yoink." }`)
	second := folderOf(t, "mod.lua", "mod \"second\" { extends = \"porch\" }\nmessages { taken = \"Mine.\" }")
	converse(t, core.Options{Campaign: campaign, Mods: []string{first, second}}, "take boots => Mine.\ndrop boots => Gone.")
	problems, err := core.CheckWith(campaign, first, second)
	if want := filepath.ToSlash(first) + "/mod.lua:1"; err != nil || !slices.ContainsFunc(problems, func(p core.Problem) bool {
		return p.Line == 2 && strings.Contains(p.Message, `the message "taken"`) && strings.Contains(p.Message, want)
	}) {
		t.Errorf("got %v, %v", problems, err)
	}
}

func TestACampaignKeepsItsOwnGlobalCalledMessages(t *testing.T) {
	converse(t, core.Options{Campaign: folderOf(t, "campaign.lua", porch+`
		messages = messages or {}
		messages.hello = "Well met."
		verb "hail" { messages.hello }`)}, "hail => Well met.")
}

const toyLanguage = `[grammar]
genders: u
[forms]
the: ~+en | ~+na | ~
a: en ~ | # ~ | ~
[vocabulary]
take: ta {thing+}
[messages]
taken(thing noun): Du tar {thing}.
`

func TestALanguageIsOneFile(t *testing.T) {
	folder := folderOf(t, "languages/sv.txt", toyLanguage, "campaign.lua", `campaign "hall" { start = "hall", party = "solo", language = "sv" }
		board "hall" { "En hall.", gender = "u", contents = "hatt" } item "hatt" { gender = "u" }`)
	converse(t, core.Options{Campaign: folder}, "ta hatt => Du tar hatten.\ndrop hatt => You drop hatten.")
	list, err := core.ListMessages(folder)
	marked := map[string]bool{}
	for _, entry := range slices.Concat(list.Messages, list.Vocabulary) {
		marked[entry.ID] = entry.Untranslated
	}
	if err != nil || marked["taken"] || marked["take"] || marked["text"] || !marked["dropped"] || !marked["drop"] || !marked["stat.strength.name"] {
		t.Errorf("got %v, %v", marked, err)
	}
}

func TestAModGivesALanguageAndAnotherItsOwnWordsInIt(t *testing.T) {
	german := folderOf(t, "mod.lua", `mod "german" { extends = "porch" } amend.campaign { language = "de" }
		amend.item "boots" { name = "Stiefel" } amend.item "cactus" { name = "Kaktus", gender = "m", forms = { plural = "Kakteen" } }`)
	slang := folderOf(t, "mod.lua", `mod "slang" { extends = "porch" } vocabulary { drop = "schmeiß {thing:held+} weg" }`)
	converse(t, core.Options{Campaign: folderOf(t, "campaign.lua", porch), Mods: []string{german, slang}}, `
		nimm Kakteen => Du nimmst den Kaktus.
		schmeiß weg => Du legst den Kaktus ab.
		take stiefel => Du nimmst die Stiefel.
		wirf die Stiefel => Mit `+"`schmeiß DING"+`
		hilfe => schmeiß DING weg
		leg sie ab => Du legst die Stiefel ab.`)
}

func TestMistakesInWordsAreFound(t *testing.T) {
	swedish := strings.Replace(porch, "--[[settings]]", `language = "sv"`, 1)
	for _, c := range []struct{ lua, language, want string }{
		{porch + `messages { takne = "x" }`, "", `campaign.lua:5: there is no message "takne" (did you mean "taken"?)`},
		{porch + `messages { taken = "{item}" }`, "", `campaign.lua:5: the message "taken": there is no argument "item"; this message has {thing}`},
		{porch + `messages { taken = "{thing.den}" }`, "", `thing has no form "den"`},
		{porch + `messages { taken = 3 }`, "", `must be text, or false`},
		{porch + `messages { "You take it." }`, "", `has no id`},
		{porch + `messages "taken" {}`, "", `takes a table, and no id`},
		{porch + `messages { ["verb.push.text"] = "{other}" }`, "", `there is no argument "other"`},
		{porch + `messages { suggestion = ("{mistake}"):rep(7) }`, "", `shown more than 6 times`},
		{porch + `local t = {} t.t = t messages(t)`, "", `does one hold itself?`},
		{porch + `vocabulary { tkae = "nab {thing}" }`, "", `the vocabulary has no "tkae" (did you mean "take"?)`},
		{porch + `vocabulary { take = "nab {item}" }`, "", `has {item}, but this command takes`},
		{porch + `vocabulary { take = {} }`, "", "`without` switches one off"},
		{porch + `vocabulary { take = { 1 } }`, "", "must be a list of texts"},
		{porch + `vocabulary { ["word.then"] = "up" }`, "", `"up" cannot be typed`},
		{porch + `vocabulary { ["direction.up"] = "" }`, "", `needs a word`},
		{porch + `item "hat" { gender = "u" }`, "", `must be n, m, f, plural or proper, not "u"`},
		{porch + `item "hat" { forms = { plurl = "hats" } }`, "", `no form "plurl" (did you mean "plural"?)`},
		{porch + `item "shoes" { name = "boots", gender = "n" }`, "", `"boots" has another gender`},
		{swedish, "", `there is no language "sv": name `},
		{swedish, toyLanguage, `entries of the vocabulary untranslated: word.spelling, `},
		{swedish, toyLanguage, `campaign.lua:3: warning: the item "cactus" has no gender`},
		{swedish, toyLanguage + "taken: Igen.", `sv.txt:10: "taken" is given twice; the first is on line 9`},
		{swedish, toyLanguage + "dropped: {Sak}", `sv.txt:10: the message "dropped": there is no argument "sak"`},
		{swedish, toyLanguage + "no colon", `sv.txt:10: this line has no colon`},
		{swedish, toyLanguage + "[mesages]", `(did you mean "messages"?)`},
		{swedish, toyLanguage + "[forms]\nden: ~", `sv.txt:11: the form "den" needs 3 patterns`},
		{swedish, toyLanguage + "[grammar]\nnumbers: one", `is no rule for a number`},
		{swedish, "[messages]\ntaken: Tagen.", `a language needs the form "the"`},
	} {
		files := []string{"campaign.lua", c.lua}
		if c.language != "" {
			files = append(files, "languages/sv.txt", c.language)
		}
		problems, err := core.Check(folderOf(t, files...))
		if err != nil || !slices.ContainsFunc(problems, func(p core.Problem) bool { return strings.Contains(p.String(), c.want) }) {
			t.Errorf("wanted %s, got %v, %v", c.want, problems, err)
		}
	}
}
