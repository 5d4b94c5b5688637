package viewtest

import (
	"io/fs"
	"sync"

	"gloam/core"
)

// Words has the standard words, as a title screen gives them.
var Words = sync.OnceValue(func() *core.Session {
	session, err := core.Open(core.Options{Title: true, Storage: core.Storage{Store: emptyStore{}}})
	if err != nil {
		panic(err)
	}
	return session
})

type emptyStore struct{}

func (emptyStore) Names() ([]string, error)          { return nil, nil }
func (emptyStore) Read(string) ([]byte, error)       { return nil, fs.ErrNotExist }
func (emptyStore) Write(string, int64, []byte) error { return nil }
func (emptyStore) Remove(string) error               { return nil }
