package sandbox

import (
	"math/rand/v2"
	"strings"
	"testing"
)

// A writer writes a random program from a grammar: in a template, $x stands for a choice among rules['x'].
type writer struct {
	*rand.Rand
	rules map[byte][]string
	depth int
}

// expand keeps to a rule's first few choices once it is deep, so those must not recurse far.
func (w *writer) expand(template string) string {
	const deep, shallowChoices = 5, 3
	var text strings.Builder
	for {
		before, after, found := strings.Cut(template, "$")
		if text.WriteString(before); !found {
			return text.String()
		}
		choices := w.rules[after[0]]
		if w.depth >= deep {
			choices = choices[:min(len(choices), shallowChoices)]
		}
		w.depth++
		text.WriteString(w.expand(choices[w.IntN(len(choices))]))
		w.depth--
		template = after[1:]
	}
}

func compareGenerated(t *testing.T, prelude, line string, lines int, rules map[byte][]string) {
	rules['$'] = []string{"\x01"}
	programs := make([]string, *seedCount)
	for i := range programs {
		w := &writer{Rand: rand.New(rand.NewPCG(uint64(*firstSeed+i), 0)), rules: rules}
		programs[i] = showPrelude + prelude + strings.ReplaceAll(w.expand(strings.Repeat(line+"\n", lines)), "\x01", "$")
	}
	compareWithReference(t, programs)
}

// show hides what differs on purpose: addresses, and the signs of NaN and zero.
const showPrelude = `local function show(...)
	local words = {}
	for i = 1, select("#", ...) do
		local v = select(i, ...)
		if type(v) == "table" or type(v) == "function" then v = type(v) elseif v ~= v then v = "nan" elseif v == 0 then v = 0 end
		words[i] = tostring(v)
	end
	print(table.concat(words, " "))
end
`

