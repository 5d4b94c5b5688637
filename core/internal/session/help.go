package session

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/parse"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/view"
)

const checkHint = "A skill that shares both of the check's stats fits well; one that shares one half fits; any other is hopeless. " +
	"Name both at once if you like: the member, then the skill."

// topic is an entry of `help`.
type topic struct {
	name, group, usage, text string
	// words are the others that lead to it.
	words []string
	// command is the id that the parser gives it, or "" for an idea.
	command string
}

func firstWords(patterns []string) (all []string) {
	for _, pattern := range patterns {
		first, _, _ := strings.Cut(pattern, " ")
		if first == "{direction}" {
			first = strings.Join(campaign.Directions(), "|") + "|n|s|e|w"
		}
		all = append(all, strings.Split(first, "|")...)
	}
	return all
}

// topics lists the campaign's verbs, the built-in commands that it uses, and the ideas behind them.
func (s *Session) topics() (all []topic) {
	if s.c != nil {
		for _, verb := range s.c.Verbs.All() {
			if forms := slices.Concat(verb.Patterns, verb.Words); !verb.Hidden && len(forms) > 0 {
				own := topic{verb.Name, "In this game", usageOf(forms[0]), cmp.Or(verb.Help, "One of this game's own commands."), firstWords(forms), campaignVerb + verb.ID}
				if s.withholds(verb) {
					own.group, own.text = "", strings.TrimSuffix(own.text, ".")+". It is not a command just now."
				}
				all = append(all, own)
			}
		}
	}
	for _, builtIn := range commands() {
		replaced := slices.ContainsFunc(all, func(own topic) bool { return own.usage == builtIn.id })
		if builtIn.usage != "" && s.offers(&builtIn) && !replaced {
			all = append(all, topic{builtIn.id, builtIn.group, builtIn.usage, builtIn.help, firstWords(builtIn.patterns), builtIn.id})
		}
	}
	all = append(all,
		topic{"again", "Typing", "again (g)", "Repeats the last line.", words("g"), ""},
		topic{"oops", "Typing", "oops WORD", "Corrects the word that was not understood in the last line.", nil, ""},
		topic{"chains", "Typing", "chains", "Join commands with `.`, `;` or `then`. A chain stops at a refusal or at danger. `it`, `them`, `all` and `all except` " +
			"work, any clear part of a name will do, and Tab completes.", words("then", "it", "them", "all", "parser", "typing"), ""},
	)
	if s.c == nil || s.c.Party != campaign.FullParty {
		return slices.DeleteFunc(all, func(t topic) bool { return s.c != nil && t.name == "party" })
	}
	for _, skill := range s.c.Skills.All() {
		all = append(all, topic{skill.Name, "", text.Capital(skill.Name), skill.Text.Plain + " `skills` says what it draws on and does.", nil, ""})
	}
	for _, trait := range s.c.Traits.All() {
		all = append(all, topic{trait.Name, "", text.Capital(trait.Name), trait.Text.Plain, nil, ""})
	}
	all = append(all, topic{"checks", "Ideas", "checks", checkHint + " The roll adds the skill's own two stats, its rank and your gear. " +
		"Each new check narrows what you know of those stats; repeating one teaches nothing.", words("check", "events", "fit"), ""})
	all = append(all,
		topic{"fights", "Ideas", "fights", "The leader takes about three blows in five, and a companion who is down to a third of their health keeps to the back. " +
			"`lead NAME` takes no time. A skill's name uses it, in place of that member's blow.", words("fight", "fighting", "combat"), ""},
		topic{"fatigue", "Ideas", "fatigue", "Fights, checks and heavy loads are tiring. The tired roll 1 worse, the weary 2 and the exhausted 4. `rest` cures it.",
			words("tired", "weary", "exhausted"), ""},
		topic{"charmed", "", "charmed", "The charmed won't try checks, and may strike a friend. It wears off in a few turns.", words("charm"), ""},
	)
	for _, option := range s.c.Options.All() {
		all = append(all, topic{option.Name, "", text.Capital(option.Name), option.Text.Plain, option.Values, ""})
	}
	for _, stat := range s.c.Stats.All() {
		if !stat.Hidden {
			all = append(all, topic{stat.Name, "Ideas", stat.Name, stat.Text.Plain, nil, ""})
		}
	}
	return all
}

