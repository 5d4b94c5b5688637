package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"gloam/cmd/gloam-hall/internal/book"
	"gloam/core"
	_ "gloam/core/fixedseed"
	"gloam/core/hall"
)

func program(t *testing.T, args ...string) *exec.Cmd {
	command := exec.CommandContext(t.Context(), must(os.Executable())(t), args...)
	command.Env = append(os.Environ(), asProgram+"=1", "GLOAM_HALL_DATABASE=")
	return command
}

// operate runs a command that ends by itself.
func operate(t *testing.T, status int, args ...string) string {
	t.Helper()
	command := program(t, args...)
	output, _ := command.CombinedOutput()
	want(t, fmt.Sprintf("the status of %q, which said %q", args, output), command.ProcessState.ExitCode(), status)
	return string(output)
}

// start returns the address that a server prints.
func start(t *testing.T, command *exec.Cmd) string {
	// The program goes by the real clock, and its day must not change under a test.
	if left := time.Until(time.Now().Truncate(24 * time.Hour).Add(24 * time.Hour)); left < 30*time.Second {
		time.Sleep(left)
	}
	out, log := must(command.StdoutPipe())(t), new(lockedBuffer)
	command.Stderr = log
	must(0, command.Start())(t)
	t.Cleanup(func() { _ = command.Wait() })
	address, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatal("the hall did not start:", log)
	}
	return strings.TrimSpace(address)
}

func serving(t *testing.T, database, listen string) *exec.Cmd {
	return program(t, "serve", "--listen", listen, "--database", database, "--campaign", tally, "--rate", "0")
}

func TestItStartsWithNoSetUp(t *testing.T) {
	command := program(t, "serve", "--listen", ":0")
	command.Dir = t.TempDir()
	address := start(t, command)
	wantIn(t, address, "http://127.0.0.1:")
	must(os.Stat(filepath.Join(command.Dir, usualDatabase)))(t)
	for _, campaign := range []string{"lamplighters", "puzzles"} {
		ann := newPlayer(t, address, "Ann of "+campaign)
		ann.Campaign, ann.Quick = campaign, true
		_, said := ann.play("retire", "yes")
		wantIn(t, said, "this is the try that is ranked")
		wantIn(t, strings.Join(must(ann.Standings(address, campaign, ""))(t).Lines, "\n"), "* 1.")
	}
	wantIn(t, fmt.Sprint(command.Stderr), string(filepath.Separator)+usualDatabase)
	want(t, "its games", len(must(client(t, address).Boards(t.Context()))(t)), 3)
}

func TestMistakesAreExplained(t *testing.T) {
	missing, text := filepath.Join(t.TempDir(), "missing.db"), filepath.Join(t.TempDir(), "notes.txt")
	must(0, os.WriteFile(text, bytes.Repeat([]byte("not a database\n"), 100), 0o644))(t)
	wantIn(t, operate(t, 2, "serve", "--verifications", "0"), "at least 1")
	wantIn(t, operate(t, 1, "serve", "--listen", "0", "--database", "mysql://x"), "a file or postgres://")
	wantIn(t, operate(t, 1, "serve", "--listen", "0", "--database", text), "notes.txt", "not a database")
	wantIn(t, operate(t, 1, "serve", "--listen", "0", "--database", newFile(t), "--campaign", "ratrace"), "has no daily run")
	wantIn(t, operate(t, 1, "serve", "--listen", "0", "--database", newFile(t), "--campaign", tally, "--campaign", tally), "give the one that you added another")
	wantIn(t, operate(t, 1, "backup", missing+".copy", "--database", missing), "there is no hall's database")
	wantIn(t, operate(t, 1, "backup", text, "--database", missing), "overwrites nothing")
	want(t, "files left behind", len(must(os.ReadDir(filepath.Dir(missing)))(t)), 0)
}

func TestAKillUnderLoadLosesNoAcknowledgedRun(t *testing.T) {
	eachDatabase(t, func(t *testing.T, database string) {
		const players, killAfter = 48, 12
		doomed := serving(t, database, "0")
		address, sessions := start(t, doomed), make([]*core.Session, players)
		everybody := make([]player, players)
		for i := range players {
			everybody[i] = newPlayer(t, address, fmt.Sprint("p", i))
			sessions[i] = must(core.Open(everybody[i].Options))(t)
		}
		day := sessions[0].View().Daily.Day
		acknowledged, next := make(chan string, players), make(chan int, players)
		for i := range players {
			next <- i
		}
		close(next)
		var playing sync.WaitGroup
		for range 8 {
			playing.Go(func() {
				for i := range next {
					if sessions[i].Do(core.Input{Line: "stop"}).Daily.Rank > 0 {
						acknowledged <- everybody[i].Name
					}
					if sessions[i].Close(); len(acknowledged) >= killAfter {
						_ = doomed.Process.Kill()
					}
				}
			})
		}
		playing.Wait()
		close(acknowledged)
		if len(acknowledged) < killAfter || len(acknowledged) == players {
			t.Fatalf("%d runs were acknowledged, so the kill did not come under load", len(acknowledged))
		}
		_ = doomed.Wait()

		start(t, serving(t, database, strings.TrimPrefix(address, "http://")))
		kept := standing(table(t, address, "tally", day))
		for name := range acknowledged {
			wantIn(t, kept, " "+name+" ")
		}
		for _, p := range everybody {
			must(p.Standings(address, "tally", day))(t)
		}
		whole := table(t, address, "tally", day)
		want(t, "the entries, once the outboxes are empty", [2]int{whole.Total, len(whole.Entries)}, [2]int{players, players})
	})
}

