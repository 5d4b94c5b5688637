package library

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

var small = Source{BuiltIn: "ratrace"}

// start loads a campaign as a new process would, and reports whether it wrote the image afresh.
func start(t *testing.T, c cache) (wrote bool) {
	file := filepath.Join(c.folder, c.name(small.BuiltIn))
	before, _ := os.Stat(file)
	loaded, err := (&images{cache: c}).load(small)
	if err != nil || loaded.Campaign.ID != small.BuiltIn || len(loaded.Campaign.Boards.Definitions()) == 0 {
		t.Errorf("the campaign did not load: %v", err)
	}
	after, _ := os.Stat(file)
	return after != nil && !os.SameFile(before, after)
}

func namesIn(t *testing.T, folder string) (names []string) {
	entries, err := os.ReadDir(folder)
	must(t, err)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func TestOnlyTheFirstStartOfABuildMakesAnImage(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "not", "yet")
	for i, step := range []struct {
		build string
		wrote bool
	}{{"a", true}, {"a", false}, {"b", true}, {"a", false}, {"b", false}} {
		if wrote := start(t, cache{folder, step.build}); wrote != step.wrote {
			t.Errorf("start %d, of build %s: wrote an image: %v", i+1, step.build, wrote)
		}
	}
}

func TestADamagedImageIsMadeAgain(t *testing.T) {
	c, other := cache{t.TempDir(), "a"}, cache{t.TempDir(), "b"}
	start(t, c)
	start(t, other)
	file := filepath.Join(c.folder, c.name(small.BuiltIn))
	whole, err := os.ReadFile(file)
	must(t, err)
	foreign, err := os.ReadFile(filepath.Join(other.folder, other.name(small.BuiltIn)))
	must(t, err)
	flipped := slices.Clone(whole)
	flipped[len(whole)/2] ^= 1
	for name, data := range map[string][]byte{
		"empty": nil, "cut": whole[:len(whole)/2], "zeroed": make([]byte, len(whole)), "flipped": flipped, "another build's": foreign,
	} {
		must(t, os.WriteFile(file, data, 0o600))
		if !start(t, c) || c.read(small.BuiltIn) == "" {
			t.Errorf("%s: the image was not made again", name)
		}
	}
}

func TestStartingNeedsNoCache(t *testing.T) {
	blocked := cache{t.TempDir(), "a"}
	obstacle := filepath.Join(blocked.folder, blocked.name(small.BuiltIn))
	must(t, os.Mkdir(obstacle, 0o700))
	must(t, os.WriteFile(filepath.Join(obstacle, "file"), nil, 0o600))
	for _, c := range []cache{{}, blocked, {filepath.Join(obstacle, "file", "below"), "a"}} {
		if start(t, c) {
			t.Errorf("an image was written in %q", c.folder)
		}
	}
	if names := namesIn(t, blocked.folder); len(names) != 1 {
		t.Errorf("a failed write left %q", names)
	}
}

func TestWithoutACacheAnImageIsMadeOnlyForASecondLoad(t *testing.T) {
	process := &images{}
	for i, ranScripts := range []bool{true, false, false} {
		loaded, err := process.load(small)
		if must(t, err); (loaded.Sources != nil) != ranScripts {
			t.Errorf("load %d has the sources of %d scripts", i+1, len(loaded.Sources))
		}
	}
}

func TestStartsAtOnceLeaveOneWholeImage(t *testing.T) {
	c := cache{t.TempDir(), "a"}
	var starts sync.WaitGroup
	for range 8 {
		starts.Go(func() { start(t, c) })
	}
	starts.Wait()
	if names := namesIn(t, c.folder); len(names) != 1 || c.read(small.BuiltIn) != imageOf(t, small) {
		t.Errorf("the cache holds %q", names)
	}
}

func TestTheOldestImagesMakeRoom(t *testing.T) {
	folder, want := t.TempDir(), []string{"notes.txt"}
	age := func(name string, hours int) {
		must(t, os.Chtimes(filepath.Join(folder, name), time.Time{}, time.Now().Add(-time.Duration(hours)*time.Hour)))
	}
	for _, name := range []string{"notes.txt", "unfinished-1" + imageSuffix} {
		must(t, os.WriteFile(filepath.Join(folder, name), nil, 0o600))
		age(name, 1000)
	}
	for left := 2 * mostImages; left > 0; left-- {
		c := cache{folder, fmt.Sprint(left)}
		must(t, c.write("id", "image"))
		if age(c.name("id"), left); left <= mostImages {
			want = append(want, c.name("id"))
		}
	}
	if slices.Sort(want); !slices.Equal(namesIn(t, folder), want) {
		t.Errorf("the cache holds %q, want %q", namesIn(t, folder), want)
	}
}

func TestBuildsHaveKeysOfTheirOwn(t *testing.T) {
	file, keys := filepath.Join(t.TempDir(), "gloam"), map[string]bool{}
	type build struct {
		name, id   string
		size, date int
	}
	builds := []build{{"a", "1", 9000, 1}, {"b", "1", 9000, 1}, {"a", "2", 9000, 1}, {"a", "1", 9001, 1}, {"a", "1", 9000, 2}}
	for _, b := range append(builds, builds...) {
		must(t, os.WriteFile(file, []byte(strings.Repeat(" ", 4096)+b.id+strings.Repeat(" ", b.size)), 0o600))
		must(t, os.Chtimes(file, time.Time{}, time.Unix(int64(b.date), 0)))
		key, err := buildKey(b.name, file)
		must(t, err)
		keys[key] = true
	}
	if len(keys) != len(builds) {
		t.Errorf("%d builds have %d keys", len(builds), len(keys))
	}
}

func TestTestsUseOnlyTheCacheThatTheyName(t *testing.T) {
	if t.Setenv("GLOAM_CACHE", ""); userCache() != (cache{}) {
		t.Errorf("tests would write in %s", userCache().folder)
	}
	if t.Setenv("GLOAM_CACHE", "mine"); userCache().folder != "mine" || userCache().build == "" {
		t.Errorf("with $GLOAM_CACHE the cache is %+v", userCache())
	}
}
