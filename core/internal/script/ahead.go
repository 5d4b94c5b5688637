package script

import (
	"io/fs"
	"path"
	"sync"

	"gloam/core/internal/sandbox"
	"gloam/core/internal/text"
)

// compileAhead begins to compile the campaign's files. Each is done once, by this or by the load, whichever comes to it first.
func (l *loader) compileAhead(files fs.FS) {
	compile := sandbox.Compile
	if l.Checking {
		compile = sandbox.CompileTracked
	}
	l.ahead = map[string]func() (*sandbox.Chunk, error){}
	// A file that is missed here is compiled when it is required.
	_ = fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, _ error) error {
		if path.Ext(name) == ".lua" && !l.skips(name) {
			shown := l.own.shown(name)
			l.ahead[name] = sync.OnceValues(func() (*sandbox.Chunk, error) {
				data, err := fs.ReadFile(files, name)
				if err != nil {
					return nil, err
				}
				return compile(shown, text.Decode(data))
			})
		}
		return nil
	})
	go func() {
		for _, code := range l.ahead {
			// The load tells of a fault, if it needs the file.
			_, _ = code()
		}
	}()
}
