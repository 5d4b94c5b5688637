package screen

import (
	"cmp"
	"slices"
	"strconv"

	"gloam/core/view"
)

// Rows are given to this many of each side at the least, and to more on a tall screen.
const leastEnemyRows, leastMemberRows = 4, 5

// fighterRow is one member or enemy: a key or glyph, a name, a bar and figures, and then remarks that line up within their side.
type fighterRow struct {
	badge, name, bar, health line
	remarks                  []line
}

// fightLines has a row for each enemy, and under those one for each member.
func (s *Screen) fightLines(width int) (lines []line) {
	t := &s.theme
	enemies, moreEnemies := foremost(slices.DeleteFunc(slices.Clone(s.turn.Things), func(thing view.Thing) bool { return !isFighter(&thing) }),
		max(leastEnemyRows, s.height/6), func(thing view.Thing) bool { return thing.Intent.WindsUp() })
	// Rows that kept to the order of distance would change places at every step.
	slices.SortStableFunc(enemies, func(a, b view.Thing) int { return cmp.Or(cmp.Compare(a.Name, b.Name), a.Number-b.Number) })
	members, moreMembers := foremost(s.turn.Party, max(leastMemberRows, s.height/5), func(m view.Member) bool { return m.Incoming != nil || m.Order != "" })
	var sides [2][]fighterRow
	for i := range enemies {
		sides[0] = append(sides[0], s.enemyRow(&enemies[i]))
	}
	for i := range members {
		sides[1] = append(sides[1], s.memberRow(&members[i]))
	}
	nameWidth, healthWidth := 0, 0
	for _, row := range slices.Concat(sides[:]...) {
		nameWidth, healthWidth = max(nameWidth, min(row.name.width(), width/4)), max(healthWidth, row.health.width())
	}
	for side, rows := range sides {
		for i, remarks := range t.aligned(rows, width-nameWidth-healthWidth-longBar-6) {
			row := &rows[i]
			row.name[0].text = t.shorten(row.name[0].text, nameWidth-row.name[1:].width())
			whole := slices.Concat(t.padded(row.badge, 3), t.padded(row.name, nameWidth+1), row.bar, t.padded(nil, healthWidth-row.health.width()), row.health, remarks)
			// The last remark matters least, and is not worth a row of its own.
			if last := &whole[len(whole)-1]; row.remarks[len(row.remarks)-1] != nil && whole.width()-widthOf(last.text) < width {
				last.text = t.shorten(last.text, width-whole.width()+widthOf(last.text))
			}
			lines = t.wrap(lines, whole, width, 3)
		}
		if more := [...]int{moreEnemies, moreMembers}[side]; more > 0 {
			lines = append(lines, line{{spaces(3) + s.say("row_more", more), t.quiet}})
		}
	}
	return lines
}

func isFighter(thing *view.Thing) bool {
	return thing.Kind == view.KindCreature && (thing.Hostile || thing.MaxHP > 0 || thing.Conditions.Len() > 0)
}

// foremost keeps a list to some rows, of which one then counts the rest. Those that matter most stay.
func foremost[T any](all []T, rows int, matters func(T) bool) (kept []T, more int) {
	if len(all) <= rows {
		return all, 0
	}
	others := rows - 1 - len(slices.DeleteFunc(slices.Clone(all), func(one T) bool { return !matters(one) }))
	for _, one := range all {
		if !matters(one) {
			others--
		}
		if (matters(one) || others >= 0) && len(kept) < rows-1 {
			kept = append(kept, one)
		}
	}
	return kept, len(all) - len(kept)
}

func (t *theme) padded(l line, width int) line {
	return append(l[:len(l):len(l)], span{spaces(width - l.width()), t.text})
}

// aligned joins each row's remarks: in columns, unless that would make a row too long.
func (t *theme) aligned(rows []fighterRow, room int) []line {
	tight, columns := make([]line, len(rows)), make([]line, len(rows))
	for column := 0; len(rows) > 0 && column < len(rows[0].remarks); column++ {
		start := widestLine(columns)
		for i, row := range rows {
			if remark := row.remarks[column]; remark.width() > 0 {
				tight[i], columns[i] = append(t.padded(tight[i], tight[i].width()+2), remark...), append(t.padded(columns[i], start+2), remark...)
			}
		}
	}
	if widestLine(columns) > room {
		return tight
	}
	return columns
}

func fraction(now, most int) string { return strconv.Itoa(now) + "/" + strconv.Itoa(most) }

func (s *Screen) conditionsLine(conditions view.List[view.Condition]) (l line) {
	for c := range conditions.All() {
		l = append(l, span{spaces(min(len(l), 1)) + s.say("row_condition", c.Name, c.Doses, c.Turns), s.theme.learnt})
	}
	return l
}

func (s *Screen) enemyRow(thing *view.Thing) fighterRow {
	t := &s.theme
	badge := s.markSpan(view.Mark{Glyph: mapGlyph(thing), Color: thing.Color, Kind: thing.Kind, InSight: true})
	row := fighterRow{badge: line{badge}, name: line{{thing.Name, t.bad}}, bar: t.healthBar(thing.Health, 0, 100, t.bad)}
	if thing.Number != 0 {
		row.name = append(row.name, span{" " + strconv.Itoa(thing.Number), t.bad})
	}
	if thing.MaxHP > 0 {
		row.health = line{{fraction(thing.HP, thing.MaxHP), t.text}}
	}
	var intent, place line
	switch {
	case thing.Intent.WindsUp():
		intent = line{{"! " + thing.Intent.Text, t.danger}}
	case thing.Intent.Do != "":
		intent = line{{thing.Intent.Text, t.quiet}}
	}
	if thing.Shielded {
		place = line{{s.say("row_shielded"), t.quiet}}
	} else if thing.Distance > 1 {
		place = line{{s.say("row_distance", thing.Distance), t.quiet}}
	}
	row.remarks = []line{intent, s.conditionsLine(thing.Conditions), place}
	return row
}

