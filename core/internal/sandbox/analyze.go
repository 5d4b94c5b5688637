package sandbox

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

// Analyze reads a file's use of names. Its error is the *Error of a file that does not parse.
func Analyze(name, source string) (facts Facts, err error) {
	defer catchSourceError(&err)
	a := &analyzer{}
	a.block(parseFile(name, source))
	return a.Facts, nil
}

type variableKind int

const (
	globalVariable variableKind = iota
	fileLocal
	functionLocal
	parameter
)

type variable struct {
	name string
	kind variableKind
}

type analyzer struct {
	Facts
	scope        []variable
	functionLine int // 0 outside any function
}

func (a *analyzer) inFunction() bool { return a.functionLine > 0 }

func (a *analyzer) declare(names ...string) {
	kind := fileLocal
	if a.inFunction() {
		kind = functionLocal
	}
	for _, name := range names {
		a.scope = append(a.scope, variable{name, kind})
	}
}

func (a *analyzer) kindOf(name string) variableKind {
	for _, known := range slices.Backward(a.scope) {
		if known.name == name {
			return known.kind
		}
	}
	return globalVariable
}

// block reads statements in a scope that starts with names.
func (a *analyzer) block(statements []ast.Stmt, names ...string) {
	outer := len(a.scope)
	a.declare(names...)
	for _, statement := range statements {
		a.statement(statement)
	}
	a.scope = a.scope[:outer]
}

func (a *analyzer) statement(statement ast.Stmt) {
	switch s := statement.(type) {
	case *ast.LocalAssignStmt:
		if isLocalFunction(s) {
			a.declare(s.Names...)
			a.read(s.Exprs...)
		} else {
			a.read(s.Exprs...)
			a.declare(s.Names...)
		}
	case *ast.AssignStmt:
		for _, target := range s.Lhs {
			a.assign(target)
		}
		a.read(s.Rhs...)
	case *ast.FuncCallStmt:
		a.read(s.Expr)
	case *ast.ReturnStmt:
		a.read(s.Exprs...)
	case *ast.DoBlockStmt:
		a.block(s.Stmts)
	case *ast.IfStmt:
		a.read(s.Condition)
		a.block(s.Then)
		a.block(s.Else)
	case *ast.WhileStmt:
		a.read(s.Condition)
		a.block(s.Stmts)
	case *ast.RepeatStmt:
		// The condition sees the body's locals, as a last statement would.
		a.block(append(s.Stmts, &ast.ReturnStmt{Exprs: []ast.Expr{s.Condition}}))
	case *ast.NumberForStmt:
		a.read(s.Init, s.Limit, s.Step)
		a.block(s.Stmts, s.Name)
	case *ast.GenericForStmt:
		a.read(s.Exprs...)
		a.block(s.Stmts, s.Names...)
	}
}

func (a *analyzer) assign(target ast.Expr) {
	name, ok := target.(*ast.IdentExpr)
	switch {
	case !ok:
		a.change(target, true)
		a.chain(target, Chain{Assigned: true})
	case a.kindOf(name.Value) == globalVariable:
		a.Globals = append(a.Globals, GlobalUse{Name: name.Value, Line: name.Line(), Write: true, InFunction: a.inFunction()})
	default:
		a.change(target, false)
	}
}

// change records a write to the variable at the root of target, if it outlives the function.
func (a *analyzer) change(target ast.Expr, field bool) {
	switch e := target.(type) {
	case *ast.AttrGetExpr:
		a.change(e.Object, true)
	case *ast.IdentExpr:
		if kind := a.kindOf(e.Value); a.inFunction() && (kind == globalVariable || kind == fileLocal) {
			a.Writes = append(a.Writes, StateWrite{
				Name: e.Value, Global: kind == globalVariable, Field: field, Line: e.Line(), FunctionLine: a.functionLine,
			})
		}
	}
}

func (a *analyzer) read(expressions ...ast.Expr) {
	for _, expression := range expressions {
		switch e := expression.(type) {
		case *ast.IdentExpr:
			if a.kindOf(e.Value) == globalVariable {
				a.Globals = append(a.Globals, GlobalUse{Name: e.Value, Line: e.Line(), InFunction: a.inFunction()})
			}
		case *ast.AttrGetExpr:
			a.chain(e, Chain{})
		case *ast.FuncCallExpr:
			a.call(e)
		case *ast.FunctionExpr:
			a.function(e)
		case *ast.TableExpr:
			for _, field := range e.Fields {
				a.read(field.Key, field.Value)
			}
		case *ast.LogicalOpExpr:
			a.read(e.Lhs, e.Rhs)
		case *ast.RelationalOpExpr:
			a.read(e.Lhs, e.Rhs)
		case *ast.ArithmeticOpExpr:
			a.read(e.Lhs, e.Rhs)
		case *ast.StringConcatOpExpr:
			a.read(e.Lhs, e.Rhs)
		case *ast.UnaryMinusOpExpr:
			a.read(e.Expr)
		case *ast.UnaryNotOpExpr:
			a.read(e.Expr)
		case *ast.UnaryLenOpExpr:
			a.read(e.Expr)
		}
	}
}

func (a *analyzer) function(function *ast.FunctionExpr) {
	outerScope, outerLine := len(a.scope), a.functionLine
	a.functionLine = function.Line()
	for _, name := range function.ParList.Names {
		a.scope = append(a.scope, variable{name, parameter})
	}
	a.block(function.Stmts)
	a.scope, a.functionLine = a.scope[:outerScope], outerLine
}

func (a *analyzer) call(call *ast.FuncCallExpr) {
	use, callee := Chain{Called: true}, call.Func
	for _, argument := range call.Args {
		var found Argument
		if text, ok := argument.(*ast.StringExpr); ok {
			found = Argument{Text: text.Value, Literal: true}
		}
		use.Arguments = append(use.Arguments, found)
	}
	if call.Receiver != nil {
		use.Method, use.Path, callee = true, []string{call.Method}, call.Receiver
	}
	if use = a.chain(callee, use); use.Global && len(call.Args) > 0 && changesFirstArgument(use.Path) {
		a.change(call.Args[0], true)
	}
	a.read(call.Args...)
}

func changesFirstArgument(path []string) bool {
	if len(path) == 2 && path[0] == "table" {
		return path[1] == "insert" || path[1] == "remove" || path[1] == "sort"
	}
	return len(path) == 1 && path[0] == "rawset"
}

// chain reads an expression, and completes and records its use if it is a path from a name.
func (a *analyzer) chain(expression ast.Expr, use Chain) Chain {
	for {
		field, ok := expression.(*ast.AttrGetExpr)
		if !ok {
			break
		}
		key, ok := field.Key.(*ast.StringExpr)
		if !ok {
			a.read(field.Object, field.Key)
			return Chain{}
		}
		use.Path, expression = append(use.Path, key.Value), field.Object
	}
	a.read(expression)
	root, ok := expression.(*ast.IdentExpr)
	if !ok {
		return Chain{}
	}
	use.Path = append(use.Path, root.Value)
	slices.Reverse(use.Path)
	kind := a.kindOf(root.Value)
	use.Line, use.InFunction = root.Line(), a.inFunction()
	use.Global, use.Parameter = kind == globalVariable, kind == parameter
	a.Chains = append(a.Chains, use)
	return use
}