// Few names, declared again and again, so that scopes and closures collide.
func TestGeneratedProgramsMatchLua51(t *testing.T) {
	const prelude = `local a, b, c, x, y = 1, 2, 3, nil, "s"
		G, H = 4, false
		local t, kept = { 1, 2, 3, n = 5, inner = { n = 6 } }, {}
		local function pass(...) return ... end
		local function tail(n, ...) if n > 0 then return tail(n - 1, n, ...) end return pass(...) end
		local function none() end
		function t:get(k, ...) return self.n + k, ... end
		local function bump() G = G + 1 return G end
		local function keep(f) kept[#kept + 1] = f end
		local function upto(n) return function(_, i) if i < n then return i + 1, i * 2, "z" end end, nil, 0 end
		local meta = {}
		for _, event in ipairs { "add", "sub", "mul", "div", "mod", "pow", "concat", "lt", "le", "eq", "call" } do
			meta["__" .. event] = function(l, r) show(event, l, r) return #event end
		end
		meta.__unm = function() return 9 end
		meta.__index = function(_, k) return 8 end
		meta.__newindex = function(_, k, v) show("set", k, v) end
		local m, m2 = setmetatable({}, meta), setmetatable({}, meta)
	`
	const line = `show(pcall(function(...)
$B end, $L))
$S
show(a, b, c, x, y, G, H, t[1], t[2], t[3], t.n, t.inner.n) for _, f in ipairs(kept) do show(pcall(f)) end`
	compareGenerated(t, prelude, line, 5, map[byte][]string{
		'v': {"a", "b", "c"},
		'w': {"x", "y", "H"},
		'k': {"1", "2", "3", "7", "0.5", "10", "0x1F", "300"},
		'T': {"$v", "$v", "t.n", "G", "t[1]", "t[2]", "t.inner.n", "m.q"},
		'N': { // a number
			"$v", "$k", "$T", "$N + $N", "$N - $N", "($N * $N) % 97", "- $N", "($N)", "$N % $k", "$N / 4", "$v ^ 2 % 11",
			"#t", "#{ $N, $N }", "(($A) and $N or $N)", "(pass($N, $A))", "(t:get($N))", "bump()", "select('#', $L)",
			"(m + $N)", "($N % m)", "- m", "m($A)", "(m ^ 2)", "('3' * $N)", "('2' - m)", "(function(...) return $N end)()",
			"(function(a, ...) return a - $N end)($N)", "({ $N, n = $N })[1]", "(1 .. 2 .. m)", "#($k .. 'x' .. $k)",
		},
		'A': { // anything
			"$w", "$v", "nil", "$N", "true", "false", "'text'", "not $A", "$A and $A", "$A or $A", "($A)", "$N < $N",
			"$N >= $N", "($A) == ($A)", "($A) ~= ($A)", "m < m2", "m >= m2", "m == m2", "(...)", "pass($L)", "none()", "t[9]",
			"'a' .. $k .. 'b'", "'a' .. m .. 'b' .. 1", "{ $L }", "y == 's'", "not ($A and $A)", "($A or $A) and ($A or $A)",
		},
		'L': {"$w", "$v, $w", "...", "$A", "$A, $A", "$A, $L", "pass($L)", "tail(2, $L)", "none()", "t:get($N, $L)", "unpack({ $N, $N })", "..., $A"},
		'S': { // a statement
			"$T = $N", "$v, $v = $v, $v", "show($L)", "$w = $A", "$T, $T = $N, $N", "$T, $w, $T = $N, $A, $N, $A", "$w, $w = $L",
			"local $v = $N", "local $w, $w = $L", "local $w", "local $v, $w = $N", "t[1], t, t.n = $N, t, $N",
			"do local i = 1 i, t[i] = 2, $N t[i], i = $N, 3 end",
			"keep(function(...) $v = $v + 1 return $v, $w end)", "keep(function(...) return $L end)",
			"if $A then\n$B end", "if $A then\n$B elseif $A then\n$B else\n$B end", "do\n$B end",
			"for $v = 1, 3 do\n$O end", "for $v = 3, 2, -0.5 do\n$O end", "for $v, $w in upto(2) do\n$O end",
			"for _, $v, $w in ipairs { $N, $N } do\n$O end",
			"do local n = 0 while n < 3 and not (n > 1 and $A) do n = n + 1\n$O end end",
			"do local n = 0 repeat n = n + 1 local $v = n\n$O until n > 2 or $A end",
			"do local function f($v, ...)\n$B return $L end show(f($N, $L)) end",
			"show(pcall(function(...)\n$B\n$E\n end, $L))", "show(xpcall(function(...)\n$B\n$E\n end, function(e) $v = $v + 1 return e end))",
		},
		'B': {"$S\n", "$S\n$S\n", "$S\n$S\n$S\n"},
		'O': {"$B", "$B if $A then break end\n$B", "local $v = $N keep(function() return $v end) if $A then local $w = 1 keep(function() return $w end) break end\n$B"},
		'E': { // a likely error
			"error('boom')", "error({})", "error('plain', 0)", "x = $w.field.deeper", "$w()", "t.nothing.n = 1", "t:absent()", "a = $w + 1",
			"a = 1 - t.inner", "a = 'x' .. t .. 'y'", "a = #$v", "a = - t", "a = $v < t", "a = t <= t", "missing($L)", "t[nil] = 1",
			"for i = 1, t do end", "a = 'abc' * 2", "a = (t.p or t.q).r", "return $L",
		},
	})
}

