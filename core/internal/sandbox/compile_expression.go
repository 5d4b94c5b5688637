package sandbox

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// isOpenEnded reports whether an expression gives any number of values at the end of a list.
func isOpenEnded(expression ast.Expr) bool {
	switch e := expression.(type) {
	case *ast.FuncCallExpr:
		return !e.AdjustRet
	case *ast.Comma3Expr:
		return !e.AdjustRet
	}
	return false
}

// needsScratch reports whether an expression can only be built in the topmost
// register, because it writes there early or clears the registers above.
func needsScratch(expression ast.Expr) bool {
	switch expression.(type) {
	case *ast.FuncCallExpr, *ast.Comma3Expr, *ast.TableExpr, *ast.LogicalOpExpr:
		return true
	}
	return false
}

// push evaluates an expression into a new register.
func (g *generator) push(expression ast.Expr) int {
	target := g.reserve(1)
	g.evaluate(expression, target)
	return target
}

// register returns a register that holds an expression's value: a local's own, or a new one.
func (g *generator) register(expression ast.Expr) int {
	if name, ok := expression.(*ast.IdentExpr); ok {
		if register := g.findLocal(name.Value); register >= 0 {
			return register
		}
	}
	return g.push(expression)
}

// operand is register, or a constant where one fits in the instruction.
func (g *generator) operand(expression ast.Expr) int {
	if index, ok := g.constant(expression); ok && index < constantBit {
		return index | constantBit
	}
	return g.register(expression)
}

func (g *generator) constant(expression ast.Expr) (index int, ok bool) {
	switch e := expression.(type) {
	case *ast.StringExpr:
		return g.stringConstant(e.Value), true
	case *ast.NumberExpr:
		number, _ := parseNumber(e.Value)
		return g.numberConstant(number), true
	}
	return 0, false
}

// isShortString reports whether an operand is a string constant that is cheap to hash.
func (g *generator) isShortString(operand int) bool {
	if operand&constantBit == 0 {
		return false
	}
	text, ok := g.proto.Constants[operand&^constantBit].(lua.LString)
	return ok && len(text) <= shortString
}

// pushAll pushes a list's values and returns how many, or lua.MultRet if only running will tell.
func (g *generator) pushAll(list []ast.Expr) int {
	for i, expression := range list {
		if i == len(list)-1 && isOpenEnded(expression) {
			g.spread(expression, lua.MultRet)
			return lua.MultRet
		}
		g.push(expression)
	}
	return len(list)
}

// pushExactly pushes a list's values, cut or padded with nil to count.
func (g *generator) pushExactly(list []ast.Expr, count int) {
	end := g.free + count
	for i, expression := range list {
		if i == len(list)-1 && i < count && isOpenEnded(expression) {
			g.spread(expression, count-i)
		} else {
			g.push(expression)
		}
	}
	if missing := end - g.free; missing > 0 {
		g.emit(lua.OP_LOADNIL, g.reserve(missing), end-1, 0)
	}
	g.free = end
}

// spread pushes count values of a call or of `...`.
func (g *generator) spread(expression ast.Expr, count int) {
	if call, ok := expression.(*ast.FuncCallExpr); ok {
		g.call(call, lua.OP_CALL, count)
		return
	}
	g.emit(lua.OP_VARARG, g.reserve(max(count, 1)), count+1, 0)
}

func (g *generator) call(call *ast.FuncCallExpr, op, results int) {
	base, self := g.free, 0
	if call.Receiver == nil {
		g.push(call.Func)
	} else {
		g.method(call)
		self = 1
	}
	count := g.pushAll(call.Args)
	if count != lua.MultRet {
		count += self
	}
	g.line = call.Line()
	g.emit(op, base, count+1, results+1)
	g.free = base
	g.reserve(max(results, 0))
}

// method pushes the function and the receiver of receiver:name().
func (g *generator) method(call *ast.FuncCallExpr) {
	base := g.free
	receiver := g.register(call.Receiver)
	g.free, g.line = base, call.Line()
	g.reserve(2)
	name := g.stringConstant(call.Method)
	if name < constantBit {
		g.emit(lua.OP_SELF, base, receiver, name|constantBit)
		return
	}
	g.add(encodeWide(lua.OP_LOADK, base+1, name))
	g.emit(lua.OP_SELF, base, receiver, base+1)
}

