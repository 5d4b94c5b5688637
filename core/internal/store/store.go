// Package store keeps runs, named saves, legacies and the Hall of Fame in files
// that survive a crash, a full disk and a changed byte. docs/saves.md gives the
// formats. Package run plays on top of it.
//
//	folder, err := store.Locate(flagValue)
//	home := store.Open(folder, store.Disk{})
//	profile := home.Profile("")
//	latest, found := profile.Latest() // for "continue"
//	slot := profile.Slot(store.Source{ID: "saltmine", Path: "/games/saltmine"})
//	saves, err := slot.Saves()
//	notices := home.Notices() // damage that was worked around: show it
//
// Nothing is created until something is written. A Store may be shared between
// goroutines; the other types may not.
package store

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/adrg/xdg"

	"gloam/core/internal/tell"
	"gloam/core/internal/text"
)

// Store is the folder that holds everything.
type Store struct {
	root  string
	files FS

	mutex   sync.Mutex
	notices []tell.Message
}

// Locate returns the storage folder: the one given, else $GLOAM_SAVES, else
// saves/ in the checkout of Gloam that holds the working folder, else one in the
// user's data folder.
func Locate(given string) (string, error) {
	if given == "" {
		given = os.Getenv("GLOAM_SAVES")
	}
	if given != "" {
		return filepath.Abs(given)
	}
	folder, err := os.Getwd()
	for ; err == nil && folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if isCheckout(folder) {
			return filepath.Join(folder, "saves"), nil
		}
	}
	return filepath.Join(xdg.DataHome, "gloam"), nil
}

func isCheckout(folder string) bool {
	module, err := os.ReadFile(filepath.Join(folder, "go.mod"))
	words := strings.Fields(string(module))
	if err != nil || len(words) < 2 || words[0] != "module" || words[1] != "gloam" {
		return false
	}
	_, err = os.Stat(filepath.Join(folder, "cmd", "gloam"))
	return err == nil
}

// Open returns the store in a folder, without touching it.
func Open(root string, files FS) *Store { return &Store{root: root, files: files} }

// Root is the store's folder.
func (s *Store) Root() string { return s.root }

// Notices returns, once, what the player must be told: damage that was found,
// and what was done about it.
func (s *Store) Notices() []tell.Message {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	notices := s.notices
	s.notices = nil
	return notices
}

func (s *Store) notify(id tell.ID, args ...any) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	notice := tell.Of(id, args...)
	if !slices.ContainsFunc(s.notices, func(given tell.Message) bool { return reflect.DeepEqual(given, notice) }) {
		s.notices = append(s.notices, notice)
	}
}

// escaped makes a name safe to show between quotation marks.
func escaped(name string) string {
	quoted := strconv.Quote(name)
	return quoted[1 : len(quoted)-1]
}

// NewID returns a fresh id for a run or a branch. It is no secret.
func NewID() string { return fmt.Sprintf("%016x", rand.Uint64()) }

// fileName maps any text to a name of its own that is safe on every system,
// whether or not it tells cases apart. It never holds a dot.
func fileName(name string) string {
	slug := strings.Map(func(r rune) rune {
		if r >= 'a' && r <= 'z' || r >= '0' && r <= '9' || r == '_' {
			return r
		}
		return '-'
	}, text.Fold(name))
	slug = strings.Trim(slug[:min(len(slug), 32)], "-")
	if slug == name && name != "" && !isDevice(name) {
		return name
	}
	digest := sha256.Sum256([]byte(name))
	return slug + "+" + hex.EncodeToString(digest[:8])
}

// isDevice reports whether Windows reserves the name.
func isDevice(name string) bool {
	stem := strings.TrimRight(name, "0123456789")
	return slices.Contains([]string{"con", "prn", "aux", "nul", "com", "lpt"}, stem)
}
