-- Items that have a picture of their own. The rest look like their type.

sprite "oil_flask" {
  "a flask of oil",
  size = 32, palette = { c = "#a07048", w = "#fff0c0" },
  pixels = [[
    ..cc..
    ..++..
    .****.
    *w****
    *w****
    .****.]],
  art = [[
    .[].
    /  \
    \__/]],
}

sprite "candle_end" {
  "a stub of candle",
  size = 22, palette = { k = "#403030", w = "#f0e8d0" },
  pixels = [[
    ..k.
    .www
    .www
    ****]],
  art = [[
    .|.
    |_|]],
}

sprite "purse" {
  "a purse",
  size = 25, palette = { b = "#906040" },
  pixels = [[
    .b..b.
    ..**..
    .bbbb.
    bbb*bb
    .bbbb.]],
  art = [[
    .\/.
    ($$)]],
}

sprite "sprout" {
  "a sprout",
  size = 30, palette = { l = "#b8e880" },
  pixels = [[
    .l**l.
    l*ll*l
    +*ll*+
    .+**+.
    ..++..]],
  art = [[
    (@)
    \|/]],
}

sprite "market_token" {
  "a brass token",
  size = 22, palette = { k = "#705820" },
  pixels = [[
    .****.
    *kk*k*
    *kkk**
    *kk*k*
    .****.]],
  art = [[
    .--.
    (><)]],
}

sprite "cedar_pole" {
  "a long red pole",
  size = 80,
  pixels = [[
    ....*+
    ....*+
    ...*+.
    ..*+..
    ..*+..
    .*+...
    *+....
    *+....]],
  art = [[
       /
      /
     /]],
}

sprite "brass_hook" {
  "a great crochet hook",
  size = 45,
  pixels = [[
    .***.
    .*.*.
    ...*.
    ...*.
    ..+*.
    ..+*.]],
  art = [[
    ,-.
      |
      |]],
}

sprite "camphor" {
  "a white cake, fuming",
  size = 30,
  pixels = [[
    .+..+.
    +..+..
    .+..+.
    ******
    *++++*]],
  art = [[
    ) )
    [__] ]],
}

sprite "unpicker" {
  "a cedar pole with a brass hook",
  size = 80, palette = { c = "#d07848", w = "#ffffff" },
  pixels = [[
    ...***
    ...*.*
    ...w..
    ..cw..
    ..c...
    .cc...
    .c....
    cc....]],
  art = [[
       ,?
      #
     /
    /]],
}

sprite "firework" {
  "a paper tube with a fuse",
  size = 28, palette = { y = "#ffe080", w = "#f0f0f0" },
  pixels = [[
    ..y.
    .+..
    ***.
    www.
    ***.]],
  art = [[
     *
    |=|]],
}

sprite "charm" {
  "a trinket on a string",
  size = 25,
  pixels = [[
    +...+
    .+.+.
    ..*..
    .***.
    ..*..]],
  art = [[
    \ /
     o]],
}

sprite "relic" {
  "something small, with a luggage label",
  size = 30, palette = { w = "#f0e8d0", s = "#a07048" },
  pixels = [[
    ..**....
    .*++*s..
    .*++*.s.
    ..**..ww
    .****.ww]],
  art = [[
    (*)-,
    /_\ #]],
}
