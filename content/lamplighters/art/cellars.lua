-- The inhabitants of the Cellars.

sprite "cellar_rat" {
  "a fat rat",
  size = 32, palette = { p = "#e8a0a0", e = "#ff4030" },
  pixels = [[
    .p.p.....
    .***.**..
    *e*****+.
    p******+p
    ..+..+.p.]],
  art = [[
    ()()_
    <o  _)~
     " "]],
}

sprite "nip" {
  "a lean rat with a number on its side",
  size = 34, palette = { p = "#e8a0a0", e = "#201820", w = "#ffffff" },
  pixels = [[
    .pp.....p
    .***ww*.p
    *e**we**.
    p***ww*+.
    .+.....+.]],
  art = [[
    ()___
    <o[1])~
    /   \]],
}

sprite "tuck" {
  "a stout rat with a number on its side",
  size = 38, palette = { p = "#e8a0a0", e = "#201820", w = "#ffffff" },
  pixels = [[
    .p.****..
    .***www*.
    *e**wew*p
    p***www*p
    ..******.
    ..+...+..]],
  art = [[
    () __
    <o[2] )
     "--"~]],
}

sprite "sipper" {
  "a bat with a long straw for a mouth",
  size = 42, flies = true, palette = { e = "#ffe070", s = "#f0d8a0" },
  pixels = [[
    +..*.*..+
    ++.***.++
    +++e*e+++
    +.+***+.+
    ....s....
    ....s....
    ....ss...]],
  art = [[
    /\oo/\
    ' \/ '
      |_]],
}

sprite "dripping" {
  "a dog made of candle grease, with a wick for a tail",
  size = 50, palette = { f = "#ff9030", e = "#402818" },
  pixels = [[
    +..+....f
    ****....+
    e*e*...*.
    ********.
    .e******.
    .*+*++**.
    .*.+..+*.
    +*+...**+]],
  art = [[
    n_n  )
    (oo)_|
     U ;;|
     ;| ;|]],
}

sprite "scuttle" {
  "a crab in a coal scuttle",
  size = 45, palette = { k = "#585860", l = "#888890", e = "#ffffff" },
  pixels = [[
    ...lll...
    ..l...l..
    *.kkkkk.*
    **keke.**
    .*kkkkk*.
    ..kllkk..
    .*.*.*.*.]],
  art = [[
      .-. .
    V|o o|V
     \___/
     /| |\]],
}

sprite "bailiff" {
  "a bowler hat above a coat, with nobody between",
  size = 85, palette = { k = "#484858", w = "#f0e8d0", y = "#e0c050" },
  pixels = [[
    ...kk...
    ..kkkk..
    .kkkkkk.
    ........
    ..*..*..
    .******.
    ***y***w
    *.*y**ww
    ..****ww
    ..+..+..]],
  art = [[
    ._n_.

    /|:|\#
     |_|]],
}

sprite "cheese" {
  "a cheese on legs",
  size = 30, palette = { b = "#70a080" },
  pixels = [[
    ....***
    ..**b**
    **+***b
    *b**+**
    .+...+.]],
  art = [[
      _.-|
    <_o_o|
     /  >]],
}

sprite "cockerel" {
  "a cockerel, puffed up and purple in the face",
  size = 48, palette = { r = "#e02820", y = "#f0c040", p = "#b060b0", g = "#308860", e = "#ffffff" },
  pixels = [[
    .rr.....
    .pep..gg
    yppp..g.
    .r***gg.
    ******g.
    ******..
    .****...
    ..y.y...]],
  art = [[
     w
    <o)_//
    (___)
     | |]],
}

sprite "smut" {
  "a ragged flake of black, with eyes",
  size = 45, flies = true, palette = { k = "#38303c", e = "#ff8040" },
  pixels = [[
    +..k..+.
    .kkkkk..
    kkekekk+
    .kkkkk..
    +kk.kkk.
    ..k...+.]],
  art = [[
    ',;;,'
    ;o;o;;
    ,';;',]],
}

sprite "chandler" {
  "a woman in a bonnet, with a tray",
  size = 75, palette = { s = "#e0b090", e = "#201820", b = "#704868", y = "#ffd060", t = "#906040" },
  pixels = [[
    ..bbbb..
    .bssssb.
    .besseb.
    ..ssss..
    .******.
    sy*y*y*s
    tttttttt
    .bbbbbb.
    .bbbbbb.
    bbbbbbbb]],
  art = [[
    .(").
    /i!i\
    =====
    /___\]],
}
