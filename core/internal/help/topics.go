// Package help explains a game to its player: the topics of `help`, the list of keys, and hints.
package help

import (
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/parse"
	"gloam/core/internal/phrase"
	"gloam/core/internal/present"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/internal/vocabulary"
	"gloam/core/view"
)

// Group is a heading of `help`. A topic without one is explained, but not listed.
type Group string

// The groups, in the order listed.
const (
	Own        Group = "own"
	Moving     Group = "moving"
	Doing      Group = "doing"
	Knowing    Group = "knowing"
	Keeping    Group = "keeping"
	Typing     Group = "typing"
	Ideas      Group = "ideas"
	Developing Group = "developing"
)

// Topic is an entry of `help`.
type Topic struct {
	Name  string
	Group Group
	// Command is the id that the parser gives it, and Opening the folded word that its usage starts with. An idea has neither.
	Command, Opening string

	usage, text tell.Message
	// words are the others that lead to it.
	words vocabulary.Words
	// declared is true of a skill, a trait, an option or a stat.
	declared bool
}

// Book is the topics of one campaign at one moment. Add its verbs, then the built-in commands, then the ideas.
type Book struct {
	Topics []Topic

	c          *campaign.Campaign
	words      *phrase.Catalogue
	vocabulary *vocabulary.Vocabulary
	// replaced has the built-in commands' names that a campaign's verb is typed by, with nothing after.
	replaced vocabulary.Words
}

// NewBook returns an empty book. On the title screen there is no campaign.
func NewBook(c *campaign.Campaign, words *phrase.Catalogue, v *vocabulary.Vocabulary) *Book {
	return &Book{c: c, words: words, vocabulary: v}
}

// AddVerb adds a campaign's verb, which is withheld if its condition fails just now.
func (b *Book) AddVerb(command string, verb *campaign.Verb, withheld bool) {
	forms := slices.Concat(verb.Patterns, verb.Words)
	usage := parse.Spell(forms[0], b.words.Placeholder)
	topic := Topic{
		Name: verb.Name, Group: Own, Command: command, Opening: text.Fold(vocabulary.Opening(strings.TrimSpace(forms[0]))),
		usage: tell.Text(usage), text: tell.Of("verb_help", verb.Help), words: b.vocabulary.FirstWords(forms),
	}
	if withheld {
		topic.Group, topic.text = "", tell.Of("withheld_verb_help", strings.TrimSuffix(verb.Help, "."))
	}
	if b.Topics = append(b.Topics, topic); !strings.Contains(usage, " ") {
		b.replaced = append(b.replaced, topic.Opening)
	}
}

// AddCommand adds a built-in command, if the catalogue has help on it and no verb has taken its place.
func (b *Book) AddCommand(id string, group Group) {
	if topic := b.standard(id, group); b.words.Has(topic.usage.ID) && !b.replaced.Has(text.Fold(topic.Name)) {
		if id == "lead" && b.c != nil && b.c.Ranks {
			topic.text = tell.Of("help_lead_in_ranks")
		} else if id == "undo" && b.c != nil && !b.c.Fame {
			topic.text = tell.Of("help_undo_without_fame")
		}
		topic.Command, topic.Opening = id, text.Fold(b.vocabulary.Name(id))
		b.Topics = append(b.Topics, topic)
	}
}

// AddUse adds a topic on what a parser game does with a command.
func (b *Book) AddUse(id, command string) {
	topic := b.standard(id, Doing)
	topic.Command = command
	b.Topics = append(b.Topics, topic)
}

func (b *Book) standard(id string, group Group) Topic {
	name, words := b.vocabulary.Topic(id)
	return Topic{Name: name, Group: group, usage: tell.Of("usage." + tell.ID(id)), text: tell.Of("help." + tell.ID(id)), words: words}
}

