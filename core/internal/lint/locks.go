package lint

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gloam/core/internal/campaign"
)

// lock is a way or a container that needs a key, or else a guard, and the nodes behind it.
type lock struct {
	pos    campaign.Pos
	key    string
	behind []string
	// A lock has to if it is a way's, and holder if it is a container's.
	to, holder string
	isDoor     bool
	guard      *guard
}

func (l *lock) String() string {
	if l.holder != "" {
		return fmt.Sprintf("the item %q", l.holder)
	}
	return fmt.Sprintf("the way to %q", l.to)
}

func (l *lock) hidingPlace() string {
	if l.holder != "" {
		return fmt.Sprintf("inside the locked item %q", l.holder)
	}
	return fmt.Sprintf("beyond the locked way to %q", l.to)
}

// hindrances is what stands between the party and a key.
type hindrances struct {
	items *campaign.Registry[*campaign.Item]
	code  meddling
	// walledOff has a board for each item that is drawn only out of reach.
	walledOff map[string]string
}

// findHindrances also brings the graph into line with them.
func (c *checker) findHindrances(g *graph) hindrances {
	h := hindrances{items: &c.Items, code: c.findMeddling()}
	if h.code.moves {
		g.roots = append(g.roots, h.code.found...)
	} else if !h.code.digs && slices.ContainsFunc(c.References, func(ref campaign.Reference) bool { return ref.Field == "key" }) {
		h.walledOff = c.cutWalledOff(g)
	}
	return h
}

// holding is the node that stands for carrying an item.
func (h hindrances) holding(id string) string {
	if item := h.items.Get(id); item != nil && item.Fixed && !h.code.moves {
		return "given " + id
	}
	return "item " + id
}

// needs is the node that opens a lock, or "" if it is a guard or the code may open it.
func (h hindrances) needs(l *lock) string {
	if l.guard != nil || (l.isDoor || l.holder != "") && h.code.unlocks || l.holder != "" && h.code.moves && h.code.looksInside {
		return ""
	}
	return h.holding(l.key)
}

// checkLocks finds the locks that play comes to without any means of getting their keys.
func (c *checker) checkLocks(g *graph, h hindrances) {
	s := g.search(g.roots, h.needs)
	stuck := s.stuck()
	// Forcing them one by one shows which lock hides what.
	for _, l := range stuck {
		s.force(l)
	}
	for _, l := range stuck {
		switch hider := s.hiddenBy[h.holding(l.key)]; {
		case !c.Items.Has(l.key):
		case hider == l:
			c.fail(l.pos, "the key %q is found only %s, which needs it", l.key, l.hidingPlace())
		case hider != nil:
			c.fail(l.pos, "the key %q is %s, whose own key cannot be had, so %s never opens", l.key, hider.hidingPlace(), l)
		case s.reached["item "+l.key]:
			c.fail(l.pos, "the key %q is fixed, so it cannot be taken, and %s never opens", l.key, l)
		case h.walledOff[l.key] != "":
			c.warn(l.pos, "the key %q is not drawn where the party can walk to it in %q, so %s never opens", l.key, h.walledOff[l.key], l)
		default:
			c.warn(l.pos, "nothing gives the key %q, so %s never opens", l.key, l)
		}
	}
}

// stuck lists the locks that were come to and not opened, but for ways that lead where play gets anyhow.
func (s *search) stuck() (locks []*lock) {
	for _, key := range keys(s.waiting) {
		locks = append(locks, s.waiting[key]...)
	}
	locks = slices.DeleteFunc(locks, func(l *lock) bool { return l.holder == "" && s.reached["board "+l.to] })
	slices.SortStableFunc(locks, func(a, b *lock) int {
		return cmp.Or(strings.Compare(a.String(), b.String()), strings.Compare(a.pos.File, b.pos.File), a.pos.Line-b.pos.Line, slices.Compare(a.behind, b.behind))
	})
	return locks
}

// meddling is what the Lua code may do that gets round a lock.
type meddling struct {
	unlocks, moves, looksInside, digs bool
	// found holds the nodes of the things that it finds by their ids.
	found []string
}

func (c *checker) findMeddling() (code meddling) {
	for _, source := range c.program.Sources {
		tokens := c.tokens(source)
		for i, t := range tokens {
			before, next, afterNext := tokenAt(tokens, i-1), tokenAt(tokens, i+1), tokenAt(tokens, i+2)
			switch {
			case t.quoted || !before.is(".") && !before.is(":"):
			case t.is("locked") || t.is("closed"):
				code.unlocks = code.unlocks || next.is(",") || next.is("=") && !afterNext.is("=")
			case t.is("set_tile") || t.is("move_to") && tokenAt(tokens, i-2).is("g"):
				code.digs = true
			case t.is("put") || t.is("move_to"):
				code.moves = true
			case t.is("contents"):
				code.looksInside = true
			case t.is("find") && afterNext.quoted:
				code.found = append(code.found, "item "+afterNext.text)
			}
		}
	}
	return code
}

// cutWalledOff takes from the graph the items that a legend has, but its map has nowhere
// that the party can walk to. It returns such a board for each.
func (c *checker) cutWalledOff(g *graph) map[string]string {
	boards := map[string]string{}
	for _, board := range c.Boards.All() {
		hasItem := func(entry *campaign.Entry) bool { return entry.Item != "" }
		if board.Map.Rows == nil || c.cellsRead > mostCellsRead || !slices.ContainsFunc(slices.Collect(maps.Values(board.Legend)), hasItem) {
			continue
		}
		met, node := c.glyphsMet(board), "board "+board.ID
		for glyph, entry := range board.Legend {
			// One edge goes, since the board may come by the item in other ways too.
			if at := slices.Index(g.edges[node], "item "+entry.Item); at >= 0 && !met[glyph] {
				g.edges[node], boards[entry.Item] = slices.Delete(g.edges[node], at, at+1), board.ID
			}
		}
	}
	return boards
}
