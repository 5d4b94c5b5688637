-- What happens round a lit lamp, by the finder in company.casts that each is cast by. A scene is a text of 25 to 45 words, and perhaps
-- two choices: a label, what happens, and a favour. Scenes are remembered by their place, so add new ones at the end of a list.
local favours = require "company.favours"

local train, hardy, keen, guard, learn_of = favours.train, favours.hardy, favours.keen, favours.guard, favours.learn_of
local grant, oil, give = favours.grant, favours.oil, favours.give

local scenes = {}

scenes.blunder = {
  { "{other} does {one} and {failed}, in shadows on the wall, with both hands and a sock. There is a silence. Then {one} says that the arm "
    .. "went more like this, and takes over the sock." },
  { "{one} has gone round the back of the lamp to think about {failed}. {other} takes a mug round, and comes back without it, and says that "
    .. "nobody is to go round the back of the lamp." },
  { "It is established, by the time that the boots are dry, that {failed} could have happened to anyone. {other} goes further, and says that it "
    .. "once did. {one} knows that this is a lie, and is much obliged." },
  { "{other} says that somebody has to say it: {failed} was {one}'s fault. {one} says that it is easy to talk, from behind. They both turn, "
    .. "and look at the rest of the lamplight, where you are.",
    { "Say that {one} did at least try", "{one} sits up by about an inch, and stays there.", train("one", "willpower") },
    { "Say that {other} has a point", "{other} goes through it again, slowly, and learns more than {one} does.", train("other", "wisdom") } },
  { "{one} has built a model of {failed} out of crusts, and wants to go through it until it comes out right. {other} had been counting on the "
    .. "crusts, and on some quiet.",
    { "Let {one} run it again", "On the ninth go, the crust lives.", train("one", "intelligence") },
    { "Let {other} eat the model", "{other} starts with the part that is {one}, and sleeps like a child.", hardy("other") } },
  { "On account of {failed}, {one} has written out a resignation, and hands it round. {other} corrects the spelling. It is a good letter, and "
    .. "there is the question of what to do with it.",
    { "Refuse it", "{one} had not known that it could be refused, and has to look at the ceiling.", hardy("one") },
    { "Ask {one} to go through the reasons", "It is a full and fair account.", learn_of("one", "strength", "dexterity") } },
  { "{one} is asleep against the post, and having another go at {failed}. You can tell from the feet. {other} watches for a while, then leans "
    .. "over and says \"Well done,\" and the feet stop." },
}

scenes.triumph = {
  { "{one} is asked to tell about {passed}, and says that it was nothing. Nobody asks again. After some minutes {one} says that it was not "
    .. "absolutely nothing, and {other} puts the kettle back on." },
  { "{other} has made a medal out of a bottle top, for {passed}. There is a short ceremony. {one} says that it is very silly, and later is seen "
    .. "moving it to the inside of the coat, where it won't get scratched." },
  { "{other} wants to be shown how {one} managed {passed}. {one} has no idea, and is afraid that looking into it will make it go away. There "
    .. "is light enough for a lesson, just.",
    { "Have {one} show {other}", "It turns out to be mostly in the elbow.", train("other", "dexterity") },
    { "Let {one} keep the mystery", "{one} goes on believing in it, which is most of the trick.", train("one", "spirit") } },
  { "{one} is writing home about {passed}, and asks how to spell \"single-handed\". {other}, who held the coats, spells it, and then asks whether "
    .. "there is going to be anything about the coats.",
    { "Have {other} put in", "It is only a postscript. {other} reads it four times.", train("other", "willpower") },
    { "It is {one}'s letter", "By the second page {one} is a person who does that sort of thing.", keen("one") } },
  { "In the quiet, {one} admits to having had both eyes shut for most of {passed}. {other} admits to the same. It appears that nobody saw it at "
    .. "all, and you agree on what it must have looked like." },
  { "Since {passed}, {one} has been given the dry place to sit. {one} has never had the dry place, and keeps offering it back. {other} finally "
    .. "puts a pack on {one}'s feet, to settle it." },
  { "{other} has been wondering what would have happened if {one} had not managed {passed}, and goes through it aloud, with gestures. {one}, who had "
    .. "not thought about it at the time, has to lie down." },
  { "On the strength of {passed}, {one} is thinking of going into it professionally, afterwards, with a cart. {other} would do the books. They have "
    .. "got as far as whose name goes first on the cart.",
    { "{One} and Partner", "{one} tries the sound of it, and stands like a proprietor.", train("one", "willpower") },
    { "{Other} and Partner", "{other} starts on the books at once, and finds an error in the oil.", oil(12) } },
}

