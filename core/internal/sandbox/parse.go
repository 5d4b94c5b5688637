package sandbox

import (
	"fmt"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/gopher-lua/ast"
)

// A parser reads Lua 5.1 into gopher-lua's syntax tree. Unlike that module's
// own, it says what it expected, bounds nesting, and accepts the same language as 5.1.
type parser struct {
	lexer
	token        token
	previousLine int
	depth        int
	inLoop       bool
	hasVarargs   bool
}

// parseFile panics with an *Error; `function a.b:c()` comes back as the assignment that it is.
func parseFile(name, source string) []ast.Stmt {
	p := &parser{lexer: newLexer(name, source), hasVarargs: true, depth: -1}
	p.advance()
	statements := p.block()
	p.expect(tokenEnd)
	return statements
}

func at[Node ast.PositionHolder](line int, node Node) Node {
	node.SetLine(line)
	return node
}

func (p *parser) advance() {
	p.previousLine = p.line
	p.token = p.scan()
}

func (p *parser) fail(message string) {
	hint := ""
	if first, _ := utf8.DecodeRuneInString(p.token.spelling); unicode.In(first, unicode.Z, unicode.Cf) {
		hint = fmt.Sprintf(" (%U, which is no plain space and may not show; type this line again)", first)
	} else if p.token.kind == "!=" {
		hint = " (Lua writes it ~=)"
	}
	p.failAt(p.token.line, "%s near %s%s", message, quote(p.token.spelling), hint)
}

func (p *parser) accept(kind string) bool {
	if p.token.kind != kind {
		return false
	}
	p.advance()
	return true
}

func (p *parser) expect(kind string) string {
	value := p.token.value
	if !p.accept(kind) {
		p.fail(quote(kind) + " expected")
	}
	return value
}

// close expects the token that ends what opener began, and returns its line.
func (p *parser) close(kind, opener string, openedAt int) int {
	line := p.token.line
	if p.token.kind != kind && line != openedAt {
		p.fail(fmt.Sprintf("'%s' expected (to close '%s' at line %d)", kind, opener, openedAt))
	}
	p.expect(kind)
	return line
}

func (p *parser) descend() {
	// The innermost value is no nesting, but is read one level down.
	if p.depth++; p.depth > maxNesting+1 {
		panic(&Error{File: p.file, Line: p.token.line, Message: nestingLimit, Limit: true})
	}
}

func (p *parser) atBlockEnd() bool {
	switch p.token.kind {
	case "end", "else", "elseif", "until", tokenEnd:
		return true
	}
	return false
}

func (p *parser) block() (statements []ast.Stmt) {
	p.descend()
	for last := false; !last && !p.atBlockEnd(); {
		last = p.token.kind == "return" || p.token.kind == "break"
		line := p.token.line
		statements = append(statements, at(line, p.statement(line)))
		p.accept(";")
	}
	p.depth--
	return statements
}

func (p *parser) loopBlock() []ast.Stmt {
	outer := p.inLoop
	p.inLoop = true
	statements := p.block()
	p.inLoop = outer
	return statements
}

func (p *parser) loopBody(keyword string, line int) []ast.Stmt {
	p.expect("do")
	statements := p.loopBlock()
	p.close("end", keyword, line)
	return statements
}

func (p *parser) statement(line int) ast.Stmt {
	switch {
	case p.accept("local"):
		return p.local(line)
	case p.accept("if"):
		return p.branch(line)
	case p.accept("for"):
		return p.forLoop(line)
	case p.accept("while"):
		return &ast.WhileStmt{Condition: p.expression(), Stmts: p.loopBody("while", line)}
	case p.accept("repeat"):
		body := p.loopBlock()
		p.close("until", "repeat", line)
		return &ast.RepeatStmt{Stmts: body, Condition: p.expression()}
	case p.accept("do"):
		body := p.block()
		p.close("end", "do", line)
		return &ast.DoBlockStmt{Stmts: body}
	case p.accept("function"):
		return p.namedFunction(line)
	case p.accept("return"):
		if p.atBlockEnd() || p.token.kind == ";" {
			return &ast.ReturnStmt{}
		}
		return &ast.ReturnStmt{Exprs: p.expressions()}
	case p.accept("break"):
		if !p.inLoop {
			p.failAt(line, "no loop to break")
		}
		return &ast.BreakStmt{}
	}
	return p.callOrAssignment()
}

func (p *parser) names() []string {
	names := []string{p.expect(tokenName)}
	for p.accept(",") {
		names = append(names, p.expect(tokenName))
	}
	return names
}

func (p *parser) local(line int) ast.Stmt {
	if p.accept("function") {
		s := &ast.LocalAssignStmt{Names: []string{p.expect(tokenName)}, Exprs: []ast.Expr{p.function(line)}}
		s.SetLastLine(p.previousLine) // the mark that isLocalFunction reads
		return s
	}
	s := &ast.LocalAssignStmt{Names: p.names()}
	if p.accept("=") {
		s.Exprs = p.expressions()
	}
	return s
}

func (p *parser) branch(line int) ast.Stmt {
	first := &ast.IfStmt{}
	for arm := first; ; {
		arm.Condition = p.expression()
		p.expect("then")
		arm.Then = p.block()
		if p.accept("elseif") {
			next := at(p.previousLine, &ast.IfStmt{})
			arm.Else, arm = []ast.Stmt{next}, next
			continue
		}
		if p.accept("else") {
			arm.Else = p.block()
		}
		p.close("end", "if", line)
		return first
	}
}

func (p *parser) forLoop(line int) ast.Stmt {
	names := p.names()
	if len(names) > 1 || p.token.kind == "in" {
		p.expect("in")
		return &ast.GenericForStmt{Names: names, Exprs: p.expressions(), Stmts: p.loopBody("for", line)}
	}
	if !p.accept("=") {
		p.fail("'=' or 'in' expected")
	}
	s := &ast.NumberForStmt{Name: names[0], Init: p.expression()}
	p.expect(",")
	s.Limit = p.expression()
	if p.accept(",") {
		s.Step = p.expression()
	}
	s.Stmts = p.loopBody("for", line)
	return s
}

func (p *parser) namedFunction(line int) ast.Stmt {
	var target ast.Expr = at(line, &ast.IdentExpr{Value: p.expect(tokenName)})
	for p.accept(".") {
		target = p.field(target)
	}
	var implicit []string
	if p.accept(":") {
		target, implicit = p.field(target), []string{"self"}
	}
	return &ast.AssignStmt{Lhs: []ast.Expr{target}, Rhs: []ast.Expr{p.function(line, implicit...)}}
}

func (p *parser) callOrAssignment() ast.Stmt {
	var targets []ast.Expr
	for {
		target, bracketed := p.chain()
		_, isCall := target.(*ast.FuncCallExpr)
		if isCall && !bracketed && targets == nil {
			return &ast.FuncCallStmt{Expr: target}
		}
		if isCall || bracketed {
			p.fail("syntax error")
		}
		if targets = append(targets, target); !p.accept(",") {
			p.expect("=")
			return &ast.AssignStmt{Lhs: targets, Rhs: p.expressions()}
		}
	}
}
