package library

import (
	"errors"
	"io/fs"
	"path"
	"strconv"
	"strings"

	"gloam/content"
	"gloam/core/internal/script"
	"gloam/core/internal/store"
	"gloam/scripts"
)

// bundledFolder holds the mods that come inside a campaign, in folders numbered from 1.
const bundledFolder = "bundled.mods"

func bundledAt(index int) string { return path.Join(bundledFolder, strconv.Itoa(index+1)) }

// layers is the open files of a campaign and of its mods.
type layers struct {
	own    Files
	mods   []script.Folder
	opened []Files
}

func (l *layers) close() {
	for _, files := range l.opened {
		files.Close()
	}
}

// openLayers puts the mods that come inside the campaign before those that were given.
func (s Source) openLayers() (l *layers, err error) {
	l = new(layers)
	if l.own, err = s.Open(); err != nil {
		return nil, err
	}
	for l.opened = []Files{l.own}; len(l.mods) <= mostMods; {
		folder := bundledAt(len(l.mods))
		if _, err := fs.Stat(l.own, path.Join(folder, script.ModFile)); err != nil {
			break
		}
		inner, _ := fs.Sub(l.own, folder)
		l.mods = append(l.mods, script.Folder{Files: inner, Shown: path.Join(s.Folder(), folder)})
	}
	if len(l.mods)+len(s.Mods) > mostMods {
		l.close()
		return nil, errTooManyMods
	}
	for _, mod := range s.Mods {
		files, err := mod.Open()
		if err != nil {
			l.close()
			return nil, err
		}
		l.opened, l.mods = append(l.opened, files), append(l.mods, script.Folder{Files: files, Shown: mod.Folder()})
	}
	return l, nil
}

// Top is the last mod that was given, or else the campaign: the one that an author is at work on.
func (s Source) Top() Source {
	if len(s.Mods) > 0 {
		return s.Mods[len(s.Mods)-1]
	}
	return s
}

func (c *Campaign) storedMods() (stored []store.Mod) {
	bundled := len(c.Campaign.Mods) - len(c.Source.Mods)
	for i, mod := range c.Campaign.Mods {
		if stored = append(stored, store.Mod{ID: mod.ID, Version: mod.Version, Digest: mod.Digest}); i >= bundled {
			stored[i].Path = c.Source.Mods[i-bundled].Path
		}
	}
	return stored
}

// Bundle returns a campaign's files by name, with its mods inside. Whatever is played from
// those files has the mods too. Hidden folders, such as .git, are left out.
func (s Source) Bundle() (map[string][]byte, error) {
	opened, err := s.openLayers()
	if err != nil {
		return nil, err
	}
	defer opened.close()
	bundle := map[string][]byte{}
	if s.BuiltIn == "" {
		err = copyInto(bundle, "", opened.own, ".")
	} else if err = copyInto(bundle, "", content.Files, s.BuiltIn); err == nil || errors.Is(err, fs.ErrNotExist) {
		err = copyInto(bundle, "", scripts.Files, s.BuiltIn)
	}
	for i := len(opened.mods) - len(s.Mods); i < len(opened.mods) && err == nil; i++ {
		err = copyInto(bundle, bundledAt(i), opened.mods[i].Files, ".")
	}
	return bundle, err
}

// BundledMod picks one mod's files out of a bundle. Mods are counted from 0, in the order of loading.
func BundledMod(bundle map[string][]byte, index int) map[string][]byte {
	files := map[string][]byte{}
	for name, data := range bundle {
		if inner, isMods := strings.CutPrefix(name, bundledAt(index)+"/"); isMods {
			files[inner] = data
		}
	}
	return files
}

func copyInto(bundle map[string][]byte, under string, files fs.FS, root string) error {
	return fs.WalkDir(files, root, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
		case entry.IsDir() && name != root && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case !entry.IsDir():
			bundle[path.Join(under, strings.TrimPrefix(name, root+"/"))], err = fs.ReadFile(files, name)
		}
		return err
	})
}
