package library

import (
	_ "embed"

	"gloam/core/internal/pack"
	"gloam/core/internal/script"
)

// compiled holds the id and the image of each built-in campaign.
//
//go:generate go test -run TestImagesAreCurrent -update
//go:embed compiled.bin
var compiled string

// playOptions loads a built-in campaign as it is played: unchecked, and without its tests.
func (s Source) playOptions() script.Options {
	return script.Options{Standard: embedded(standard), Folder: s.Folder(), SkipTests: true}
}

// image returns a built-in campaign's image, or "".
func (s Source) image() string {
	in := pack.NewReader(compiled)
	for range in.Count() {
		if id, image := in.Text(), in.Text(); id == s.BuiltIn {
			return image
		}
	}
	return ""
}

// loadBuiltIn runs the scripts only if they are no longer those of the image.
func (s Source) loadBuiltIn() (*Campaign, error) {
	files := embedded(s.BuiltIn)
	if image := s.image(); image != "" {
		if program := script.Restore(image, files, s.playOptions()); program != nil {
			return &Campaign{program, s}, nil
		}
	}
	program, problems := script.Load(files, s.playOptions())
	if len(problems) > 0 {
		return nil, Problems(problems)
	}
	return &Campaign{program, s}, nil
}
