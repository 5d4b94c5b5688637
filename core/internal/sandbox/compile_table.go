package sandbox

import (
	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// table pushes the table that a constructor builds.
func (g *generator) table(constructor *ast.TableExpr) {
	table, items := g.reserve(1), 0
	for _, field := range constructor.Fields {
		items += bit(field.Key == nil)
	}
	g.emit(lua.OP_NEWTABLE, table, min(items, maxOperand), min(len(constructor.Fields)-items, maxOperand))
	g.note(noteTable, table, constructor)
	batch, waiting := 1, 0
	for i, field := range constructor.Fields {
		if field.Key != nil {
			free := g.free
			key, value := g.operand(field.Key), g.operand(field.Value)
			g.note(noteField, table, field.Key)
			g.emit(lua.OP_SETTABLE, table, key, value)
			g.free = free
			continue
		}
		g.note(noteItem, table, field.Value)
		if i == len(constructor.Fields)-1 && isOpenEnded(field.Value) {
			g.spread(field.Value, lua.MultRet)
			g.storeItems(table, 0, batch)
			return
		}
		g.push(field.Value)
		if waiting++; waiting == itemsPerList {
			g.storeItems(table, waiting, batch)
			batch, waiting = batch+1, 0
		}
	}
	if waiting > 0 {
		g.storeItems(table, waiting, batch)
	}
}

// storeItems moves count registers (0: all) that follow a table into its list.
func (g *generator) storeItems(table, count, batch int) {
	if batch <= maxOperand {
		g.emit(lua.OP_SETLIST, table, count, batch)
	} else {
		g.emit(lua.OP_SETLIST, table, count, 0)
		g.add(instruction(batch))
	}
	g.free = table + 1
}

func (g *generator) note(kind, table int, at ast.Expr) {
	g.line = at.Line()
	if g.tracked {
		g.emit(lua.OP_NOP, table, kind, 0)
	}
}
