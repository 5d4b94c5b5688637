package help_test

import (
	"testing"

	"gloam/core/internal/playtest"
)

const declared = `
trait "landlady" { "She lends a lamp.", name = "the landlady" }
trait "road" { "It goes on.", name = "an open road" }`

func TestANameIsFoundWithoutItsArticle(t *testing.T) {
	g := playtest.Start(t, playtest.Hall+declared)
	g.Play("help the landlady").Says("The landlady: She lends a lamp.").Play("help Landlady").Says("The landlady: She lends a lamp.")
	g.Play("help open road").Says("It goes on.").Play("help open door").Says("Opens a container")
	g.Refuses("help lamp", `There is no help on "lamp"`)
}

func TestTraitsAreExplainedInAGameWithoutAParty(t *testing.T) {
	g := playtest.Start(t, playtest.World("###\n#@#\n###", `party = "solo"`, "")+declared)
	g.Play("help the landlady").Says("She lends a lamp.").Refuses("help fatigue", "no help")
}
