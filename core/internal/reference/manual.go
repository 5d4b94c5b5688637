package reference

import (
	"fmt"
	"reflect"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/script"
	"gloam/core/internal/text"
)

const introduction = `# Lua reference

Every declaration, field and method that a campaign can use. [Authoring](authoring.md) explains how they fit together,
and [the Lua page](lua.md) what the language itself offers. This page is generated from the loader's own tables by
` + "`go test ./core/internal/reference -update`" + `.

A declaration is ` + "`kind \"id\" { \"text\", field = value }`" + `. In the tables, ` + "`[1]` and `[2]`" + ` are the leading values, which have no name.
Every field is optional unless ` + "`gloam check`" + ` asks for it. Besides the declarations there are two globals: ` + "`require \"file\"`" + `
runs another Lua file of the campaign, and ` + "`read \"file.txt\"`" + ` returns a text file. Both work only while the campaign loads.
` + "`messages { id = \"text\" }` and `vocabulary { id = { \"pattern\" } }`" + ` take no id, and replace the engine's own [words](words.md).
` + "`amend.KIND \"id\" { ... }`" + ` changes a declaration of an earlier [layer](mods.md#writing-one), or of its own, and keeps what is there.
`

// Manual returns the reference, in Markdown.
func Manual() string {
	var out strings.Builder
	declarations, parts := shapes()
	out.WriteString(introduction)
	writeContents(&out, declarations, parts)
	writeVersions(&out)
	out.WriteString("\n## Values\n\n| Type | Forms |\n|---|---|\n")
	for _, value := range sortedSimples() {
		writeRow(&out, value.name, value.doc)
	}
	out.WriteString("\n## Declarations\n")
	for _, s := range declarations {
		writeShape(&out, s)
	}
	out.WriteString("\n## Shared tables\n")
	for _, s := range parts {
		writeShape(&out, s)
	}
	out.WriteString("\n## Context\n\nA hook's second argument, `c`. Each field is also a placeholder in text, as in `{thing}`. A verb gets each of its slots under the slot's name.\n\n")
	out.WriteString("| Field | Type | Where |\n|---|---|---|\n")
	for _, field := range Context() {
		writeRow(&out, code(field.Name), code(field.Type), prose(field.Where))
	}
	out.WriteString("\n## Objects\n\nCall a method with a colon. Text, `when` and the other hooks that may change nothing can read any field, but cannot assign one,\nroll dice, or call a method that is marked *changes*.\n")
	for _, class := range script.Classes() {
		writeClass(&out, class)
	}
	return out.String()
}

func writeContents(out *strings.Builder, declarations, parts []shape) {
	var kinds, tables, objects []string
	for _, s := range declarations {
		kinds = append(kinds, link(s.kind))
	}
	for _, s := range parts {
		tables = append(tables, link(s.name))
	}
	for _, class := range script.Classes() {
		objects = append(objects, fmt.Sprintf("[%s](#the-%s-object)", class.Name, strings.ToLower(class.Name)))
	}
	fmt.Fprintf(out, "\n- [Versions](#versions)\n- [Values](#values)\n- Declarations: %s\n- Shared tables: %s\n- [Context](#context)\n- Objects: %s\n",
		strings.Join(kinds, ", "), strings.Join(tables, ", "), strings.Join(objects, ", "))
}

func writeVersions(out *strings.Builder) {
	fmt.Fprintf(out, "\n## Versions\n\nA campaign's `api` is %d unless it says otherwise, and `gloam new` writes %d. Every field and method works under each, and\n"+
		"this table is all that differs. `gloam test`, `gloam sim` and `--dev` show the warnings; a player never sees them.\n\n"+
		"| What | Before | From `api` | It is |\n|---|---|---|---|\n", campaign.FirstAPI, campaign.API)
	for _, change := range campaign.Changes {
		writeRow(out, change.Subject, change.Before, fmt.Sprint(change.Since), change.From)
	}
}

