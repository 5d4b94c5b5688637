-- Stones, landmarks and pictures. On the map they all show as #, so that the door stands out.

tile "wall" { like = "wall", name = "sandstone wall", color = "#c8a870", pattern = "brick" }
tile "mossy_wall" { like = "wall", name = "mossy wall", color = "#78a068", pattern = "rough" }
tile "blue_wall" { like = "wall", name = "blue wall", color = "#7896d0", pattern = "brick" }
tile "timber_wall" { like = "wall", name = "timber wall", color = "#a08468", pattern = "plank" }
tile "floor" { color = "#77726a" }

tile "brazier" { solid = true, color = "orange", sprite = "brazier", lit = 3 }
tile "statue" { solid = true, color = "white", sprite = "statue" }
tile "fountain" { solid = true, color = "cyan", sprite = "fountain" }
tile "crystal" { solid = true, color = "purple", sprite = "crystal", lit = 2 }
tile "pear_tree" { solid = true, color = "green", sprite = "pear_tree" }

sprite "brazier" {
  "an iron brazier, burning",
  size = 65, palette = { y = "#fff0a0", i = "#58545c" },
  pixels = [[
    ....*...
    ..*.**..
    ..**y*..
    .**yy**.
    .*yyyy*.
    iiiiiiii
    .iiiiii.
    ...ii...
    ...ii...
    .iiiiii.]],
  art = [[
    .)(),
    \===/
    . H .
    ./_\.]],
}

sprite "statue" {
  "a marble statue with one arm raised",
  size = 85, palette = { p = "#8c8c94" },
  pixels = [[
    ...**..*
    ...**..*
    ..*****+
    .****+..
    .*.**+..
    .+.**+..
    ..***+..
    ..*+*+..
    ..*+*+..
    .pppppp.
    .pppppp.
    pppppppp]],
  art = [[
    _ O /
    \/|'
    ./ \.
    [___] ]],
}

sprite "fountain" {
  "a stone fountain",
  size = 60, palette = { w = "white", s = "#a8a8b0", d = "#707078" },
  pixels = [[
    ...wwww...
    ..w*ww*w..
    .*..**..*.
    .*..ss..*.
    *...ss...*
    s********s
    ssssssssss
    .dddddddd.]],
  art = [[
    ,'|',
    : | :
    \~~~/
    '---']],
}

sprite "crystal" {
  "a cluster of glowing crystals",
  size = 65, palette = { l = "#e8d0ff" },
  pixels = [[
    ....l...
    ...l*+..
    ...l*+..
    l..l*+..
    l*.l*+.l
    l*+l*+l+
    .*+l*+*+
    .*+l*+*+
    ++++++++]],
  art = [[
    ../\.
    /\||,
    ||||/
    \||/.]],
}

sprite "pear_tree" {
  "a small pear tree in a pot",
  size = 85, palette = { y = "yellow", t = "brown", p = "#a89078" },
  pixels = [[
    ...****...
    .***y****.
    **y****y*+
    *****+***+
    .+*y**+*+.
    ..++tt++..
    ....tt....
    ....tt....
    ..pppppp..
    ...pppp...]],
  art = [[
    ,&&&,
    &o&o&
    '&|&'
    .\_/.]],
}

local DOOR_PALETTE = { s = "#c8a870", m = "#8a7048", r = "#e0301e", d = "#981c14", k = "gold", w = "#fffbe8", y = "#ffe9a0", g = "#88c860" }

sprite "closed_door" {
  "a red door in a sandstone arch",
  palette = DOOR_PALETTE,
  pixels = [[
    ...ssmmss...
    .smsrrrrsms.
    .ssrrddrrss.
    mmrrrddrrrmm
    ssrddddddrss
    ssrrrddrrrss
    mmrrrddrkrmm
    ssrrrddrrrss
    ssrddddddrss
    mmrrrddrrrmm
    ssrrrddrrrss
    ssrrrddrrrss]],
  art = [[
    #.-"""-.#
    #|[] []|#
    #|    o|#
    #|[] []|#
    #|_____|#]],
}

sprite "open_door" {
  "the red door, open on daylight",
  palette = DOOR_PALETTE,
  pixels = [[
    ...ssmmss...
    .smswwwwsms.
    .ssrwwwwwss.
    mmrdwwwwwwmm
    ssrdwwwwwwss
    ssrdwwwwwwss
    mmrkyywwyymm
    ssrdyyyyyyss
    ssrdggyyggss
    mmrdgggyggmm
    ssrdggyyggss
    ssrggyyyygss]],
  art = [[
    #.-"""-.#
    #|\ \|/|#
    #|o|-O-|#
    #| |/|\|#
    #|/____|#]],
}
