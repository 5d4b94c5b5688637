package script

import (
	lua "github.com/yuin/gopher-lua"

	"gloam/core/internal/campaign"
	"gloam/core/internal/sandbox"
)

// callJoined calls a hook and those that it amends. If they come first, it gets their answer as a third argument.
func (r *Runtime) callJoined(hook *campaign.Func, first, second lua.LValue) (lua.LValue, error) {
	if hook.Earlier == nil || hook.Joining == campaign.LaterFirst {
		answer, err := r.vm.Call(r.function(hook), first, second)
		if hook.Earlier == nil || err != nil || lua.LVAsBool(answer) {
			return answer, err
		}
		return r.callJoined(hook.Earlier, first, second)
	}
	earlier, err := r.callJoined(hook.Earlier, first, second)
	if err != nil || hook.Joining == campaign.BothHold && lua.LVIsFalse(earlier) {
		return earlier, err
	}
	later, err := r.vm.Call(r.function(hook), first, second, earlier)
	switch {
	case err != nil || hook.Joining == campaign.BothHold:
	case lua.LVIsFalse(later):
		return earlier, nil
	case hook.Joining == campaign.BothListed:
		return r.listOfBoth(earlier, later), nil
	}
	return later, err
}

// listOfBoth joins two answers, each a list or one value.
func (r *Runtime) listOfBoth(answers ...lua.LValue) *lua.LTable {
	both := r.vm.NewRecord(0)
	for _, answer := range answers {
		if list, isList := answer.(*lua.LTable); isList {
			sandbox.Each(list, func(_, value lua.LValue) { both.Append(value) })
		} else if lua.LVAsBool(answer) {
			both.Append(answer)
		}
	}
	r.vm.ChargeTable(both.Len())
	return both
}
