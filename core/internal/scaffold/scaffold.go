// Package scaffold makes the folder of a new campaign or mod.
package scaffold

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"gloam/core/internal/reference"
	"gloam/core/internal/text"
)

//go:embed templates
var templates embed.FS

//go:embed luarc.json
var editorSettings string

// stubsFile is where editorSettings looks for the API.
const stubsFile = "stubs/gloam.lua"

// Templates lists the kinds of campaign that can be made, the default first.
func Templates() (names []string) {
	folders, _ := templates.ReadDir("templates")
	for _, folder := range folders {
		names = append(names, folder.Name())
	}
	return names
}

// Create fills a folder that is empty or not there yet from a template. The campaign is named after the folder.
func Create(folder, template string) error {
	if known := Templates(); !slices.Contains(known, template) {
		return fmt.Errorf("there is no template %q%s: it is one of %s", template, text.Hint(template, known), strings.Join(known, ", "))
	}
	words, err := claim(folder, "campaign")
	if err != nil {
		return err
	}
	names := strings.NewReplacer("my_campaign", strings.Join(words, "_"), "My campaign", text.Capital(strings.Join(words, " ")))
	root := "templates/" + template
	err = fs.WalkDir(templates, root, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := templates.ReadFile(name)
		return errors.Join(err, write(folder, strings.TrimPrefix(name, root+"/"), names.Replace(string(data))))
	})
	if err != nil {
		return err
	}
	return setUpEditor(folder)
}

// claim refuses a folder that holds anything, and returns the words of an id for the campaign or mod in it.
func claim(folder, kind string) ([]string, error) {
	entries, err := os.ReadDir(folder)
	if len(entries) > 0 {
		return nil, fmt.Errorf("%s: the folder is not empty; name a new one", folder)
	} else if fault, hasPath := errors.AsType[*fs.PathError](err); hasPath && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: %w", folder, fault.Err)
	}
	whole, err := filepath.Abs(folder)
	return nameWords(filepath.Base(whole), kind), err
}

func setUpEditor(folder string) error {
	return errors.Join(write(folder, ".luarc.json", editorSettings), write(folder, stubsFile, reference.Stubs()))
}

// nameWords makes the words of an id from a folder's name.
func nameWords(name, kind string) []string {
	const longestID = 100
	words := strings.FieldsFunc(text.Fold(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if len(words) == 0 || len(strings.Join(words, "_")) > longestID {
		return []string{"my", kind}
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
