package lobby

import (
	"cmp"
	"strconv"

	"gloam/core/internal/phrase"
	"gloam/core/internal/run"
	"gloam/core/internal/state"
	"gloam/core/internal/store"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// SavesPage lists named saves and shelved runs.
func SavesPage(words *phrase.Catalogue, saves []store.Save) (page tell.Events) {
	if len(saves) == 0 {
		page.Tell(view.Ordinary, "no_named_saves")
		return words.Paragraphs(page)
	}
	rows := [][]string{{words.Of("saves_name"), words.Of("saves_turn"), words.Of("saves_leader"), words.Of("saves_date"), ""}}
	for _, save := range saves {
		if save.Rewound {
			save.Problem = cmp.Or(save.Problem, words.Of("save_rewound"))
		}
		name := cmp.Or(save.Name, words.Of("save_in_play"))
		rows = append(rows, []string{name, strconv.Itoa(save.Turn), save.Leader, save.Saved.Local().Format("2006-01-02 15:04"), save.Problem})
	}
	page.Table(rows)
	// A shelved run's name tells the player nothing.
	for _, save := range saves {
		if save.Shelved && save.Problem == "" {
			page.Tell(view.Hint, "shelved_run", save.Name, save.Place, save.Seed, save.Moves)
		}
	}
	return words.Paragraphs(page)
}

// LastShelved names the run that was put aside last, or is "". One in which nothing
// was played comes after all the others.
func LastShelved(slot *store.Slot) string {
	// If they cannot be listed, loading one says why.
	saves, _ := slot.Saves()
	var unplayed string
	for _, save := range saves {
		if save.Shelved && save.Moves > 0 {
			return save.Name
		} else if save.Shelved {
			unplayed = cmp.Or(unplayed, save.Name)
		}
	}
	return unplayed
}

// OfferStepBack asks whether to take up a save from before the event that it stands in, which an edit has removed.
func (l *Lobby) OfferStepBack(name string, gone *state.StepGone, consent run.Consent) {
	consent.StepBack = true
	l.askToTakeUp(name, consent, tell.Of("step_gone", gone.Event, gone.Step), l.Host.Seat().Words.Of("ask_step_back"))
}

func (l *Lobby) askToTakeUp(name string, consent run.Consent, news tell.Message, question string) {
	before, seat := l.Menu, l.Host.Seat()
	m := &Menu{pause: view.AtConfirm, title: seat.Loaded.Campaign.Title, prompt: question}
	m.text.Add(view.Ordinary, news)
	m.add(view.Choice{ID: "yes", Label: seat.Words.Of("yes")}, func() error { return l.Host.TakeUp(name, consent) })
	m.add(view.Choice{ID: "no", Label: seat.Words.Of("leave_save")}, func() error {
		if before == nil && l.Host.Seat().State == nil {
			l.Host.Command("quit")
		} else {
			l.Menu = before
		}
		return nil
	})
	l.open(m)
}