scenes.contrast = {
  { "There is one biscuit. {other} has a claim to it, because of {passed}. {one} has a need of it, because of {failed}. It is a Guild biscuit, and "
    .. "cannot be broken by any tool that you have.",
    { "It goes to merit: {other}", "{other} gets through it in the end, and fears nothing now.", keen("other") },
    { "It goes to need: {one}", "{one} keeps it in a breast pocket, where it may stop something.", hardy("one") } },
  { "{one} offers to swap {failed} for {passed}, and to throw in a penknife. {other} thinks it over, and agrees. From now on, that is how they will "
    .. "both tell it. It is quite a good penknife." },
  { "{other} has chalked up a table of results, with {passed} at the top and {failed} at the bottom. {one} has been looking at it for some time, "
    .. "holding a wet rag.",
    { "Let {one} wipe it off", "It comes off in one stroke. {one} had not known about that arm.", train("one", "strength") },
    { "Have {other} finish it properly", "With all the columns in, it is more use than it is kind.", learn_of("one", "wisdom", "intelligence") } },
}

scenes.scare = {
  { "In the good light you can see how near {scare} came. {one} puts a finger through the hole in the coat, and waggles it. {other} takes the coat "
    .. "away and mends it, with very small stitches, not talking." },
  { "{one} has been perfectly all right about {scare} until now, when it is warm and safe, and the mug starts to rattle. {other} moves up, and "
    .. "remarks that these floors do vibrate." },
  { "After {scare}, {one} has made a will. {other} is to have the boots. {other} does not want the boots, and is getting quite loud about the "
    .. "lengths to which a person would go, not to have them.",
    { "Hold {other} to that", "{other} shakes on it. The will goes in the lamp.", guard("other", "one") },
    { "Witness the will", "With that seen to, {one} has nothing to lose, and digs out a private flask.", give("oil_flask", "a flask of oil") } },
  { "{one} keeps seeing {scare} in the shadow of the post. {other} recommends thinking about something else. {one} would rather think about it very "
    .. "hard, with a stick, until it is the one that's worried.",
    { "Find {one} a stick", "The shadow has a bad quarter of an hour.", keen("one") },
    { "Have {other} talk about something else", "It is about guttering. {one} sleeps, and wakes up mended somewhere.", hardy("one") } },
}

scenes.rescue = {
  { "{one} has been trying to thank {other} for {scare}, and has got as far as remarking on the lamp. {other} agrees that it is a good lamp. {one} "
    .. "says that it is the best lamp that anybody ever had." },
  { "{one} holds that a life is owed, since {other} killed {scare}, and means to pay it back. {other} would sooner not be followed about, and "
    .. "would take something smaller, now.",
    { "A life is a life", "{one} moves round to {other}'s blind side, and stays there.", guard("one", "other") },
    { "Settle it in kind", "{one} hands over what Mother packed for emergencies.", give("cordial", "a bottle of cordial") } },
  { "{other} killed {scare}, which had all but finished {one}, and is only now feeling ill about it. So it is {one}, in the bandages, who holds "
    .. "{other}'s head, and says there, there." },
}

