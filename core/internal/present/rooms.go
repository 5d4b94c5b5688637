package present

import (
	"gloam/core/internal/campaign"
	"gloam/core/internal/grid"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// A room is drawn as "[ name ]", in a slot of this many cells.
const (
	roomNameWidth = 10
	slotWidth     = roomNameWidth + 5
	slotHeight    = 2
)

// linkLook is which slot a direction leads to, and how its line is drawn.
func linkLook(direction string) (offset grid.Point, glyph string) {
	switch direction {
	case "north":
		return grid.Point{Row: -1}, "|"
	case "south":
		return grid.Point{Row: 1}, "|"
	case "east":
		return grid.Point{Col: 1}, "-"
	case "west":
		return grid.Point{Col: -1}, "-"
	case "northeast":
		return grid.Point{Row: -1, Col: 1}, "/"
	case "southwest":
		return grid.Point{Row: 1, Col: -1}, "/"
	case "northwest":
		return grid.Point{Row: -1, Col: -1}, `\`
	case "southeast":
		return grid.Point{Row: 1, Col: 1}, `\`
	case "up":
		return grid.Point{Row: -1}, ":"
	case "down":
		return grid.Point{Row: 1}, ":"
	case "in":
		return grid.Point{Col: 1}, "~"
	}
	return grid.Point{Col: -1}, "~"
}

// layRooms gives a slot to each visited room that links reach from this one. A
// room whose slot is taken goes on in the same direction.
func (m mapper) layRooms() (rooms []*campaign.Board, slots map[string]grid.Point) {
	here := m.g.Level().Def
	made := len(m.g.State().Boards)
	rooms, slots = append(make([]*campaign.Board, 0, made), here), make(map[string]grid.Point, made)
	taken := make(map[grid.Point]bool, made)
	slots[here.ID], taken[grid.Point{}] = grid.Point{}, true
	for i := 0; i < len(rooms); i++ {
		for _, way := range rooms[i].Ways {
			if _, laid := slots[way.To]; laid || !m.g.Visited(way.To) {
				continue
			}
			beyond := m.c.Boards.Get(way.To)
			if !beyond.IsRoom() {
				continue
			}
			offset, _ := linkLook(way.Direction)
			slot := slots[rooms[i].ID]
			for taken[slot] {
				slot = grid.Point{Row: slot.Row + offset.Row, Col: slot.Col + offset.Col}
			}
			rooms, slots[way.To], taken[slot] = append(rooms, beyond), slot, true
		}
	}
	return rooms, slots
}

// listRooms is the chart of rooms in words.
func (m mapper) listRooms() (page tell.Events) {
	rooms, _ := m.layRooms()
	for _, room := range rooms {
		var ways messages
		for _, way := range room.Ways {
			var beyond tell.Noun
			if m.g.Visited(way.To) {
				beyond = tell.Named(m.c.Boards.Get(way.To).Name)
			}
			ways.add(!way.Hidden, "room_way", way.Direction, beyond)
		}
		page.Tell(view.Ordinary, "room_ways", tell.Named(room.Name), ways)
	}
	return page
}

// roomChart shows the rooms visited, with their ways out.
func (m mapper) roomChart(width, height int) *canvas {
	rooms, slots := m.layRooms()
	var least, most grid.Point
	for _, slot := range slots {
		least = grid.Point{Row: min(least.Row, slot.Row), Col: min(least.Col, slot.Col)}
		most = grid.Point{Row: max(most.Row, slot.Row), Col: max(most.Col, slot.Col)}
	}
	corner := func(id string) grid.Point {
		return grid.Point{Row: (slots[id].Row-least.Row)*slotHeight + 1, Col: (slots[id].Col-least.Col)*slotWidth + 3}
	}
	here := corner(rooms[0].ID)
	top, height := window(here.Row, height, (most.Row-least.Row+1)*slotHeight+1)
	left, width := window(here.Col+slotWidth/2, width, (most.Col-least.Col+1)*slotWidth+3)
	c := newCanvas(top, left, width, height)
	for i, room := range rooms {
		at := corner(room.ID)
		if at.Row < top-slotHeight || at.Row > top+height+slotHeight || at.Col < left-slotWidth || at.Col > left+width+slotWidth {
			continue
		}
		for _, way := range room.Ways {
			if !way.Hidden {
				c.drawLink(at, way.Direction, m.g.Words(tell.Of("direction_name", way.Direction)))
			}
		}
		mark := view.Mark{Color: 0xc8b898, Kind: view.KindTile, Name: room.Name}
		label := roomLabel(room.Name)
		if i == 0 {
			mark.Color, mark.InSight = partyColor, true
			label[0], label[len(label)-1] = '>', '<'
		}
		for offset, letter := range label {
			mark.Glyph = string(letter)
			c.put(grid.Point{Row: at.Row, Col: at.Col + offset}, mark)
		}
	}
	return c
}

// roomLabel is a name in brackets, centred, in letters one column wide.
func roomLabel(name string) []rune {
	letters := []rune(name)
	letters = letters[:min(len(letters), roomNameWidth)]
	label := []rune("[" + "          "[:roomNameWidth] + "]")
	for i, letter := range letters {
		if letter > 0x24f {
			letter = '?'
		}
		label[1+(roomNameWidth-len(letters))/2+i] = letter
	}
	return label
}

func (c *canvas) drawLink(corner grid.Point, direction, name string) {
	offset, glyph := linkLook(direction)
	mark := view.Mark{Glyph: glyph, Color: 0x8a8070, Kind: view.KindTile, Name: name, InSight: true}
	cols := map[int][]int{-1: {-3, -2, -1}, 0: {roomNameWidth / 2}, 1: {roomNameWidth + 2, roomNameWidth + 3, roomNameWidth + 4}}[offset.Col]
	if offset.Row != 0 && offset.Col != 0 {
		cols = cols[1:2]
	}
	for _, col := range cols {
		c.put(grid.Point{Row: corner.Row + offset.Row, Col: corner.Col + col}, mark)
	}
}