// mapGlyph is a twin's number, where that is one digit.
func mapGlyph(thing *view.Thing) string {
	if thing.Number > 0 && thing.Number <= 9 && thing.Width*thing.Height == 1 {
		return strconv.Itoa(thing.Number)
	}
	return thing.Glyph
}

func (s *Screen) memberRow(m *view.Member) fighterRow {
	t, losing := &s.theme, 0
	row := fighterRow{name: line{{m.Name, t.text}}, health: line{{fraction(m.HP, m.MaxHP), t.styleOfHealth(m)}}}
	// The digit picks the member, unless it is a choice's just now.
	if place := slices.IndexFunc(s.turn.Party, func(other view.Member) bool { return other.ID == m.ID }); len(s.turn.Choices) == 0 && place < 9 {
		row.badge = line{{strconv.Itoa(place+1) + ".", t.heading}}
	}
	var rank, incoming, rest line
	if m.Position != "" {
		rank = line{{s.say("row_rank", m.Position), t.quiet}}
	}
	if coming := m.Incoming; coming != nil {
		losing, incoming = coming.High, line{{s.say("row_incoming", coming.Low, coming.High, coming.Low < coming.High), t.danger}}
	}
	// The degree of fatigue comes before those that pass.
	for _, id := range m.Conditions[:max(len(m.Conditions)-m.ConditionDetails.Len(), 0)] {
		rest = append(rest, span{s.say("condition", id), t.quiet})
	}
	for _, pool := range m.Pools {
		rest = append(rest, span{spaces(min(len(rest), 1)) + s.say("pool_status", pool.Name, pool.Now, pool.Max), t.quiet})
	}
	if m.Order != "" {
		rest = line{{"> " + m.Order, t.lantern}}
	}
	row.bar, row.remarks = t.healthBar(m.HP, losing, m.MaxHP, t.styleOfHealth(m)), []line{rank, incoming, s.conditionsLine(m.ConditionDetails), rest}
	return row
}

// focusOfFight is the cell to centre a map of some size on, for it to show as much of a fight as it can.
func (s *Screen) focusOfFight(width, height int) view.Cell {
	party := view.Cell{Row: s.turn.Pos.Row, Col: s.turn.Pos.Col}
	cells := []view.Cell{party}
	if aim := s.turn.Aim; aim != nil {
		cells = []view.Cell{aim.Cell, party}
	}
	// The ways out of a blow are beside the party.
	cells = append(cells, view.Cell{Row: party.Row - 1, Col: party.Col - 1}, view.Cell{Row: party.Row + 1, Col: party.Col + 1})
	for i := range s.turn.Things {
		if thing := &s.turn.Things[i]; isFighter(thing) {
			cells = append(cells, view.Cell{Row: thing.Row, Col: thing.Col})
		}
	}
	first, last := cells[0], cells[0]
	for _, at := range cells {
		if from, to := min(first.Row, at.Row), max(last.Row, at.Row); to-from < height {
			first.Row, last.Row = from, to
		}
		if from, to := min(first.Col, at.Col), max(last.Col, at.Col); to-from < width {
			first.Col, last.Col = from, to
		}
	}
	return view.Cell{Row: (first.Row + last.Row + 1) / 2, Col: (first.Col + last.Col + 1) / 2}
}

// markFight draws the twins' numbers, and what is aimed at, over a map whose corner shows a board's cell.
func (s *Screen) markFight(where area, corner view.Cell) {
	if s.turn.Room {
		return
	}
	t := &s.theme
	at := func(row, col int) *cell {
		if x, y := col-corner.Col, row-corner.Row; x >= 0 && x < where.width && y >= 0 && y < where.height {
			return &s.canvas.row(where.y + y)[where.x+x]
		}
		return new(cell)
	}
	for i := range s.turn.Things {
		if thing := &s.turn.Things[i]; mapGlyph(thing) != thing.Glyph {
			at(thing.Row, thing.Col).character = rune(mapGlyph(thing)[0])
		}
	}
	aim := s.turn.Aim
	if aim == nil {
		return
	}
	taken := func(place view.Cell) bool {
		return place == view.Cell{Row: s.turn.Pos.Row, Col: s.turn.Pos.Col} || slices.ContainsFunc(s.turn.Things, func(thing view.Thing) bool {
			return thing.Kind == view.KindCreature && thing.Row == place.Row && thing.Col == place.Col
		})
	}
	mark := func(place view.Cell, character rune, look style) {
		shown := at(place.Row, place.Col)
		if shown.style = look; !taken(place) {
			shown.character = character
		}
	}
	for _, place := range aim.Area {
		mark(place, aimGlyph, t.styleOf(speechColor, reverse))
	}
	mark(aim.Cell, cursorGlyph, t.styleOf(textColor, reverse))
}

const aimGlyph, cursorGlyph = '*', 'X'