func writeShape(out *strings.Builder, s shape) {
	title := s.kind
	if title == "" {
		title = s.name
	}
	fmt.Fprintf(out, "\n### %s\n\n%s", title, prose(s.doc))
	var included []string
	for _, name := range s.includes {
		included = append(included, link(name))
	}
	if len(included) > 0 {
		fmt.Fprintf(out, " It has the fields of %s%s", text.List(included, "and"), map[bool]string{true: ", and these.", false: "."}[len(s.own) > 0])
	}
	if out.WriteString("\n"); len(s.own) > 0 {
		out.WriteString("\n| Field | Type | Meaning |\n|---|---|---|\n")
	}
	for _, field := range s.own {
		switch name := code(field.Name); {
		case isPart(field):
			writeRow(out, code(field.Name+` "id" {}`), link(field.Name), prose(field.Doc()))
		case field.Name == "1" || field.Name == "2":
			writeRow(out, code("["+field.Name+"]"), typeWords(field), prose(field.Doc()))
		default:
			writeRow(out, name, typeWords(field), prose(field.Doc()))
		}
	}
}

func typeWords(field *script.Field) string {
	var kinds []string
	for _, kind := range field.Refs {
		if word, renamed := map[string]string{"var": "variable", "step": "event or step", "boost": "`armour`, `damage`"}[kind]; renamed {
			kind = word
		}
		kinds = append(kinds, kind)
	}
	named := strings.Join(kinds, ", ")
	words := notation{
		table: func(t reflect.Type) string { return link(t.Name()) }, simple: func(name string) string { return name },
		list:       func(item string) string { return "list of " + item },
		dictionary: func(item string) string { return "table of " + item },
	}.write(field.Type)
	switch low, high, bounded := field.Range(); {
	case field.Name == "when":
		return words + ", or a [condition](stories.md#conditions)"
	case bounded:
		return fmt.Sprintf("%d to %d", low, high)
	case len(field.Enum) > 0 && words == "string":
		return "`" + strings.Join(field.Enum, "`, `") + "`"
	case len(field.Enum) > 0:
		return words + ": `" + strings.Join(field.Enum, "`, `") + "`"
	case named != "" && words == "string":
		return "id: " + named
	case named != "" && field.Type.Kind() == reflect.Map:
		return words + ", by " + named
	case named != "":
		return words + ": " + named
	}
	return words
}

func writeClass(out *strings.Builder, class *script.Class) {
	fmt.Fprintf(out, "\n### The %s object\n\n%s\n", class.Name, prose(class.Doc))
	var fields, methods strings.Builder
	for _, member := range class.Members {
		doc := prose(member.Doc)
		switch {
		case member.Changes:
			doc += " *Changes.*"
		case member.Settable():
			doc += " *Assignable.*"
		}
		if member.IsMethod() {
			writeRow(&methods, code(member.Name+"("+member.Params+")"), code(member.Type), doc)
		} else {
			writeRow(&fields, code(member.Name), code(member.Type), doc)
		}
	}
	if fields.Len() > 0 {
		out.WriteString("\n| Field | Type | Meaning |\n|---|---|---|\n" + fields.String())
	}
	if methods.Len() > 0 {
		out.WriteString("\n| Method | Returns | Meaning |\n|---|---|---|\n" + methods.String())
	}
}

func writeRow(out *strings.Builder, cells ...string) {
	for _, cell := range cells {
		out.WriteString("| " + strings.ReplaceAll(cell, "|", `\|`) + " ")
	}
	out.WriteString("|\n")
}

func link(name string) string { return "[" + name + "](#" + strings.ToLower(name) + ")" }

func code(words string) string {
	if words == "" {
		return ""
	}
	return "`" + words + "`"
}

// prose keeps Markdown from reading a sentence's characters as markup.
func prose(sentence string) string {
	return strings.NewReplacer("*", `\*`, "<", `\<`).Replace(sentence)
}
