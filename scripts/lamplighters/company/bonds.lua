-- What one member can be to another. `tie` follows "is"; `out` is how the party comes to see it; `grief` is for when the {friend} dies.
-- A bond with `back` is returned as that one. The rest go one way, will do for strangers, and have `left` for the {friend} who outlives them.
local bonds = {}

bonds.cousins = {
  tie = "{friend}'s cousin", back = "cousins", out = "{name} and {friend} have the same ears. Everybody else has noticed.",
  grief = {
    "{name} will have to tell their aunt, and starts working out the words.", "{name} is now the only one who remembers the house with the pump.",
    "{name} has {friend}'s ears, and will have to go on seeing them in mirrors.",
  },
}

bonds.debt = {
  tie = "owed ninepence by {friend}", back = "debtor", out = "{name} never lets {friend} out of sight. There is some mention of ninepence.",
  grief = {
    "{name} was owed ninepence, and would give a good deal to go on being owed it.", "{name} gets out the little book, writes PAID, and can't shut it.",
    "{name} finds eightpence in {friend}'s boot, in a paper marked NEARLY.",
  },
}

bonds.debtor = {
  tie = "ninepence in debt to {friend}", back = "debt", out = "{name} keeps somebody between themself and {friend}. It is a matter of ninepence.",
  grief = {
    "{name} is ninepence better off, and is sick in a corner.", "{name} counts what there is into {friend}'s hand, and closes it. It is short.",
    "Nobody is watching {name} now. {name} keeps turning round to check.",
  },
}

bonds.rivals = {
  tie = "{friend}'s old rival", back = "rivals", out = "{name} will not let {friend} through a door first. It goes back years.",
  grief = {
    "{name} had been keeping score against {friend} for years, and sits down on the floor.", "{name} says that it is just like {friend} to get there first.",
    "{name} has won, and asks if it could be best of three.",
  },
}

bonds.sweethearts = {
  tie = "{friend}'s sweetheart", back = "sweethearts", out = "{name} and {friend} are holding hands. They say that it is for safety.",
  grief = {
    "{name} does up the top button of {friend}'s coat, because it is cold down here.", "{name} still walks with one hand a little way out.",
    "{name} had been saving something to tell {friend} later, and tells it now.",
  },
}

bonds.friends = {
  tie = "{friend}'s friend", back = "friends", out = "{name} and {friend} shared a desk at school, and still keep to their own halves.",
  grief = {
    "{name} goes on carrying both their mugs.", "{name} thinks of something that {friend} would like, and half turns.",
    "{name} knows one half of a great many jokes.",
  },
}

bonds.neighbours = {
  tie = "{friend}'s neighbour", back = "neighbours", out = "{name} and {friend} live either side of one wall, and know each other's coughs.",
  grief = {
    "{name} has complained of {friend}'s singing for years. It will be very quiet.", "{name} has {friend}'s spare key, and somebody must see to the fern.",
    "{name} knocks twice on the wall, as they did at bedtime, and waits.",
  },
}

bonds.admirer = {
  tie = "{friend}'s admirer", out = "{name} has started walking like {friend}, and has the hat at the same angle.",
  grief = {
    "{name} had been finding out from {friend} how to be a person, and had not finished.",
    "{name} puts on {friend}'s hat. It comes down over the eyes, which helps.",
    "{name} had not thought that it could happen to somebody like {friend}.",
  },
  left = { "{friend} had found it tiresome, being copied, and looks round for it.", "{friend} has nobody to be impressive for, and stoops." },
}

bonds.minder = {
  tie = "{friend}'s self-appointed minder", out = "{name} has decided that {friend} needs looking after, and has begun with a muffler.",
  grief = {
    "{name} had only looked away for a moment, and says so, several times.", "{name} tucks {friend}'s muffler in. It was always coming loose.",
    "{name} has been keeping a dry pair of socks for {friend}, and holds them.",
  },
  left = { "{friend} does up the muffler without being told.", "{friend}'s bootlace is undone, and nobody mentions it." },
}

bonds.borrower = {
  tie = "the borrower of {friend}'s pencil", out = "{name} has borrowed {friend}'s pencil, and keeps finding reasons to nearly give it back.",
  grief = {
    "{name} still has {friend}'s pencil, and will never sharpen it.", "{name} gives {friend} the pencil back. It had only been an excuse.",
    "{name} looks at the tooth marks in {friend}'s pencil for a long time.",
  },
  left = { "{friend} gets the pencil back. It has been kept beautifully sharp.", "{friend} sees the pencil in {name}'s pocket, and leaves it lent." },
}

return bonds
