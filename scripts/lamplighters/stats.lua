-- People differ sharply, and a check shows how.
-- A clause of evidence is joined to another stat's by "and" or "but", whatever the check was and however it went.
-- So it has no comma, names no deed, and keeps to the few words that mean its stat.

-- Two people in five are poor at a thing, two are good, and one is ordinary.
local APTITUDES = { "1d5", "1d5", "1d6+7", "1d5+15", "1d5+15" }

---@return integer
local function sharply(g) return g:roll(g:pick(APTITUDES)) end

amend.stat "strength" {
  roll = sharply,
  evidence = {
    high = { "had the muscle of a dray horse", "was strong enough to split a sleeve", "showed the arm of a stoker", "had strength to lend out" },
    middling = { "had an ordinary amount of muscle", "was strong enough for most jars", "showed a fair working arm", "had about one person's strength" },
    low = { "had no muscle to speak of", "was as weak as Guild tea", "showed an arm like a wet wick", "had the strength of a poorly wren" },
    better = {
      "had more muscle than {other} has", "was plainly stronger than {other}", "showed a stronger arm than {other}'s", "had strength that {other} would envy",
    },
    worse = { "had less muscle than {other} has", "was not as strong as {other}", "showed a weaker arm than {other}'s", "could have used {other}'s strength" },
  },
}

amend.stat "dexterity" {
  roll = sharply,
  evidence = {
    high = { "was as nimble as a stoat", "moved as deftly as a card sharp", "was neat to the fingertips", "had not a clumsy bone anywhere" },
    middling = { "was nimble enough for everyday", "was neither deft nor clumsy", "moved about as neatly as most", "had only the usual number of thumbs" },
    low = { "was no nimbler than a wardrobe", "was all thumbs to the elbow", "moved as clumsily as a dropped ladder", "was clumsy with both left hands" },
    better = { "was nimbler than {other} ever is", "moved more deftly than {other} does", "made {other} seem all thumbs", "was less clumsy than {other}" },
    worse = { "was not as nimble as {other}", "moved less deftly than {other} does", "was all thumbs beside {other}", "was clumsier than {other} ever is" },
  },
}

amend.stat "constitution" {
  roll = sharply,
  evidence = {
    high = { "was as tough as a boot", "had a constitution like cast iron", "showed a hide like a saddle", "was built of very tough stuff" },
    middling = {
      "was about as tough as most", "had a serviceable sort of constitution", "showed a hide of ordinary thickness", "was neither tough nor delicate",
    },
    low = { "was as delicate as a gas mantle", "had the constitution of a blancmange", "showed a hide like wet tissue", "was no tougher than a custard" },
    better = {
      "was of tougher stuff than {other}", "had a sounder constitution than {other}",
      "showed a thicker hide than {other}'s", "made {other} look rather delicate",
    },
    worse = {
      "was not as tough as {other}", "had a frailer constitution than {other}", "showed a thinner hide than {other}'s", "looked rather delicate beside {other}",
    },
  },
}

amend.stat "vitality" {
  roll = sharply,
  evidence = {
    high = { "had life enough for two", "was in the rudest of health", "looked indecently full of life", "had the vitality of a spring lamb" },
    middling = {
      "had an ordinary amount of life", "seemed in fair to middling health", "looked about as alive as most", "had vitality enough to be going on with",
    },
    low = { "had very little life to spare", "looked in the poorest of health", "seemed alive mainly from habit", "had the vitality of a pressed flower" },
    better = {
      "had more life in them than {other}", "was in ruder health than {other}", "looked more alive than {other} does", "had vitality that {other} would envy",
    },
    worse = {
      "had less life in them than {other}", "was in poorer health than {other}", "looked less alive than {other} does", "could have used {other}'s vitality",
    },
  },
}

amend.stat "endurance" {
  roll = sharply,
  evidence = {
    high = { "had breath for a week of it", "was as tireless as a mill", "had the endurance of a canal horse", "could have kept going all day" },
    middling = { "had breath for a while yet", "tired at about the usual rate", "had endurance enough for one shift", "puffed no more than most would" },
    low = { "was out of breath at once", "tired at the very idea", "had the endurance of a struck match", "puffed like a split bellows" },
    better = {
      "had more breath than {other} has", "was slower to tire than {other}", "showed more endurance than {other} has", "puffed less than {other} would have",
    },
    worse = {
      "had less breath than {other} has", "was quicker to tire than {other}", "could have used {other}'s endurance", "puffed more than {other} would have",
    },
  },
}

