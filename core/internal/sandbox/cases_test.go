package sandbox

import (
	"os"
	"strings"
	"testing"
)

// newTestVM returns a VM that prints into the builder, and that a busy machine cannot time out.
func newTestVM(options Options) (*VM, *strings.Builder) {
	printed := &strings.Builder{}
	options.Print = func(line string) { printed.WriteString(line + "\n") }
	vm := New(options)
	vm.counting = true
	return vm, printed
}

func runIn(vm *VM, source string) error {
	chunk, err := Compile("test.lua", source)
	if err != nil {
		return err
	}
	return vm.Run(chunk)
}

// outcome returns what a program prints, with tabs as spaces, and then its error.
func outcome(source string) string {
	return outcomeOf(func(vm *VM) error { return runIn(vm, source) })
}

func outcomeOf(run func(*VM) error) string {
	vm, printed := newTestVM(Options{})
	if err := run(vm); err != nil {
		printed.WriteString("error: " + err.Error())
	}
	return strings.ReplaceAll(strings.TrimSuffix(printed.String(), "\n"), "\t", " ")
}

func TestSharedCases(t *testing.T) {
	table, err := os.ReadFile("../../../../shared/samples/lua-cases.tsv")
	if err != nil {
		t.Skip("the shared samples are absent")
	}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		cells := strings.Split(row, "\t")
		if got := outcome(cells[1]); got != cells[2] {
			t.Errorf("%s: got %q, want %q", cells[0], got, cells[2])
		}
	}
}
