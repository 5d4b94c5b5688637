package library

import (
	"archive/zip"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
)

// naming is a campaign that names a file in each way that there is, all in one folder.
func naming(folder string) map[string]string {
	return map[string]string{
		"campaign.lua": strings.ReplaceAll(`require "@.hall" campaign "tiny" { read "@/@.txt", start = "hall" } sprite "s" { png = "@/s.png" }`, "@", folder),

		folder + "/hall.lua":           `board "hall" { map = "` + folder + `/hall.txt" }`,
		folder + "/hall.txt":           mapFile,
		folder + "/" + folder + ".txt": "Welcome.",
		folder + "/s.png":              "\x89PNG\r\n\x1a\n\x00",
	}
}

func renamed(files map[string]string, rename func(string) string) map[string]string {
	all := map[string]string{}
	for name, contents := range files {
		all[rename(name)] = contents
	}
	return all
}

func inPage(page *charmap.Charmap) func(string) string {
	return func(name string) string {
		encoded, _ := page.NewEncoder().String(name)
		return encoded
	}
}

// zipWith lets a test change each entry before it is written.
func zipWith(t *testing.T, files map[string]string, change func(*zip.FileHeader)) string {
	file, err := os.Create(filepath.Join(t.TempDir(), "tiny.zip"))
	must(t, err)
	archive := zip.NewWriter(file)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		header := &zip.FileHeader{Name: name}
		change(header)
		entry, err := archive.CreateHeader(header)
		must(t, err)
		_, err = entry.Write([]byte(files[name]))
		must(t, err)
	}
	must(t, archive.Close())
	must(t, file.Close())
	return file.Name()
}

// loadsAs compares digests, which cover the name and the bytes of every file that was read.
func loadsAs(t *testing.T, clean map[string]string, path string) {
	t.Helper()
	want, err := load(folderOf(t, clean))
	must(t, err)
	if got, err := load(path); err != nil {
		t.Error(err)
	} else if got.Campaign.Digest != want.Campaign.Digest {
		t.Error("other files were read")
	}
}

func TestNamesAsOtherSystemsSpellThem(t *testing.T) {
	for name, system := range map[string]struct {
		folder string
		rename func(string) string
	}{
		"code page 437": {"forêt", inPage(charmap.CodePage437)}, "code page 850": {"skovsø", inPage(charmap.CodePage850)},
		"code page 852": {"łąka", inPage(charmap.CodePage852)}, "code page 866": {"лес", inPage(charmap.CodePage866)},
		"Windows-1252": {"forêt", inPage(charmap.Windows1252)},
		"decomposed":   {"forêt", norm.NFD.String}, "asked for decomposed": {norm.NFD.String("forêt"), norm.NFC.String},
		"upper case": {"forêt", strings.ToUpper}, "lower case": {"Forêt", strings.ToLower}, "final sigma": {"δασος", strings.ToUpper},
	} {
		t.Run(name, func(t *testing.T) {
			clean := naming(system.folder)
			files := renamed(clean, system.rename)
			loadsAs(t, clean, zipOf(t, "", files))
			loadsAs(t, clean, zipOf(t, system.rename(system.folder)+"/", files))
			// Other systems refuse a name that is not Unicode.
			if runtime.GOOS == "linux" {
				loadsAs(t, clean, folderOf(t, files))
			}
		})
	}
}