scenes.slayer = {
  { "{one} wonders whether {killed} had a name. {other} says certainly not. A bit later {other} says Leonard, possibly, and they both take their "
    .. "hats off for a moment, and feel better." },
  { "{other} has started a ballad about {one} and {killed}. It has eleven verses, and {one} dies in the ninth, because it goes better. {one} would "
    .. "like that looked at.",
    { "Have {one} live", "It ruins the tune. {one} hums it anyway, and means to keep to it.", hardy("one") },
    { "Art comes first", "It is very fine. Even {one} cries.", train("other", "spirit") } },
  { "{one} is still cleaning off {killed}, although it came off some time ago. {other} takes the rag away, and puts a mug in its place, and {one} "
    .. "polishes that for a while, and then drinks it." },
  { "{other} maintains that {killed} was going to fall over in any case. {one} offers to demonstrate, if {other} will be the creature. They have "
    .. "both stood up, and are taking off their coats.",
    { "Let them", "It is over quickly, and you see a good deal.", learn_of("other", "strength", "endurance") },
    { "Rule that {one} killed it", "It goes in the record. {one} starts looking about for another.", keen("one") } },
  { "{one} has kept a bit of {killed}, for a souvenir, and in the warm it has begun to run. {other} points out that it would burn. {one} had been "
    .. "thinking of having it mounted.",
    { "Into the lantern with it", "It burns well, with a slight look of reproach.", oil(12) },
    { "Let {one} keep it", "Nobody will walk behind {one} now, but {one} gets used to anything.", train("one", "constitution") } },
  { "{one} is drawing {killed} on the wall, actual size, as a warning to next year. {other} says that it was not as big as that. {one} says that it is "
    .. "how big it was from underneath." },
  { "{one}'s knuckles have not been right since {killed}. {other} knows two remedies, both from a man in a market. One takes the pain away, and the "
    .. "other is said to put it to use.",
    { "The poultice", "It smells like a drain, and works all the way up.", hardy("one") },
    { "The vinegar", "{one} says nothing for a bit, and would like to hit something.", keen("one") } },
}

scenes.loss = {
  { "There is a place by the lamp, out of the draught, that {dead} would have got to first. It stays empty. After a time {one} puts a pack there, and "
    .. "then apologises, and moves it." },
  { "{one} scratches {dead}'s name on the post, a little above head height, where the light is best. It takes a long time with a spoon. Whoever "
    .. "comes next year will think that {dead} was tall." },
  { "{dead}'s pack has to be gone through. There is a comb, a clean collar, and a cordial marked FOR WHOEVER NEEDS IT. {one} has been holding the "
    .. "bottle for some time, and the collar too.",
    { "Take the cordial", "It is what the label says to do.", give("cordial", "a bottle of cordial") },
    { "Leave it all under the lamp", "{one} lays it out neatly, and walks straighter afterwards.", train("one", "willpower") } },
  { "{one} finds that {dead}'s voice has already gone a bit, and tries it over, quietly, facing the wall. It is not right. Then a cough comes out "
    .. "exactly right, by accident, and {one} has to stop." },
  { "Somebody will have to write to {dead}'s people. {one} has got as far as \"It was very quick\", and has stuck, because it was not, especially. "
    .. "The lamp is good for writing by.",
    { "Have {one} put what happened", "It takes both sides. {one} will know it when it comes again.", train("one", "wisdom") },
    { "Have {one} put something kind", "In the letter, {dead} was winning. {one} decides to make it so.", keen("one") } },
  { "The lamp ticks as it warms, and it is just the noise that {dead} used to make with a tooth. It had been driving {one} mad. {one} sits as "
    .. "close to it as the heat allows." },
}

scenes.unfinished = {
  { "{dead} had wanted {wish}. {one} brings this up, as something left on the list, and asks whether it counts if somebody else wants it for them. "
    .. "There is nothing in the rules.",
    { "Say that it counts", "{one} takes it on, and it is no weight at all.", train("one", "spirit") },
    { "Say that {one} is to stay alive instead", "{one} agrees to that, as the next best thing.", hardy("one") } },
  { "{one} tells the lamp that {dead} came here {wish}, and did not get to. It seems that somebody official should know. The lamp takes it "
    .. "steadily, which is more than the Guild would." },
}

