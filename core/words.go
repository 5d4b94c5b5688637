package core

import "gloam/core/internal/tell"

// Words is a message of the engine's catalogue, as the campaign in play words it, for
// a front end's own labels. Each argument is an int, a bool, a string or a []string;
// a noun is given as its name. The error names an unknown id, or the arguments wanted.
//
//	label, err := session.Words("remark_odds", odds.Success, odds.Partial)
func (s *Session) Words(id string, args ...any) (string, error) {
	return s.inner.Catalogue().Checked(tell.ID(id), args)
}

// Words is Session.Words, for the recording's campaign.
func (r *Replay) Words(id string, args ...any) (string, error) {
	return r.inner.Catalogue().Checked(tell.ID(id), args)
}