// evaluate puts an expression's value in target, which is the topmost register if needsScratch says so.
func (g *generator) evaluate(expression ast.Expr, target int) {
	free := g.free
	if target == free-1 && target >= len(g.locals) {
		g.free-- // nothing is there yet, so the operands may use it
	}
	g.line = expression.Line()
	switch e := expression.(type) {
	case *ast.NilExpr:
		g.emit(lua.OP_LOADNIL, target, target, 0)
	case *ast.TrueExpr:
		g.emit(lua.OP_LOADBOOL, target, 1, 0)
	case *ast.FalseExpr:
		g.emit(lua.OP_LOADBOOL, target, 0, 0)
	case *ast.StringExpr, *ast.NumberExpr:
		index, _ := g.constant(e)
		g.add(encodeWide(lua.OP_LOADK, target, index))
	case *ast.IdentExpr:
		g.load(e.Value, target)
	case *ast.FuncCallExpr, *ast.Comma3Expr:
		g.spread(e, 1)
	case *ast.TableExpr:
		g.table(e)
	case *ast.FunctionExpr:
		inner := g.function(e)
		g.add(encodeWide(lua.OP_CLOSURE, target, len(g.proto.FunctionPrototypes)))
		g.proto.FunctionPrototypes = append(g.proto.FunctionPrototypes, inner.proto)
		for _, capture := range inner.captures {
			g.add(capture)
		}
	case *ast.LogicalOpExpr:
		g.push(e.Lhs)
		g.emit(lua.OP_TEST, target, 0, bit(e.Operator == "or"))
		done := g.jump(lua.OP_JMP, 0)
		g.evaluate(e.Rhs, target)
		g.aim(g.here(), done)
	case *ast.RelationalOpExpr:
		holds := g.jumpIf(e, true)
		g.emit(lua.OP_LOADBOOL, target, 0, 1)
		g.aim(g.here(), holds...)
		g.emit(lua.OP_LOADBOOL, target, 1, 0)
	default:
		op, b, c := g.operation(e)
		g.line = e.Line()
		g.emit(op, target, b, c)
	}
	g.free = free
}

// operation evaluates the operands of an expression that one instruction finishes.
func (g *generator) operation(expression ast.Expr) (op, b, c int) {
	switch e := expression.(type) {
	case *ast.AttrGetExpr:
		if name, isName := e.Object.(*ast.IdentExpr); isName && g.registerOf(name.Value) >= 0 {
			b = g.registerOf(name.Value)
		} else {
			b = g.register(e.Object)
		}
		if c = g.operand(e.Key); g.isShortString(c) {
			return lua.OP_GETTABLEKS, b, c
		}
		return lua.OP_GETTABLE, b, c
	case *ast.ArithmeticOpExpr:
		return lua.OP_ADD + strings.Index("+-*/%^", e.Operator), g.operand(e.Lhs), g.operand(e.Rhs)
	case *ast.UnaryMinusOpExpr:
		return lua.OP_UNM, g.register(e.Expr), 0
	case *ast.UnaryNotOpExpr:
		return lua.OP_NOT, g.register(e.Expr), 0
	case *ast.UnaryLenOpExpr:
		return lua.OP_LEN, g.register(e.Expr), 0
	}
	first := g.free
	for {
		join, ok := expression.(*ast.StringConcatOpExpr)
		if !ok {
			return lua.OP_CONCAT, first, g.push(expression)
		}
		g.push(join.Lhs)
		expression = join.Rhs
	}
}

func (g *generator) load(name string, target int) {
	if register := g.findLocal(name); register >= 0 {
		g.emit(lua.OP_MOVE, target, register, 0)
	} else if index := g.findUpvalue(name); index >= 0 {
		g.emit(lua.OP_GETUPVAL, target, index, 0)
	} else {
		g.add(encodeWide(lua.OP_GETGLOBAL, target, g.stringConstant(name)))
	}
}

// jumpIf returns the jumps that are taken when a condition's truth is as wanted.
func (g *generator) jumpIf(condition ast.Expr, want bool) []int {
	free := g.free
	switch e := condition.(type) {
	case *ast.UnaryNotOpExpr:
		return g.jumpIf(e.Expr, !want)
	case *ast.LogicalOpExpr:
		if (e.Operator == "or") == want {
			return append(g.jumpIf(e.Lhs, want), g.jumpIf(e.Rhs, want)...)
		}
		settled := g.jumpIf(e.Lhs, !want)
		jumps := g.jumpIf(e.Rhs, want)
		g.aim(g.here(), settled...)
		return jumps
	case *ast.RelationalOpExpr:
		op, left, right := lua.OP_EQ, g.operand(e.Lhs), g.operand(e.Rhs)
		switch e.Operator {
		case "~=":
			want = !want
		case "<", ">":
			op = lua.OP_LT
		case "<=", ">=":
			op = lua.OP_LE
		}
		if e.Operator[0] == '>' {
			left, right = right, left
		}
		g.line = e.Line()
		g.emit(op, bit(want), left, right)
	default:
		g.emit(lua.OP_TEST, g.register(e), 0, bit(want))
	}
	g.free = free
	return []int{g.jump(lua.OP_JMP, 0)}
}

// bit is 1 for true and 0 for false.
func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}
