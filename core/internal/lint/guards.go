package lint

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/weave"
)

// guard is what must be so before a choice, a case, a verb or a way is open.
type guard struct {
	pos campaign.Pos
	// what names it, and event is the one whose steps its conditions may name.
	what, event string
	when        *campaign.Func
	// unless holds the conditions of the cases that come first.
	unless []*campaign.Func
	// secret is a topic that must have been taught.
	secret string
	needs  campaign.Names
	cost   campaign.Counts
}

// findGuards lists them by the path of what they stand before.
func (c linker) findGuards() map[string]*guard {
	guards := map[string]*guard{}
	for _, event := range c.Events.All() {
		for _, step := range event.StepIDs() {
			for _, choice := range event.Step(step).Choices {
				guards[choice.Path] = &guard{
					pos: choice.Def.Pos, what: fmt.Sprintf("the choice %q", choice.ID), event: event.ID, when: choice.When, needs: choice.Needs.IDs, cost: choice.Cost,
				}
			}
		}
	}
	for _, verb := range c.Verbs.All() {
		guards[verb.Path] = &guard{pos: verb.Def.Pos, what: fmt.Sprintf("the verb %q", verb.ID), when: verb.When}
	}
	discusses := func(topics map[string]*campaign.Topic) {
		for id, topic := range topics {
			guards[topic.Path] = &guard{pos: topic.Pos, what: fmt.Sprintf("the topic %q", id), when: topic.When}
			if topic.Secret {
				guards[topic.Path].secret = id
			}
		}
	}
	for _, creature := range c.Creatures.All() {
		discusses(creature.Topics)
	}
	for _, item := range c.Items.All() {
		discusses(item.Topics)
	}
	for path, outcome := range c.Outcomes() {
		event, _ := campaign.SplitStep(eventOf(path[:strings.IndexByte(path+"/", '/')]))
		var earlier []*campaign.Func
		for _, maybe := range outcome.Cases {
			guards[maybe.Path] = &guard{pos: maybe.Pos, what: "the case", event: event, when: maybe.When, unless: slices.Clip(earlier)}
			if maybe.Chance == 0 && maybe.When != nil {
				earlier = append(earlier, maybe.When)
			}
		}
	}
	return guards
}

// conditions reads the `when`s. plain caches plainLua.
type conditions struct {
	*checker
	plain map[campaign.Pos]string
}

// condition is a `when` as far as it can be read, and how it was written. It is nil for any but the plainest Lua.
func (c *conditions) condition(when *campaign.Func) (*weave.Condition, string) {
	if when == nil {
		return nil, ""
	}
	written := when.Written
	if written == "" {
		written = c.plainLua()[when.Pos]
	}
	condition, _ := weave.ParseCondition(written)
	return condition, written
}

// plainLua has each `when = function(g) return ... end` that can be put as a written condition, by its line.
func (c *conditions) plainLua() map[campaign.Pos]string {
	if c.plain != nil {
		return c.plain
	}
	c.plain = map[campaign.Pos]string{}
	for _, source := range c.program.Sources {
		tokens := c.tokens(source)
		for i, t := range tokens {
			at := campaign.Pos{File: source.Name, Line: t.line}
			switch _, second := c.plain[at]; {
			case !t.is("function"):
			case tokenAt(tokens, i-1).is("return"), second && tokenAt(tokens, i-2).is("when"):
				// A line is all that tells functions apart.
				c.plain[at] = ""
			case tokenAt(tokens, i-2).is("when"):
				c.plain[at] = c.translate(tokens[i+1:])
			}
		}
	}
	return c.plain
}

// translate takes the tokens from a function's parameters on, and gives "" at the first that it does not know.
func (c *conditions) translate(tokens []token) string {
	take := func(pattern string) (taken []string) {
		words := strings.Fields(pattern)
		for i, word := range words {
			if t := tokenAt(tokens, i); word == "NAME" && !t.quoted && t.text != "" || word == "TEXT" && t.quoted && !strings.ContainsAny(t.text, `"\`) {
				taken = append(taken, t.text)
			} else if !t.is(word) {
				return nil
			}
		}
		tokens = tokens[len(words):]
		return append(taken, "")
	}
	if take("( g ) return") == nil && take("( g , NAME ) return") == nil {
		return ""
	}
	var words []string
	for take("end") == nil {
		word := ""
		if found := take("g . vars . NAME"); found != nil {
			// In Lua, 0 and empty text hold.
			if _, isFlag := c.Vars[found[0]].(bool); isFlag || strings.Contains("<>=~", tokenAt(tokens, 0).text) {
				word = found[0]
			}
		} else if found := take("g : has ( TEXT )"); found != nil {
			word = "has " + found[0]
		} else if found := take("g : NAME ( TEXT )"); found != nil && strings.Contains("<>=~", tokenAt(tokens, 0).text) {
			word = map[string]string{"seen": "seen " + found[1], "count": "has " + found[1]}[found[0]]
		} else if found := take("TEXT"); found != nil {
			word = strconv.Quote(found[0])
		} else if found := take("NAME ="); found != nil && strings.Contains("<>=~", found[0]) {
			word = found[0] + "="
		} else if found == nil {
			if found = take("NAME"); found != nil && (slices.Contains(strings.Fields("and or not true false ( ) < >"), found[0]) || strings.Trim(found[0], "0123456789") == "") {
				word = found[0]
			}
		}
		if word == "" {
			return ""
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}
