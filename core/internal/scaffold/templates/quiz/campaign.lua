-- A quiz to make your own. In this folder:
--
--   gloam play . --dev --quick   plays it, and takes up each edit as you save it
--   gloam check .                finds mistakes
--   gloam test .                 runs the tests below, and the transcripts in tests/
--
-- Every declaration is: kind "id" { "text", field = value }, in any order.
-- stubs/gloam.lua lists every field, and tells your editor about them.

-- Add your own. A question with options is picked from them; one without is typed, in either case.
local questions = {
  { "Which planet is nearest to the sun?", options = { "Venus", "Mercury", "Mars" }, answer = "Mercury" },
  { "How many sides has a hexagon?", options = { "Five", "Six", "Eight" }, answer = "Six" },
  { "Which of these is a mammal?", options = { "A dolphin", "A shark", "A penguin" }, answer = "A dolphin" },
  { "Which metal has the symbol Fe?", answer = "iron" },
}
local pass_mark = 3

campaign "my_campaign" {
  title = "My campaign", api = 2, start = "question_1", party = false,
  -- All that changes during play lives here, and is saved. Scripts see it as g.vars.
  vars = { right = 0 },
  status = function() return "{right} right so far" end,
  -- The best scores go into the Hall of Fame.
  score = function(g) return g.vars.right end,
}

-- Declarations can be made in a loop: here, one event for each question.
for number, question in ipairs(questions) do
  local scene = {
    question[1],
    name = "question " .. number .. " of " .. #questions,
    -- Every answer goes on from here.
    gather = number < #questions and "question_" .. (number + 1) or "result",
  }
  local right = { "{shuffle: Right. | Yes. | That's it.}", add = { right = 1 } }
  local wrong = { "No, the answer is: " .. question.answer .. "." }
  if question.options then
    for _, option in ipairs(question.options) do
      table.insert(scene, choice { option, cases = { option == question.answer and right or wrong } })
    end
  else
    right.when = function(_, c) return c.text:lower() == question.answer:lower() end
    scene.ask, scene.answered = "Your answer", { cases = { right, wrong } }
  end
  event("question_" .. number)(scene)
end

event "result" {
  "You got {right} out of " .. #questions .. ".",
  -- The first case that holds is the one that happens.
  cases = { { when = "right >= " .. pass_mark, ending = "passed" }, { ending = "try_again" } },
}

ending "passed" { "Well done.", win = true }
ending "try_again" { "You need " .. pass_mark .. " to pass." }

local answers = {}
for number, question in ipairs(questions) do answers[number] = question.answer end

test "every answer is accepted" {
  play = answers,
  expect = { vars = { right = #questions }, ending = "passed" },
}

test "too few right answers do not pass" {
  before = { set = { right = pass_mark - 1 } }, at = "result",
  expect = { ending = "try_again" },
}
