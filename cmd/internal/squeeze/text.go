package squeeze

// unsafeNumbers are for the 7-bit characters that a script element would not keep as they are, or could end at.
var unsafeNumbers = [128]byte{0: 1, '\r': 2, '<': 3}

// Text writes bytes seven bits to a character, in UTF-8 that a script element keeps unchanged: a seventh more, where
// base64 takes a third. An unsafe character shares a two-byte one with the next: its number times 256, plus that one.
func Text(data []byte) []byte {
	sevens := make([]byte, 0, len(data)*8/7+2)
	var held, count uint
	for _, next := range data {
		for held, count = held<<8|uint(next), count+8; count >= 7; count -= 7 {
			sevens = append(sevens, byte(held>>(count-7))&0x7f)
		}
	}
	// The last has no next to share with, so its padding is chosen to make it safe.
	last := byte(held<<(7-count)|(1<<(7-count)-1)) & 0x7f
	if last == '\r' {
		last--
	}
	sevens = append(sevens, last)
	text := make([]byte, 0, len(sevens))
	for i := 0; i < len(sevens); i++ {
		if number := unsafeNumbers[sevens[i]]; number == 0 {
			text = append(text, sevens[i])
		} else {
			i++
			text = append(text, string(rune(number)<<8|rune(sevens[i]))...)
		}
	}
	return text
}
