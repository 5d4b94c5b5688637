package session

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/parse"
	"gloam/core/internal/pilot"
	"gloam/core/internal/state"
)

// clothes lists the refs of the clothing that is worn, or of that which is only carried and is no equipment.
func (s *commands) clothes(worn bool) (refs []string) {
	for _, e := range s.state().Inventory {
		if def := s.game.Item(e); def.Wearable && s.game.Things.Worn(e) == worn && (worn || def.Slot() == "") {
			refs = append(refs, state.Ref(e.ID))
		}
	}
	return refs
}

// equipAll puts on all clothes, and hands out the best equipment.
func equipAll(s *commands, _ parse.Command) {
	spare := s.clothes(false)
	if spare != nil {
		s.fly(func(p *pilot.Pilot) pilot.Report { return p.Handle(state.Action{Do: state.Equip}, spare) })
	}
	switch {
	case s.reply.halted, spare != nil && s.game.Things.BestSpare() == nil:
	case s.isParserGame() && !s.hasEquipment():
		s.reply.refuse("no_clothes", false)
	default:
		s.fly((*pilot.Pilot).EquipBest)
	}
}

func undress(s *commands, _ parse.Command) {
	if worn := s.clothes(true); worn == nil {
		s.reply.refuse("no_clothes", true)
	} else {
		s.fly(func(p *pilot.Pilot) pilot.Report { return p.Handle(state.Action{Do: state.Unequip}, worn) })
	}
}

// siftsAll reports whether "all" is only what can be put on or taken off, and not all that is carried.
func (s *commands) siftsAll() bool {
	return s.c != nil && (s.c.Has(campaign.ParserManners) || slices.ContainsFunc(s.c.Items.All(), func(def *campaign.Item) bool { return def.Wearable }))
}
