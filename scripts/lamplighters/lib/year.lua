-- What sort of year it is, which is the run's difficulty.
local year = {}

---@class Year
---@field burn number Turns that one measure of oil lasts.
---@field crowd number Scales the Moth.
---@field stragglers integer The percentage of groups that have one creature more.
---@field pay number Scales score and legacy points.
---@field news? string What the party is told of a year that is out of the usual.
local YEARS = {
  mild = {
    burn = 4.5, crowd = 0.9, stragglers = 0, pay = 0.8, news = "It is a mild year: oil lasts longer, the stairs are quiet, and the Guild pays less.",
  },
  raw = { burn = 4, crowd = 1, stragglers = 15, pay = 1 },
  bitter = {
    burn = 3.5, crowd = 1.2, stragglers = 60, pay = 1.3, news = "It is a bitter year: oil goes sooner, the stairs are busy, and the Guild pays well.",
  },
}

---The run's difficulty, as figures.
---@return Year
function year.of(g) return YEARS[g.options.difficulty] end

return year
