//go:build !js

package web

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"gloam/cmd/internal/squeeze"
	"gloam/cmd/internal/words"
	"gloam/core"
)

// Export makes one page that plays a campaign by itself, or with the zero Packed all the built-in ones.
// hall, if set, is the address of the hall that ranks its daily runs.
func (e *Engine) Export(campaign core.Packed, hall string) ([]byte, error) {
	game := settings{ID: campaign.ID, Title: campaign.Title, BuiltIn: campaign.BuiltIn, Hall: hall}
	if game.BuiltIn {
		campaign.Zip = nil
	}
	options, err := optionsOf(game, campaign.Zip, &memory{files: map[string][]byte{}})
	if err != nil {
		return nil, err
	}
	options.Title = true
	session, err := core.Open(options)
	if err != nil {
		return nil, err
	}
	defer session.Close()
	first, say := session.View(), words.From(session)
	game.Title = first.Title

	modules := importMap()
	const start = `import "main.js";`
	policy := "default-src 'none'; script-src " + hashOf(modules) + hashOf(start) + "data: 'wasm-unsafe-eval'; worker-src blob:; " +
		"style-src 'unsafe-inline'; img-src data:; connect-src http: https:; base-uri 'none'; form-action 'none'"
	picture := `<img class="lantern" src="` + svgAddress("lantern.svg") + `" alt="">`
	if image := imagesOf(&first)[""]; image != "" {
		picture = `<img src="` + image + `" alt="">`
	}
	blurb := html.EscapeString(strings.Join(first.Text, " "))
	// Both JSON and squeeze.Text write a < in another way, so no text can end its script element.
	described, _ := json.Marshal(game)
	worker, _ := json.Marshal(string(e.glue) + embedded("export/unpack.js") + embedded("export/worker.js"))
	return []byte(strings.NewReplacer(
		`<html lang="en">`, `<html lang="`+html.EscapeString(say("window_language"))+`">`,
		"<title>Gloam</title>", `<meta http-equiv="Content-Security-Policy" content="`+policy+`"><title>`+html.EscapeString(game.Title)+
			`</title><meta name="description" content="`+blurb+`">`,
		`"lantern.svg"`, `"`+svgAddress("lantern.svg")+`"`,
		`<script type="module" src="main.js"></script>`, "<style>"+embedded("export/cover.css")+"</style>",
		`<h1 id="title">Gloam</h1>`, `<h1 id="title">`+html.EscapeString(game.Title)+"</h1>",
		"<noscript></noscript>", "",
		`<div id="ahead">`, fmt.Sprintf(`<div id="cover">%s<h2>%s</h2><p>%s</p><p id="waiting" role="status" data-failed="%s">%s</p><noscript>%s</noscript></div><div id="ahead">`,
			picture, html.EscapeString(game.Title), blurb, html.EscapeString(say("page_cannot_start")), html.EscapeString(say("page_loading")), html.EscapeString(say("page_needs_script"))),
		"</body>", dataElement("settings", described)+dataElement("worker", worker)+dataElement("campaign", squeeze.Text(campaign.Zip))+dataElement("engine", e.text())+
			`<script type="importmap">`+modules+`</script><script type="module">`+start+"</script></body>",
	).Replace(styledIndex())), nil
}

// styledIndex is the page with its style sheets inside.
func styledIndex() string {
	link := regexp.MustCompile(`<link rel="stylesheet" href="(.*)">`)
	return link.ReplaceAllStringFunc(embedded("page/index.html"), func(tag string) string {
		return "<style>" + strings.Replace(embedded("page/"+link.FindStringSubmatch(tag)[1]), "roofs.svg", svgAddress("roofs.svg"), 1) + "</style>"
	})
}

func dataElement(name string, text []byte) string {
	return `<script type="text/plain" id="exported-` + name + `">` + string(text) + "</script>\n"
}

// embedded reads one of the page's files. A checkout on Windows may have given it other line ends.
func embedded(name string) string {
	data, _ := files.ReadFile(name)
	return string(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")))
}

func svgAddress(name string) string {
	return "data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString([]byte(embedded("page/"+name)))
}

func hashOf(script string) string {
	sum := sha256.Sum256([]byte(script))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "' "
}

// importMap holds the page's modules as data addresses, under their bare names, with the worker's end in place of the server's.
func importMap() string {
	relative := regexp.MustCompile(`(?m)^(import (?:.* from )?")(?:\./|\.\./page/)`)
	comment := regexp.MustCompile(`(?m)^ *(//.*|/\*\*([^*]|\*[^/])*\*/)\n`)
	names, _ := fs.Glob(files, "page/*.js")
	imports := map[string]string{}
	for _, name := range slices.Concat(names, []string{"export/end.js", "export/storage.js"}) {
		source := comment.ReplaceAllString(relative.ReplaceAllString(embedded(name), "$1"), "")
		imports[path.Base(name)] = "data:text/javascript;base64," + base64.StdEncoding.EncodeToString([]byte(source))
	}
	data, _ := json.Marshal(map[string]any{"imports": imports})
	return string(data)
}
