-- The Cellars are brick and soot, the Cisterns wet rock, and the Lenses glass and wool.
local lantern = require "lib.lantern"

tile "brick" { "Guild brick, stamped and counted.", name = "brick wall", solid = true, opaque = true, pattern = "brick", color = "#b06844" }
tile "flags" { name = "flagstones", pattern = "flagstone", color = "#7a6248" }
tile "coal_face" { "Coal, stacked by someone proud of it.", name = "coal stack", solid = true, opaque = true, pattern = "rough", color = "#6c6468" }
tile "panelling" { "Tongue and groove, painted cream.", solid = true, opaque = true, pattern = "plank", color = "#c0a070" }
tile "boards" { name = "floorboards", pattern = "plank", color = "#7c5434" }
tile "barrel" { "Empty. Somebody has checked.", solid = true, cover = true, glyph = "=", color = "#a87840", pattern = "plank", sprite = "barrel" }
tile "soot" { "It hangs in the air, and the light stops at it.", name = "cloud of soot", opaque = true, glyph = ":", color = "#484048", pattern = "shadow" }
tile "bed" { "A raised bed of black earth.", name = "seed bed", solid = true, glyph = "=", color = "#5c7c38", pattern = "rough" }
tile "grow_lamp" { "It has been told that it is June.", solid = true, lit = 7, glyph = "Y", color = "#d8f090", sprite = "lit_lamp" }

tile "wet_rock" { "It runs with water, mostly downward.", solid = true, opaque = true, pattern = "rough", color = "#4c8c80" }
tile "silt" { pattern = "smooth", color = "#44584c" }
tile "glazed" { "Green tiles, as in a public bath.", name = "tiled wall", solid = true, opaque = true, pattern = "brick", color = "#70b0a0" }
tile "stall" { "Everything on it is eel.", solid = true, glyph = "=", color = "#a88858", pattern = "plank" }
tile "jar_lamp" { "A pickle jar of something that glows.", solid = true, lit = 5, glyph = "Y", color = "#80f0c0", sprite = "lit_lamp" }
tile "water" {
  "Chest deep. Wading is tiring, and the lantern ships a little, but nothing in it will burn.",
  glyph = "~", color = "#3870b8", pattern = "water", avoid = true, on_turn = { inflict = "wet" },
  enter = function(g)
    if g:has_trait("waders") then return end
    for _, member in ipairs(g.party) do
      member.fatigue = member.fatigue + (member:has("water_shy") and member ~= g.vars.minded and 5 or 2)
    end
    if g:chance(30) then lantern.sip(g, 1) end
  end,
}

tile "brass" { "Riveted plate, gone violet.", name = "brass wall", solid = true, opaque = true, pattern = "smooth", color = "#8c78b8" }
tile "grating" { pattern = "flagstone", color = "#504868" }
tile "glass" { "A prism as tall as a door.", name = "prism", solid = true, cover = true, glyph = "=", color = "#a8d8f0", pattern = "glass" }
tile "chasm" {
  "The well of the stair. There is a pink smudge at the bottom.", solid = true, swallows = true, glyph = "_", color = "#583860", pattern = "chasm",
}
tile "felt" { "Grey wool, a yard thick, in plain stitch.", name = "wall of wool", solid = true, opaque = true, pattern = "rough", color = "#a098a8" }
tile "fluff" { pattern = "smooth", color = "#585060" }
tile "dark" { "Not shadow: nothing is casting it.", name = "patch of dark", opaque = true, glyph = ":", color = "#383050", pattern = "shadow" }
tile "dawn_crack" { "Pink light, coming up through the floor.", name = "crack of dawn", lit = 9, glyph = "'", color = "#ffa890", pattern = "smooth" }

tile "spill" {
  "Nothing keeps its feet in it, and it only wants a `spark`.",
  name = "spilt oil", glyph = '"', color = "#b89030", pattern = "water", on_turn = { inflict = "slithering" }, reacts = { burning = "fire" },
}
tile "fire" {
  "It runs along spilt oil, and burns out in a few turns. Nothing will walk into it.",
  glyph = "&", color = "#ff7828", pattern = "smooth", lit = 3, avoid = true, lasts = "1d2+2", spreads = "spill", reacts = { wet = "soot_mark" },
  on_turn = { hurt = 2, inflict = "burning" },
}
tile "soot_mark" { name = "wet soot", color = "#383030", pattern = "smooth", lasts = 3 }
tile "drift" {
  "Loose wool, up to the knees and still knitting. Whoever stands in it is paid back into the Moth.",
  name = "drift of wool", glyph = ";", color = "#c8b8c0", pattern = "rough", lasts = 7, reacts = { burning = "fire" }, on_turn = { hurt = 2 },
}

tile "lamplight" { "A standing lamp, burning.", name = "lit lamp", lit = 6, glyph = "Y", color = "#ffd070", sprite = "lit_lamp" }
