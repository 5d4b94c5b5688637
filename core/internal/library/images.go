package library

import (
	"sync"

	"gloam/core/internal/script"
)

// builtInImages serves the whole process.
var builtInImages = sync.OnceValue(func() *images { return &images{cache: userCache()} })

// images loads built-in campaigns, and runs each one's scripts as seldom as it can.
type images struct {
	cache cache
	// known has a *knownImage for each id.
	known sync.Map
}

// knownImage is an image that this process has restored already.
type knownImage struct {
	once  sync.Once
	image string
}

// playOptions loads a built-in campaign as it is played: unchecked, and without its tests.
func (s Source) playOptions() script.Options {
	return script.Options{Standard: embedded(standard), Folder: s.Folder(), SkipTests: true}
}

func (i *images) load(s Source) (*Campaign, error) {
	files, options := embedded(s.BuiltIn), s.playOptions()
	entry, _ := i.known.LoadOrStore(s.BuiltIn, &knownImage{})
	known := entry.(*knownImage)
	var program *script.Program
	known.once.Do(func() { known.image, program = i.restoreOrMake(s) })
	if program == nil && known.image != "" {
		program = script.Restore(known.image, files, options)
	}
	if program != nil {
		return &Campaign{program, s}, nil
	}
	program, problems := script.Load(files, options)
	if len(problems) > 0 {
		return nil, Problems(problems)
	}
	return &Campaign{program, s}, nil
}

// restoreOrMake returns the cache's image with its program, or else a new image alone.
// The image is "" if the scripts have problems, which running them will tell.
func (i *images) restoreOrMake(s Source) (string, *script.Program) {
	files, options := embedded(s.BuiltIn), s.playOptions()
	if image := i.cache.read(s.BuiltIn); image != "" {
		if program := script.Restore(image, files, options); program != nil {
			return image, program
		}
	}
	image, err := script.Image(files, options)
	if err != nil {
		return "", nil
	}
	// A cache that cannot be written costs the next start some time, and nothing else.
	_ = i.cache.write(s.BuiltIn, image)
	return image, nil
}