// worksHere reports whether an entry can be typed at the open question. An idea is only
// read about, and the ways of typing commands don't apply to free text.
func (s *Session) worksHere(t topic) (works bool) {
	if t.command == "" {
		return t.group != "Typing" || !s.typing()
	} else if t.group == developing && s.typing() {
		_, works = devInterruptions[t.command]
		return works
	}
	// A condition that fails is reported when the verb is typed.
	_ = s.game.Guard(func() { works = s.allows(t.command) && (!s.typing() || s.interrupts(t.command)) })
	return works
}

// withholds reports whether a verb's condition fails just now.
func (s *Session) withholds(verb *campaign.Verb) (withheld bool) {
	if s.menu == nil && s.playing() && s.state().Setup == nil && s.game.HasParty() {
		// A condition that fails is reported when the verb is typed.
		_ = s.game.Guard(func() { withheld = !s.game.Hooks.Holds(verb.When) })
	}
	return withheld
}

// usageOf writes a pattern as the player should read it: "unlock THING with HELD".
func usageOf(pattern string) string {
	parts := strings.Fields(strings.NewReplacer("{ ", "{", " }", "}").Replace(strings.Join(strings.Fields(pattern), " ")))
	for i, part := range parts {
		if name, isSlot := strings.CutPrefix(part, "{"); isSlot {
			if parts[i] = strings.ToUpper(name[:strings.IndexAny(name+"}", ":+}")]); parts[i] == "HELD" || parts[i] == "OTHER" {
				parts[i] = "THING"
			}
		} else {
			parts[i], _, _ = strings.Cut(part, "|")
		}
	}
	return strings.Join(parts, " ")
}

// topic finds an entry by its name, or else by a command's first word.
func (s *Session) topic(asked string) *topic {
	asked = text.Fold(asked)
	first, _, _ := strings.Cut(asked, " ")
	all := s.topics()
	for _, matches := range []func(topic) bool{
		func(t topic) bool { return text.Fold(t.name) == asked },
		func(t topic) bool { return t.name == first },
		func(t topic) bool { return slices.Contains(t.words, first) },
	} {
		if index := slices.IndexFunc(all, matches); index >= 0 {
			return &all[index]
		}
	}
	return nil
}

func (s *Session) help(c parse.Command) {
	all := s.topics()
	var page tell.Events
	if asked := strings.Trim(c.Text, " .?!"); asked != "" {
		found := s.topic(asked)
		if found == nil {
			var names []string
			for _, t := range all {
				names = append(names, t.name)
			}
			s.refuse(fmt.Sprintf("There is no help on \"%s\"%s.", text.OneLine(asked), text.Hint(asked, names)))
			return
		}
		s.say(view.Ordinary, found.usage+": "+found.text)
		return
	}
	asking := s.menu == nil && s.playing() && s.state().Pause != ""
	for _, group := range []string{"In this game", moving, doing, knowing, keeping, "Typing", "Ideas", developing} {
		var usages []string
		for _, t := range all {
			if t.group == group && (!asking || s.worksHere(t)) {
				usages = append(usages, t.usage)
			}
		}
		if len(usages) > 0 {
			page.Say(view.Ordinary, group+": "+strings.Join(usages, ", ")+".")
		}
	}
	if page.Say(view.Hint, "`help WORD` explains any of these."); asking {
		page.Say(view.Hint, "These work while the question is open. `help` lists any others once it is answered.")
	}
	s.showPage(page)
}
