package main

import (
	"strings"
	"testing"
	"time"
)

func TestTheProgressBarCoversWhatItDrew(t *testing.T) {
	var out strings.Builder
	bar := progressBar{out: &out, began: time.Now()}
	bar.show(1, 3, bar.began.Add(40*time.Second))
	bar.show(2, 3, bar.began.Add(40*time.Second+time.Millisecond))
	bar.show(2, 3, bar.began.Add(42*time.Second))
	bar.erase()
	want := "\r[==========                    ] 1/3, 1m20s left" +
		"\r[====================          ] 2/3, 21s left  " +
		"\r                                                \r"
	if out.String() != want {
		t.Errorf("drew %q, want %q", out.String(), want)
	}
}
