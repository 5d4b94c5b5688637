// Package sim has bots play many runs of a campaign, and reports what happened.
// The bots see only views; this harness sees everything, and does the measuring.
//
// Each run's dice follow from the seed and the run's number, and results are
// added up in that order, so the number of workers makes no difference.
package sim

import (
	"cmp"
	"fmt"
	"runtime"
	"strconv"
	"sync"

	"gloam/core/internal/bot"
	"gloam/core/internal/campaign"
	"gloam/core/internal/dice"
	"gloam/core/internal/library"
	"gloam/core/internal/phrase"
	"gloam/core/internal/run"
	"gloam/core/internal/state"
	"gloam/core/internal/store"
	"gloam/core/internal/trial"
	"gloam/core/view"
)

// The policies, and the legacies that a run can start with.
const (
	Careful    = "careful"
	Plain      = "plain"
	Blind      = "blind"
	Random     = "random"
	NoLegacy   = "none"
	FullLegacy = "full"
	// HiddenLegacy is every trait but those that reveal stats.
	HiddenLegacy = "hidden"
	// DailyLegacy is the daily run's, with its options.
	DailyLegacy = "daily"
)

// DailyDay is the day of every daily run that a bot plays. Only the seed tells one from another.
const DailyDay = "2000-01-01"

// Config says what to simulate.
type Config struct {
	Source library.Source
	// Runs is how many runs to play, or with Careers, the most in one career.
	Runs, Careers  int
	Seed           string
	Policy, Legacy string
	// First is typed once the party has set out.
	First   string
	Options map[string]string
	// Solve is the percentage of puzzle answers that are right.
	Solve int
	// Replays is the folder for the replays of runs that went wrong.
	Replays string
	// Workers is by default one for each core.
	Workers int
	// Progress, if set, is told how many runs or careers are done.
	Progress func(done, total int)
	// Watch, if set, is shown each input (nil at the start of a run) and its answer, from a single worker.
	Watch func(seed string, input *view.Input, turn *view.Turn)
}

// worker has its own Lua states, and plays one run at a time.
type worker struct {
	*Config
	// loaded is played on, and spare takes the trial rolls that measure checks. Both are copies of original.
	original, loaded, spare *library.Campaign
}

// job is a run or a career. Its outcome arrives once.
type job struct {
	number  int
	outcome chan outcome
}

type outcome struct {
	runs []*result
	err  error
}

// Run plays the runs, and reports on them.
func Run(config Config) (*Report, error) {
	loaded, err := config.Source.Load()
	if err != nil {
		return nil, err
	}
	if config.Legacy == DailyLegacy && loaded.Campaign.Daily == nil {
		return nil, phrase.Errorf("no_daily", loaded.Campaign.Title)
	}
	loaded.MakeImage()
	warnings, whole := loaded.Campaign.TakeWarnings(), loaded
	if config.Source.Fixed() {
		if whole, err = config.Source.LoadWhole(); err != nil {
			return nil, err
		}
	}
	// Tests that cannot be run reach nothing here; `gloam test` says why.
	tested, _ := trial.Run(whole, trial.Options{})
	total := cmp.Or(config.Careers, config.Runs)
	workers := min(cmp.Or(config.Workers, runtime.GOMAXPROCS(0)), total)
	if config.Watch != nil {
		workers = 1
	}
	// A slow run holds up the sums, but not the other workers, until this many are waiting.
	const lookAhead = 64
	jobs, inOrder, stop := make(chan job), make(chan job, lookAhead*workers), make(chan struct{})
	var running sync.WaitGroup
	defer running.Wait()
	defer close(stop)
	running.Go(func() { deal(total, jobs, inOrder, stop) })
	for range workers {
		w := &worker{Config: &config, original: loaded}
		running.Go(func() {
			for next := range jobs {
				runs, err := w.work(next.number)
				next.outcome <- outcome{runs, err}
			}
		})
	}
	sums := newSums(&config, loaded.Campaign)
	sums.addWarnings(warnings)
	for next := range inOrder {
		done := <-next.outcome
		if err := cmp.Or(done.err, sums.add(done.runs)); err != nil {
			return nil, err
		}
		if config.Progress != nil {
			config.Progress(next.number+1, total)
		}
	}
	return sums.report(tested.Reached), nil
}

// deal hands each job both to a worker and, in order, to whoever adds them up.
func deal(total int, jobs, inOrder chan<- job, stop <-chan struct{}) {
	defer close(jobs)
	defer close(inOrder)
	for number := range total {
		next := job{number, make(chan outcome, 1)}
		for _, to := range []chan<- job{inOrder, jobs} {
			select {
			case to <- next:
			case <-stop:
				return
			}
		}
	}
}

// work plays one run, or one career: run after run until a win, spending legacy between them.
func (w *worker) work(number int) (runs []*result, err error) {
	rng := dice.Derive(dice.Seed(w.Seed), "sim", strconv.Itoa(number))
	legacy := &store.Legacy{}
	for len(runs) == 0 || w.Careers > 0 && len(runs) < w.Runs && !runs[len(runs)-1].won() {
		if err := w.load(); err != nil {
			return nil, err
		}
		c := w.loaded.Campaign
		for _, trait := range c.Traits.All() {
			if len(runs) == 0 && (w.Legacy == FullLegacy || w.Legacy == HiddenLegacy && trait.Reveals == "") {
				legacy.Traits = append(legacy.Traits, trait.ID)
			}
		}
		const seeds = 1_000_000_000_000
		start := state.Start{Seed: strconv.FormatUint(rng.Uint64()%seeds, 10), Options: w.Options, Legacy: run.Inherit(legacy, c)}
		if w.Legacy == DailyLegacy {
			start = c.DailyStart(DailyDay, start.Seed)
		}
		// What a run warns of must not depend on which runs its worker had before.
		c.ForgetWarnings()
		played, ended, err := w.play(start, isSampled(number, len(runs)))
		if err != nil {
			return nil, err
		}
		played.warnings = c.TakeWarnings()
		runs = append(runs, played)
		if w.Careers > 0 && ended != nil {
			run.Pay(legacy, c, run.Finish{Run: start.Seed, Point: "end"}, ended)
			if err := shop(&rng, legacy, c); err != nil {
				return nil, err
			}
		}
	}
	return runs, nil
}

// isSampled picks the runs that are checked against a fresh Lua state, which costs a load.
func isSampled(job, run int) bool {
	const first, oneIn = 5, 25
	return job+run < first || (job+run)%oneIn == 0
}

func (w *worker) load() (err error) {
	if w.loaded == nil {
		w.loaded, err = w.original.Copy()
	}
	if w.spare == nil && err == nil {
		w.spare, err = w.loaded.Fresh()
	}
	return err
}

// shop spends legacy points until nothing more can be bought.
func shop(rng *dice.Stream, legacy *store.Legacy, c *campaign.Campaign) error {
	for {
		var forSale []view.Choice
		for _, offer := range run.Offers(legacy, c) {
			if offer.ForSale() {
				forSale = append(forSale, view.Choice{ID: offer.Trait.ID, Label: offer.Trait.Name, Cost: map[string]int{"points": offer.Trait.Cost}})
			}
		}
		if len(forSale) == 0 {
			return nil
		}
		if err := run.Buy(legacy, c, bot.Shop(rng, forSale).ID); err != nil {
			return fmt.Errorf("buying a trait: %w", err)
		}
	}
}
