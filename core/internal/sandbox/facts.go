package sandbox

// Facts is what Analyze finds in a file without running it. Each list is in the order of the source.
type Facts struct {
	Globals []GlobalUse
	Writes  []StateWrite
	Chains  []Chain
}

// A GlobalUse is one read of a global, or one assignment to it.
type GlobalUse struct {
	Name       string
	Line       int
	Write      bool
	InFunction bool
}

// A StateWrite is a function changing something that outlives its call: a
// file-level local, or a field of one or of a global. table.insert, table.remove,
// table.sort and rawset count. Assigning a global itself is a GlobalUse.
type StateWrite struct {
	Name         string // the local or global at the root
	Global       bool
	Field        bool // something inside it changes, not the variable
	Line         int
	FunctionLine int // where the innermost enclosing function starts
}

// A Chain is a name followed by fields, a call, or both: g.vars.noise, g:has("key"), item "rope".
// It ends at the first call or computed key; t["name"] counts as t.name.
type Chain struct {
	Path       []string // the root, then each field, then the method if there is one
	Line       int
	Global     bool // the root is a global
	Parameter  bool // the root is a function's parameter
	InFunction bool
	Assigned   bool // the whole path is assigned to
	Called     bool
	Method     bool // called with a colon
	Arguments  []Argument
}

// An Argument is one argument of a call, not counting a method's receiver.
type Argument struct {
	Text    string
	Literal bool // it is a literal string, and Text is that string
}
