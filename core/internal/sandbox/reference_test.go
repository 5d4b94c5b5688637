package sandbox

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
)

var (
	record    = flag.Bool("record", false, "rewrite the answers in testdata/cases.tsv from lua5.1")
	firstSeed = flag.Int("seed", 1, "the first seed of generated programs")
	seedCount = flag.Int("programs", 150, "how many programs of each kind to generate")
)

// referenceOutcomes is outcome for each program, from one run of the real Lua 5.1.
func referenceOutcomes(t *testing.T, programs []string) []string {
	t.Helper()
	if _, err := exec.LookPath("lua5.1"); err != nil {
		t.Skip("lua5.1 is not installed")
	}
	const separator = "\n<end of program>\n"
	var driver bytes.Buffer
	fmt.Fprintf(&driver, `local function run(source)
		local chunk, problem = loadstring(source, "=test.lua")
		local ok = chunk
		if chunk then
			local globals = setmetatable({}, { __index = _G })
			ok, problem = pcall(setfenv(chunk, globals))
		end
		if not ok then print("error: " .. problem) end
		io.write(%q)
	end
	`, separator)
	for _, program := range programs {
		fmt.Fprintf(&driver, "run[=======[\n%s]=======]\n", program)
	}
	command := exec.Command("lua5.1", "-")
	command.Stdin, command.Stderr = &driver, os.Stderr
	output, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	outcomes := strings.Split(strings.ReplaceAll(string(output), "\t", " "), separator)[:len(programs)]
	for i := range outcomes {
		outcomes[i] = strings.TrimSuffix(outcomes[i], "\n")
	}
	return outcomes
}

const casesFile = "testdata/cases.tsv"

// readCases returns one-line programs, and what Lua 5.1 prints for each, with | between lines.
func readCases(t testing.TB) (programs, answers []string) {
	table, err := os.ReadFile(casesFile)
	if err != nil {
		t.Fatal(err)
	}
	for row := range strings.Lines(strings.ReplaceAll(string(table), "\r\n", "\n")) {
		program, answer, _ := strings.Cut(strings.TrimSuffix(row, "\n"), "\t")
		programs, answers = append(programs, program), append(answers, answer)
	}
	return programs, answers
}

func oneLine(text string) string { return strings.ReplaceAll(text, "\n", "|") }

func TestRecordedAnswersAreLua51s(t *testing.T) {
	programs, answers := readCases(t)
	var table strings.Builder
	for i, want := range referenceOutcomes(t, programs) {
		table.WriteString(programs[i] + "\t" + oneLine(want) + "\n")
		if !*record && oneLine(want) != answers[i] {
			t.Errorf("%s\nrecorded %q\nlua5.1   %q", programs[i], answers[i], want)
		}
	}
	if *record {
		if err := os.WriteFile(casesFile, []byte(table.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func TestRecordedCases(t *testing.T) {
	programs, answers := readCases(t)
	for i, program := range programs {
		if got := oneLine(outcome(program)); got != answers[i] {
			t.Errorf("%s\ngot  %q\nwant %q", program, got, answers[i])
		}
	}
}

func compareWithReference(t *testing.T, programs []string) {
	t.Helper()
	failures, stillborn := 0, 0
	for i, want := range referenceOutcomes(t, programs) {
		got := outcome(programs[i])
		stillborn += bit(strings.HasPrefix(want, "error: "))
		if got == want {
			continue
		}
		gotLines, wantLines := strings.Split(got+"\n(end)", "\n"), strings.Split(want+"\n(end)", "\n")
		line := 0
		for gotLines[line] == wantLines[line] {
			line++
		}
		t.Errorf("program %d, output line %d:\ngot  %q\nwant %q", *firstSeed+i, line+1, gotLines[line], wantLines[line])
		if testing.Verbose() {
			t.Log(programs[i])
		}
		if failures++; failures == 8 {
			t.FailNow()
		}
	}
	if stillborn > len(programs)/20 {
		t.Errorf("%d programs failed before printing anything, so they test little", stillborn)
	}
}

// Constructs at sizes where the instruction format runs out of bits.
func TestLargeProgramsMatchLua51(t *testing.T) {
	each := func(count int, format string) string {
		var text strings.Builder
		for i := range count {
			fmt.Fprintf(&text, format, i+1)
		}
		return text.String()
	}
	manyConstants := "local pad = {" + each(600, "k%[1]d = %[1]d.5,") + "}\n"
	programs := []string{
		"local t = {" + each(30000, "%d,") + "} print(#t, t[25550], t[25551], t[30000]) none()",
		manyConstants + "local o = {n = 7777} function o:add(k) return self.n + k end print(o:add(8888), o.n == 7777, pad.k600)",
		"local x = 900 if x == 0 then " + each(1000, "elseif x == %[1]d then print(%[1]d) ") + "end",
		"print(0" + each(5000, "+%d") + ")",
		"print(''" + each(150, " .. %d") + ")",
		each(195, "local v%[1]d = %[1]d ") + "print(v1 + v195)",
		"print(select('#', " + each(240, "%d,") + "0))",
	}
	for _, count := range []int{49, 50, 51, 100} {
		items := "local function f() return 'a', 'b' end local t = {" + each(count, "%d,")
		programs = append(programs, items+"f()} print(#t, t[50], t[#t])", items+"x = f()} print(#t, t.x)", items+"f(), x = 1} print(#t)")
	}
	compareWithReference(t, programs)
}
