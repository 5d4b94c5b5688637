package viewtest

import "gloam/core"

// Arena starts a crowded fight, for a test in a folder of cmd/internal.
var Arena = core.Options{Campaign: "../../../core/internal/playtest/testdata/arena", Quick: true, Seed: "1"}
