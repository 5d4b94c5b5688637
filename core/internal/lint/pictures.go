package lint

import (
	"bytes"
	"errors"
	"image/png"
	"io"
)

// A PNG file starts with its signature, and its last chunk is always the same.
const (
	pngSignature = "\x89PNG\r\n\x1a\n"
	pngLastChunk = "IEND\xae\x42\x60\x82"
)

// mostPixelsRead bounds the memory and time of decoding. Pictures past it need only have their end.
const mostPixelsRead = 1 << 24

// checkPictures finds the PNG files that start well, but cannot be shown.
func (c *checker) checkPictures() {
	pixelsLeft := int64(mostPixelsRead)
	for _, sprite := range c.Sprites.All() {
		if !bytes.HasPrefix(sprite.PNG, []byte(pngSignature)) {
			continue
		}
		size, err := png.DecodeConfig(bytes.NewReader(sprite.PNG))
		if pixels := int64(size.Width) * int64(size.Height); err == nil && pixels <= pixelsLeft {
			pixelsLeft -= pixels
			_, err = png.Decode(bytes.NewReader(sprite.PNG))
		}
		switch at := c.near(sprite.Pos, "png"); {
		case errors.Is(err, io.ErrUnexpectedEOF) || !bytes.Contains(sprite.PNG, []byte(pngLastChunk)):
			c.fail(at, "the png of the sprite %q is cut short; save or copy it again", sprite.ID)
		case err != nil:
			c.fail(at, "the png of the sprite %q is damaged (%v); save or copy it again", sprite.ID, err)
		}
	}
}
