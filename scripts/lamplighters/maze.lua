-- The Overflow: a maze with no map, and a red door.
local drips = require "lib.drips"
local names = require "company.names"
local story = require "lib.story"

local try = story.try

tile "red_door" { "Pillar-box red, and still tacky.", solid = true, opaque = true, pattern = "door", glyph = "+", color = "#e02820", lit = 2 }
tile "red_drip" {
  "A drip of red paint. It is the Guild's luminous kind.", name = "drip of paint", glyph = ",", color = "#c03028", pattern = "smooth", lit = 1,
  sign = { "A drip of red paint.", name = "drip of paint", glyph = ",", color = "#e02820" },
}

---A maze that is entered at its west end, with the door at its east.
local function overflow(rng, params)
  local rows = rng:generate { "maze", width = params.width, height = params.height, loops = 8 }
  local function any_row() return 2 * rng:int(1, (params.height - 1) / 2) end
  local door = any_row()
  rows[any_row()][2] = "@"
  rows[door][params.width - 1], rows[door][params.width] = "?", "R"
  return rows
end

board "overflow" {
  [[Green tile, every passage like the last, and the damp turns your map to porridge. The way out is a red door, somewhere east. Whoever painted
    it was careless with the tin: `hint` reads the drips.]],
  name = "the Overflow", vars = { depth = 5, unmapped = true },
  generate = { overflow, width = 25, height = 13 },
  wall = "glazed", floor = "silt", ceiling = "#203830", light = "#d0f0e0",
  legend = {
    ["@"] = { start = true }, ["?"] = { event = "painter" },
    ["R"] = { gate = "pump_house", tile = "red_door", name = "red door", one_way = true },
  },
  deck = { "cisterns", "company" }, every = 90,
  spawn = { candle_end = 2, purse = 1 },
  place = {
    { "cold_lamp", at = "middle" }, { "knot_note", at = "middle" }, { "false_lamp", at = "away", with = "heron" },
    { "oil_flask", at = "dead_end" }, { "eelskin_coat", at = "dead_end" }, { "cordial", at = "dead_end" },
  },
  on_arrive = drips.lay,
}

event "painter" {
  [[The red door, and a woman on a stool, giving it another coat. It is about a foot thick with them. "People kept missing it," she says. "You
    can't go through till it's dry." She dips the brush again.]],
  name = "woman with a paint tin", color = "red", sprite = "painter",
  choice "finished" {
    "Tell her that it is finished", travel = "pump_house",
    check = try("coax", 13, { risk = "oil", with = { cite = "{member} reads her the Guild's specification, which says two coats." } }),
    success = { 'She stands back, for the first time in nineteen years. "So it is," she says, and looks round for something else to do.',
      cases = {
        { when = story.short_handed, run = names.joining { name = "Madder", race = "townie", calling = "porter", age = 52 } },
        { "She settles on the next door along, and leaves you her apron.", give = "stokers_apron" },
      } },
    partial = { '"One more," she says, "but you can squeeze by." She gives you the turps, which burns.', run = story.oil(15) },
    fail = { "She looks at the door, and sees a bit that she has missed. You wait for it to dry.", run = story.oil(-18) },
  },
  choice "push" { "Go through it wet", "You will all have one red hand for the rest of your lives.", travel = "pump_house" },
  choice "later" { "Look round first, and find the way back by the drips", stay = true },
}
