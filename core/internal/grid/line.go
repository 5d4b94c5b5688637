package grid

// Along is the cell so many cells on from one, on the straight way through another, which
// must differ. Where two cells are as near that way, early takes the one that turns aside.
func Along(from, through Point, cells int, early bool) Point {
	rows, cols := through.Row-from.Row, through.Col-from.Col
	longest := max(rows, -rows, cols, -cols)
	part := func(total int) int {
		doubled := 2*max(total, -total)*cells + longest
		if !early {
			doubled--
		}
		if total < 0 {
			return -(doubled / (2 * longest))
		}
		return doubled / (2 * longest)
	}
	return Point{Row: from.Row + part(rows), Col: from.Col + part(cols)}
}

// Between lists the cells on the straight way between two, without either.
func Between(from, to Point, early bool) (cells []Point) {
	for from != to {
		at := Along(from, to, len(cells)+1, early)
		if at == to {
			break
		}
		cells = append(cells, at)
	}
	return cells
}

// Toward is the direction that leads most nearly from one cell to another. A tie goes to north or south.
func Toward(from, to Point) Direction {
	switch rows, cols := to.Row-from.Row, to.Col-from.Col; {
	case cols > max(rows, -rows):
		return East
	case -cols > max(rows, -rows):
		return West
	case rows < 0:
		return North
	}
	return South
}
