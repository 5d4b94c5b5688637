package scaffold

import (
	_ "embed"
	"regexp"
	"strconv"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/script"
	"gloam/core/internal/text"
)

//go:embed mod.lua.txt
var modTemplate string

// CreateMod fills a folder that is empty or not there yet with a mod of a campaign. The mod is named after the folder.
func CreateMod(folder string, of *campaign.Campaign) error {
	words, err := claim(folder, "mod")
	if err != nil {
		return err
	}
	// What it declares starts with its id, as far as Lua allows, so that two new mods don't clash.
	const longestPrefix = 40
	id, deck := strings.Join(words, "_"), ""
	prefix := regexp.MustCompile(`^\d|\W`).ReplaceAllString(id, "x")
	if start := of.Boards.Get(of.Start); start != nil && len(start.Deck) > 0 {
		deck = "\n  deck = " + strconv.Quote(start.Deck[0]) + ","
	}
	names := strings.NewReplacer(
		"MOD_ID", id, "PREFIX", prefix[:min(len(prefix), longestPrefix)], "TITLE", text.Capital(strings.Join(words, " ")),
		"CAMPAIGN", of.ID, "DECK", deck, "API", strconv.Itoa(campaign.API),
	)
	if err := write(folder, script.ModFile, names.Replace(modTemplate)); err != nil {
		return err
	}
	return setUpEditor(folder)
}

// Copy fills a folder that is empty or not there yet with a campaign's files, which keep any editor set-up that they have.
func Copy(folder string, files map[string][]byte) error {
	_, err := claim(folder, "campaign")
	if err == nil {
		err = setUpEditor(folder)
	}
	for name, data := range files {
		if err == nil && name != stubsFile {
			err = write(folder, name, string(data))
		}
	}
	return err
}
