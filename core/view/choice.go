package view

// Choice is one answer to the open question. Typing Key or ID picks it.
type Choice struct {
	Key   string `json:"key"`
	ID    string `json:"id"`
	Label string `json:"label"`
	// Detail is a few words more: what is tested, what is known, the price.
	Detail string `json:"detail,omitempty"`
	// Disabled is the reason why it cannot be picked now.
	Disabled string `json:"disabled,omitempty"`
	// Default is true for the choice that a blank line picks.
	Default bool `json:"default,omitempty"`
	// Quest is true when it plainly leads toward the goal, Leaves when it only
	// steps away, and Risky when it plainly invites harm.
	Quest  bool `json:"quest,omitempty"`
	Leaves bool `json:"leaves,omitempty"`
	Risky  bool `json:"risky,omitempty"`
	// Cost is what picking it spends, by item, pool or variable; for a recruit
	// or a trait it is "points".
	Cost map[string]int `json:"cost,omitempty"`
	// Offers is the item that the choice plainly offers, such as a trader's.
	Offers  *Item   `json:"offers,omitempty"`
	Recruit *Member `json:"recruit,omitempty"`
	Check   *Check  `json:"check,omitempty"`
	// Skill is the one that a level's pick would teach or improve, and Member the id of whom the pick is for.
	Skill  *Skill `json:"skill,omitempty"`
	Member string `json:"member,omitempty"`
	// Buys is true for a trader's ware, whose Detail says what it is good for.
	Buys bool `json:"buys,omitempty"`
	// Sells is the ref of the carried stack that it sells one of, and Fetches the money that this brings.
	Sells   string `json:"sells,omitempty"`
	Fetches int    `json:"fetches,omitempty"`
	// Odds is set once the party has earned predictions.
	Odds    *Odds   `json:"odds,omitempty"`
	Picture *Sprite `json:"picture,omitempty"`
}

// The IDs of the choices that turn a trader's menu to its other page.
const (
	ToSelling = "sell_something"
	ToBuying  = "buy_something"
)

// Check is what a task plainly calls for. Its difficulty stays hidden.
type Check struct {
	Stats []string `json:"stats"`
	// Favours and Bars list skill ids.
	Favours []string `json:"favours,omitempty"`
	Bars    []string `json:"bars,omitempty"`
	// Fits is what each of the party's skills adds to the roll by suiting the
	// task, or takes off it, by skill id. Those that are barred are left out.
	Fits map[string]int `json:"fits,omitempty"`
	// Bare is true if anybody can try it on its own stats, without a penalty. Only the skills in Fits can then be used.
	Bare bool `json:"bare,omitempty"`
	// Risk is what failing would cost, once the player has earned that.
	Risk string `json:"risk,omitempty"`
}

// Odds are percentages, computed from what the player knows.
type Odds struct {
	Success int `json:"success"`
	Partial int `json:"partial"`
}
