-- The kinds of check that each gift can be called on for, and what that looks like. A hidden gift helps with the same kinds.
return {
  heave = {
    wallop = "{member} sizes it up, and works on the body.",
    somersault = "{member} was the bottom of a pyramid of nine, and gets underneath.",
  },
  climb = {
    somersault = "{member} asks for complete silence, and takes it in three bounds.",
    scout = "{member} sends the lantern away, and then sees holds everywhere.",
  },
  insist = {
    wallop = "{member} takes off the coat, folds it, and gives it to you to hold.",
    persuade = "{member} is so sure that you will all want to do the right thing.",
  },
  creep = {
    scout = "{member} goes by way of the darkest part, as if it were noon there.",
    squeak = "A rat goes in front, and shows {member} where to put each foot.",
  },
  tinker = {
    chime = "{member} lays an ear to it, and hears the one part that is lying.",
    fluke = "{member} gives it a thump, nowhere in particular.",
    retrace = "{member} saw one of these in pieces once, and runs that backwards.",
  },
  sprint = {
    foretell = "{member} sets off four seconds before there is any reason to.",
    somersault = "{member} goes end over end, which turns out to be quicker.",
  },
  grit = {
    hymn = "{member} reflects that it is only until morning.",
    wallop = "{member} once went forty rounds with a drayman, and tucks the chin in.",
    blaze = "{member} has sat in worse, and it was alight at the time.",
  },
  taste = {
    squeak = "{member} has a cousin try it first, and watches the whiskers.",
    foretell = "{member} waits to see how it is going to have tasted.",
  },
  swim = {
    fluke = "{member} falls in, just as a door comes floating by.",
    squeak = "{member} takes hold of forty tails, and is towed.",
  },
  recall = {
    retrace = "{member} shuts both eyes, and turns to the page.",
    fluke = "{member} says the first thing that comes to mind.",
  },
  haggle = {
    persuade = "{member} could not possibly accept, and goes on not accepting until it doubles.",
  },
  judge = {
    balm = "{member} holds a hand over it, and feels for where it hurts.",
    retrace = "{member} has seen eleven like it, and goes through how each turned out.",
  },
  notice = {
    scout = "{member} has you put a hat over the lantern, and takes a proper look.",
    chime = "{member} has everybody hold their breath, and listens to the shape of it.",
  },
  coax = {
    persuade = "{member} begins by agreeing with every word.",
    balm = "{member} says nothing at all, and holds out a hand.",
  },
  sing = {
    hymn = "{member} gives it the one for the shortest night, with the descant.",
    chime = "{member} finds the note that the room was built in.",
  },
  reason = {
    foretell = "{member} starts from the answer, and works back.",
    blaze = "{member} holds a flame in one palm, and thinks it through by that.",
  },
  outlast = {
    hymn = "{member} has been waiting for the sun since birth, and can wait for this.",
    balm = "{member} folds both arms, and mends about as fast as it wears.",
    blaze = "{member} banks down like a stove, and stays in.",
  },
}