func TestServersThatStartTogetherShareADatabase(t *testing.T) {
	database, opened := newSchema(t), make(chan error)
	for range 3 {
		go func() {
			b, err := book.Open(t.Context(), database)
			if err == nil {
				err = b.Close()
			}
			opened <- err
		}()
	}
	for range 3 {
		want(t, "the error", <-opened, nil)
	}
}

func TestALaterSchemaIsLeftAlone(t *testing.T) {
	eachDatabase(t, func(t *testing.T, database string) {
		must(book.Open(t.Context(), database))(t).Close()
		must(direct(t, database).Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, true)`))(t)
		wantIn(t, reasonOf(book.Open(t.Context(), database)), "from a later gloam-hall")
	})
}

func TestAShutdownAnswersWhatIsUnderWay(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("there is no SIGTERM")
	}
	command := serving(t, newFile(t), "0")
	address := start(t, command)
	connection := must(net.Dial("tcp", strings.TrimPrefix(address, "http://")))(t)
	defer connection.Close()
	body, answers := must(json.Marshal(hall.Player{Name: "Ann", Secret: "a-secret-of-her-own"}))(t), bufio.NewReader(connection)
	fmt.Fprintf(connection, "POST /api/v1/players HTTP/1.1\r\nHost: hall\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n", len(body))
	want(t, "the first answer", must(http.ReadResponse(answers, nil))(t).StatusCode, http.StatusContinue)
	must(0, command.Process.Signal(syscall.SIGTERM))(t)
	for !strings.Contains(command.Stderr.(*lockedBuffer).String(), "closing") {
		runtime.Gosched()
	}
	must(io.Copy(connection, bytes.NewReader(body)))(t)
	want(t, "the last answer", must(http.ReadResponse(answers, nil))(t).StatusCode, http.StatusOK)
	want(t, "how it ends", command.Wait(), nil)
}

func TestRemovingANameOrARun(t *testing.T) {
	eachDatabase(t, func(t *testing.T, database string) {
		h := openHall(t, database, roomy, tally)
		rude := newPlayer(t, h.URL, "Rude")
		rude.count(9)
		rude.count(1)
		sent := h.intercept(t, func() { newPlayer(t, h.URL, "Ann").count(5) })
		receipt := must(client(t, h.URL).Submit(t.Context(), sent))(t)
		newPlayer(t, h.URL, "Bob").count(5)

		wantIn(t, operate(t, 0, "remove-name", "rude", "--database", database), "Runs removed: 2")
		want(t, "the table", standing(table(t, h.URL, "tally", "")), "1 Ann 105; 2 Bob 105")
		rude.Name = ""
		_, said := rude.play()
		wantIn(t, said, "has removed that name", "Under what name")

		operate(t, 0, "remove-run", receipt.Run, "--database", database)
		want(t, "sending it again", reasonOf(client(t, h.URL).Submit(t.Context(), sent)), "run_removed")
		want(t, "the table", standing(table(t, h.URL, "tally", hall.AllTime)), "1 Bob 105")
		wantIn(t, operate(t, 1, "remove-run", receipt.Run, "--database", database), "there is no run")
		wantIn(t, operate(t, 1, "remove-name", "Zed", "--database", database), "nobody has the name")
	})
}

func TestABackupRestoresAll(t *testing.T) {
	for kind, fresh := range databases {
		t.Run(kind, func(t *testing.T) {
			database, backup, restored := fresh(t), newFile(t), fresh(t)
			h := openHall(t, database, roomy, tally)
			newPlayer(t, h.URL, "Ann").count(1)
			sent := h.intercept(t, func() { newPlayer(t, h.URL, "Bob").count(2) })
			operate(t, 0, "backup", backup, "--database", database)
			wantIn(t, operate(t, 1, "restore", backup, "--database", database), "has players already", "--database")
			operate(t, 0, "restore", backup, "--database", restored)

			again := openHall(t, restored, roomy, tally)
			want(t, "the rank of a run that was under way", must(client(t, again.URL).Submit(t.Context(), sent))(t).Rank, 1)
			again.now.Store(new(noon.AddDate(0, 0, 2)))
			status, replay := get(t, again.URL+"/api/v1/runs/"+table(t, again.URL, "tally", hall.AllTime).Entries[1].Run+"/replay")
			wantIn(t, fmt.Sprint(status, replay), "200", `"what":"more"`)

			var tables string
			must(0, direct(t, backup).QueryRow(`SELECT group_concat(name) FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'goose%' AND name NOT LIKE 'sqlite%'`).Scan(&tables))(t)
			for name := range strings.SplitSeq(tables, ",") {
				rows := 0
				must(0, direct(t, backup).QueryRow(`SELECT count(*) FROM `+name).Scan(&rows))(t)
				want(t, "the backup has some "+name, rows > 0, true)
			}
		})
	}
}

func TestTheGameCarriesNoDatabase(t *testing.T) {
	for _, build := range []struct{ target, system, processor, without string }{
		{"gloam/cmd/gloam", runtime.GOOS, runtime.GOARCH, "database/sql"}, {"gloam/core", "js", "wasm", "net/http"},
	} {
		list := exec.Command("go", "list", "-deps", build.target)
		list.Env = append(os.Environ(), "GOOS="+build.system, "GOARCH="+build.processor)
		imported := string(must(list.Output())(t))
		wantIn(t, imported, "\ngloam/core/hall\n")
		want(t, build.target+" imports "+build.without, strings.Contains(imported, "\n"+build.without+"\n"), false)
	}
}
