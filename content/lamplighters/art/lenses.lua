-- The inhabitants of the Lenses, and the Moth.

sprite "woolly_bear" {
  "a huge bristling caterpillar",
  size = 60, palette = { k = "#403030", e = "#ffe070", w = "#f0e8d8" },
  pixels = [[
    .+.+.+.+.+.
    +kkk***kk*+
    kekek**kk**
    kkkkk**kk**
    kwkwk**kk**
    .kkk***kk*.
    .+.+.+.+.+.]],
  art = [[
    \|||||/
    (oo))))
    'w'''''']],
}

sprite "miller" {
  "a dusty moth",
  size = 45, flies = true, palette = { k = "#584838" },
  pixels = [[
    ...+.+...
    **..k..**
    *+**k**+*
    .***k***.
    ..*+k+*..
    .**...**.]],
  art = [[
    _ \/ _
    \o||o/
     /\/\]],
}

sprite "glint" {
  "a sharp star of light",
  size = 45, flies = true, palette = { w = "#ffffff" },
  pixels = [[
    ...*...
    .+.*.+.
    ..*w*..
    **www**
    ..*w*..
    .+.*.+.
    ...*...]],
  art = [[
    \ | /
    --*--
    / | \]],
}

sprite "grinder" {
  "a machine with one lens and a spinning wheel",
  size = 80, palette = { g = "#a8e0f8", w = "#ffffff", k = "#706868", y = "#ffd050" },
  pixels = [[
    ...***...
    ..*gwg*..
    ..*ggg*..
    ...***...
    .+++++++.
    .+.kkk.+y
    .+kkwkk+.
    y.kkkkk..
    .y.kkk.y.]],
  art = [[
      (O)
     /===\
     |(@)|
    * '-' *]],
}

sprite "reflection" {
  "one of the party, the wrong way round",
  size = 78, palette = { w = "#ffffff", y = "#ffe090" },
  pixels = [[
    ..+*w*..
    ..*w**..
    ..+**+..
    ..****..
    .***w**.
    ***w****
    y.w***.*
    y.****..
    ..*..*..
    ..+..+..]],
  art = [[
      (:)
    o/|/|\
      |/|
      b d]],
}

sprite "cocoon" {
  "a cocoon, hanging by a thread",
  size = 85,
  pixels = [[
    ..+...
    ..+...
    ..**..
    .**+*.
    *++***
    ****++
    *++***
    .***+.
    ..**..]],
  art = [[
      |
     /~\
    (~~~)
     \~/]],
}

sprite "long_shadow" {
  "a very tall, thin shadow",
  size = 110, palette = { k = "#403058", e = "#ff9060" },
  pixels = [[
    ..kkk.
    ..eke.
    ..kkk.
    .+kkk+
    .k.k.k
    .k.k.k
    k..k.k
    k.kkk.
    ..k.k.
    ..k.k.
    .k..k.
    kk.kk.]],
  art = [[
     (")
    /|#|\
    | # |
     / \]],
}

sprite "optician" {
  "a small man in enormous spectacles",
  size = 65, palette = { s = "#e0b090", e = "#201820", y = "#d8b040", g = "#d0f0ff" },
  pixels = [[
    ...ss...
    yyyssyyy
    ygeyyegy
    yyyssyyy
    ..ssss..
    .******.
    s*+**+*s
    ..+..+..]],
  art = [[
    (O-O)
     \-/
    /|_|\
     d b]],
}

sprite "moth" {
  "a vast moth of grey knitting, with light leaking out beneath it",
  size = 150, palette = { m = "#c8bcb8", n = "#8c8088", k = "#484050", e = "#ffd870", o = "#ff9870", O = "#fff0c0" },
  pixels = [[
    .......n.n....n.n.......
    mm......nn....nn......mm
    mmmmm.....n..n.....mmmmm
    mnmnmmmm..kkkk..mmmmnmnm
    .mmkkkmnm.ekke.mnmkkkmm.
    .mnkokmmmmkkkkmmmmkoknm.
    ..mkkkmnmnknnknmnmkkkm..
    ..mmnmmmmmkkkkmmmmmnmm..
    ....mmnmnmknnkmnmnmm....
    .....nnnnnkkkknnnnn.....
    ....mmmmmmoOOommmmmm....
    ...mmnmnmoOOOOomnmnmm...
    ...mmmmm.oOOOOo.mmmmm...
    ....m.n...oooo...n.m....]],
  art = [[
    __     \ /     __
    \ `-._ (oo)_.-' /
     \(o) \/##\/(o)/
      >---|####|--<
     /_.-' (**) '-.\]],
}