amend.stat "intelligence" {
  roll = sharply,
  evidence = {
    high = { "was clever enough to be a nuisance", "was thinking three moves ahead", "had wits as quick as mice", "showed a brain of the first water" },
    middling = { "was about as clever as most", "thought at a steady walking pace", "had the usual number of wits", "showed a plain serviceable brain" },
    low = { "was no cleverer than a doorstop", "thought at the pace of treacle", "had very few wits to gather", "showed a brain like cold suet" },
    better = {
      "was plainly cleverer than {other}", "thought faster than {other} does", "had quicker wits than {other} has", "showed more brain than {other} has",
    },
    worse = { "was not as clever as {other}", "thought more slowly than {other} does", "had slower wits than {other} has", "could have used {other}'s brains" },
  },
}

amend.stat "wisdom" {
  roll = sharply,
  evidence = {
    high = { "had the sense of three grandmothers", "was as wise as an old ferryman", "showed uncommonly good common sense", "had wisdom enough for a parish" },
    middling = { "had an ordinary share of sense", "was neither wise nor foolish", "showed sense about half the time", "had wisdom enough for weekdays" },
    low = { "had the sense of a day-old chick", "was foolish in several ways at once", "showed no common sense at all", "had no more wisdom than a moth" },
    better = {
      "had more sense than {other} has", "was wiser than {other} would have been", "made {other} seem rather foolish", "showed a wiser head than {other}'s",
    },
    worse = {
      "had less sense than {other} has", "was not as wise as {other}", "seemed rather foolish beside {other}", "could have used {other}'s common sense",
    },
  },
}

amend.stat "knowledge" {
  roll = sharply,
  evidence = {
    high = { "had evidently read nearly everything", "knew more facts than an almanac", "showed a whole shelf of learning", "had knowledge to the rafters" },
    middling = { "had read a book or two", "knew what most people know", "showed an ordinary amount of schooling", "had a fair smattering of knowledge" },
    low = { "had evidently never read anything", "knew about four facts in all", "showed no trace of schooling", "had knowledge enough to fill a thimble" },
    better = {
      "had read more books than {other}", "knew more than {other} does", "showed more schooling than {other} has", "had knowledge that {other} would envy",
    },
    worse = {
      "had read fewer books than {other}", "knew less than {other} does", "showed less schooling than {other} has", "could have used {other}'s knowledge",
    },
  },
}

amend.stat "willpower" {
  roll = sharply,
  evidence = {
    high = { "had a will like a gatepost", "was as stubborn as a rusted nut", "showed resolve enough for a siege", "had willpower enough to shame a limpet" },
    middling = { "had a will of ordinary firmness", "was only as stubborn as most", "showed a reasonable amount of resolve", "had willpower up to a point" },
    low = { "had a will like warm dripping", "was no more stubborn than a curtain", "showed the resolve of a weathercock", "had no willpower to speak of" },
    better = {
      "had a firmer will than {other}", "was more stubborn than {other} is", "showed more resolve than {other} has", "had willpower that {other} would envy",
    },
    worse = {
      "had a softer will than {other}", "was less stubborn than {other} is", "showed less resolve than {other} has", "could have used {other}'s willpower",
    },
  },
}

amend.stat "spirit" {
  "How readily skills are learnt and mastered.",
  roll = sharply, rare = false, high = "picks up tunes through a wall", low = "is still on the first piano piece",
  evidence = {
    high = { "had spirit enough for a choir", "put a great deal of soul into it", "was as spirited as a brass band", "had a soul like a bonfire" },
    middling = { "had a decent weekday spirit", "put a moderate soul into it", "was about as spirited as most", "had a soul of the standard size" },
    low = { "had the spirit of a wet Monday", "put no soul into it whatever", "had no more spirit than a doormat", "had a soul like a damp match" },
    better = {
      "had more spirit than {other} has", "showed more soul than {other} does", "was more spirited than {other} is", "had spirit that {other} would envy",
    },
    worse = { "had less spirit than {other} has", "showed less soul than {other} does", "was not as spirited as {other}", "could have used {other}'s spirit" },
  },
}
