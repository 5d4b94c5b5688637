-- What sort of year it is, which is the run's difficulty.
local year = {}

---@class Year
---@field burn number Turns that one measure of oil lasts.
---@field crowd number Scales the Moth.
---@field stragglers integer The percentage of groups that have one creature more.
---@field pay number Scales score, and legacy points if the year was chosen.
---@field news? string What the party is told of a year that is out of the usual.
local YEARS = {
  mild = { burn = 4.5, crowd = 0.9, stragglers = 0, pay = 0.8, news = "It is a mild year: oil lasts longer, and the stairs are quiet." },
  raw = { burn = 4, crowd = 1, stragglers = 15, pay = 1 },
  bitter = { burn = 3.5, crowd = 1.2, stragglers = 60, pay = 1.3, news = "It is a bitter year: oil goes sooner, and the stairs are busy." },
}

---The run's difficulty, as figures.
---@return Year
function year.of(g) return YEARS[g.options.difficulty] end

---What legacy points are scaled by. Nobody is paid more or less for a year that they did not choose.
---@return number
function year.wage(g) return g:has_trait("almanac") and year.of(g).pay or 1 end

---Spares a newcomer a bitter year. The daily run is the same for everybody.
function year.temper(g)
  if g.options.difficulty == "bitter" and g.legacy.runs == 0 and not (g.daily or g:has_trait("almanac")) then g.options.difficulty = "raw" end
end

return year
