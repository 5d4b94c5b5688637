package campaign

import (
	"fmt"
	"strings"

	"gloam/core/internal/text"
	"gloam/core/view"
)

// namedColors pairs each name with its value.
var namedColors = [...]struct {
	name  string
	value view.Color
}{
	{"black", 0x101014}, {"grey", 0x8c8c94}, {"gray", 0x8c8c94}, {"white", 0xeeeae0}, {"red", 0xd8402f},
	{"orange", 0xee8a30}, {"amber", 0xffbf58}, {"yellow", 0xf0dc58}, {"gold", 0xd8b040}, {"green", 0x62b850},
	{"teal", 0x38a898}, {"cyan", 0x68d0e0}, {"blue", 0x5080e0}, {"purple", 0x9868d8}, {"magenta", 0xd860c0},
	{"pink", 0xf098a8}, {"brown", 0x98683c},
}

// ColorNames lists the colours that have names.
func ColorNames() []string {
	names := make([]string, len(namedColors))
	for i, named := range namedColors {
		names[i] = named.name
	}
	return names
}

// ParseColor reads a colour's name, "#rgb" or "#rrggbb".
func ParseColor(given string) (color view.Color, err error) {
	for _, named := range namedColors {
		if named.name == given {
			return named.value, nil
		}
	}
	long := given
	if len(given) == 4 && given[0] == '#' {
		long = string([]byte{'#', given[1], given[1], given[2], given[2], given[3], given[3]})
	}
	if color.UnmarshalText([]byte(long)) != nil {
		return 0, fmt.Errorf("%q is not a colour%s: use #rrggbb, or %s", given, text.Hint(given, ColorNames()), strings.Join(ColorNames(), ", "))
	}
	return color, nil
}
