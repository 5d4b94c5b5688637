-- The inhabitants of the Cisterns.

sprite "standing_eel" {
  "an eel, upright and swaying",
  size = 75, palette = { e = "#fff080", w = "#ffffff" },
  pixels = [[
    .****.
    *e**e*
    *w++w*
    .****.
    ..**+.
    ...**+
    ..**+.
    .**+..
    .**+..
    ..****]],
  art = [[
    (oo)
     \w\
     / /
    (__>]],
}

sprite "heron" {
  "a tall white heron with no eyes",
  size = 100, palette = { y = "#e8c050" },
  pixels = [[
    ...**+..
    yyy**...
    ....*...
    ...*....
    ...****.
    ...***++
    ....**.+
    ....y...
    ....yy..
    ....y...]],
  art = [[
    --=)
      (__
      \__>
       |>]],
}

sprite "false_lamp" {
  "a lamp on a stalk, above a great many teeth",
  size = 90, palette = { f = "#fffbe0", k = "#385048", w = "#f0f0e0", r = "#601828" },
  pixels = [[
    ...**...
    ..*ff*..
    ...**...
    ....k...
    ....k...
    ...k....
    .kkkkkk.
    kwrwrwrk
    krwrwrwk
    .kkkkkk.]],
  art = [[
      (*)
       )
    /VVVV\
    \^^^^/]],
}

sprite "mangle" {
  "an iron mangle, with a sock in its rollers",
  size = 70, palette = { w = "#e8d8b0", r = "#d04838", k = "#282830" },
  pixels = [[
    ...++....
    *******.+
    *wwwww*++
    *kkrkk*.+
    *wwrww*..
    ***r***..
    *.....*..
    **...**..]],
  art = [[
    ._T_.o
    (===)|
    (===)
    d   b]],
}

sprite "stopcock" {
  "a brass tap on three legs",
  size = 65, palette = { b = "#70b8f0" },
  pixels = [[
    ..*****.
    ....*...
    .******.
    **+***+.
    **..**..
    b..+++..
    ..+.+.+.
    b.+.+.+.]],
  art = [[
      -+-
    ,-(_)
    ' /|\]],
}

sprite "damp" {
  "a stain, standing up",
  size = 70, palette = { e = "#e0fff0" },
  pixels = [[
    ...++...
    ..+**+..
    ..e**e..
    .+****+.
    .+*++*+.
    +******+
    +*+**+*+
    ++++++++]],
  art = [[
      .-.
     (o o)
    (;;;;;)
    ~~~~~~~]],
}

sprite "eel_wife" {
  "a broad woman with an eel round her neck",
  size = 78, palette = { s = "#e0a888", e = "#201820", r = "#c05040", g = "#407848", w = "#e8e8d8" },
  pixels = [[
    ..rrrr..
    ..ssss..
    ..esse..
    .gssssg.
    *gggggg*
    sg*ww*gs
    sgwwww.s
    .*wwww*.
    .******.
    ..+..+..]],
  art = [[
    .(").
    S\_/S
    /|_|\
     d b]],
}

sprite "dentist" {
  "a man in a white coat, holding pliers",
  size = 78, palette = { s = "#e0b090", e = "#201820", y = "#fff0a0", k = "#8890a0", r = "#c04038" },
  pixels = [[
    ...yy...
    ..ssss.k
    ..essek.
    ..ssss.k
    .******s
    ***r***.
    s*****..
    .****r..
    .*****..
    ..+..+..]],
  art = [[
      o  X
     (") |
    /|+|'
     d b]],
}

sprite "postman" {
  "a dripping postman",
  size = 78, palette = { s = "#90b8a8", e = "#201820", r = "#c04038", b = "#906040", g = "#408050" },
  pixels = [[
    ..++++..
    .+rrrr..
    ..esseg.
    ..ssssg.
    .b*****.
    **b*****
    s**bbb*s
    .**bbb*.
    .++..++.
    g++..++g]],
  art = [[
    ._=_
    ;(");
    /|\[]
    ;d b;]],
}

sprite "painter" {
  "a woman on a stool, with a red brush",
  size = 65, palette = { s = "#e0b090", e = "#201820", w = "#d8d0c0", b = "#906040" },
  pixels = [[
    ..bbb..*
    ..sss..*
    ..ses..b
    .wwwwwws
    sw*www..
    .www*w..
    .b..b.**
    .b..b.++]],
  art = [[
    (") #
    /|\_|
    |-| U]],
}
