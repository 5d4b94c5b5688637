package transcript

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"

	"gloam/core/internal/portable"
)

// Write stores the transcript under a name inside a campaign's folder, whole or not at all.
func (t *Transcript) Write(folder, name string) error {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return fmt.Errorf("%s: a transcript can be written only to a campaign's folder: %w", folder, errors.Unwrap(err))
	}
	defer root.Close()
	if name, err = portable.Folder(root).Spelling(name); err != nil {
		return err
	}
	if err = root.Mkdir(path.Dir(name), 0o755); err == nil || errors.Is(err, fs.ErrExist) {
		err = root.WriteFile(name+".new", t.Encode(), 0o644)
	}
	if err == nil {
		err = root.Rename(name+".new", name)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path.Join(folder, name), err)
	}
	return nil
}