func TestZipsAsOtherProgramsMakeThem(t *testing.T) {
	clean := naming("森")
	with := func(names ...string) map[string]string {
		files := maps.Clone(clean)
		for _, name := range names {
			files[name] = ""
		}
		return files
	}
	repository := with()
	for i := range maxFiles {
		repository[fmt.Sprint(".git/objects/", i)] = ""
	}
	for name, path := range map[string]string{
		"a root":         zipOf(t, "", with("/")),
		"dots":           zipOf(t, "./", with("")),
		"double slashes": zipOf(t, "tiny//", clean),
		"backslashes":    zipOf(t, `tiny\`, renamed(with("", "森/"), strings.NewReplacer("/", `\`).Replace)),
		"from a Mac":     zipOf(t, "", with("__MACOSX/", "__MACOSX/._campaign.lua", ".DS_Store")),
		"a repository":   zipOf(t, "", repository),
		"a lock of Emacs": zipWith(t, with(".#campaign.lua"), func(h *zip.FileHeader) {
			if h.Name == ".#campaign.lua" {
				h.SetMode(fs.ModeSymlink)
			}
		}),
		"names in an extra field": zipWith(t, clean, func(h *zip.FileHeader) {
			name := h.Name
			h.Name = strings.ReplaceAll(name, "森", "\x90\x58")
			h.Extra = binary.LittleEndian.AppendUint32([]byte{0x75, 0x70, byte(5 + len(name)), 0, 1}, crc32.ChecksumIEEE([]byte(h.Name)))
			h.Extra = append(h.Extra, name...)
		}),
	} {
		t.Run(name, func(t *testing.T) { loadsAs(t, clean, path) })
	}
	refused(t, zipWith(t, clean, func(h *zip.FileHeader) { h.Flags |= 1 }), "has a password")
	refused(t, zipWith(t, clean, func(h *zip.FileHeader) { h.SetMode(fs.ModeSymlink) }), "is a link")
	for _, name := range []string{"../x", `..\x`, "a/../../x", "/etc/x", `\x`, "../", "__MACOSX/../../._x", "\x83/../../x"} {
		refused(t, zipOf(t, "", with(name)), "leads outside the campaign")
	}
}

func TestAnExactNameComesFirst(t *testing.T) {
	files := tiny()
	files["Hall.txt"], files["PARTS/other.lua"], files["CAMPAIGN.LUA"], files["zz/campaign.lua"] = "?", "?", "?", "?"
	loadsAs(t, tiny(), zipOf(t, "", files))

	if source := (Source{Path: zipOf(t, "", files)}); !source.Has("parts/OTHER.lua") || source.Has("parts/another.lua") {
		t.Error("Has does not find files as loading does")
	}

	// Windows and macOS unpack the two folders as one.
	files["Parts/Hall.lua"] = files["parts/hall.lua"]
	delete(files, "parts/hall.lua")
	loadsAs(t, tiny(), zipOf(t, "", files))

	files["HALL.txt"] = files["hall.txt"]
	delete(files, "hall.txt")
	refused(t, zipOf(t, "", files), `cannot read "hall.txt": it could mean HALL.txt or Hall.txt`)
}

func TestAnotherSpellingOfALinkLeadsNoFarther(t *testing.T) {
	files := tiny()
	files["campaign.lua"] += `require "Out.Secret"`
	files["../secret.lua"] = "return 1"
	folder := folderOf(t, files)
	if err := os.Symlink("..", filepath.Join(folder, "out")); err != nil {
		t.Skip("links cannot be made here:", err)
	}
	refused(t, folder, "escapes")
}

func TestAnAccentTakesNoCellOfItsOwn(t *testing.T) {
	for _, drawn := range []string{`"hall.txt"`, `{ "#é#" }`} {
		for _, decomposed := range []string{"hall.txt", "parts/hall.lua"} {
			files := tiny()
			files["hall.txt"] = "#é#"
			files["parts/hall.lua"] = `item "cake" { glyph = "é" } board "hall" { map = ` + drawn + `, legend = { ["é"] = { item = "cake" } } }`
			files[decomposed] = norm.NFD.String(files[decomposed])
			loaded, err := load(folderOf(t, files))
			must(t, err)
			if rows := loaded.Campaign.Boards.Get("hall").Map.Rows; rows[0] != "#é#" {
				t.Errorf("the map is %+q", rows)
			}
		}
	}
}

func TestWhatCannotBeSeenIsNamed(t *testing.T) {
	refused(t, folderOf(t, map[string]string{"campaign.lua": "x\u00a0= 1"}), "(U+00A0, which is no plain space")
	refused(t, folderOf(t, map[string]string{"campaign.lua": "x = \u200b1"}), "(U+200B, which is no plain space")
	refused(t, folderOf(t, map[string]string{"campaign.lua": "require 'for\xeat'"}), "is not UTF-8")

	files := tiny()
	files["campaign.lua"] += "read 'a.txt' read 'b.bin' require 'c' -- \ufffd\n-- Zo\xeb"
	files["a.txt"], files["b.bin"], files["c.lua"] = "One,\nZo\xeb,\nZo\xeb", "\x00\xeb\xeb", ""
	_, problems, err := Source{Path: folderOf(t, files)}.Check()
	must(t, err)
	var places []string
	for _, problem := range problems {
		if problem.Warning && (strings.Contains(problem.Message, "is not UTF-8") || problem.Message == "this file is empty") {
			places = append(places, problem.Pos.String())
		}
	}
	if !slices.Equal(places, []string{"a.txt:2", "c.lua:1", "campaign.lua:5"}) {
		t.Errorf("the problems are %v", problems)
	}
}
