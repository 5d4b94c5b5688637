package present

import (
	"strconv"

	"gloam/core/internal/tell"
	"gloam/core/view"
)

// Score tells the points that outcomes have given, each with its reason.
func (p Presenter) Score() (page tell.Events) {
	st := p.g.State()
	page.Tell(view.Ordinary, "score_so_far", st.Score(), p.c.MaxScore, st.Turn)
	var rows [][]string
	for _, award := range st.Awards {
		rows = append(rows, []string{strconv.Itoa(award.Points), p.words("score_reason", award.Reason)})
	}
	page.Table(rows)
	return page
}