scenes.wants = {
  { "{one} wants {wish}, and {other} {other_wish}. With shadows, a blanket and goodwill, you could get up a fair imitation of one of those before "
    .. "moving on.",
    { "Put it on for {one}", "It is nothing like. {one} says that it is just as imagined.", grant("one") },
    { "Put it on for {other}", "The blanket falls down. {other} would not have had it otherwise.", grant("other") } },
  { "Chapel holds that a thing written on a lamp post has as good as happened. There is room for one line. {one} would like {wish}; {other}, "
    .. "{other_wish}.",
    { "Give {one} the nail", "{one} writes it in the past tense, and looks round, changed.", grant("one") },
    { "Give {other} the nail", "{other} adds the date, and finds that it is quite a memory.", grant("other") } },
  { "{one} cannot see why anybody would want {other_wish}. {other} says that it is better than wanting {wish}. After a silence, each asks the other "
    .. "what it would be like." },
}

scenes.want = {
  { "{other} asks why {one} wants {wish}, of all things. {one} explains. It goes back to a wet Sunday and an uncle, and by the end {other} rather "
    .. "wants it too." },
  { "{one} asks if it is silly, with the sun at stake, to want {wish}. {other} says yes. They have both been up a long time, and {one} looks to you "
    .. "for a second opinion.",
    { "It is what the sun is for", "{one} had not thought of it that way round.", train("one", "spirit") },
    { "{other} is right: eyes on the job", "{other} goes over the lantern, on the strength of it, and finds a leak.", oil(12) } },
  { "While {one} dozes, {other} goes round in a whisper, getting up a subscription to help {one} {wish}. It raises a button and a good deal of "
    .. "feeling. {one} keeps both eyes shut, with difficulty." },
}

scenes.content = {
  { "{one} came down here {wish}, and has, and could in fairness go home. {other} asks about that, not looking up. {one} says that it is a lot of "
    .. "stairs, and passes the tea." },
  { "Having got {wish}, {one} is in need of something else to want. {other} has two suggestions, and has drawn them on the floor. One is a long "
    .. "life, and the other is a short way with monsters.",
    { "The long life", "{one} starts at once, by sitting further from the draught.", hardy("one") },
    { "The monsters", "{one} copies the drawing on to a cuff.", keen("one") } },
  { "{other} asks what it was like, {wish}, after all that waiting. {one} says that it was smaller than expected, and over sooner, and that everybody "
    .. "ought to, and goes quiet again, smiling at a boot." },
  { "{one} has got {wish}, and is afraid of forgetting it. So {other} is learning it too, as a spare, and is being taken through it a third time for "
    .. "getting the feeling wrong." },
}

