package mapgen

import (
	"gloam/core/internal/dice"
	"gloam/core/internal/grid"
)

// carveCave smooths noise into caverns, and tunnels between them.
func (l *Layout) carveCave(rng *dice.Stream) {
	rock := l.caveNoise(rng)
	spare := make([]uint8, len(rock))
	for range 4 {
		copy(spare, rock)
		smooth(l.Size, spare, rock)
	}
	for i, solid := range rock {
		l.Floor[i] = solid == 0
	}
	for i := range l.Arenas {
		// Two overlapping bars round off the arena's corners.
		space := l.arena(i)
		l.dig(space)
		l.dig(rectangle{space.top - 1, space.left + rng.Range(1, 3), space.bottom + 1, space.right - rng.Range(1, 3)})
		l.dig(rectangle{space.top + rng.Range(1, 3), space.left - 1, space.bottom - rng.Range(1, 3), space.right + 1})
	}
	l.widenCave(rng)
	l.joinCaverns()
}

// caveNoise is 1 for rock, of which there is more toward the corners.
func (l *Layout) caveNoise(rng *dice.Stream) []uint8 {
	rock := make([]uint8, len(l.Floor))
	fill(rock, l.Size, l.interior().grown(1), 1)
	for row := 1; row < l.Height-1; row++ {
		down := (2*row + 1 - l.Height) * 100 / l.Height
		for col := 1; col < l.Width-1; col++ {
			across := (2*col + 1 - l.Width) * 100 / l.Width
			if !rng.Chance(46 + max(0, down*down+across*across-11000)/200) {
				rock[row*l.Width+col] = 0
			}
		}
	}
	return rock
}

// smooth makes each inner cell follow the majority of its block of nine.
func smooth(size grid.Size, before, after []uint8) {
	width := size.Width
	for row := 1; row < size.Height-1; row++ {
		above, level, below := before[(row-1)*width:], before[row*width:], before[(row+1)*width:]
		left, middle := above[0]+level[0]+below[0], above[1]+level[1]+below[1]
		for col := 1; col < width-1; col++ {
			right := above[col+1] + level[col+1] + below[col+1]
			after[row*width+col] = (left + middle + right + 3) / 8 // 1 from five up
			left, middle = middle, right
		}
	}
}

// widenCave adds round hollows until enough is open: smoothing can close a small
// or narrow board completely.
func (l *Layout) widenCave(rng *dice.Stream) {
	missing := (l.Width - 2) * (l.Height - 2) * 45 / 100
	for _, floor := range l.Floor {
		if floor {
			missing--
		}
	}
	for missing > 0 {
		centre := l.interior().grown(-1).randomCell(rng)
		radius := rng.Range(1, min(3, (min(l.Width, l.Height)-2)/3))
		box := between(centre, centre).grown(radius).within(l.interior())
		for row := box.top; row <= box.bottom; row++ {
			for col := box.left; col <= box.right; col++ {
				down, across := row-centre.Row, col-centre.Col
				if i := row*l.Width + col; down*down+across*across < radius*radius+radius && !l.Floor[i] {
					l.Floor[i] = true
					missing--
				}
			}
		}
	}
}

// joinCaverns spreads from all caverns at once through the rock. Where two that
// are still apart meet, it digs the way back to each: the shortest tunnels.
func (l *Layout) joinCaverns() {
	const edge = -1
	cavern := make([]int32, len(l.Floor)) // 0 is unclaimed
	fill(cavern, l.Size, l.interior().grown(1), edge)
	fill(cavern, l.Size, l.interior(), 0)
	offsets := [4]int32{int32(-l.Width), 1, int32(l.Width), -1}
	queue, count := l.labelCaverns(cavern, offsets)
	joined, back := newRegions(int(count)+1), make([]uint8, len(l.Floor))
	for head := 0; head < len(queue) && count > 1; head++ {
		here := queue[head]
		for d, offset := range offsets {
			switch next := here + offset; {
			case cavern[next] == 0:
				cavern[next], back[next] = cavern[here], uint8(d)
				queue = append(queue, next)
			case cavern[next] != edge && cavern[next] != cavern[here] && joined.join(cavern[here], cavern[next]):
				count--
				for _, cell := range [2]int32{here, next} {
					for ; !l.Floor[cell]; cell -= offsets[back[cell]] {
						l.Floor[cell] = true
					}
				}
			}
		}
	}
}

// labelCaverns numbers the caverns from 1, and returns their cells. It fills in
// pockets too small to be worth a tunnel.
func (l *Layout) labelCaverns(cavern []int32, offsets [4]int32) (cells []int32, count int32) {
	const smallest = 5 // the least hollow that widenCave digs
	cells = make([]int32, 0, len(l.Floor))
	for seed, floor := range l.Floor {
		if !floor || cavern[seed] != 0 {
			continue
		}
		count++
		first := len(cells)
		cavern[seed], cells = count, append(cells, int32(seed))
		for head := first; head < len(cells); head++ {
			for _, offset := range offsets {
				if next := cells[head] + offset; l.Floor[next] && cavern[next] == 0 {
					cavern[next], cells = count, append(cells, next)
				}
			}
		}
		if len(cells)-first < smallest && count > 1 {
			for _, cell := range cells[first:] {
				l.Floor[cell], cavern[cell] = false, 0
			}
			cells, count = cells[:first], count-1
		}
	}
	return cells, count
}
