package campaign

import (
	"slices"

	"gloam/core/internal/condition"
)

// Background is what a race, a calling or a quirk gives a character.
type Background struct {
	Stats  map[string]int `lua:"stats" ref:"stat" doc:"Changes to rolled stats."`
	Skills Names          `lua:"skills" ref:"skill" doc:"Skills known from the start."`
	Pools  Counts         `lua:"pools" ref:"pool" doc:"Capacity for pools."`
	Lore   map[string]int `lua:"lore" doc:"Bonuses and deficits to knowledge, by area."`
	Immune Names          `lua:"immune" ref:"condition" doc:"Conditions that never take hold of them."`
	HP     int            `lua:"hp" doc:"A change to starting health."`
	Price  int            `lua:"price" doc:"A change to the price on the roster."`
}

// Race is a people that characters come from.
type Race struct {
	Def
	Background
	Knacks Names `lua:"knacks" ref:"quirk" doc:"Quirks that a level may offer its members, in a campaign with picks."`
	Names  Names `lua:"names" doc:"Names for its members."`
	Young  int   `lua:"young" range:"1 10000" doc:"The age of its youngest recruits. Default 16."`
	Old    int   `lua:"old" range:"1 10000" doc:"The age of its oldest. Default 66."`
	Weight int   `lua:"weight" range:"0 1000000" doc:"How common it is, against the others. Default 10. With 0 it is never rolled or offered."`
	When   *Func `lua:"when" doc:"Whether it is rolled and offered in this run."`
}

// Calling is a character's trade.
type Calling struct {
	Def
	Background
	Learns   Names  `lua:"learns" ref:"skill" doc:"Skills that may be known at first, or learnt with a new level."`
	Knacks   Names  `lua:"knacks" ref:"quirk" doc:"Quirks that a level may offer its members, in a campaign with picks."`
	Position string `lua:"position" enum:"front back" doc:"Where its members stand at first, in a campaign with ranks. Default front."`
	Kit      Counts `lua:"kit" ref:"item" doc:"What a member of this calling brings, equipped where it can be."`
	Weight   int    `lua:"weight" range:"0 1000000" doc:"How common it is, against the others. Default 10. With 0 it is never rolled or offered."`
	When     *Func  `lua:"when" doc:"Whether it is rolled and offered in this run."`
}

// Quirk is a habit, or a special constitution. The player learns of it when a
// script notices it, or when constitution is known to within four values.
type Quirk struct {
	Def
	Background
	Chance       int      `lua:"chance" range:"0 100" doc:"The percentage of characters who have it, among those who can."`
	Constitution []int    `lua:"constitution" doc:"{ low, high }: makes it a special constitution, for those in this range."`
	Armour       int      `lua:"armour" doc:"A change to natural armour."`
	Recovery     int      `lua:"recovery" doc:"A change to endurance when resting."`
	OnTurn       *Outcome `lua:"on_turn" doc:"After each game turn, for each member who has it."`
	Secret       string   `lua:"secret" doc:"Makes it a secret of this kind, such as gift. Each character is dealt one of each kind, and the player can guess at them."`
	Named        *Outcome `lua:"named" doc:"When the player comes to know that the member has it."`
}

// Lot is a quirk's id, and all of it that decides who gets it. So a quirk that nobody has is never unpacked.
type Lot struct {
	Quirk, Secret string
	Chance        int
	Constitution  []int
}

// Skill is something that a character can do.
type Skill struct {
	Def
	Stats  Names          `lua:"stats" ref:"stat" amend:"replaces" doc:"The two stats behind it."`
	Cost   map[string]int `lua:"cost" ref:"pool" doc:"What each use spends, by pool. health spends hit points, but never the last."`
	Grants Counts         `lua:"grants" ref:"pool" doc:"Capacity that learning it gives. A capacity for health bounds what skills may spend of it between rests."`
	Bonus  int            `lua:"bonus" doc:"What it adds to a check and to its aim, besides fit and rank."`

	Damage Amount `lua:"damage" doc:"In a fight: its damage."`
	Stuns  int    `lua:"stuns" range:"0 1000" doc:"In a fight: the turns for which it stuns."`
	Charms int    `lua:"charms" range:"0 1000" doc:"In a fight: the turns for which it charms, against willpower. It then does not stun."`
	Strike
	Heal Amount   `lua:"heal" doc:"The health that it gives a member."`
	Use  *Outcome `lua:"use" doc:"Anything else that it does outside a check. c.target is whom it is used on."`
}

