package session

import (
	"errors"
	"fmt"
	"hash/fnv"
	"io/fs"
	"reflect"
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/library"
	"gloam/core/internal/run"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// watcher notices edits to the campaign in play.
type watcher struct {
	// stamp is that of the files when they were last loaded, and complaint what was wrong then.
	stamp     uint64
	complaint string
	// waiting is a sound edit that the run in play could not be carried over to.
	waiting *library.Campaign
}

// reloadable is false for a built-in campaign without mods, and for a run that is kept nowhere.
func (s *author) reloadable() bool {
	return s.inRun() && s.slot != nil && !s.loaded.Source.Fixed()
}

// edited reports whether any file has changed since the last time of asking.
func (s *author) edited() bool {
	if !s.reloadable() {
		return false
	}
	before := s.stamp
	s.stamp = stampOf(s.loaded.Source)
	return s.stamp != before
}

// stampOf digests the names, sizes and times of a campaign's files, and its mods'. If they
// cannot be read, loading them says why.
func stampOf(source library.Source) uint64 {
	sum := fnv.New64a()
	for _, mod := range source.Mods {
		fmt.Fprintln(sum, stampOf(mod))
	}
	files, err := source.Open()
	if err != nil {
		return sum.Sum64()
	}
	defer files.Close()
	_ = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() && name != "." && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		if info, err := entry.Info(); err == nil && !entry.IsDir() {
			fmt.Fprintln(sum, name, info.Size(), info.ModTime().UnixNano())
		}
		return nil
	})
	return sum.Sum64()
}

// reload carries the run over to the campaign as its files are now, and reports
// whether the line in hand still makes sense. A broken edit changes nothing.
func (s *author) reload(asked bool) bool {
	if !s.reloadable() {
		s.refuse("Only a campaign or a mod in a folder or a zip can be reloaded.")
		return false
	}
	old := s.loaded
	s.waiting = nil
	fresh, problems, err := old.Source.Check()
	switch {
	case err != nil:
	case slices.ContainsFunc(problems, func(p campaign.Problem) bool { return !p.Warning }):
		err = library.Problems(problems)
	case fresh.Campaign.ID != old.Campaign.ID:
		s.waiting, err = fresh, fmt.Errorf("%s: the campaign's id has changed, so it has runs of its own", fresh.Campaign.Pos)
	case !fresh.Stored().SameSlot(old.Stored()):
		s.waiting, err = fresh, errors.New("a mod's id has changed, so the game has runs of its own")
	case fresh.Campaign.Digest == old.Campaign.Digest:
		if asked && len(s.reply.lines) == 0 || s.complaint != "" {
			s.say(view.Hint, "The campaign in play is the one in the files.")
		}
		s.complaint = ""
		return true
	default:
		var steppedBack bool
		if steppedBack, err = s.carryOver(fresh); err == nil {
			s.tellReloaded(old.Campaign, problems, steppedBack)
			return !steppedBack
		}
		if _, lost := s.carryOver(old); lost != nil {
			s.fail(errors.Join(err, lost))
			s.showTitle()
			return false
		}
		s.waiting = fresh
	}
	if asked && len(s.reply.lines) == 0 || err.Error() != s.complaint {
		s.say(view.Danger, s.explain(err))
		s.say(view.Hint, "So the edit is not loaded, and play goes on as before it.")
		if s.waiting != nil {
			s.say(view.Hint, "`new` starts a run of the edited campaign.")
		}
	}
	s.complaint = err.Error()
	return true
}

// startEdited begins a run of the edit that was waiting for one.
func (s *author) startEdited() {
	err := s.sitDown(s.waiting)
	if s.waiting, s.complaint = nil, ""; err == nil {
		err = s.newRun()
	}
	if s.report(err); err != nil {
		s.showTitle()
	}
}

// carryOver saves the run, and resumes it under a campaign.
func (s *author) carryOver(loaded *library.Campaign) (steppedBack bool, err error) {
	kept := memory{Log: s.memory.Log, Hints: s.memory.Hints}
	if err := s.sitDown(loaded); err != nil {
		return false, err
	}
	s.memory = kept
	result, err := s.run.Resume(run.Consent{Finished: true, ChangedMods: true})
	if _, steppedBack = errors.AsType[*state.StepGone](err); steppedBack {
		result, err = s.run.Resume(run.Consent{Finished: true, ChangedMods: true, StepBack: true})
	}
	s.reply.add(result)
	return steppedBack, err
}

func (s *author) tellReloaded(old *campaign.Campaign, warnings []campaign.Problem, steppedBack bool) {
	const mostWarnings = 5
	s.complaint = ""
	s.say(view.Good, "Reloaded.")
	s.say(view.Hint, library.Problems(warnings[:min(len(warnings), mostWarnings)]).Error())
	if id := s.state().Board; old.Boards.Has(id) && !reflect.DeepEqual(outlineOf(old.Boards.Get(id)), outlineOf(s.c.Boards.Get(id))) {
		s.say(view.Hint, "This board stays as it was made; `rebuild` makes it afresh.")
	}
	if steppedBack {
		s.refuse("The open step is gone, so play is back just before its event, and that line was not played.")
		s.restate()
	}
}

// outlineOf is what an edit to the making of a board most often changes.
func outlineOf(board *campaign.Board) []any {
	outline := []any{board.Map.Rows, len(board.Legend), len(board.Place), len(board.Gates)}
	for _, thing := range slices.Concat(board.Spawn.Entries, board.Contents.Entries) {
		outline = append(outline, thing.ID, thing.Amount.Roll)
	}
	return outline
}
