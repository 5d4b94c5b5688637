package sandbox

import (
	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

func (g *generator) statements(list []ast.Stmt) {
	for _, statement := range list {
		g.line = statement.Line()
		g.statement(statement)
		g.free = len(g.locals)
	}
}

// block compiles statements in a scope of their own, which starts with the given names.
func (g *generator) block(list []ast.Stmt, names ...string) {
	first := len(g.locals)
	g.reserve(len(names))
	g.declare(names...)
	g.statements(list)
	g.release(first)
	g.forget(first)
}

func (g *generator) statement(statement ast.Stmt) {
	switch s := statement.(type) {
	case *ast.LocalAssignStmt:
		if isLocalFunction(s) {
			g.declare(s.Names...)
			g.push(s.Exprs[0])
		} else {
			g.pushExactly(s.Exprs, len(s.Names))
			g.declare(s.Names...)
		}
	case *ast.AssignStmt:
		g.assign(s)
	case *ast.FuncCallStmt:
		g.call(s.Expr.(*ast.FuncCallExpr), lua.OP_CALL, 0)
	case *ast.DoBlockStmt:
		g.block(s.Stmts)
	case *ast.IfStmt:
		g.branch(s)
	case *ast.ReturnStmt:
		g.leave(s.Exprs)
	case *ast.BreakStmt:
		g.release(g.loop.firstLocal)
		g.loop.breaks = append(g.loop.breaks, g.jump(lua.OP_JMP, 0))
	default:
		g.repetition(statement)
	}
}

// isLocalFunction tells `local function f`, where f sees itself, from `local f = function`.
func isLocalFunction(s *ast.LocalAssignStmt) bool { return s.LastLine() != 0 }

func (g *generator) branch(s *ast.IfStmt) {
	skips := g.jumpIf(s.Condition, false)
	g.block(s.Then)
	if len(s.Else) == 0 {
		g.aim(g.here(), skips...)
		return
	}
	done := g.jump(lua.OP_JMP, 0)
	g.aim(g.here(), skips...)
	g.block(s.Else)
	g.aim(g.here(), done)
}

func (g *generator) leave(results []ast.Expr) {
	if len(results) == 1 {
		if !isOpenEnded(results[0]) {
			g.emit(lua.OP_RETURN, g.register(results[0]), 2, 0)
			return
		}
		if call, ok := results[0].(*ast.FuncCallExpr); ok {
			g.call(call, lua.OP_TAILCALL, lua.MultRet)
			return
		}
	}
	first := g.free
	g.emit(lua.OP_RETURN, first, g.pushAll(results)+1, 0)
}

func (g *generator) repetition(statement ast.Stmt) {
	outer, first, start := g.loop, len(g.locals), g.here()
	g.loop = &loop{firstLocal: first}
	switch s := statement.(type) {
	case *ast.WhileStmt:
		g.loop.breaks = g.jumpIf(s.Condition, false)
		g.block(s.Stmts)
		g.line = s.Line()
		g.aim(start, g.jump(lua.OP_JMP, 0))
	case *ast.RepeatStmt:
		g.statements(s.Stmts)
		done := g.jumpIf(s.Condition, true)
		g.release(first)
		g.aim(start, g.jump(lua.OP_JMP, 0))
		g.aim(g.here(), done...)
		g.release(first)
	case *ast.NumberForStmt:
		g.push(s.Init)
		g.push(s.Limit)
		if s.Step != nil {
			g.push(s.Step)
		} else {
			g.add(encodeWide(lua.OP_LOADK, g.reserve(1), g.numberConstant(1)))
		}
		g.declare("(for index)", "(for limit)", "(for step)")
		g.line = s.Line()
		entry := g.jump(lua.OP_FORPREP, first)
		g.block(s.Stmts, s.Name)
		g.aim(g.here(), entry)
		g.line = s.Line()
		g.aim(entry+1, g.jump(lua.OP_FORLOOP, first))
	case *ast.GenericForStmt:
		g.pushExactly(s.Exprs, 3)
		g.declare("(for generator)", "(for state)", "(for control)")
		entry := g.jump(lua.OP_JMP, 0)
		g.block(s.Stmts, s.Names...)
		g.aim(g.here(), entry)
		g.line = s.Line()
		g.emit(lua.OP_TFORLOOP, first, 0, len(s.Names))
		g.aim(entry+1, g.jump(lua.OP_JMP, 0))
	}
	g.forget(first)
	g.aim(g.here(), g.loop.breaks...)
	g.loop = outer
}

func (g *generator) assign(s *ast.AssignStmt) {
	if len(s.Lhs) == 1 && len(s.Rhs) == 1 {
		g.assignOne(s.Lhs[0], s.Rhs[0])
		return
	}
	// Every table, key and value is copied before anything is stored.
	tables := make([]int, len(s.Lhs))
	for i, target := range s.Lhs {
		if field, ok := target.(*ast.AttrGetExpr); ok {
			tables[i] = g.push(field.Object)
			g.push(field.Key)
		}
	}
	values := g.free
	g.pushExactly(s.Rhs, len(s.Lhs))
	for i := len(s.Lhs) - 1; i >= 0; i-- {
		g.line = s.Lhs[i].Line()
		if name, ok := s.Lhs[i].(*ast.IdentExpr); ok {
			g.store(name.Value, values+i)
		} else {
			g.emit(lua.OP_SETTABLE, tables[i], tables[i]+1, values+i)
		}
	}
}

func (g *generator) assignOne(target, value ast.Expr) {
	switch target := target.(type) {
	case *ast.IdentExpr:
		if register := g.findLocal(target.Value); register >= 0 && !needsScratch(value) {
			g.evaluate(value, register)
			return
		}
		source := g.register(value)
		g.line = target.Line()
		g.store(target.Value, source)
	case *ast.AttrGetExpr:
		table, key, source := g.register(target.Object), g.operand(target.Key), g.operand(value)
		g.line = target.Line()
		if key&constantBit != 0 && g.isShortString(key) {
			g.add(encodeABC(lua.OP_NOP, 0, noteWrite, 0))
		}
		g.emit(lua.OP_SETTABLE, table, key, source)
	}
}

func (g *generator) store(name string, source int) {
	if register := g.findLocal(name); register >= 0 {
		g.emit(lua.OP_MOVE, register, source, 0)
	} else if index := g.findUpvalue(name); index >= 0 {
		g.emit(lua.OP_SETUPVAL, source, index, 0)
	} else {
		g.add(encodeWide(lua.OP_SETGLOBAL, source, g.stringConstant(name)))
	}
}
