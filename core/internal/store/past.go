package store

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"path/filepath"
	"slices"
	"strconv"
)

// pageSize is how many past runs gather in a legacy before they move to a page of
// their own, which is never written again. So paying a run does not copy them all.
const pageSize = 100

// pageIndex is a JSON list with a string for each page, made of its runs' marks.
// It is searched and added to without being decoded.
type pageIndex []byte

func markOf(run string) []byte { return fmt.Appendf(nil, "%08x", crc32.ChecksumIEEE([]byte(run))) }

func (p pageIndex) pages() [][]byte {
	if len(p) == 0 {
		return nil
	}
	return bytes.Split(p, []byte(","))
}

func (p pageIndex) with(runs []PastRun) pageIndex {
	longer := []byte(`["`)
	if len(p) > 0 {
		longer = slices.Concat(p[:len(p)-1], []byte(`,"`))
	}
	for _, past := range runs {
		longer = append(longer, markOf(past.Run)...)
	}
	return append(longer, `"]`...)
}

func (s *Slot) pageFile(number int) mirrored {
	return mirrored{s.store, "past", filepath.Join(s.folder, "past", strconv.Itoa(number+1)+".json")}
}

func (s *Slot) readPage(number int) (runs []PastRun, err error) {
	fields, err := s.pageFile(number).load()
	if err == nil && fields != nil {
		err = fields.decode("past", &runs)
	}
	return runs, err
}

// findPages makes the index anew. Gloam 1.0.0 drops it from a legacy that it writes.
func (s *Slot) findPages() (index pageIndex, err error) {
	for number := 0; ; number++ {
		runs, err := s.readPage(number)
		if err != nil || runs == nil {
			return index, err
		}
		index = index.with(runs)
	}
}

// turnPage moves the latest runs out. Until the legacy is written too, the page is
// not in its index, and counts for nothing.
func (s *Slot) turnPage(stored *storedLegacy) error {
	err := s.pageFile(len(stored.pages.pages())).write(encodeDocument("past", field{"past", encode(stored.Past)}))
	stored.pages, stored.Past = stored.pages.with(stored.Past), nil
	return err
}

// recall copies a run back among the latest, if it is on a page.
func (s *Slot) recall(stored *storedLegacy, run string) error {
	isRun, mark := func(past PastRun) bool { return past.Run == run }, markOf(run)
	if slices.ContainsFunc(stored.Past, isRun) {
		return nil
	}
	for number, marks := range slices.Backward(stored.pages.pages()) {
		if !bytes.Contains(marks, mark) {
			continue
		}
		runs, err := s.readPage(number)
		if err != nil {
			return err
		}
		if at := slices.IndexFunc(runs, isRun); at >= 0 {
			stored.Past = append(stored.Past, runs[at])
			break
		}
	}
	return nil
}

// wholePast has each run in the place of its first finish, as it was last paid.
func (s *Slot) wholePast(stored *storedLegacy) (whole []PastRun, err error) {
	places := map[string]int{}
	add := func(runs []PastRun) {
		for _, past := range runs {
			if at, known := places[past.Run]; known {
				whole[at] = past
			} else {
				places[past.Run], whole = len(whole), append(whole, past)
			}
		}
	}
	for number := range stored.pages.pages() {
		runs, err := s.readPage(number)
		if err != nil {
			return nil, err
		}
		add(runs)
	}
	add(stored.Past)
	return whole, nil
}
