-- Pictures for whatever has none of its own, found by its type or kind.

sprite "creature" {
  "a crouching shape with bright eyes",
  size = 55, palette = { e = "#fff0a0" },
  pixels = [[
    .*....*.
    .******.
    **e**e**
    ********
    .*++++*.
    .******.
    **.**.**
    *......*]],
  art = [[
    /\_/\
    (o o)
    /|w|\
     d b]],
}

sprite "beast" {
  "a beast on all fours",
  size = 45, palette = { e = "#fff0a0", t = "#f0f0e0" },
  pixels = [[
    **....**
    ********
    *e****e*
    ********
    .*t++t*.
    .+****+.
    .*.++.*.]],
  art = [[
    ^___^
    (o o)
    /VvV\]],
}

sprite "person" {
  "somebody standing",
  size = 75, palette = { s = "#e0b090", e = "#201820" },
  pixels = [[
    ..++++..
    ..ssss..
    ..esse..
    ..ssss..
    .******.
    ********
    s******s
    .******.
    .++..++.
    .++..++.]],
  art = [[
     (")
    /|_|\
     | |
     d b]],
}

sprite "item" {
  "a bundle",
  size = 26,
  pixels = [[
    ..++..
    .****.
    ******
    **++**
    .****.]],
  art = [[
     _v_
    (___)]],
}

sprite "tool" {
  "a tool",
  size = 30, palette = { w = "#98683c" },
  pixels = [[
    *****.
    ******
    ..w...
    ..w...
    ..w...
    ..w...]],
  art = [[
    [==]
     ||]],
}

sprite "weapon" {
  "a blade",
  size = 36, palette = { h = "#b08040" },
  pixels = [[
    .....*
    ....**
    ...**.
    h.**..
    .hh...
    h.hh..]],
  art = [[
       /
     \/
     /\]],
}

sprite "armour" {
  "a padded coat",
  size = 34,
  pixels = [[
    **..**
    ******
    +****+
    .*++*.
    .****.
    .****.]],
  art = [[
    /[V]\
     [_] ]],
}

sprite "food" {
  "something to eat",
  size = 22,
  pixels = [[
    .****.
    *+*+**
    ******
    .++++.]],
  art = [[
     .-.
    (%%%)]],
}

sprite "key" {
  "a key",
  size = 22,
  pixels = [[
    ***.....
    *.******
    ***..*.*]],
  art = [[
    O--m]],
}

sprite "potion" {
  "a stoppered bottle",
  size = 30, palette = { c = "#b08040", g = "#d8e8f0" },
  pixels = [[
    ..c..
    ..g..
    .g*g.
    *****
    *****
    .***.]],
  art = [[
     _n_
    (_!_)]],
}

sprite "event" {
  "a glimmer of something that wants looking at",
  size = 45, flies = true,
  pixels = [[
    .****.
    **..**
    ....**
    ..***.
    ..**..
    ......
    ..**..]],
  art = [[
     .-.
      _)
      o]],
}
