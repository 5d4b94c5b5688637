package sandbox

import "github.com/yuin/gopher-lua/ast"

const unaryPriority = 8

// priorities says how tightly a binary operator binds to its left and right; 0 for other tokens.
func priorities(operator string) (left, right int) {
	switch operator {
	case "or":
		return 1, 1
	case "and":
		return 2, 2
	case "<", ">", "<=", ">=", "==", "~=":
		return 3, 3
	case "..":
		return 5, 4
	case "+", "-":
		return 6, 6
	case "*", "/", "%":
		return 7, 7
	case "^":
		return 10, 9
	}
	return 0, 0
}

func (p *parser) expressions() []ast.Expr {
	list := []ast.Expr{p.expression()}
	for p.accept(",") {
		list = append(list, p.expression())
	}
	return list
}

func (p *parser) expression() ast.Expr { return p.tighterThan(0) }

func (p *parser) tighterThan(priority int) ast.Expr {
	p.descend()
	result := p.term()
	for {
		operator := p.token
		left, right := priorities(operator.kind)
		if left <= priority {
			p.depth--
			return result
		}
		p.advance()
		result = at(operator.line, binaryExpression(operator.kind, result, p.tighterThan(right)))
	}
}

func binaryExpression(operator string, left, right ast.Expr) ast.Expr {
	switch operator {
	case "or", "and":
		return &ast.LogicalOpExpr{Operator: operator, Lhs: left, Rhs: right}
	case "<", ">", "<=", ">=", "==", "~=":
		return &ast.RelationalOpExpr{Operator: operator, Lhs: left, Rhs: right}
	case "..":
		return &ast.StringConcatOpExpr{Lhs: left, Rhs: right}
	}
	return &ast.ArithmeticOpExpr{Operator: operator, Lhs: left, Rhs: right}
}

func (p *parser) term() ast.Expr {
	first := p.token
	var term ast.Expr
	switch {
	case first.kind == tokenName || first.kind == "(":
		term, _ = p.chain()
		return term
	case first.kind == "{":
		return p.table()
	case p.accept(tokenString):
		term = &ast.StringExpr{Value: first.value}
	case p.accept(tokenNumber):
		term = &ast.NumberExpr{Value: first.value}
	case p.accept("function"):
		term = p.function(first.line)
	case p.accept("true"):
		term = &ast.TrueExpr{}
	case p.accept("false"):
		term = &ast.FalseExpr{}
	case p.accept("nil"):
		term = &ast.NilExpr{}
	case p.accept("not"):
		term = &ast.UnaryNotOpExpr{Expr: p.tighterThan(unaryPriority)}
	case p.accept("-"):
		term = &ast.UnaryMinusOpExpr{Expr: p.tighterThan(unaryPriority)}
	case p.accept("#"):
		term = &ast.UnaryLenOpExpr{Expr: p.tighterThan(unaryPriority)}
	case first.kind != "...":
		p.fail("unexpected symbol")
	case !p.hasVarargs:
		p.fail("cannot use '...' outside a vararg function")
	default:
		p.advance()
		term = &ast.Comma3Expr{}
	}
	return at(first.line, term)
}

// chain reads a name or a bracketed expression, and the fields and calls that follow it.
func (p *parser) chain() (result ast.Expr, bracketed bool) {
	first := p.token
	switch {
	case p.accept(tokenName):
		result = at(first.line, &ast.IdentExpr{Value: first.value})
	case p.accept("("):
		result, bracketed = p.expression(), true
		p.close(")", "(", first.line)
		switch inner := result.(type) {
		case *ast.FuncCallExpr:
			inner.AdjustRet = true
		case *ast.Comma3Expr:
			inner.AdjustRet = true
		}
	default:
		p.fail("unexpected symbol")
	}
	for ; ; bracketed = false {
		switch line := p.token.line; p.token.kind {
		case ".":
			p.advance()
			result = p.field(result)
		case "[":
			p.advance()
			result = at(line, &ast.AttrGetExpr{Object: result, Key: p.expression()})
			p.expect("]")
		case ":":
			p.advance()
			result = at(line, &ast.FuncCallExpr{Receiver: result, Method: p.expect(tokenName), Args: p.arguments()})
		case "(", "{", tokenString:
			result = at(line, &ast.FuncCallExpr{Func: result, Args: p.arguments()})
		default:
			return result, bracketed
		}
	}
}

func (p *parser) name() ast.Expr {
	line := p.token.line
	return at(line, &ast.StringExpr{Value: p.expect(tokenName)})
}

func (p *parser) field(object ast.Expr) ast.Expr {
	key := p.name()
	return at(key.Line(), &ast.AttrGetExpr{Object: object, Key: key})
}

func (p *parser) arguments() (list []ast.Expr) {
	line := p.token.line
	switch {
	case p.token.kind == "{" || p.token.kind == tokenString:
		return []ast.Expr{p.term()}
	case p.token.kind != "(":
		p.fail("function arguments expected")
	case line != p.previousLine:
		p.fail("ambiguous syntax (function call x new statement)")
	}
	if p.advance(); p.token.kind != ")" {
		list = p.expressions()
	}
	p.close(")", "(", line)
	return list
}

func (p *parser) table() ast.Expr {
	table := at(p.token.line, &ast.TableExpr{})
	p.advance()
	for p.token.kind != "}" {
		field := &ast.Field{}
		if p.accept("[") {
			field.Key = p.expression()
			p.expect("]")
			p.expect("=")
		} else if p.token.kind == tokenName && p.equalsSignFollows() {
			field.Key = p.name()
			p.advance()
		} else if p.token.kind == "if" && p.equalsSignFollows() {
			p.fail("unexpected symbol (a field cannot be called if; a condition is when = ...)")
		}
		field.Value = p.expression()
		table.Fields = append(table.Fields, field)
		if !p.accept(",") && !p.accept(";") {
			break
		}
	}
	if p.token.kind == tokenName && p.token.line > p.previousLine {
		p.fail("',' or '}' expected (is a comma missing on the line before?)")
	} else if p.token.kind == tokenName {
		p.fail("',' or '}' expected (is a comma missing, or does a quote end a text early?)")
	}
	p.close("}", "{", table.Line())
	return table
}

func (p *parser) equalsSignFollows() bool {
	ahead := p.lexer
	ahead.skipBlanks()
	return ahead.peek(0) == '=' && ahead.peek(1) != '='
}

// function reads the parameters and body of the function that starts at line.
func (p *parser) function(line int, implicit ...string) ast.Expr {
	parameters := &ast.ParList{Names: implicit}
	p.expect("(")
	for more := p.token.kind != ")"; more; more = !parameters.HasVargs && p.accept(",") {
		if parameters.HasVargs = p.accept("..."); !parameters.HasVargs {
			if p.token.kind != tokenName {
				p.fail("<name> or '...' expected")
			}
			parameters.Names = append(parameters.Names, p.expect(tokenName))
		}
	}
	p.expect(")")
	inLoop, hasVarargs := p.inLoop, p.hasVarargs
	p.inLoop, p.hasVarargs = false, parameters.HasVargs
	function := at(line, &ast.FunctionExpr{ParList: parameters, Stmts: p.block()})
	function.SetLastLine(p.close("end", "function", line))
	p.inLoop, p.hasVarargs = inLoop, hasVarargs
	return function
}
