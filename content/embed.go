// Package content embeds the maps, pictures and long texts of the built-in
// campaigns, a folder each.
package content

import "embed"

// Files holds every folder.
//
//go:embed *
var Files embed.FS
