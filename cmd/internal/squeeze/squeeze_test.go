package squeeze

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestThePagesScriptUndoesIt(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil {
		t.Skip("node is not on PATH")
	}
	random := rand.New(rand.NewPCG(1, 2))
	parts := []string{"\x00", "\r", "<", "</script>", beforeReturnAddress, "\x0d\x1a\x34\x68\xd0\xa1\x43", strings.Repeat("ab", 300)}
	type sample struct {
		Data         []byte
		Text, Packed string
	}
	var samples []sample
	for size := range 300 {
		data := []byte{}
		for len(data) < size*size*size/100+size {
			if data = append(data, byte(random.Uint())); random.IntN(3) == 0 {
				data = append(data, parts[random.IntN(len(parts)-min(1, 100/(size+1)))]...)
			} else if from := random.IntN(len(data)); random.IntN(9) == 0 {
				data = append(data, data[from:min(from+40, len(data))]...)
			}
		}
		if size > 60 && size%60 != 59 {
			continue
		}
		text := Text(data)
		if !utf8.Valid(text) || bytes.ContainsAny(text, "\x00\r<") {
			t.Fatalf("%q is written as %q", data, text)
		}
		samples = append(samples, sample{data, string(text), string(Text(Squeeze(data)))})
	}
	script, err := os.ReadFile("../web/export/unpack.js")
	if err != nil {
		t.Fatal(err)
	}
	node := exec.Command("node", "-e", string(script)+`(async () => {
		let alike = 0;
		for (const { Data, Text, Packed } of JSON.parse(require("fs").readFileSync(0))) {
			const data = Buffer.from(Data, "base64");
			alike += data.equals(bytesOf(Text)) && data.equals(await unsqueeze(bytesOf(Packed)));
		}
		console.log(alike);
	})()`)
	input, _ := json.Marshal(samples)
	node.Stdin = bytes.NewReader(input)
	var alike int
	if said, err := node.CombinedOutput(); err != nil || json.Unmarshal(said, &alike) != nil || alike != len(samples) {
		t.Errorf("of %d samples, this many came back whole: %s %v", len(samples), said, err)
	}
}

func TestJoinData(t *testing.T) {
	const start, end = "\x00asm\x01\x00\x00\x00\x01\x01\x00", "\x00\x02\x01n"
	module := start + "\x0b\x0e\x02\x00\x41\x04\x0b\x02bc\x00\x41\x01\x0b\x01a" + end
	if joined := string(JoinData([]byte(module))); joined != start+"\x0b\x0c\x01\x00\x41\x00\x0b\x06\x00a\x00\x00bc"+end {
		t.Errorf("it is %q", joined)
	}
	for size := range len(module) - len(end) {
		if joined := string(JoinData([]byte(module[:size]))); joined != module[:size] {
			t.Errorf("a module that is cut short became %q", joined)
		}
	}
}
