package sim

import (
	"slices"
	"strconv"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/dice"
	"gloam/core/internal/folk"
	"gloam/core/internal/present"
	"gloam/core/internal/puzzle"
	"gloam/core/internal/rules/story"
	"gloam/core/internal/session"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// seat is all that a bot can reach besides the turns that it is shown.
type seat struct {
	session *session.Session
	rng     dice.Stream
	// solve is the percentage of right answers.
	solve int
	// hunches is what has been made of each secret, by member and kind.
	hunches map[string]hunch
}

// hunch is a guess, and the number of tells that it was made from.
type hunch struct {
	id    string
	tells int
}

func (s *seat) Look(detail view.Detail) view.Turn {
	return present.New(s.session.Game()).Pictures(detail)
}

func (s *seat) Complete(line string) []string { return s.session.Complete(line) }

// allowed lists the campaign's verbs that are commands just now. A script's error
// cuts the list short, and is met again when a command is typed.
func (s *seat) allowed() (verbs []*campaign.Verb) {
	g := s.session.Game()
	_ = g.Guard(func() {
		for _, verb := range g.Campaign().Verbs.All() {
			if !verb.Standard && g.Allows(verb) {
				verbs = append(verbs, verb)
			}
		}
	})
	return verbs
}

func (s *seat) Verbs() (words, keys []string) {
	for _, verb := range s.allowed() {
		keys = append(keys, verb.Keys...)
		if forms := slices.Concat(verb.Patterns, verb.Words); len(forms) > 0 && !verb.Hidden {
			first, _, _ := strings.Cut(forms[0], " ")
			first, _, _ = strings.Cut(first, "|")
			// Misread, a line that starts with "record" could be the built-in command, and write a file.
			if !strings.HasPrefix(first, "{") && first != "record" && !slices.Contains(words, first) {
				words = append(words, first)
			}
		}
	}
	return words, keys
}

// takesSecrets reports whether there is a command that no bot could come upon.
func (s *seat) takesSecrets() bool {
	c := s.session.Game().Campaign()
	answersTopics := slices.ContainsFunc(c.Creatures.All(), func(creature *campaign.Creature) bool { return creature.On[string(state.Ask)] != nil })
	return answersTopics || c.Input != nil || slices.ContainsFunc(s.allowed(), func(verb *campaign.Verb) bool {
		return verb.Hidden || slices.ContainsFunc(verb.Patterns, func(pattern string) bool {
			return strings.Contains(pattern, "{text}") || strings.Contains(pattern, "{number}")
		})
	})
}

// Answer is right at the stated rate. Otherwise it is a wrong one of the proper
// form, if such can be found.
func (s *seat) Answer() string {
	g := s.session.Game()
	posed := g.State().Posed
	right := story.Solution(posed)
	if s.rng.Chance(s.solve) {
		return right
	}
	guesses := []string{"0", "1", strconv.Itoa(s.rng.Range(2, 99)), "99999", "x", right + " " + right, right + right}
	if fields := strings.Fields(right); len(fields) > 1 {
		guesses = append(guesses, fields[0], strings.Join(fields[1:], " ")+" "+fields[0])
	} else if len(right) > 1 {
		guesses = append(guesses, string([]rune(right)[:1]))
	}
	for i := range posed.Round.Options {
		guesses = append(guesses, puzzle.Label(i))
	}
	s.rng.Shuffle(len(guesses), func(i, j int) { guesses[i], guesses[j] = guesses[j], guesses[i] })
	for _, guess := range guesses {
		var marked puzzle.Result
		if g.Guard(func() { marked, _ = g.Story.Puzzles.Mark(posed, guess) }) == nil && !marked.Correct {
			return guess
		}
	}
	return right
}

// Hunch has a chance of coming right with each tell: at the stated rate, or half of it for the first. It then stays right.
func (s *seat) Hunch(member, kind string) string {
	g := s.session.Game()
	party := g.State().Party
	m := party[slices.IndexFunc(party, func(m *state.Member) bool { return m.Tag == member })]
	right, held := folk.SecretOf(g.Campaign(), m, kind), s.hunches[member+" "+kind]
	for ; held.tells < folk.TellsOf(m, right) && held.id != right; held.tells++ {
		if secrets := g.Campaign().Secrets(kind); s.rng.Chance(s.solve * min(held.tells+1, 2) / 2) {
			held.id = right
		} else {
			held.id = secrets[s.rng.Intn(len(secrets))].ID
		}
	}
	if s.hunches == nil {
		s.hunches = map[string]hunch{}
	}
	s.hunches[member+" "+kind] = held
	return held.id
}
