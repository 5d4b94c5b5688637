package library

import (
	"sync"

	"gloam/core/internal/script"
)

// builtInImages serves the whole process.
var builtInImages = sync.OnceValue(func() *images { return &images{cache: userCache()} })

// uncachedImages keeps its images in memory alone.
var uncachedImages images

// images loads built-in campaigns, and runs each one's scripts as seldom as it can.
type images struct {
	cache cache
	// known has a *knownImage for each id.
	known sync.Map
}

// knownImage is what this process has of a campaign. The image is "" until it has one.
type knownImage struct {
	sync.Mutex
	image  string
	loaded bool
}

// playOptions loads a built-in campaign as it is played: unchecked, and without its tests.
func (s Source) playOptions() script.Options {
	return script.Options{Standard: embedded(standard), Folder: s.Folder(), SkipTests: true, Ahead: true}
}

// load does not compare an image with its sources: they are embedded, so the build's key covers them.
func (i *images) load(s Source) (*Campaign, error) {
	if restored := s.restore(i.image(s)); restored != nil {
		return restored, nil
	}
	program, problems := script.Load(embedded(s.BuiltIn), s.playOptions())
	if len(problems) > 0 {
		return nil, Problems(problems)
	}
	return &Campaign{Program: program, Source: s}, nil
}

// image returns a campaign's image, or "". Making one costs more than running the scripts,
// so it is done only if the cache can keep it, or this process is loading it again.
func (i *images) image(s Source) string {
	entry, _ := i.known.LoadOrStore(s.BuiltIn, &knownImage{})
	known := entry.(*knownImage)
	known.Lock()
	defer known.Unlock()
	if !known.loaded {
		known.image = i.cache.readOnce(s.BuiltIn)
	}
	if known.image == "" && (known.loaded || i.cache.writable()) {
		// Running the scripts will tell of their problems, and an unwritten cache costs only time.
		if image, err := script.Image(embedded(s.BuiltIn), s.playOptions()); err == nil {
			known.image, _ = image, i.cache.write(s.BuiltIn, image)
		}
	}
	known.loaded = true
	return known.image
}
