package campaign

import (
	"maps"
	"strings"

	"gloam/core/internal/text"
)

// Wording is what a campaign and its mods say about words. Package wording makes sense of it.
type Wording struct {
	// Messages and Vocabulary are in the order declared, so the last of an id counts.
	Messages, Vocabulary []Rewording
	// LanguageFile is the name of the file that Language means, and LanguageText all that it holds.
	LanguageFile, LanguageText string
	// StandardLanguage is true if that file is the engine's own.
	StandardLanguage bool
	// Declined lists the names that have a gender or forms, so that play need not look at every definition.
	Declined []Declined
}

// Rewording is one entry of `messages` or `vocabulary`. A message has one text.
type Rewording struct {
	Pos   Pos
	ID    string
	Texts []string
}

// Declined is a name with its grammar.
type Declined struct {
	Pos          Pos
	Name, Gender string
	Forms        map[string]string
}

// English is the language of the standard words.
const English = "en"

// GatherDeclined fills Wording.Declined, once the definitions are complete.
func (c *Campaign) GatherDeclined() {
	for _, id := range c.Goods.Unknown {
		if item := c.Items.Get(id); item.Unknown.Gender != "" || len(item.Unknown.Forms) > 0 {
			c.Wording.Declined = append(c.Wording.Declined, Declined{item.Pos, item.Unknown.Name, item.Unknown.Gender, item.Unknown.Forms})
		}
	}
	for _, kind := range c.Kinds() {
		for _, def := range kind.Shelf.Defs() {
			if forms := c.formsOf(def); def.Gender != "" || len(forms) > 0 {
				c.Wording.Declined = append(c.Wording.Declined, Declined{def.Pos, def.Name, def.Gender, forms})
			}
		}
	}
}

// formsOf is a name's forms, with "the coal" for "some coal".
func (c *Campaign) formsOf(def *Def) map[string]string {
	bare, uncounted := strings.CutPrefix(def.Name, "some ")
	if !uncounted || !c.Has(TrueReasons) || c.Wording.LanguageFile != "" {
		return def.Forms
	}
	forms := map[string]string{"the": text.Definite(bare)}
	maps.Copy(forms, def.Forms)
	return forms
}

// Counted is a variable's name as it stands after an amount.
func (c *Campaign) Counted(variable string, amount int) string {
	name := strings.ReplaceAll(variable, "_", " ")
	if amount == 1 && (c.Language == "" || c.Language == "en") {
		if name == "pence" && c.Has(OnePenny) {
			return "penny"
		}
		return text.Singular(name)
	}
	return name
}