scenes.bond = {
  { "{one}, who is {tie}, falls asleep by degrees on {other}'s shoulder. {other}'s tea is just out of reach. {other} looks at it until it has gone "
    .. "cold, and does not move." },
  { "{one} is {tie}, and wishes it understood that this is not why {one} has been walking on the side nearer the drop. {other} understands "
    .. "perfectly, and has been leaving {one} the crusts with butter on." },
  { "{one} and {other} have each come to you privately, to ask that if it comes to it, you save the other. {one}, being {tie}, has put it in "
    .. "writing. You can only pass on one of the messages.",
    { "Tell {other} what {one} said", "{other} says nothing, and moves a good deal closer.", guard("other", "one") },
    { "Tell {one} what {other} said", "{one} calls it a liberty, and has to blow something.", guard("one", "other") } },
  { "{one} is {tie}, and has views on how {other} folds a blanket. It has been coming for some time. By now it is about something else, and the "
    .. "blanket is being pulled two ways.",
    { "{one} is right about the blanket", "{one} gets the blanket, and the first good sleep in days.", train("one", "vitality") },
    { "{other} is right about the blanket", "{other} has never been right about it before, and could walk for miles.", train("other", "endurance") } },
  { "{one} cuts {other}'s hair, since there is light for it. Being {tie} is no qualification. {other} looks at the result in the lamp glass for some "
    .. "time, and says that it will be dark again soon." },
  { "Being {tie}, {one} has made a study of {other}, and could tell you a thing or two. {other} says that two can play at that. There is time for "
    .. "one of them before it gets ugly.",
    { "Hear about {other}", "It is affectionate, and leaves nothing standing.", learn_of("other", "willpower", "knowledge") },
    { "Hear about {one}", "{other} does the voice as well.", learn_of("one", "willpower", "knowledge") } },
  { "{one} and {other} are planning what to do on the first morning. {one} is {tie}, and assumes that it will be together. They have got as far as "
    .. "an egg, and are disagreeing happily about the egg." },
  { "{one}, being {tie}, is asked what {other} is really like. {one} thinks about it for so long that {other} gets up and sees to the packs. "
    .. "\"Warm,\" says {one} in the end, to the lamp." },
  { "{one} and {other} have one dry sock between them. {one} is {tie}, and says that {other} must have it. {other} will not hear of it. The sock has "
    .. "been back and forth until it is getting damp.",
    { "Award it to {one}", "{one} wears it on alternate feet, and hardly feels the stairs.", train("one", "endurance") },
    { "Award it to {other}", "{other} puts it on, under protest, and stops sneezing.", train("other", "constitution") } },
  { "{other} has a splinter, and will only let {one} near it, {one} being {tie}. It is out in a moment. They go on looking for it for a good while "
    .. "after that, since the light is so good." },
  { "{one} is {tie}, and has never beaten {other} at draughts. They are playing with buttons, on the flags. {one} is two moves from winning, has not "
    .. "seen it, and you have.",
    { "Cough", "{one} sees it, and will be seeing such things from now on.", train("one", "intelligence") },
    { "Study the ceiling", "{other} wins again, and feels that there is order in the world.", train("other", "willpower") } },
  { "{one} and {other} have fallen out, and are sitting on opposite sides of the post, which is four inches wide. {one} is still {tie}. After a time a "
    .. "toffee comes round it." },
}

scenes.lit_now = {
  { "{one} scratches a name on the post, as is the lighter's right, and runs out of post. {other} says that it will be known who was meant. They "
    .. "stand back. It is the first thing that {one} has ever left switched on." },
  { "It is the first proper look that you have had at each other. {other} had pictured {one} with a different nose. {one}, who lit the thing, offers "
    .. "to put it out again, and is told that the nose will do." },
  { "By custom the lighter has the first warm. But {other} has gone blue at the edges, and is not mentioning it, and {one} has noticed, and is "
    .. "hovering with both hands out.",
    { "Custom is custom", "{one} is warmed right through, for the first time since infancy.", train("one", "constitution") },
    { "Push {other} in front", "{other} steams gently, and comes back a better colour.", hardy("other") } },
  { "{one} has lit {place}, and {other} points out that it looked better before. There is a stain, and something has been nesting. They both end up "
    .. "tidying a little, for next year's people." },
}

