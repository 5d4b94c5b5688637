package lobby

import (
	"cmp"
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/library"
	"gloam/core/internal/phrase"
	"gloam/core/internal/run"
	"gloam/core/internal/script"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// installedMod is a mod of the mods folder, with what it says of itself.
type installedMod struct {
	library.Source
	script.Header
}

// modsOn lists the mods that the player has switched on, in order. One that cannot be read is told of, and left out.
func (l *Lobby) modsOn(installed []library.Source) (on []installedMod) {
	if len(installed) == 0 {
		return nil
	}
	names, err := l.Home.Profile(l.Profile).ModsOn()
	if err != nil {
		l.tell(view.Danger, "mod_switches_unread", tell.Why(err))
	}
	for _, name := range names {
		at := slices.IndexFunc(installed, func(mod library.Source) bool { return mod.FileName() == name })
		if at < 0 {
			continue
		}
		header, err := installed[at].Peek()
		if err != nil {
			l.tell(view.Danger, "mod_left_out", text.Clean(name), text.Clean(err.Error()))
			continue
		}
		on = append(on, installedMod{installed[at], header})
	}
	return on
}

// extend gives a game those of the mods that are for it, and names them in its entry.
func (l *Lobby) extend(game library.Source, id string, on []installedMod, entry *view.Choice) library.Source {
	var titles []tell.Noun
	for _, mod := range on {
		if mod.Extends == id && id != "" {
			game.Mods, titles = append(game.Mods, mod.Source), append(titles, tell.Named(mod.Title))
		}
	}
	if titles != nil {
		entry.Detail = l.Host.Seat().Words.Of("game_with_mods", strings.TrimSuffix(entry.Detail, "."), titles)
	}
	return game
}

// unreadable is the entry of a campaign or a mod that does not say what it is.
func unreadable(source library.Source, words *phrase.Catalogue) view.Choice {
	name := text.OneLine(source.FileName())
	return view.Choice{ID: name, Label: name, Detail: words.Of("cannot_be_read")}
}

// showMods offers a switch for each mod. titles has the games' titles by id.
func (l *Lobby) showMods(titles map[string]string) error {
	profile, words := l.Home.Profile(l.Profile), l.Host.Seat().Words
	on, err := profile.ModsOn()
	if err != nil {
		return err
	}
	installed := library.HomeOf(l.Home).Mods()
	on = slices.DeleteFunc(on, func(name string) bool {
		return !slices.ContainsFunc(installed, func(mod library.Source) bool { return mod.FileName() == name })
	})
	m := &Menu{pause: view.AtTitle, title: words.Of("menu_mods"), back: l.ShowTitle}
	m.text.Tell(view.Ordinary, "mods_explained")
	headers, failures := make([]script.Header, len(installed)), make([]error, len(installed))
	// A game takes only one version of a mod.
	versions := map[[2]string][]string{}
	for i, mod := range installed {
		headers[i], failures[i] = mod.Peek()
		which := [2]string{headers[i].Extends, headers[i].ID}
		versions[which] = append(versions[which], mod.FileName())
	}
	for i, mod := range installed {
		name, header, unread := mod.FileName(), headers[i], failures[i]
		place, rivals := slices.Index(on, name)+1, versions[[2]string{header.Extends, header.ID}]
		choice := view.Choice{ID: header.ID, Detail: words.Of("mod_detail", cmp.Or(titles[header.Extends], header.Extends), header.Blurb)}
		if unread != nil {
			choice, rivals = unreadable(mod, words), nil
			header.Title = choice.Label
		} else if len(rivals) > 1 {
			choice.ID, header.Title = text.OneLine(name), text.OneLine(name)
		}
		choice.Label = words.Of("mod_switch", header.Title, place > 0, place, len(on))
		m.addOwn(choice, func() error {
			if unread != nil && place == 0 {
				return unread
			} else if err := profile.SwitchMod(name, place == 0, rivals...); err != nil {
				return err
			}
			return l.showMods(titles)
		})
	}
	m.add(view.Choice{ID: "title", Label: words.Of("menu_title"), Default: true}, l.Back)
	l.open(m)
	return nil
}

// TellMods says which mods are in play and, unless an author is told anyway, where they clash.
func (l *Lobby) TellMods(c *campaign.Campaign, withClashes bool) {
	const mostClashes = 3
	var titles []tell.Noun
	for _, mod := range c.Mods {
		titles = append(titles, tell.Named(mod.Title))
	}
	if titles != nil {
		l.tell(view.Hint, "mods_in_play", titles)
	}
	for _, clash := range c.Clashes[:min(len(c.Clashes), mostClashes)] {
		if withClashes {
			l.tell(view.Danger, "mods_clash", clash.What, clash.Earlier.Mod, clash.Earlier.Pos.String(), clash.Later.Mod, clash.Later.Pos.String())
		}
	}
	if more := len(c.Clashes) - mostClashes; more > 0 && withClashes {
		l.tell(view.Danger, "mods_clash_more", more)
	}
}

// OfferChangedMods asks whether to take up a save although some of its mods have changed.
func (l *Lobby) OfferChangedMods(name string, changed *run.ModsChanged) {
	l.askToTakeUp(name, run.Consent{ChangedMods: true}, changed.Why(), l.Host.Seat().Words.Of("ask_changed_mods"))
}
