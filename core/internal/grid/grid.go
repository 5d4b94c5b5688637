// Package grid has the geometry of a board: points, directions, sight and
// paths. Cells are indexed row by row from the top left.
package grid

import (
	"fmt"
	"strings"
)

// Point is a cell, counted from 0 at the top left.
type Point struct {
	Row int `json:"row"`
	Col int `json:"col"`
}

// Step returns the neighbour in direction d.
func (p Point) Step(d Direction) Point {
	switch d {
	case North:
		p.Row--
	case East:
		p.Col++
	case South:
		p.Row++
	case West:
		p.Col--
	}
	return p
}

// Distance is the number of steps to q on an open board.
func (p Point) Distance(q Point) int {
	return max(p.Row-q.Row, q.Row-p.Row) + max(p.Col-q.Col, q.Col-p.Col)
}

// Direction is a point of the compass.
type Direction uint8

// The directions run clockwise.
const (
	North Direction = iota
	East
	South
	West
)

// Directions lists all four, clockwise from north.
var Directions = [4]Direction{North, East, South, West}

var directionNames = [4]string{"north", "east", "south", "west"}

// ParseDirection reads a direction's name or its first letter, in either case.
func ParseDirection(word string) (Direction, bool) {
	for d, name := range directionNames {
		if strings.EqualFold(word, name) || strings.EqualFold(word, name[:1]) {
			return Direction(d), true
		}
	}
	return North, false
}

func (d Direction) String() string { return directionNames[d%4] }

// Left is a quarter turn anticlockwise.
func (d Direction) Left() Direction { return (d + 3) % 4 }

// Right is a quarter turn clockwise.
func (d Direction) Right() Direction { return (d + 1) % 4 }

// Opposite is a half turn.
func (d Direction) Opposite() Direction { return (d + 2) % 4 }

// MarshalText writes the direction's name.
func (d Direction) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads what ParseDirection reads.
func (d *Direction) UnmarshalText(name []byte) error {
	parsed, ok := ParseDirection(string(name))
	if !ok {
		return fmt.Errorf("%.40q is not north, east, south or west", name)
	}
	*d = parsed
	return nil
}

// Size is the extent of a board or a body.
type Size struct{ Width, Height int }

// Contains reports whether p is on the board.
func (s Size) Contains(p Point) bool {
	return p.Row >= 0 && p.Row < s.Height && p.Col >= 0 && p.Col < s.Width
}

// Index is the place of p in a slice of the board's cells.
func (s Size) Index(p Point) int { return p.Row*s.Width + p.Col }

// At is the inverse of Index.
func (s Size) At(index int) Point { return Point{Row: index / s.Width, Col: index % s.Width} }
