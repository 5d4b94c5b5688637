package lint_test

import "testing"

// tale is a story whose first event, "hub", has these fields.
func tale(api, fields string) string {
	return `campaign "c" { api = ` + api + `, start = "hub", vars = { trust = 0, name = "" }, on_end = { travel = "hall", give = "ring" } } item "ring" {}
event "hub" { ` + fields + `, choice "ask" { go = ".more" }, step "more" { choice "yes" {} } }`
}

func TestMistakesInsideText(t *testing.T) {
	expectPlayable(t,
		has(tale("2", `"{if trust > 0 and seen hub.ask or has ring: {name} | {cycle: a | b}} {once: {if seen .yes: c}}"`)),
		has(tale("2", `"{if trsut > 0: a}"`), `2: "trsut" in this condition is no variable, option or context field (did you mean "trust"?)`),
		has(tale("1", `"{if trsut > 0: a}"`), `2: warning: "trsut" in this`),
		has(tale("2", `"{if g.vars.trust: a}"`), `2: "g.vars.trust" in this condition is no variable, option or context field (did you mean "trust"?)`),
		has(tale("2", `"{if hub.ask: a} {if ring: b}"`), "2: \"hub.ask\" is no variable; to count its visits, write `seen hub.ask`", `2: "ring" is no variable; to count it`),
		has(tale("2", `"{if seen hub.aks: a} {if has rign: b}"`), `2: the event "hub" has no step or choice "aks" (did you mean "ask"?)`, `2: there is no item "rign"`),
		has(tale("2", "[[One.\n{if trust = 1: a}]]"), "3: in {if trust = 1 ...}: in a condition, write `==` for `=`"),
		has(tale("2", `"{cycle: a | b"`), `2: in {cycle ...}: its closing brace is missing`),
		has(tale("2", `"{cycle: a | {nmae}}"`), `2: warning: {nmae} is no variable`),
		has(tale("2", `"{cycle: a, b}"`), `2: warning: this cycle has only one text`),
		has(tale("2", `"{if name > 1: a}"`), `2: warning: > compares numbers, and name is not one`),
		has(tale("2", `"{sequnce: a | b}"`), `2: warning: this brace is shown as it stands: it must start {sequence:`),
		has(tale("2", `"{Cycle: a | b}"`), `2: warning: this brace is shown as it stands: it must start {cycle:`),
		has(tale("2", `"{cycle a | b}"`), `2: warning: this brace is shown as it stands: it must start {cycle:`),
		has(tale("2", `"{trust > 0: a}"`), `2: warning: {trust > 0: ...} is shown as it stands: a condition is written {if trust > 0: ...}`),
		has(tale("2", `"{a | b}"`), `2: warning: this brace is shown as it stands: alternatives start with one of`),
		has(tale("2", `"{trust + 1} {seen hub} {trust me}"`), `2: warning: {seen hub} is shown as it stands`, `2: warning: {trust + 1} is shown as it stands`),
		has(tale("2", `"{if trust: a | else: b}"`), `2: warning: this "else:" is shown`),
		has(tale("2", `"The set {1, 2} or {x: 3}.\n| {a|b}"`)),
		has(tale("2", `choice "no" { "No", "{cycle: a | b}", refuse = true }`), `2: warning: this cycle will never move on`),
		has(tale("2", `run = function(g) g:say("{if trsut: a}") return g:seen("hbu") end`), `2: "trsut" in this`, `2: warning: there is no event "hbu"`),
	)
}

func TestMistakesInAStorysFlow(t *testing.T) {
	story := func(events string) string {
		return `campaign "c" { start = "e", on_end = { travel = "hall" } } ` + events
	}
	expect(t,
		has(tale("1", `choice "a" { when = "trsut" }`), `2: "trsut" in this condition`),
		has(tale("1", `gather = ".mroe"`), `2: the event "hub" has no step "mroe"`),
		has(story(`event "e" { gather = ".s", choice "a" {}, step "s" { gather = "f" } } event "f" {}`)),
		has(story(`event "e" { choice "a" { go = "f" } } event "f" { gather = "f" }`), `1: this step has no choices and gathers at itself`),
		has(story(`event "e" { choice "a" { fallback = true, needs = "sneak" } }`), `1: the fallback "a" is taken without asking`),
		has(story(`event "e" { choice "a" {}, choice "b" { fallback = true } }`), `1: warning: the fallback "b" is never taken, since the choice "a"`),
		has(story(`event "e" { choice "a" { fallback = true }, choice "b" { fallback = true } }`), `1: warning: the fallback "b" is never taken, since "a" comes`),
		has(story(`event "e" { gather = "e", choice "a" { once = true }, choice "b" { fallback = true } }`), `1: warning: the fallback "b" leads back`),
		has(story(`event "e" { gather = "e", choice "a" { once = true } }`), `1: warning: every choice here is offered once`),
		has(settings(`fame = false, score = function() end`), `1: warning: with fame = false, nothing comes of its score`),
	)
}
