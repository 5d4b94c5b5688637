package core_test

import (
	"fmt"
	"log"
	"os"
	"testing/fstest"

	"gloam/core"
)

func ExampleOpen() {
	folder, err := os.MkdirTemp("", "saves")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(folder)

	session, err := core.Open(core.Options{Campaign: "ratrace", Storage: core.Storage{Saves: folder}})
	if err != nil {
		log.Fatal(err)
	}
	turn := session.Do(core.Input{Line: "ssd"})
	label, err := session.Words("remark_odds", 55, 25) // "55% success, 25% partial"
	fmt.Println(turn.Status[0], label, err)
	err = session.Close()
	fmt.Println(err)
	// Output:
	// J at (3, 2) ate 0 sprouts. 55% success, 25% partial <nil>
	// <nil>
}

func ExampleOpen_withoutADisk() {
	store, files := newMemoryStore(), fstest.MapFS{"campaign.lua": {Data: []byte(`
		campaign "mill" { start = "mill", party = "solo" }
		board "mill" { "Flour everywhere." }`)}}

	session, err := core.Open(core.Options{Files: files, Storage: core.Storage{Store: store}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(session.Do(core.Input{Line: "wait"}).Turn, session.Close())
	// Output: 1 <nil>
}