// AddIdeas adds the ways of typing, and what lies behind the campaign's commands.
func (b *Book) AddIdeas() {
	b.Topics = append(b.Topics, b.standard("again", Typing), b.standard("oops", Typing), b.standard("chains", Typing))
	if b.c == nil {
		return
	}
	fights := b.standard("fights", Ideas)
	if b.c.Intents || b.c.Ranks {
		fights.text = tell.Of("help_tactics", b.c.Intents, b.c.Ranks)
	}
	b.addConditions()
	if b.c.Party != campaign.FullParty {
		if b.c.Intents {
			b.Topics = append(b.Topics, fights)
		}
		b.Topics = slices.DeleteFunc(b.Topics, func(t Topic) bool { return t.Command == "party" })
		b.addTraits()
		return
	}
	for _, skill := range b.c.Skills.All() {
		b.addDeclared(skill.Name, tell.Of("skill_help", skill.Text.Plain), nil)
	}
	b.addTraits()
	checks := b.standard("checks", Ideas)
	if b.c.Trials {
		checks.text = tell.Of("help.trials")
	}
	b.Topics = append(b.Topics, checks, fights, b.standard("fatigue", Ideas), b.standard("charmed", ""))
	for _, option := range b.c.Options.All() {
		b.addDeclared(option.Name, tell.Text(option.Text.Plain), option.Values)
	}
	for _, stat := range b.c.Stats.All() {
		if !stat.Hidden {
			b.Topics = append(b.Topics, Topic{Name: stat.Name, Group: Ideas, usage: tell.Text(stat.Name), text: tell.Text(stat.Text.Plain), declared: true})
		}
	}
}

// addConditions leaves out the built-in charm, which has a topic already.
func (b *Book) addConditions() {
	for _, def := range b.c.Conditions.All() {
		if !def.Standard {
			b.addDeclared(def.Name, present.Condition(b.c, def), []string{text.Fold(def.Adjective)})
		} else if def.Idle && b.c.Intents {
			b.addDeclared(b.words.Of("condition", def.ID), present.Condition(b.c, def), nil)
		}
	}
}

func (b *Book) addTraits() {
	for _, trait := range b.c.Traits.All() {
		b.addDeclared(trait.Name, tell.Text(trait.Text.Plain), nil)
	}
}

func (b *Book) addDeclared(name string, about tell.Message, words []string) {
	b.Topics = append(b.Topics, Topic{Name: name, usage: tell.Of("topic_heading", tell.Named(name)), text: about, words: words, declared: true})
}

// Find finds a topic by its name, which may lack its article, or else by a command's first word. It is nil if there is none.
func (b *Book) Find(asked string) *Topic {
	asked = text.Fold(asked)
	first, _, _ := strings.Cut(asked, " ")
	for _, matches := range []func(Topic) bool{
		func(t Topic) bool { return text.Fold(t.Name) == asked },
		func(t Topic) bool {
			article, bare, _ := strings.Cut(text.Fold(t.Name), " ")
			return t.declared && bare == asked && b.vocabulary.Article.Has(article)
		},
		func(t Topic) bool { return !t.declared && text.Fold(t.Name) == first || t.Name == first },
		func(t Topic) bool { return t.words.Has(first) },
	} {
		if index := slices.IndexFunc(b.Topics, matches); index >= 0 {
			return &b.Topics[index]
		}
	}
	return nil
}

// Explain says what `help` has on some words.
func (b *Book) Explain(asked string) (tell.Message, error) {
	if found := b.Find(asked); found != nil {
		return tell.Of("help_on", found.usage, found.text), nil
	}
	names := make([]string, len(b.Topics))
	for i, topic := range b.Topics {
		names[i] = topic.Name
	}
	return tell.Message{}, phrase.Errorf("no_help_on", text.OneLine(asked), text.Nearest(asked, names))
}

// Contents lists the topics by group. While a question is open, it lists only those that work there.
func (b *Book) Contents(asking bool, works func(Topic) bool) (page tell.Events) {
	for _, group := range []Group{Own, Moving, Doing, Knowing, Keeping, Typing, Ideas, Developing} {
		var usages []tell.Message
		for _, topic := range b.Topics {
			if topic.Group == group && (!asking || works(topic)) {
				usages = append(usages, topic.usage)
			}
		}
		if len(usages) > 0 {
			page.Tell(view.Ordinary, "help_list", group, usages)
		}
	}
	page.Tell(view.Hint, "help_explains")
	return page
}
