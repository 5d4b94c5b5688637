campaign "night_train" {
  title = "The Night Train", api = 2, party = false, fame = false, heading = false,
  vars = { trust = 0, coins = 3 },
}

event "border" {
  "The night train stands at the border. An inspector slides the door open.", gather = ".papers",
  choice { "Smile", "You smile. She does not.", add = "trust" },
  choice { "Pretend to sleep", "She raps on the glass until you stop.", add = { trust = -1 } },
  step "papers" {
    '"Papers," she says.', gather = "hub",
    choice { "Hand them over", "She reads every page." },
    choice { "Fold a coin inside them", "The coin comes back on top.", add = { coins = -1, trust = -1 } },
  },
}
event "hub" {
  "{sequence: She sits down opposite you.\nShe takes off her gloves. | She waits. | She looks at her watch.}", gather = "hub",
  choice "delay" { "Ask about the delay", '"A man got on at Lenz who should not have."', once = true },
  choice { "Ask about her ring", once = true, go = ".ring" },
  choice { "Ask who they are looking for", once = true, when = "seen .delay", go = ".who" },
  choice { "Look out of the window", "{cycle: Snow. | A dog on the platform. | More snow.}" },
  choice { "Say that you are tired", when = "seen hub > 2", go = "search" },
  step "ring" {
    "\"My husband's.\" {if trust > 0: She almost smiles. | She covers it.}",
    choice { "Say you are sorry", '"So was he."', add = "trust" },
    choice { "Say nothing", "The heating ticks." },
  },
  step "who" {
    '"A courier. He has a letter."',
    choice "touch" { "Touch your pocket", "She sees it." },
    choice { "Keep still", "You keep very still." },
  },
}
event "search" {
  '"Your case, please. {if seen hub.touch: And your coat.}"',
  choice { "Open it", go = "case" },
  choice { "Offer {coins} coins", when = "coins > 1", set = { coins = 0 }, cases = {
    { "She pushes them into the poor box.", when = "trust > 0", go = "case" },
    { "She counts them as evidence.", ending = "cell" },
  } },
  choice { "Run", go = "run" },
}
event "case" {
  "Shirts, and a cheese.",
  cases = { { "The letter lies on the seat between you.", when = "seen hub.touch" }, { ending = "free" } },
  choice { "Tell the truth", cases = { { when = "trust > 1", ending = "ally" }, { ending = "cell" } } },
  choice { "Eat it", ending = "cell" },
}
event "run" {
  "A door at each end.", gather = "run",
  choice { "Forward", "Locked.", once = true },
  choice { "Back", "A soldier, asleep across it.", once = true },
  choice { fallback = true, ending = "roof" },
}
ending "roof" { "That leaves the window. You walk the last ten miles.", win = true }
ending "free" { "The train moves. You have {coins} coins.", win = true }
ending "ally" { '"It is addressed to me," she says.', win = true }
ending "cell" { "The cell is warmer than the train." }
