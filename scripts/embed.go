// Package scripts embeds the Lua of the built-in campaigns, a folder each, and
// the standard definitions in std.
package scripts

import "embed"

// Files holds every folder.
//
//go:embed *
var Files embed.FS
