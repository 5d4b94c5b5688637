package reference

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/script"
)

// Stubs returns the API as annotations for the Lua language server.
func Stubs() string {
	var out strings.Builder
	out.WriteString("---@meta\n-- Gloam's Lua API, for the Lua language server. It is generated, and no campaign runs it.\n-- luacheck: ignore\n\n")
	for _, value := range sortedSimples() {
		fmt.Fprintf(&out, "---%s\n---@alias %s %s\n\n", value.doc, value.name, value.stub)
	}
	out.WriteString("---A generator or a puzzle's round.\n---@alias Maker fun(rng: Rng, params: table<string, any>): any\n\n")
	out.WriteString("---A choice or a step.\n---@class Part\n\n---The second argument of a hook.\n---@class Context\n")
	for _, field := range Context() {
		fmt.Fprintf(&out, "---@field %s %s # %s\n", field.Name, field.Type, field.Where)
	}
	out.WriteString("---@field [string] any # A verb's other slots.\n")
	for _, class := range script.Classes() {
		stubClass(&out, class)
	}
	declarations, parts := shapes()
	for _, s := range slices.Concat(parts, declarations) {
		stubShape(&out, s)
	}
	stubAmend(&out, declarations)
	out.WriteString("\n---Replaces the engine's messages, by the ids that `gloam messages` lists. false says nothing.\n---@param texts table<string, string|false|table>\nfunction messages(texts) end\n")
	out.WriteString("\n---Replaces the patterns of built-in commands, and the parser's small words.\n---@param words table<string, string|table>\nfunction vocabulary(words) end\n")
	out.WriteString("\n---Returns a text file of the campaign. It works only while the campaign loads.\n---@param name string\n---@return string\nfunction read(name) end\n")
	return out.String()
}

func stubAmend(out *strings.Builder, declarations []shape) {
	out.WriteString("\n---Changes a declaration, and keeps what is there.\n---@class Amend\n")
	for _, s := range declarations {
		switch s.kind {
		case "mod", "choice", "step":
		case "campaign":
			fmt.Fprintf(out, "---@field campaign fun(amendment: %s|string): fun(amendment: %[1]s)\n", s.name)
		default:
			fmt.Fprintf(out, "---@field %s fun(id: string): fun(amendment: %s)\n", s.kind, s.name)
		}
	}
	out.WriteString("amend = {}\n")
}

func stubClass(out *strings.Builder, class *script.Class) {
	fmt.Fprintf(out, "\n---%s\n---@class %s\n", class.Doc, class.Name)
	for _, member := range class.Members {
		if !member.IsMethod() {
			fmt.Fprintf(out, "---@field %s %s # %s\n", member.Name, member.Type, member.Doc)
		}
	}
	fmt.Fprintf(out, "local %s = {}\n", class.Name)
	for _, member := range class.Members {
		if !member.IsMethod() {
			continue
		}
		fmt.Fprintf(out, "\n---%s\n", member.Doc)
		var names []string
		for _, param := range splitParams(member.Params) {
			name, kind, _ := strings.Cut(param, ": ")
			names = append(names, strings.TrimSuffix(name, "?"))
			fmt.Fprintf(out, "---@param %s %s\n", name, kind)
		}
		if member.Type != "" {
			fmt.Fprintf(out, "---@return %s\n", member.Type)
		}
		fmt.Fprintf(out, "function %s:%s(%s) end\n", class.Name, member.Name, strings.Join(names, ", "))
	}
}

// splitParams splits at the commas that are not inside a type.
func splitParams(params string) (all []string) {
	depth := 0
	for _, param := range strings.FieldsFunc(params, func(r rune) bool {
		if strings.ContainsRune("{<(", r) {
			depth++
		} else if strings.ContainsRune("}>)", r) {
			depth--
		}
		return r == ',' && depth == 0
	}) {
		all = append(all, strings.TrimSpace(param))
	}
	return all
}

func stubShape(out *strings.Builder, s shape) {
	fmt.Fprintf(out, "\n---%s\n---@class %s", s.doc, s.name)
	if len(s.includes) > 0 {
		out.WriteString(": " + strings.Join(s.includes, ", "))
	}
	if out.WriteString("\n"); s.kind == "event" || s.kind == "step" {
		out.WriteString("---@field [1] Text|Part|nil # What the player is told.\n")
	}
	for _, field := range s.own {
		switch kind := stubType(field); field.Name {
		case "step":
		case "choice":
			out.WriteString("---@field [integer] Part|Text|nil # Its choices, and an event's steps.\n")
		case "...":
			fmt.Fprintf(out, "---@field [integer|string] any # %s\n", field.Doc())
		case "1", "2":
			fmt.Fprintf(out, "---@field [%s] %s|nil # %s\n", field.Name, kind, field.Doc())
		default:
			fmt.Fprintf(out, "---@field %s? %s # %s\n", field.Name, kind, field.Doc())
		}
	}
	if s.kind == "" {
		return
	}
	returns := ""
	if s.kind == "choice" || s.kind == "step" {
		returns = ": Part"
	}
	fmt.Fprintf(out, "\n---%s\n---@param id string\n---@return fun(declaration: %s)%s\n", s.doc, s.name, returns)
	if s.kind == "choice" {
		fmt.Fprintf(out, "---@overload fun(declaration: %s): Part\n", s.name)
	}
	fmt.Fprintf(out, "function %s(id) end\n", s.kind)
}

func stubType(field *script.Field) string {
	switch words := strings.Join(quoted(field.Enum), "|"); {
	case field.Name == "when":
		return "Hook|string"
	case field.Name == "round":
		return "Maker"
	case field.Name == "seed" || field.Name == "version":
		return "string|number"
	case field.Owner == reflect.TypeFor[campaign.Generator]() && field.Name == "1":
		return "string|Maker"
	case words != "" && field.Type.Kind() == reflect.Slice:
		return words + "|(" + words + ")[]"
	case words != "":
		return words
	}
	return notation{
		table: withShortForms, simple: func(name string) string { return name },
		list:       func(item string) string { return "(" + item + ")[]" },
		dictionary: func(item string) string { return "table<string, " + item + ">" },
	}.write(field.Type)
}

// withShortForms adds the values that the loader takes in place of a whole table.
func withShortForms(t reflect.Type) string {
	forms := t.Name()
	for _, field := range script.Fields(t) {
		switch field.Name {
		case "1", "...":
			forms += "|string"
		case "run":
			forms += "|Hook"
		}
	}
	switch t {
	case reflect.TypeFor[campaign.Generator]():
		forms += "|Maker"
	case reflect.TypeFor[campaign.Recruit](), reflect.TypeFor[campaign.Trap]():
		forms += "|true"
	}
	return forms + "|false"
}
