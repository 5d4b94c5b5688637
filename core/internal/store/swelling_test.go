package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"gloam/core/internal/state"
)

func readReplay(data []byte) error {
	_, err := DecodeReplay(data)
	return err
}

func readState(data []byte) error {
	_, err := frozenFrom(data).Thaw()
	return err
}

func readField[T any](data []byte) error { return document{"it": data}.decode("it", new(T)) }

func readRecord(data []byte) error {
	if _, _, intact := decodeRecord(appendSeal(data, crc32.ChecksumIEEE(data)), 0); !intact {
		return ErrDamaged
	}
	return nil
}

func readLine(data []byte) error {
	_, err := EncodedLine(data).Decode()
	return err
}

// hollowFiles have a list, at %s, of entries that are small in the file and large in memory.
var hollowFiles = []struct {
	name, file, entry string
	read              func([]byte) error
}{
	{"replay", `{"gloam":"replay","lines":[[%s]]}`, `{}`, readReplay},
	{"replay of numbers", `{"gloam":"replay","lines":[[%s]]}`, `0`, readReplay},
	{"replay of bare steps", `{"gloam":"replay","lines":[%s]}`, `[{"do":"x"}]`, readReplay},
	{"replay with a disguised key", `{"gloam":"replay","title":"\"[","\u004cINE\u017f":[[%s]]}`, `null`, readReplay},
	{"replay's changes", `{"gloam":"replay","changes":[%s]}`, `{}`, readReplay},
	{"journal", `{"line":[%s],`, `{}`, readRecord},
	{"undo", `[%s]`, `{}`, readLine},
	{"party", `{"before":{"party":[%s]}}`, `{}`, readState},
	{"things", `{"boards":{"a":{"entities":[{"contents":[%s]}]}}}`, `{}`, readState},
	{"save's history", `{"lines":[[%s]]}`, `{}`, readField[History]},
	{"past runs", `[%s]`, `{}`, readField[[]PastRun]},
	{"hall", `{"tables":[{"entries":[%s]}]}`, `{}`, readField[Hall]},
}

func filled(file, entry string, size int) []byte {
	return fmt.Appendf(nil, file, strings.Repeat(entry+",", size/(len(entry)+1))+entry)
}

func TestAHollowFileIsRefusedBeforeItSwells(t *testing.T) {
	for _, hollow := range hollowFiles {
		data := filled(hollow.file, hollow.entry, 300<<10)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		err := hollow.read(data)
		runtime.ReadMemStats(&after)
		if used := int(after.TotalAlloc - before.TotalAlloc); err == nil || used > 5*len(data) {
			t.Errorf("%s: %d bytes took %d, and gave %v", hollow.name, len(data), used, err)
		}
	}
}

func TestADamagedReplayIsRefusedOrReadAsJSONHasIt(t *testing.T) {
	eachDamage(sampleReplay().Encode(), func(bad []byte, _ int) {
		if err := decode(bad, &Replay{}); (err == nil) != (json.Unmarshal(bad, &Replay{}) == nil) {
			t.Fatalf("%q gave %v", bad, err)
		}
	})
}

// A type that grows in memory may one day fail this. Then mostSwelling must grow too.
func TestTheLeanestThatGloamWritesIsRead(t *testing.T) {
	const many = 1000
	for _, lean := range []state.State{
		{Party: slices.Repeat([]*state.Member{{}}, many)},
		{Inventory: slices.Repeat([]*state.Entity{{}, {Creature: &state.Creature{}}}, many)},
		{Inventory: slices.Repeat([]*state.Entity{{}}, many)},
		{Queue: make([]state.Open, many)},
		{Fights: []state.Fight{{Foes: make([]int, many)}}, Migrations: make([]string, many)},
		{Vars: state.Vars{"list": state.ListOf(slices.Repeat([]*state.Table{{}}, many))}},
		{Setup: &state.Setup{}, Open: &state.Open{}, Posed: &state.Posed{}, End: &state.End{}, Before: &state.State{}},
	} {
		must(t, readState(encode(lean)))
	}
	replay := Replay{History: History{Lines: slices.Repeat([][]Step{{{}}}, many), Changes: make([]ChangeAt, many)}}
	must(t, errors.Join(readReplay(replay.Encode()), readField[[]PastRun](encode(make([]PastRun, many)))))
}

func BenchmarkHollowFile(b *testing.B) {
	for _, hollow := range hollowFiles {
		for _, megabytes := range []int{3, 30} {
			b.Run(fmt.Sprint(hollow.name, " ", megabytes, " MB"), func(b *testing.B) {
				data := filled(hollow.file, hollow.entry, megabytes<<20)
				b.ReportAllocs()
				for b.Loop() {
					if hollow.read(data) == nil {
						b.Fatal("it was read")
					}
				}
			})
		}
	}
}

func BenchmarkDecode(b *testing.B) {
	data := encode(state.State{Inventory: slices.Repeat([]*state.Entity{{Def: "rat", Creature: &state.Creature{}}}, 300)})
	b.Run("weighing", func(b *testing.B) {
		for b.Loop() {
			weigh(data, reflect.TypeFor[state.State]())
		}
	})
	b.Run("all", func(b *testing.B) {
		for b.Loop() {
			must(b, readState(data))
		}
	})
}
