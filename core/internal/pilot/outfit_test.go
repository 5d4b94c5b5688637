package pilot_test

import (
	"testing"

	"gloam/core/internal/playtest"
)

// armoury has two unequipped members, the second of them at the back.
func armoury(t *testing.T) *playtest.Game {
	return playtest.Start(t, playtest.World("#####\n#@..#\n#####", "api = 2, ranks = true", "")+`
		item "club" { type = "weapon", damage = "1d6+1" }  item "spear" { type = "weapon", damage = "1d6+2", range = 2 }
		item "maul" { type = "weapon", damage = 8, aim = -3 }  item "foil" { type = "weapon", damage = 5, aim = 3 }
		item "coat" { type = "armour", armour = 3 }`).
		Play(`lua g:apply { join = true }`, `lua g.party[1].position = "front" g.party[2].position = "back"`)
}

func TestEquipAllGivesTheBackRankWhatReaches(t *testing.T) {
	game := armoury(t).Play(`lua g.leader:equip(g:give("spear")) g:give("club")`, "equip all")
	game.Holds(`g.party[1]:equipped("weapon").id == "club" and g.party[2]:equipped("weapon").id == "spear"`).Refuses("equip all", "Nothing")
}

func TestArmourGoesToTheFrontRank(t *testing.T) {
	for _, line := range []string{"equip all", "equip coat"} {
		game := armoury(t).Play(`lua g.party[1].position = "back" g.party[2].position = "front" g:give("coat")`, line)
		game.Holds(`g.party[2]:equipped("armour") ~= nil`)
	}
}

func TestEquipAllGoesByTheLedgerAlone(t *testing.T) {
	wielder := func(reveal string) *playtest.Game {
		game := armoury(t).Play(`lua g.party[2].position = "front" g:give("maul") g:give("foil")`)
		party := game.State().Party
		party[0].Stats["dexterity"], party[1].Stats["dexterity"] = 20, 2
		return game.Play(`lua for _, m in ipairs(g.party) do `+reveal+` end`, "equip all")
	}
	wielder(`m:apply { reveal = "dexterity" }`).Holds(`g.party[1]:equipped("weapon").id == "maul"`)
	wielder("").Holds(`g.party[1]:equipped("weapon").id == "foil"`)
}