scenes.lit_before = {
  { "{one} fits a thumb into the print that {lighter} left in the solder. It is about the same size. {one} had been thinking of the earlier parties "
    .. "as larger people, who knew what they were doing." },
  { "Under {lighter}'s name, very small, is scratched IS ANYONE READING THIS. {one} thinks for a while, gets out a nail, and puts YES. It does not "
    .. "seem enough, so {one} adds THANK YOU FOR THE LAMP." },
  { "{lighter} left a twist of paper behind the glass, marked FOR THE NEXT LOT. It is a plaster. {one} is the next lot, but can't help thinking that "
    .. "there will be another.",
    { "Take it", "{one} leaves the paper, and writes on it: IT WAS.", give("plaster", "a plaster") },
    { "Leave it for the next lot", "It is a fine thing to be somebody's earlier party.", train("one", "spirit") } },
  { "{one} knew {lighter} slightly, from the queue at the baker's, and never said more than good evening. {one} says it again now, to the lamp, and "
    .. "then goes on and tells it the rest of the news." },
  { "{lighter} set this wick crooked, and it has been wasting oil ever since. {one} could straighten it in a moment. But it is the only thing left "
    .. "anywhere that is crooked in just {lighter}'s way.",
    { "Straighten it", "It burns like any other lamp, and there is some over.", oil(12) },
    { "Leave it as {lighter} had it", "{one} sits with head on one side, to match, and sees the point.", train("one", "wisdom") } },
  { "There is a ring on the floor where {lighter} stood a mug. {one} looks all round {place} for somewhere to put one down, and in the end it is "
    .. "plainly the best spot." },
  { "{lighter} has chalked advice all down the post, in two columns, headed RUNNING and NOT RUNNING. The drips have been at it. {one} has time to "
    .. "make out one column.",
    { "Running", "It is mostly about breathing, and was written in a hurry.", train("one", "endurance") },
    { "Not running", "It is shorter, and has diagrams.", train("one", "strength") } },
  { "{lighter}'s party marked their heights on the post. {one} stands against it, and comes between two people who never came home, and after some "
    .. "thought makes the mark anyway, and dates it." },
  { "A spider has lived on {lighter}'s lamp for so long that it thinks that it is day. It is brown, and rather relaxed. {one} watches it for some "
    .. "time, to see how the thing is done." },
  { "{lighter} began a game of noughts and crosses on the post, and left it for whoever came. It is {one}'s go. There is a winning move, and there is "
    .. "one that would keep the game open another year.",
    { "Win", "{one} draws the line through, and has a taste for it now.", keen("one") },
    { "Keep it going", "{one} will have to stay alive, to see what happens.", hardy("one") } },
  { "{lighter} hung a stocking on the lamp to dry, and did not come back this way. It is extremely dry. {one} could get a good wick out of it, or "
    .. "there is that draught down the neck.",
    { "A wick", "It draws beautifully, and smells of somebody.", oil(12) },
    { "A scarf", "{one} winds it twice round, and is obliged to {lighter}.", train("one", "vitality") } },
}

scenes.lit_again = {
  { "{one} lit this, in another year, and walks all round it with hands behind back. It has kept well. The name on the post is in a younger sort of "
    .. "writing, by somebody who had no idea." },
  { "This is {one}'s own lamp, from last time. {one} remembers who sat where, and goes round saying good evening to the places, and then sits in the "
    .. "same one as before." },
}

scenes.alone = {
  { "{one} calls the roll, since it is in the rules, and answers it. Then {one} gives a short talk on keeping together. It is well received, and there "
    .. "are no questions." },
  { "With the lamp on one side and the lantern on the other, {one} has two shadows, which is nearly a party. {one} asks them what they think. One of "
    .. "them looks like going on, and one like sitting down.",
    { "Side with the first", "It has a determined sort of chin. {one} borrows it.", keen("one") },
    { "Side with the second", "All three of them have a proper rest.", hardy("one") } },
  { "{one} makes tea, and it is the first time that there has been enough. {one} has the good mug, the dry place and the whole of the lamp, and would "
    .. "give a lot to be asked to move up." },
  { "{one} sings, there being nobody in {place} to mind. It is a round. {one} leaves the gaps for the other parts, and keeps very good time through "
    .. "them, and comes in again." },
  { "{one} lays out everything in the pockets, to see what one person amounts to. There is a candle stub that was being kept for a birthday. It is "
    .. "not the birthday, but it may be as near as {one} gets.",
    { "Have the birthday", "{one} wishes, and blows, and feels a year harder to kill.", hardy("one") },
    { "Put it in the lantern", "It can be everybody's birthday, for a few yards.", oil(12) } },
}

return scenes
