package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"
)

func manualPage(t *testing.T, name string) string {
	t.Helper()
	page, err := os.ReadFile("../../docs/" + name + ".md")
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(page), "\r\n", "\n")
}

// inShell runs commands in a new home folder, which it returns, with this Gloam on the PATH.
func inShell(t *testing.T, commands string) (home string) {
	t.Helper()
	if _, err := exec.LookPath("bash"); err != nil || runtime.GOOS == "windows" {
		t.Skip("it needs bash")
	}
	shell := exec.Command("bash", "-exc", commands)
	shell.Dir = t.TempDir()
	shell.Env = append(os.Environ(), "HOME="+shell.Dir, "GLOAM_SAVES="+filepath.Join(shell.Dir, "saves"), "GLOAM_HALL=")
	if output, err := shell.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output[max(len(output)-2000, 0):])
	}
	return shell.Dir
}

// The bots play one run in place of many. Pages take seconds to export, so .ci/try-release runs those lines.
func TestTheManualsCommandsRun(t *testing.T) {
	const recorded, made = "printf 'wait\\nrecord best.replay\\n' | gloam play --quick\n", "gloam new my_campaign\n"
	command, many := regexp.MustCompile(`(?m)^(    )?(echo .*\| )?gloam .*\n`), regexp.MustCompile(`--(runs|careers) \d\d+`)
	isSlow := func(command string) bool { return regexp.MustCompile(`^[^#]*\.html`).MatchString(command) }
	for page, before := range map[string]string{
		"mods": "", "words": "", "saves": recorded, "json": "", "sim": made, "export": made, "puzzles": "", "lamplighters": "", "stories": "", "tutorial": "",
	} {
		t.Run(page, func(t *testing.T) {
			t.Parallel()
			commands := slices.DeleteFunc(command.FindAllString(manualPage(t, page), -1), isSlow)
			if len(commands) == 0 {
				t.Fatal("it has no commands")
			}
			inShell(t, before+many.ReplaceAllString(strings.Join(commands, ""), "--$1 1 --runs 1"))
		})
	}
}

// The browser is a script, which makes the page's move and then ends the Gloam that started it.
func TestTheManualsWindowTakesAMove(t *testing.T) {
	if _, err := exec.LookPath("curl"); err != nil {
		t.Skip("it needs curl")
	}
	page := manualPage(t, "window")
	move := regexp.MustCompile(`(?m)^    curl .*`).FindString(page)
	starts := regexp.MustCompile(`(?m)^    gloam .*`).FindAllString(page, -1)
	if move == "" || len(starts) == 0 {
		t.Fatal("it has no commands")
	}
	browser := "cat >browser <<'END'\nADDRESS=$1\n" + move + " >state\nkill $PPID\nEND\nexport BROWSER='sh browser' no_proxy=127.0.0.1\n"
	for _, start := range starts {
		inShell(t, browser+start+"\ngrep '\"sequence\":1' state")
	}
}

func TestTheManualsStepsForCompletion(t *testing.T) {
	_, steps, _ := strings.Cut(manualPage(t, "install"), "```sh\n# bash")
	steps, _, _ = strings.Cut(steps, "```")
	home := inShell(t, "#"+steps)
	for _, file := range []string{".local/share/bash-completion/completions/gloam", ".zshrc", ".config/fish/completions/gloam.fish"} {
		if script, err := os.ReadFile(filepath.Join(home, file)); !strings.Contains(string(script), "gloam") {
			t.Errorf("%s: %v", file, err)
		}
	}
}

func TestTheManualListsTheCommandsAndTheirFlags(t *testing.T) {
	page, root := manualPage(t, "command-line"), newRoot()
	shared := regexp.MustCompile("(?m)^\\| `--(\\w+)[ A-Z]*` \\| (`play`.*?) \\|").FindAllStringSubmatch(page, -1)
	if len(shared) == 0 {
		t.Error("it has no table of shared flags")
	}
	for _, command := range root.Commands() {
		name := command.Name()
		if !strings.Contains(page, "\n    gloam "+name+" ") {
			t.Errorf("it lacks the command %s", name)
		}
		for _, row := range shared {
			// The --mod of new is another flag of the same name.
			flag := command.Flags().Lookup(row[1])
			takes := flag != nil && !flag.Hidden && name != "new"
			if listed := slices.Contains(strings.Split(row[2], ", "), "`"+name+"`"); listed != takes {
				t.Errorf("%s --%s: listed %v, taken %v", name, row[1], listed, takes)
			}
		}
	}
	root.Flags().VisitAll(func(flag *pflag.Flag) {
		if !regexp.MustCompile("`--" + flag.Name + "[` ]").MatchString(page) {
			t.Errorf("it lacks --%s of play", flag.Name)
		}
	})
}

func TestEachStartInTheReadmeMakesSomethingSound(t *testing.T) {
	starts := regexp.MustCompile("`(gloam new (\\w+)[^`]*)`").FindAllStringSubmatch(manualPage(t, "../README"), -1)
	if len(starts) < 4 {
		t.Fatalf("it has only %q", starts)
	}
	for _, start := range starts {
		inShell(t, start[1]+"\ngloam check "+start[2])
	}
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	link, heading := regexp.MustCompile(`\]\(([^)#:]*)(?:#([^)]*))?\)`), regexp.MustCompile(`(?m)^#+ (.*)$`)
	anchor := strings.NewReplacer(" ", "-", ",", "", ".", "", "`", "", "'", "", ":", "")
	pages, _ := filepath.Glob("../../docs/*.md")
	for _, page := range append(pages, "../../README.md") {
		text, _ := os.ReadFile(page)
		for _, found := range link.FindAllStringSubmatch(string(text), -1) {
			target := page
			if found[1] != "" {
				target = filepath.Join(filepath.Dir(page), found[1])
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
			}
			there, _ := os.ReadFile(target)
			if found[2] != "" && !slices.ContainsFunc(heading.FindAllStringSubmatch(string(there), -1), func(h []string) bool {
				return anchor.Replace(strings.ToLower(strings.TrimSpace(h[1]))) == found[2]
			}) {
				t.Errorf("%s: %s has no heading %q", page, target, found[2])
			}
		}
	}
}
