// Package scaffold makes a new campaign's folder.
package scaffold

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"gloam/core/internal/reference"
	"gloam/core/internal/text"
)

//go:embed all:template
var template embed.FS

// stubsFile is where the template's .luarc.json looks for the API.
const stubsFile = "stubs/gloam.lua"

// Create fills a folder that is empty or not there yet. The campaign is named after it.
func Create(folder string) error {
	entries, err := os.ReadDir(folder)
	if len(entries) > 0 {
		return fmt.Errorf("%s: the folder is not empty; name a new one", folder)
	} else if fault, hasPath := errors.AsType[*fs.PathError](err); hasPath && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s: %w", folder, fault.Err)
	}
	whole, err := filepath.Abs(folder)
	if err != nil {
		return err
	}
	words := nameWords(filepath.Base(whole))
	names := strings.NewReplacer("my_campaign", strings.Join(words, "_"), "My campaign", text.Capital(strings.Join(words, " ")))
	err = fs.WalkDir(template, "template", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := template.ReadFile(name)
		return errors.Join(err, write(folder, strings.TrimPrefix(name, "template/"), names.Replace(string(data))))
	})
	if err != nil {
		return err
	}
	return write(folder, stubsFile, reference.Stubs())
}

// nameWords makes the words of an id from a folder's name.
func nameWords(name string) []string {
	const longestID = 100
	words := strings.FieldsFunc(text.Fold(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if len(words) == 0 || len(strings.Join(words, "_")) > longestID {
		return []string{"my", "campaign"}
	}
	return words
}

func write(folder, name, contents string) error {
	file := filepath.Join(folder, filepath.FromSlash(name))
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return err
	}
	return os.WriteFile(file, []byte(contents), 0o644)
}
