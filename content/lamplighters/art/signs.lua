-- What is drawn flat on walls.

sprite "chalk" {
  "an arrow and some figures, in chalk",
  pixels = [[
    .....*..
    *******.
    .....*..
    ........
    *.*.*.**
    *.*.*..*]],
}

sprite "draught" {
  "a crack, with dust blowing out of it",
  palette = { k = "#100c14" },
  pixels = [[
    .k......
    .k.**..*
    k.*..**.
    k.......
    .k.**..*
    .k*..**.
    k.......]],
}

sprite "bracket_lamp" {
  "a small lamp on a bracket",
  palette = { k = "#302420", w = "#fff8d8" },
  pixels = [[
    ..kk..
    .****.
    .*ww*.
    .*ww*.
    .kkkk.
    ..kk..]],
}
