package vocabulary

import (
	"reflect"
	"regexp"
	"testing"
)

func TestEveryMeaningHasWords(t *testing.T) {
	fields := reflect.ValueOf(*Standard())
	for i := range fields.NumField() {
		if name := fields.Type().Field(i).Name; fields.Field(i).IsZero() && name != "Base" && name != "Verbs" {
			t.Errorf("no file fills %s", fields.Type().Field(i).Name)
		}
	}
}

func TestIDsAreFitToBeLuaKeys(t *testing.T) {
	name := regexp.MustCompile(`^[a-z_]+$`)
	reserved := regexp.MustCompile(`^(and|break|do|else|elseif|end|false|for|function|goto|if|in|local|nil|not|or|repeat|return|then|true|until|while)$`)
	for id := range Standard().patterns {
		if !name.MatchString(id) || reserved.MatchString(id) {
			t.Errorf("%q cannot stand bare before an =", id)
		}
	}
}