// Pair is the two stats behind the skill, which are the same if it has one.
func (s *Skill) Pair() (primary, secondary string) { return s.Stats[0], s.Stats[len(s.Stats)-1] }

// Hostile reports whether the skill is used on an enemy.
func (s *Skill) Hostile() bool {
	kind, _ := s.Dazes()
	return kind != nil || !s.Damage.Zero() || s.Affects()
}

// Dazes is the built-in condition that the skill's stuns or charms puts on an enemy, or nil, and for how long.
func (s *Skill) Dazes() (kind *condition.Kind, turns int) {
	switch {
	case s.Charms > 0:
		return condition.Charmed, s.Charms
	case s.Stuns > 0:
		return condition.Stunned, s.Stuns
	}
	return nil, 0
}

// Stat is a hidden number from 0 to 20, where 10 is ordinary.
type Stat struct {
	Def
	Short  string `lua:"short" doc:"Its heading in the ledger. By default its first three letters."`
	Roll   Amount `lua:"roll" doc:"How it is rolled. Default 3d6."`
	Chance int    `lua:"chance" range:"0 100" doc:"The percentage of characters who have it at all. For the rest it is 0, and is not shown. Default 100."`
	Rare   bool   `lua:"rare" doc:"High values are rare: the lower of two rolls counts."`
	Age    string `lua:"age" enum:"falls grows" doc:"falls lowers it in the old; grows lowers it in the young."`
	Hidden bool   `lua:"hidden" doc:"It is never shown, but still counts."`
	High   Names  `lua:"high" doc:"Rumours of those in whom it is high."`
	Low    Names  `lua:"low" doc:"Rumours of those in whom it is low."`

	Evidence Evidence `lua:"evidence" doc:"The words for what a trial shows of it, in a campaign with trials."`
}

// Evidence is clauses in the past tense, without a subject or a full stop: "took the weight in one hand".
type Evidence struct {
	High     Names `lua:"high" doc:"For one in whom the stat is 14 or more."`
	Middling Names `lua:"middling" doc:"For one in whom it is from 8 to 13."`
	Low      Names `lua:"low" doc:"For one in whom it is 7 or less."`
	Better   Names `lua:"better" doc:"For one who has at least 4 more of it than {other}."`
	Worse    Names `lua:"worse" doc:"For one who has at least 4 less."`
}

// Secrets lists the quirks that are secrets of a kind.
func (c *Campaign) Secrets(kind string) []*Quirk {
	return slices.DeleteFunc(slices.Clone(c.Quirks.All()), func(quirk *Quirk) bool { return quirk.Secret != kind })
}

func (c *Campaign) completeQuirks() {
	for _, quirk := range c.Quirks.All() {
		c.Lots = append(c.Lots, Lot{quirk.ID, quirk.Secret, quirk.Chance, quirk.Constitution})
		if quirk.Secret != "" && c.Party == FullParty && !slices.Contains(c.SecretKinds, quirk.Secret) {
			c.SecretKinds = append(c.SecretKinds, quirk.Secret)
		}
	}
}

// Health is the pool that stands for hit points.
const Health = "health"

// Pool is a reserve that skills spend.
type Pool struct {
	Def
	Capacity Amount `lua:"capacity" doc:"The capacity of those who have it by chance."`
	Chance   int    `lua:"chance" range:"0 100" doc:"The percentage of characters who have it whatever their calling."`
	Scarce   bool   `lua:"scarce" doc:"Only restore fills it, and levels do not widen it."`
}
