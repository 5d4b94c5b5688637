package rules

import (
	"gloam/core/internal/campaign"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
	"gloam/core/view"
)

func (g *Game) openUp(e *state.Entity, def *campaign.Item) {
	switch {
	case !def.Closed && def.Key == "" && !e.Closed:
		g.decline("You can't open %s.", g.The(e))
	case !e.Closed:
		g.decline("%s is already open.", text.Capital(g.The(e)))
	case e.Locked && (def.Key == "" || g.Carried(def.Key) == 0):
		g.decline("%s is locked.", text.Capital(g.The(e)))
	case e.Locked:
		g.sayf(view.Good, "You unlock %s with %s, and open it.", g.The(e), text.Definite(g.c.Items.Get(def.Key).Name))
	default:
		g.sayf(view.Ordinary, "You open %s.", g.The(e))
	}
	if e.Closed, e.Locked = false, false; def.Container {
		g.Say(view.Ordinary, g.Contents(e))
	}
}

func (g *Game) shut(e *state.Entity, def *campaign.Item) {
	switch {
	case e.Closed:
		g.decline("%s is already closed.", text.Capital(g.The(e)))
	case !def.Closed && def.Key == "":
		g.decline("You can't close %s.", g.The(e))
	}
	e.Closed = true
	g.sayf(view.Ordinary, "You close %s.", g.The(e))
}

func (g *Game) put(e, container *state.Entity) {
	g.mustCarry(e)
	switch {
	case container == nil || container.Kind != view.KindItem || !g.c.Items.Get(container.Def).Container:
		g.decline("There is nowhere there to put %s.", g.The(e))
	case container.Closed:
		g.decline("%s is closed.", text.Capital(g.The(container)))
	case holds([]*state.Entity{e}, container, true):
		g.decline("%s can't go inside itself.", text.Capital(g.The(e)))
	}
	g.PutInside(e, container)
	g.sayf(view.Ordinary, "You put %s in %s.", g.The(e), g.The(container))
}

// PutInside moves an item into another, or with nil into the inventory.
func (g *Game) PutInside(e, container *state.Entity) {
	if container != nil && holds([]*state.Entity{e}, container, true) {
		g.Fail("%s cannot go inside itself", g.The(e))
	}
	if g.detach(e); container == nil {
		g.stow(e)
		return
	}
	container.Contents = append(container.Contents, e)
	around := g.st.Inventory
	if board := g.BoardOf(container); board != nil {
		around = board.Entities
	}
	if nesting(around) > maxDepth {
		g.Fail("things can be nested at most %d deep", maxDepth)
	}
}

func nesting(entities []*state.Entity) (depth int) {
	for _, e := range entities {
		depth = max(depth, 1+nesting(e.Contents))
	}
	return depth
}
