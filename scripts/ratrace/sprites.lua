-- Pictures for the window's tiles. A terminal shows the glyphs.

sprite "rat" {
  "a rat with a long pink tail",
  palette = { e = "black", p = "pink" },
  pixels = [[
    ..........
    ......pp..
    ...*****..
    ..*****e*.
    .********p
    p+******..
    p.+p.+p...
    .ppp......]],
}

sprite "sprout" {
  "a Brussels sprout",
  size = 25, palette = { l = "#b8e890" },
  pixels = [[
    ........
    ..*ll*..
    .*l**+*.
    .l**+**.
    .**+**+.
    ..+**+..
    ...ll...
    ........]],
}
