package campaign

import "slices"

// TakesOrders reports whether its fights are of the kind in which a member's orders are picked from a list.
func (c *Campaign) TakesOrders() bool {
	return c.Intents || c.Ranks || c.Has(OrdersTogether) && c.Party == FullParty ||
		slices.ContainsFunc(c.Conditions.All(), func(def *Condition) bool { return !def.Standard })
}
