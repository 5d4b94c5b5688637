-- A course is a difficulty or a level: a size of maze, with its own best time.

---@class Course
---@field id string also names its record and its legacy variable
---@field name string
---@field width integer
---@field height integer
---@field looks integer
---@field loops integer the percentage of extra openings, which make it harder to follow one wall
---@field teaches boolean|nil

local courses = {
  easy = { id = "easy", name = "Easy", width = 13, height = 13, looks = 10, loops = 4 },
  hard = { id = "hard", name = "Hard", width = 41, height = 21, looks = 3, loops = 4 },
  ladder = {
    { width = 7, height = 7, looks = 10, loops = 0, teaches = true },
    { width = 9, height = 9, looks = 9, loops = 0 },
    { width = 13, height = 9, looks = 8, loops = 0 },
    { width = 15, height = 13, looks = 7, loops = 3 },
    { width = 19, height = 15, looks = 6, loops = 3 },
    { width = 25, height = 15, looks = 5, loops = 3 },
    { width = 29, height = 17, looks = 5, loops = 4 },
    { width = 35, height = 19, looks = 4, loops = 4 },
    { width = 43, height = 21, looks = 3, loops = 5 },
    { width = 55, height = 21, looks = 3, loops = 5 },
  },
}

local all = { courses.easy, courses.hard }
for level, course in ipairs(courses.ladder) do
  course.id, course.name = "level_" .. level, "Level " .. level
  all[#all + 1] = course
end

---@param options { level: integer|nil, difficulty: string|nil }
---@return Course
function courses.chosen(options)
  return options.level and courses.ladder[options.level] or courses[options.difficulty or "easy"]
end

---A time of nothing marks a course that was finished only by runs that do not count, and is no best.
---@param g Game
---@param course Course
---@return integer|nil milliseconds
function courses.best_time(g, course)
  local best = g.legacy.vars[course.id]
  return best and best > 0 and best or nil
end

---The first level that has not been finished, or else the last.
---@param g Game
---@return integer
function courses.next_level(g)
  for level, course in ipairs(courses.ladder) do
    if not g.legacy.vars[course.id] then
      return level
    end
  end
  return #courses.ladder
end

---@return table<string, false>
function courses.no_best_times()
  local times = {}
  for _, course in ipairs(all) do
    times[course.id] = false
  end
  return times
end

---@return table<string, Record>
function courses.records()
  local records = {}
  for _, course in ipairs(all) do
    records[course.id] = { "Best time, " .. course.name:lower(), rank = "low", unit = "ms" }
  end
  return records
end

return courses
