package library

import (
	"crypto/sha256"
	"encoding/hex"
	"io"
	"os"

	"gloam/core/internal/sandbox"
	"gloam/core/internal/script"
)

// largestKeptImage keeps the cache small, whatever a campaign's scripts make.
const largestKeptImage = 16 << 20

// loadChecked loads a campaign that is not built in. A zip is checked once for each build, and then restored from its image.
func (c cache) loadChecked(s Source) (*Campaign, error) {
	id := c.zipID(s)
	if id == "" {
		return s.LoadWhole()
	}
	if restored := s.restore(c.read(id)); restored != nil {
		return restored, nil
	}
	loaded, err := s.LoadWhole()
	// An image holds no warnings, and must not be of a zip that was replaced meanwhile.
	if err == nil && !loaded.Campaign.HasWarnings() && c.writable() && id == c.zipID(s) {
		if loaded.MakeImage(); loaded.image != "" && len(loaded.image) <= largestKeptImage {
			// An unwritten cache costs only time.
			_ = c.write(id, loaded.image)
		}
	}
	return loaded, err
}

// zipID stands for a zip's bytes, and for the path that its messages show. It is "" for
// any other source, with mods, and where there is no cache.
func (c cache) zipID(s Source) string {
	if c.folder == "" || s.BuiltIn != "" || s.Given != nil || len(s.Mods) > 0 {
		return ""
	}
	if info, err := os.Stat(s.Path); err != nil || !info.Mode().IsRegular() || info.Size() > maxBytes {
		return ""
	}
	file, err := os.Open(s.Path)
	if err != nil {
		return ""
	}
	defer file.Close()
	digest := sha256.New()
	digest.Write([]byte(s.Shown + "\x00"))
	if _, err := io.Copy(digest, file); err != nil {
		return ""
	}
	return "zip-" + hex.EncodeToString(digest.Sum(nil)[:16])
}

// restore takes an image's word that it is of this source. It returns nil if there is none.
func (s Source) restore(image string) *Campaign {
	if image == "" {
		return nil
	}
	program := script.Restore(image, s.playOptions())
	if program == nil {
		return nil
	}
	return &Campaign{Program: program, Source: s, image: image}
}

// MakeImage lets Copy and Fresh do without the scripts, unless there are mods, or the scripts
// have left what no image can hold. It must come before the campaign is played.
func (c *Campaign) MakeImage() {
	if c.image == "" && !c.Source.Fixed() {
		c.image, _ = c.Image()
	}
}

// Copy is Source.Load again: the same campaign with a Lua state of its own. Any goroutine may call it.
func (c *Campaign) Copy() (*Campaign, error) {
	if restored := c.Source.restore(c.image); restored != nil {
		return restored, nil
	}
	return c.Source.Load()
}

// Fresh is Copy for one goroutine. Without an image it checks nothing, so its messages know their lines less well.
func (c *Campaign) Fresh() (*Campaign, error) {
	if c.image != "" || c.Source.Fixed() {
		return c.Copy()
	} else if c.compiled == nil {
		c.compiled = map[script.Source]*sandbox.Chunk{}
	}
	return withoutErrors(c.Source.load(nil, c.compiled))
}
