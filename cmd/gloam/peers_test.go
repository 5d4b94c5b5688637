//go:build linux

package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"
)

// quiet is how long a program must write nothing for its answer to count as whole.
const quiet = 25 * time.Millisecond

// mostBeforeResuming is how many lines a run has had when it is resumed, if it lasts that long.
const mostBeforeResuming = 100

// turnsTimed is how many turns are played after each start.
const turnsTimed = 12

var escapes = regexp.MustCompile(`\x1b(\[[0-9;?]*[a-zA-Z]|\(B)`)

// peer is a game, and how to drive it.
type peer struct {
	name, program string
	args          []string
	// opening is what to type on the way to the first turn: each when its cue shows.
	opening [][2]string
	// ready shows once the first turn can be played.
	ready string
	turns []string
	// earlier is the lines of a run to resume.
	earlier []string

	startTimes, turnTimes, memory []float64
}

// sitting is a program on a pty, whose output is timed as it arrives.
type sitting struct {
	process  *exec.Cmd
	terminal *os.File
	arrivals chan arrival
	seen     []byte
}

type arrival struct {
	at    time.Time
	bytes []byte
}

func sit(b *testing.B, process *exec.Cmd, home string) *sitting {
	s := &sitting{process: process, arrivals: make(chan arrival, 1024)}
	s.process.Dir = home
	s.process.Env = []string{"TERM=xterm-256color", "COLORTERM=truecolor", "LANG=C.UTF-8", "HOME=" + home, "XDG_DATA_HOME=" + home,
		"GLOAM_CACHE=" + os.Getenv("GLOAM_CACHE"), "NETHACKOPTIONS=role:val,race:hum,gender:fem,align:law,!legacy,!news"}
	var err error
	if s.terminal, err = pty.StartWithSize(s.process, &pty.Winsize{Cols: 80, Rows: 24}); err != nil {
		b.Fatal(err)
	}
	go func() {
		defer close(s.arrivals)
		for {
			buffer := make([]byte, 16<<10)
			count, err := s.terminal.Read(buffer)
			if err != nil {
				return
			}
			s.arrivals <- arrival{time.Now(), buffer[:count]}
		}
	}()
	return s
}

// await returns when some words were shown.
func (s *sitting) await(b *testing.B, words string) time.Time {
	for timeout := time.After(10 * time.Second); ; {
		select {
		case next := <-s.arrivals:
			if s.seen = append(s.seen, next.bytes...); bytes.Contains(escapes.ReplaceAll(s.seen, nil), []byte(words)) {
				s.seen = nil
				return next.at
			}
		case <-timeout:
			b.Fatalf("%s never showed %q:\n%q", s.process.Path, words, s.seen)
		}
	}
}

// answer types something, and returns the time to the last byte of the answer.
func (s *sitting) answer(typed string) (took time.Duration) {
	sent := time.Now()
	fmt.Fprint(s.terminal, typed)
	for {
		select {
		case next, open := <-s.arrivals:
			if !open {
				return took
			}
			took = next.at.Sub(sent)
		case <-time.After(quiet):
			return took
		}
	}
}

func (s *sitting) peakMemory() float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.process.Process.Pid))
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	kibibytes, _ := strconv.Atoi(strings.Fields(rest + " 0")[0])
	return float64(kibibytes) / 1024
}

func (s *sitting) hangUp() {
	s.terminal.Close()
	late := time.AfterFunc(time.Second, func() { _ = s.process.Process.Kill() })
	defer late.Stop()
	_ = s.process.Wait()
}

func median(samples []float64) float64 { return slices.Sorted(slices.Values(samples))[len(samples)/2] }

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// buildGloam leaves a program that is read from the disk, as an installed one is. While the linker's
// own pages are in the cache, Linux may map them two mebibytes at a time, and counts all of those as used.
func buildGloam(b *testing.B) string {
	program := filepath.Join(b.TempDir(), "gloam")
	build := exec.Command("go", "build", "-o", program, ".")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if output, err := build.CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, output)
	}
	file, err := os.Open(program)
	if err == nil {
		err = errors.Join(file.Sync(), unix.Fadvise(int(file.Fd()), 0, 0, unix.FADV_DONTNEED), file.Close())
	}
	if err != nil {
		b.Fatal(err)
	}
	return program
}

// BenchmarkPeers times Gloam beside the classics that are installed, and reports
// medians: from exec to the first playable turn, and from a key to the answer's last
// byte. The games take turns, so that a busy spell on the machine slows them alike.
func BenchmarkPeers(b *testing.B) {
	gloam, lines := buildGloam(b), pacing(b)
	resumedAfter := min(mostBeforeResuming, len(lines)-turnsTimed)
	var steps []string
	for _, line := range lines {
		steps = append(steps, line+"\r")
	}
	peers := slices.DeleteFunc([]*peer{
		{name: "nethack", program: "/usr/games/nethack", args: []string{"-X", "-u"}, ready: "Dlvl", turns: []string{"h", "l"}},
		{name: "boohu", program: "/usr/games/boohu", opening: [][2]string{{"continue", " "}}, ready: "HP", turns: []string{"h", "l"}},
		{name: "new", program: gloam, args: []string{"play", "--quick", "--seed", "1"}, ready: "> ", turns: steps},
		{name: "resumed", program: gloam, args: []string{"play", "--quick"}, ready: "> ", earlier: lines[:resumedAfter], turns: steps[resumedAfter:]},
	}, func(p *peer) bool {
		_, err := os.Stat(p.program)
		return err != nil
	})
	for b.Loop() {
		for _, p := range peers {
			p.measure(b)
		}
	}
	b.ReportMetric(0, "ns/op")
	for _, p := range peers {
		b.ReportMetric(median(p.startTimes), p.name+"-start-ms")
		b.ReportMetric(median(p.turnTimes), p.name+"-turn-ms")
		b.ReportMetric(median(p.memory), p.name+"-MiB")
	}
}

// measure starts the game once, and plays some turns.
func (p *peer) measure(b *testing.B) {
	home, args := b.TempDir(), p.args
	if p.name == "nethack" {
		// NetHack keeps its games by the player's name, outside the home folder.
		args = append(slices.Clone(args), "gloam"+strconv.FormatInt(time.Now().UnixNano(), 36))
	}
	if p.earlier != nil {
		earlier := exec.Command(p.program, "play", "--quick", "--seed", "1", "--plain", "--saves", filepath.Join(home, "gloam"))
		if earlier.Stdin = strings.NewReader(strings.Join(p.earlier, "\n")); earlier.Run() != nil {
			b.Fatal("the run to resume could not be played")
		}
	}
	time.Sleep(quiet)
	began := time.Now()
	s := sit(b, exec.Command(p.program, args...), home)
	for _, step := range p.opening {
		s.await(b, step[0])
		fmt.Fprint(s.terminal, step[1])
	}
	p.startTimes = append(p.startTimes, milliseconds(s.await(b, p.ready).Sub(began)))
	s.answer("")
	if p.name == "nethack" {
		s.answer("\x1b\x1b")
	}
	for i := range turnsTimed {
		if took := s.answer(p.turns[i%len(p.turns)]); took > 0 {
			p.turnTimes = append(p.turnTimes, milliseconds(took))
		}
	}
	if p.memory = append(p.memory, s.peakMemory()); p.name == "nethack" {
		s.answer("\x1b#quit\ryq\x1b\x1b")
	}
	s.hangUp()
}