func TestGeneratedPatternsMatchLua51(t *testing.T) {
	compareGenerated(t, "", "show(pcall(function() $C end))", 40, map[byte][]string{
		'c': {"a", "b", " ", "a", "1", "(", ")", "B", "-", "]", "%", ".", "^", "é"},
		's': {"$c", "$c$c", "", "$s$s", "$s$s$s", "$c$c$c$s"},
		'i': {"a", ".", "%a", "b", " ", "%d", "%s", "%W", "%p", "%u", "%l", "%x", "%c", "%Z", "%%", "%(", "[ab]", "[^a]", "[%d%]]", "[]a]", "[a-]", "[^%s-b]", "[%--a]", "[1-b]", "$c"},
		'q': {"", "*", "+", "", "-", "?"},
		'p': {"$i$q", "$i", "$i$q$i$q", "$p$p", "($p)", "($p)$p", "()$p", "%b()", "%baa", "%f[%w]$p", "$p%f[^a]", "($p)%1", "$p%2"},
		'P': {"$p", "$p", "^$p", "$p$$", "^$p$$", ""},
		'n': {"1", "2", "-1", "0", "-3", "4", "50", "-50", "nil", "2.0", "'2'"},
		'r': {"'x'", "'<%0>'", "'%1%%'", "'%2'", "''", "7", "{ a = 'A', b = false, [1] = 2 }", "function(p, q) return q or p .. p end", "function() end", "function() return {} end"},
		'C': {
			"show(string.find('$s', '$P'))", "show(string.find('$s', '$P', $n))", "show(string.find('$s', '$s', $n, true))",
			"show(('$s'):match('$P'))", "show(('$s'):match('$P', $n))", "show(('$s'):gsub('$P', $r))", "show(('$s'):gsub('$P', $r, $n))",
			"for p, q in ('$s'):gmatch('$P') do show(p, q) end", "show(('$s'):sub($n, $n))", "show(('$s'):byte($n, $n))",
			"show(('$s'):rep($n), ('$s'):upper(), ('$s'):lower(), ('$s'):reverse(), ('$s'):len())",
		},
	})
}

func TestGeneratedNumbersMatchLua51(t *testing.T) {
	// Not a literal, because Lua 5.1 confuses the constants 0 and -0.
	compareGenerated(t, "local zero = tonumber('0')\n", "show(pcall(function() $C end))", 40, map[byte][]string{
		'd': {"1", "2", "3", "4", "5", "6", "7", "8", "9"},
		'u': {"$d", "$d$d", "0.$d", "$d.$d$d$d", "$d$d$d$d$d$d", "$de-$d", "$d.$de$d", "$d00", "($d / $d)", "1e1$d", "0.5", "1"},
		'n': {"$u", "$u", "-$u"},
		'x': {"$n", "$n", "$n", "$n", "$n", "zero", "math.huge", "(-math.huge)", "$de$d$d", "$de-$d$d"},
		'f': {"", "", "-", "+", " ", "#", "0", "0+", "-0", "#0"},
		'w': {"", "$d", "1$d", ".$d", "$d.$d", ".0", "2$d.1$d", "."},
		'F': {"abs", "ceil", "floor", "sqrt", "deg", "rad", "exp", "log", "log10", "asin", "acos", "atan", "sinh", "cosh", "tanh", "modf", "frexp"},
		'R': {"sin", "cos", "tan"},
		'G': {"atan2", "fmod", "pow", "min", "max"},
		'i': {"d", "i", "u", "o", "x", "X"},
		'e': {"e", "E", "f", "g", "G"},
		'c': {"$d", "$d", "0", ".", "e", "-", "+", " ", "0x", "f", "_"},
		'C': {
			"show($x, $x .. '')", "show($x % $x, $x ^ $n, $x / $x)", "show($n ^ $d, $d ^ -$d)", "show(math.$F($x))", "show(math.$R($d.$d$d * $d$d), math.$R(-$d$d$d$d$d))",
			"show(math.$G($x, $x))", "show(('%$f$w$i|'):format($n % 1e12 - 500))", "show(('%$f$w$e|'):format($x))", "show(('%$ws|%-$ws|'):format('text', $n))",
			"show(tonumber('$c$c$c'), tonumber('$c$c$c$c'), tonumber('$d$d', $d + 1))", "show(math.ldexp($x, $d$d))",
		},
	})
}

func TestGeneratedListEditsMatchLua51(t *testing.T) {
	compareGenerated(t, "local t = {}\n", "$C show(#t, table.maxn(t), table.concat(t, ','), unpack(t, 0, 3))", 40, map[byte][]string{
		'd': {"1", "2", "3", "4", "5", "6", "7"},
		'C': {
			"table.insert(t, $d)", "t[#t + 1] = $d", "table.insert(t, math.min($d, #t + 1), $d)", "t[#t] = nil", "show(table.remove(t))",
			"show(table.remove(t, $d))", "table.sort(t)", "table.sort(t, function(a, b) return a > b end)", "t = { unpack(t, $d) }",
			"for k, v in pairs(t) do t[k] = v + $d end", "show(pcall(table.concat, t, '-', $d, $d))",
		},
	})
}
