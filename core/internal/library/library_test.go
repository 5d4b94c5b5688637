package library

import (
	"archive/zip"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const (
	mainFile = "require \"parts.hall\"\ncampaign \"tiny\" { [[Zoë\n  goes on.]], start = \"hall\" }\n"
	hallFile = "board \"hall\" { map = \"hall.txt\" }\n"
	mapFile  = "####\n#..#\n####\n"
)

func tiny() map[string]string {
	return map[string]string{"campaign.lua": mainFile, "parts/hall.lua": hallFile, "hall.txt": mapFile}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func folderOf(t *testing.T, files map[string]string) string {
	folder := filepath.Join(t.TempDir(), "tiny")
	for name, contents := range files {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(folder, name)), 0o700))
		must(t, os.WriteFile(filepath.Join(folder, name), []byte(contents), 0o600))
	}
	return folder
}

func zipOf(t *testing.T, prefix string, files map[string]string) string {
	file, err := os.Create(filepath.Join(t.TempDir(), "tiny.zip"))
	must(t, err)
	archive := zip.NewWriter(file)
	for name, contents := range files {
		entry, err := archive.Create(prefix + name)
		must(t, err)
		_, err = entry.Write([]byte(contents))
		must(t, err)
	}
	must(t, archive.Close())
	must(t, file.Close())
	return file.Name()
}

func load(path string) (*Campaign, error) {
	source, err := Find(path)
	if err != nil {
		return nil, err
	}
	return source.Load()
}

func refused(t *testing.T, path, reason string) {
	t.Helper()
	if _, err := load(path); err == nil || !strings.Contains(err.Error(), reason) {
		t.Fatalf("the error is %v, want %q", err, reason)
	}
}

func TestFilesLoadTheSameHoweverTheyWereSaved(t *testing.T) {
	utf16 := func(order unicode.Endianness) func(string) string {
		return func(text string) string {
			encoded, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
			must(t, err)
			return encoded
		}
	}
	paths := map[string]string{
		"zip": zipOf(t, "", tiny()), "zipped folder": zipOf(t, "tiny/", tiny()), "main file": filepath.Join(folderOf(t, tiny()), "campaign.lua"),
	}
	for name, change := range map[string]func(string) string{
		"mark":       func(text string) string { return "\ufeff" + text },
		"CRLF":       strings.NewReplacer("\n", "\r\n").Replace,
		"blanks":     strings.NewReplacer("#\n", "# \t\n", "}\n", "}  \n").Replace,
		"no newline": func(text string) string { return strings.TrimSuffix(text, "\n") },
		"UTF-16 LE":  utf16(unicode.LittleEndian), "UTF-16 BE": utf16(unicode.BigEndian),
	} {
		files := tiny()
		for file, contents := range files {
			files[file] = change(contents)
		}
		paths[name] = folderOf(t, files)
	}
	for name, path := range paths {
		loaded, err := load(path)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		c := loaded.Campaign
		if rows := c.Boards.Get("hall").Map.Rows; c.Text.Plain != "Zoë\n  goes on." || !reflect.DeepEqual(rows, []string{"####", "#..#", "####"}) {
			t.Errorf("%s: the text is %q and the map %q", name, c.Text.Plain, rows)
		}
	}
}

func TestNothingOutsideTheCampaignCanBeReached(t *testing.T) {
	for code, reason := range map[string]string{
		`require "../secret"`: "outside the campaign", `read "/etc/hostname"`: "outside the campaign", `read "C:\\secret.lua"`: "outside the campaign",
		`board "b" { map = "../secret.lua" }`: "outside the campaign", `require "link"`: "escapes", `require "parts.hal"`: `did you mean "parts/hall.lua"`,
	} {
		files := tiny()
		files["campaign.lua"] += code
		files["../secret.lua"] = "return 1"
		folder := folderOf(t, files)
		if err := os.Symlink("../secret.lua", filepath.Join(folder, "link.lua")); err != nil {
			t.Skip("links cannot be made here:", err)
		}
		refused(t, folder, "campaign.lua:4: ")
		refused(t, folder, reason)
	}
	files := tiny()
	files["../secret.lua"] = ""
	refused(t, zipOf(t, "", files), "leads outside the campaign")
}

func TestLimits(t *testing.T) {
	many := tiny()
	for i := range maxFiles {
		many[fmt.Sprint("notes/", i)] = ""
	}
	refused(t, zipOf(t, "", many), "5,000 files")

	folder := folderOf(t, tiny())
	must(t, os.Truncate(filepath.Join(folder, "hall.txt"), maxBytes))
	refused(t, folder, "64 MB")

	files := tiny()
	files["hall.txt"] = strings.Repeat(".", 513)
	refused(t, folderOf(t, files), "512")
	files["parts/hall.lua"] += strings.Repeat(" ", 256<<10)
	refused(t, folderOf(t, files), "256 KB")

	refused(t, t.TempDir(), "no campaign.lua")
	refused(t, filepath.Join(folder, "parts/hall.lua"), "nor a zip")
}
