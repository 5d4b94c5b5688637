-- The title, the last screens, and things that stand still.

sprite "title" {
  "a town under a red half-sun, and beneath it a lighthouse going down to a moth wrapped round a light",
  palette = {
    a = "#3a2858", b = "#743868", c = "#c05058", d = "#f08848", S = "#ffd070", k = "#1c1424", y = "#ffc860",
    e = "#2a1e24", W = "#e8dcc8", R = "#c03830", m = "#b8a8a8", n = "#786878", o = "#ff9870", O = "#fff0c0", g = "#553040",
  },
  pixels = [[
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaakaaaaaaaaa
    bbbbbbbbbbbbbbbbbbbbbbbbbbbbbkkkbbbbbbbb
    ccccdSSSdcccccckccccccccckkcckykccckcccc
    dddSSSSSSSddkdkkkdddddddkkkkdkkkddkkkddd
    ddSSSSSSSSSkkkkykkWWWWkkkykkkkkkkkkykkkd
    kkkkkkkkkkkkkkkWWWWWWWWWWkkkkkkkkkkkkkkk
    eeeeeeeeeeeeeeeeRRRyyRRReeeeeeeeeeeeeeee
    eeeeeeeeeeeeeeeeWWWWWWWWeeeeeeeeeeeeeeee
    eeeeeeeeeeeeeeeeeRRyyRReeeeeeeeeeeeeeeee
    eeeeeemmmeeeeeeeeWWWWWWeeeeeeeemmmeeeeee
    eeeeeemmmmmmeeeeeeRRRReeeeeemmmmmmeeeeee
    eeeeeeemmnnmmmmegnggggngemmmmnnmmeeeeeee
    eeeeeeeemnonmmmmmgnoongmmmmmnonmeeeeeeee
    eeeeeeeeemmmmmnmmoOOOOommnmmmmmeeeeeeeee
    eeeeeeeeeeegnmmmmoOOOOommmmngeeeeeeeeeee
    eeeeeeeeeegmmmmnggoooggggnmmmmgeeeeeeeee]],
  art = [[
       \ | /      _        /\     _
    __.-"""-.___/_\_,--,_|[]|___/_\____
                  |======|
                  \  []  /
       .--.._      \====/      _..--.
        \ () `-._   \__/   _.-' () /
         `-._    `-.\  /.-'    _.-'
           /___.--( (**) )--.___\]],
}

sprite "sunrise" {
  "the sun coming up over roofs, in a blue sky",
  palette = { a = "#70a8e8", b = "#a8d0f0", c = "#ffe0b0", S = "#fff4b0", s = "#ffd060", k = "#805048", w = "#ffffff" },
  pixels = [[
    aaaawwaaaaaaaaaaaaaaaaaaaaaaaaaa
    aawwwwwaaaaaaaaaaasaaaasaaaasaaa
    bbbbbbbbbbbbbbbbbbbsbbbbbbbsbbbb
    bbbbbkbbbbbbbbbbbbbbbsSSSsbbbbbb
    cccckkkcccckccccsscsSSSSSSScsscc
    ckcckkkccckkkcccccsSSSSSSSSScccc
    kkkkkskkckkskkcckcSSSSSSSSSSSckc
    kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk]],
  art = [[
         _         \  |  /
     /\ |_|  /\   - .---. -
    |[]||[]||[]|___/_____\___]],
}

sprite "cold_lamp" {
  "an unlit standing lamp",
  size = 90, palette = { k = "#505868", g = "#8890a0" },
  pixels = [[
    ..kk..
    .kkkk.
    .kggk.
    .kggk.
    .kkkk.
    ..kk..
    ..kk..
    ..kk..
    ..kk..
    .kkkk.]],
  art = [[
    /^\
    [ ]
     |
    _|_]],
}

sprite "lit_lamp" {
  "a standing lamp, burning",
  size = 90, palette = { k = "#806840", f = "#fffbe0" },
  pixels = [[
    ..kk..
    .kkkk.
    +*ff*+
    +*ff*+
    .kkkk.
    ..kk..
    ..kk..
    ..kk..
    ..kk..
    .kkkk.]],
  art = [[
    \/^\/
    -[*]-
      |
     _|_]],
}

sprite "barrel" {
  "a barrel",
  size = 50, palette = { k = "#484040" },
  pixels = [[
    .++++.
    kkkkkk
    **+**+
    **+**+
    kkkkkk
    .*+**.]],
  art = [[
    .---.
    |===|
    '---']],
}

sprite "wardrobe" {
  "a tall cupboard",
  size = 95, palette = { k = "#302020", y = "#f0d060" },
  pixels = [[
    ++++++++
    +**kk**+
    +**kk**+
    +**kk**+
    +*ykky*+
    +**kk**+
    +**kk**+
    +**kk**+
    ++++++++
    +......+]],
  art = [[
    .-.-.
    | | |
    |o|o|
    |_|_|]],
}

sprite "machine" {
  "a contraption of brass and pipes",
  size = 65, palette = { k = "#404048", w = "#f0f0e0" },
  pixels = [[
    .kk.....
    .kk.***.
    .kk*www*
    .kk*wkw*
    ++++***+
    +******+
    +*k**k*+
    ++++++++]],
  art = [[
    || _
    ||(/)
    [o-o]
    [___] ]],
}

sprite "strongbox" {
  "a box with a dial",
  size = 45, palette = { k = "#383840", w = "#f0f0e0" },
  pixels = [[
    kkkkkkkk
    k******k
    k**ww**k
    k**wk*+k
    k******k
    kkkkkkkk]],
  art = [[
    .---.
    |(o)|
    '---']],
}

sprite "page" {
  "a sheet of handwriting",
  size = 35, palette = { w = "#f0e8d0", k = "#605070" },
  pixels = [[
    wwwww.
    wkkkww
    wwwwww
    wkkkkw
    wwwwww
    wkkwww]],
  art = [[
    .--,
    |~~|
    '--']],
}

sprite "remains" {
  "a skeleton, sitting against a pack",
  size = 45, palette = { w = "#e8e0c8", k = "#282028", b = "#806040" },
  pixels = [[
    .www....
    .kwk....
    .www.bb.
    ..w.bbbb
    wwwwbbbb
    w.w.bbbb
    .wwwwwww]],
  art = [[
    (oo)
    /##[]
    _/\_]],
}
