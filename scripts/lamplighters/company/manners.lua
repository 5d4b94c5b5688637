-- Ways of talking. None says anything about a stat or a secret. Each has lines for the same occasions:
-- want: saying what they came for; passed, failed: their own check; cheer, blame: their {friend}'s; hurt: nearly killed;
-- kill: a {foe} that mattered; arrive: a new {place}; oil: it is low; level; mourn: the {dead}; last: dying; talk: being talked to.
local manners = {}

manners.committee = {
  about = "Talks like a committee",
  want = { "I have tabled a motion {wish}.", "Under other business: I ask {wish}." },
  passed = {
    "I move a vote of thanks. To me. Carried.", "That item may be struck off the agenda.", "Let the minutes show that it worked.",
    "Passed, with one abstention, which was my knee.",
  },
  failed = {
    "I ask that this be left out of the minutes.", "The matter is referred to a subcommittee.", "A full report will follow. Nobody will be named.",
    "I withdraw the proposal, and my hand.",
  },
  cheer = { "The chair recognises {friend}, and is rather proud.", "I should like to second whatever {friend} just did." },
  blame = { "I move that {friend} meant well. Any against?", "The meeting retains full confidence in {friend}. Broadly." },
  hurt = { "Point of order: that is my blood.", "I may have to send apologies for absence." },
  kill = {
    "The objection from {foe} is overruled.", "Any further remarks from the floor? I thought not.", "That concludes the presentation from {foe}.",
    "Motion defeated. In fact, all motion has ceased.",
  },
  arrive = {
    "Item: {place}. Comments through the chair, please.", "I declare this landing open, with reservations.", "May we take the last landing as read?",
    "This landing was not on the paper that I received.", "I propose a site visit. Oh. This is one.",
  },
  oil = { "The treasurer's report on the oil is very short.", "I propose that we note the dark, with concern." },
  level = {
    "I appear to have been elected to something.", "I accept the promotion, there being no other candidates.", "I have been co-opted on to a higher body.",
  },
  mourn = { "I keep putting {dead} down as present.", "We are not quorate without {dead}. Whatever the rules say." },
  last = { "I move that we adjourn. Somebody second it.", "Sign the minutes for me. They're a true record." },
  talk = {
    "Is this formal? Only I should need notice.", "I was eleven years on Drains. We nearly decided something.",
    "Off the record, I like you all. Strike that.", "At home it's only me. The votes are very close.",
  },
}

manners.questions = {
  about = "Only ever asks",
  want = { "Is it so much, {wish}?", "Who wouldn't want {wish}?" },
  passed = {
    "Was that it? Was that all it wanted?", "Did anybody see that? Could you tell my sister?", "Is it meant to go as well as that?",
    "Why does nobody look surprised but me?",
  },
  failed = {
    "Was it supposed to come off like that?", "Whose idea was I, for that?", "Could we all agree that I was elsewhere?", "Is it too late to ask how it's done?",
  },
  cheer = { "Did you see {friend}? Weren't you all looking?", "Who taught {friend} that? Was it me?" },
  blame = { "Could any of you have done better than {friend}?", "Oh, {friend}, what did we say about this?" },
  hurt = { "Should I be able to see that part?", "Is it all mine? How much does one keep?" },
  kill = { "Did {foe} have people, do you think?", "Is that it dead? Who do we tell?", "What did {foe} even want?", "Do they always make that noise, after?" },
  arrive = {
    "Is this {place}? On purpose?", "Who dusts all this? Does anybody?", "Why is it never up? Has anyone tried up?", "Who lives here? Are they in?",
    "How much down can one town need?",
  },
  oil = { "Was the flame always that size?", "What happens after the oil? Did anyone ask?" },
  level = { "Do I look different? Around the ears?", "Is this what knowing things is like?", "When did I learn that? Was I there?" },
  mourn = { "Who is going to answer me, now {dead} can't?", "Did {dead} know we liked them? Did anyone say?" },
  last = { "Oh. So that's the answer.", "You'll go on, won't you? Won't you?" },
  talk = {
    "Me? What would you want to know about me?", "What colour is morning? Does it come off?",
    "Do I ask a lot of questions? Who says?", "If we get home, would you still say hello?",
  },
}

manners.gran = {
  about = "Quotes Gran",
  want = { "Gran says it's healthy {wish}.", "I promised Gran {wish}." },
  passed = {
    "Gran always said I'd come in for something.", "That's how Gran does it, only she swears.", "Wait till Gran hears. She'll say it was easy.",
    "Gran says there's a knack, and then there's shoving.",
  },
  failed = {
    "Gran says that's how we lost Grandad.", "Nobody is to tell Gran about that.", "Gran says try everything once. She never says which.",
    "I can hear Gran not saying anything.",
  },
  cheer = { "Gran would have {friend} to tea. In the front room.", "Gran said {friend} had a useful sort of face." },
  blame = { "Never mind, {friend}. Gran once burnt down a pond.", "Gran would have a word for that, {friend}. I won't." },
  hurt = { "Gran would put butter on this. Lots of butter.", "Gran says if it's still attached, don't fuss." },
  kill = {
    "Gran would get three dinners off {foe}.", "Gran says never start it, and always finish it.", "Gran did one of those with a slipper.",
    "Gran would want that put outside.",
  },
  arrive = {
    "Gran went courting in {place}. She says.", "Gran would have this floor up and boiled.", "Wipe your feet. Gran says you never know whose it is.",
    "Gran's cellar is like this, but with more jam.", "Gran says never go below the drains. Well.",
  },
  oil = { "Gran says the dark's only the light sitting down.", "Gran made one pint last a winter. We never saw her." },
  level = {
    "Gran said I'd grow into myself. She left room.", "Gran will have to move the mark on the door.", "Gran said it would be the making of me, or else.",
  },
  mourn = { "Gran hasn't got one for this. Not for {dead}.", "Gran will lay a place for {dead}. She does that." },
  last = { "Tell Gran I had my vest on.", "Somebody will have to do Gran's coal." },
  talk = {
    "Gran saw the last morning. She says it was overcast.", "Gran brought me up. She says she found me under the rent.",
    "Gran says you've a kind voice. I've been describing it.", "Gran never said half of these. Don't let on.",
  },
}

manners.telegram = {
  about = "Speaks in telegrams",
  want = { "Urgently wish {wish} stop.", "Have come {wish} stop advise." },
  passed = {
    "Job done stop no flowers stop.", "Success stop cause unknown stop letter follows.", "Have managed it stop inform newspapers stop.",
    "All well stop astonishment general stop.",
  },
  failed = {
    "Regret to report self stop.", "Plan failed stop send another stop.", "Disregard previous confidence stop sent in error.",
    "Situation worse stop own work stop.",
  },
  cheer = { "{friend} magnificent stop worth the extra word.", "Congratulations {friend} stop always knew stop." },
  blame = { "{friend} blameless stop will fight anybody stop.", "Bad luck {friend} stop all is forgiven stop." },
  hurt = { "Am leaking stop please make it stop.", "Condition grave stop prefer not that word." },
  kill = {
    "{Foe} deceased stop no reply expected.", "Have stopped it stop it stopped stop.", "Regret {foe} stop not very much stop.",
    "Enemy returned to sender stop.",
  },
  arrive = {
    "Arrived {place} stop wish were not here.", "Lower again stop weather none stop.", "New landing stop same feet stop.",
    "New address {place} stop forward nothing.", "Still descending stop bottom rumoured stop.",
  },
  oil = { "Oil low stop spirits likewise stop send either.", "Light failing stop who is that stop." },
  level = { "Am improved stop details on request stop.", "Promoted stop same money stop same stairs.", "Have grown stop send longer trousers stop." },
  mourn = { "{dead} gone. I can't make it any shorter.", "Miss {dead} stop cannot seem to stop." },
  last = { "It was lovely knowing you all, and hang the expense.", "Delayed indefinitely stop do not wait up." },
  talk = {
    "Raised in post office stop penny a word stop.", "Am well stop you well query stop.",
    "Once sent love stop was charged extra stop.", "Saving up for an adjective stop.",
  },
}

manners.sorry = {
  about = "Apologises",
  want = { "Sorry, I'd rather hoped {wish}.", "It's awful of me, wanting {wish}." },
  passed = {
    "Sorry, I seem to have done it.", "I do apologise. Was somebody else wanting to?", "Sorry. That must have looked like showing off.",
    "It worked. Sorry, I'd got the apology ready.",
  },
  failed = {
    "Sorry. It's a relief to have a reason.", "Sorry, everyone. Sorry, floor. Sorry, again.", "I did apologise beforehand, but quietly. Sorry.",
    "I'll write to everyone separately. So sorry.",
  },
  cheer = { "Sorry, but isn't {friend} marvellous? Sorry.", "Forgive me for clapping, {friend}. It got out." },
  blame = { "My fault, {friend}. I was standing near you.", "Sorry, {friend}. I think I hoped too loudly." },
  hurt = { "Sorry, I'm getting it on everything.", "So sorry. I was in the way of that." },
  kill = {
    "Oh, I do beg {foe}'s pardon.", "Sorry. Sorry. You can stay down now. Sorry.", "I'm sure {foe} had its reasons. Sorry.",
    "Sorry. That was much harder than I meant.",
  },
  arrive = {
    "Sorry, only us. We shan't stay.", "Excuse us, {place}. We should have written.", "Sorry about the boots, whoever's floor this is.",
    "Sorry, is this anybody's landing?", "I'm afraid it's more stairs. Sorry.",
  },
  oil = { "Sorry, I've been using the light to see with.", "I hate to mention the oil. Sorry. There isn't much." },
  level = { "Sorry, I think I've got better at things.", "I seem to be taking up more room. Sorry.", "Sorry, I don't know what's come over me. Competence." },
  mourn = { "I've said sorry so often, there's none left for {dead}.", "{dead} told me to stop apologising. Sorry, {dead}." },
  last = { "Do you know, I'm not sorry I came.", "Sorry. You'll have to carry my things." },
  talk = {
    "Sorry, did you mean me? How kind. Sorry.", "I only came in to ask the way. Sorry.",
    "I was born at an awkward time. I've apologised.", "Sorry about the sun. I know it wasn't me.",
  },
}

manners.forecast = {
  about = "Gives everything as a forecast",
  want = { "Outlook: a persistent wish {wish}.", "Hopes rising, later, {wish}." },
  passed = {
    "Bright spell, brief, mainly over me.", "Difficulties clearing from the west. Good.", "Fair, becoming smug. Pride in exposed places.",
    "Set fair. I'm as surprised as the glass.",
  },
  failed = {
    "Poor, becoming very poor. Occasionally sorry.", "A deep depression, centred about here.", "Scattered mistakes, merging into longer spells.",
    "Outbreaks of swearing, heavy at times.",
  },
  cheer = { "{friend}: fine, and expected to remain so.", "A warm front, on account of {friend}." },
  blame = { "{friend}: unsettled at first, improving later. Always does.", "A passing shower, {friend}. Nobody got very wet." },
  hurt = { "Severe, locally. Some flooding in the sleeve.", "Pressure falling rapidly. Warnings in all areas." },
  kill = {
    "{Foe}: losing its identity. Calm.", "Violent at first, dying out by teatime.", "{Foe} has now moved away southward.",
    "Gale over. Some debris on low ground.",
  },
  arrive = {
    "{Place}: damp, with ceilings later.", "Dusk, becoming dusk. Further outlook, stairs.", "Draughts, variable, three or four. Smells, moderate.",
    "Lower, with patches of floor.", "{Place}: gloom, widespread, slow to clear.",
  },
  oil = { "Visibility poor, becoming a matter of opinion.", "Dark spreading from all quarters. Oil, isolated." },
  level = { "Rising slowly. Above average for the time of year.", "Myself: moderate, becoming good in places.", "A ridge of high confidence is building." },
  mourn = { "No {dead} today. None expected tomorrow.", "Colder, without {dead}. Feeling colder than that." },
  last = { "Clearing, now. Oh, it's going to be lovely.", "Winds light. Sea calm. That ends the forecast." },
  talk = {
    "Mild, thank you. Some fog on the higher ground.", "Father read the weather. Same bulletin for forty years.",
    "Company: good, occasionally very good.", "Sunny intervals. I've always wanted to say that.",
  },
}

manners.shop = {
  about = "Has never left the shop counter",
  want = { "I've an order in {wish}.", "Staff are hoping {wish}, madam." },
  passed = {
    "There we are, madam. Shall I wrap it?", "All part of the service. Do call again.", "Will there be anything else today?",
    "Satisfaction guaranteed, sir. Just that once.",
  },
  failed = {
    "I'm afraid we're out of that, madam.", "It was like that when it came in, sir.", "Breakages will be stopped from my wages, madam.",
    "I'll see if we've a better one in the back.",
  },
  cheer = { "That's our {friend}, madam. Not for sale.", "You won't find a {friend} like that elsewhere, sir." },
  blame = { "{friend} is only slightly shop-soiled, madam.", "Any complaints about {friend} come to me, sir." },
  hurt = { "Please don't handle the staff, sir.", "We may be closing early today, madam." },
  kill = {
    "{Foe} has been discontinued, madam.", "Thank you for your custom. Who's next, please?", "That one's been reduced, sir. Considerably.",
    "I'm afraid we can't take {foe} back.",
  },
  arrive = {
    "Going down: {place}, hosiery and damp.", "Lower ground floor. Mind the step, madam.", "Do feel free to browse. Something may be with you shortly.",
    "Bargain basement, madam. Everything must go.", "This way for {place}, sir. No obligation.",
  },
  oil = { "Last few measures, madam. When it's gone, it's gone.", "We have this in black, sir. Shortly, only in black." },
  level = { "New and improved, madam, at the old price.", "They'll be giving me my own scissors next.", "I come in a larger size now, madam." },
  mourn = { "We shan't be getting another {dead} in.", "I've put {dead}'s things by. In case they're called for." },
  last = { "Turn the sign round for me, would you?", "That's the last one, madam. That was the display." },
  talk = {
    "Are you being served? Oh. Am I? How odd.", "Nineteen years in Parasols, sir. It was quiet.",
    "I sleep under the counter, madam. It's a good counter.", "Nobody's ever just come in to chat, sir.",
  },
}

manners.memoirs = {
  about = "Dictates memoirs aloud",
  want = { "Even then, reader, I longed {wish}.", "Chapter One. I resolved {wish}." },
  passed = {
    "It was, reader, the work of a moment.", "My companions, I recall, wept and cheered. Go on.", "Of my triumph I shall say little, in three chapters.",
    "Modesty forbids, reader. I have overruled it.",
  },
  failed = {
    "Here some pages are missing from the manuscript.", "I had, reader, been badly advised.", "Over what followed, the author draws a veil.",
    "This episode appears only in the cheap edition.",
  },
  cheer = { "It was then that {friend} earned a footnote.", "To {friend}, reader, this volume is dedicated." },
  blame = { "History has been unkind to {friend}. I shan't be.", "Poor {friend}! I have changed the name, for print." },
  hurt = { "Little did I know how much that would hurt.", "I survived, reader. I must have. I'm narrating." },
  kill = {
    "Thus fell {foe}. See plate nine.", "It was twelve feet high, reader, or will be.", "I have {foe} still, as an umbrella stand.",
    "Accounts differ, reader. Mine is the long one.",
  },
  arrive = {
    "Chapter the Next: In Which We Endure {place}.", "How well I remember this place, I thought, arriving.", "We descended. The reader may skip this part.",
    "Of {place}, reader, the less said.", "A map of this part faces the title page.",
  },
  oil = { "It was a dark, and then a darker, night.", "The light failed, reader. My spelling suffers here." },
  level = { "I was no longer the child of page forty.", "Here begins what scholars call my middle period.", "Volume Two, reader, finds me much altered." },
  mourn = { "{dead} was meant to be in the last chapter.", "Of {dead}, reader, I find I can't. New paragraph." },
  last = { "And I lived, reader, to a great age.", "Somebody else will have to do the index." },
  talk = {
    "They asked how I was. I was touched, reader.", "I was born, reader, and for thirty pages nothing happened.",
    "You're in it, you know. I've given you better hair.", "I have the title, reader. I only needed a life.",
  },
}

manners.proverbs = {
  about = "Gets proverbs wrong",
  want = { "Every dog has its day {wish}.", "A rolling stone likes {wish}." },
  passed = {
    "Well, the early bird is worth two stitches.", "There's more than one way to lead a horse.", "Fortune favours the other foot, as they say.",
    "Many hands make the heart grow fonder.",
  },
  failed = {
    "No use crying over a gift horse.", "Well, you can't make an omelette.", "Pride comes before a bush, they say.",
    "If at first you don't succeed, spoil the broth.",
  },
  cheer = { "A {friend} in need is the best policy.", "Still waters make light work, eh, {friend}?" },
  blame = { "Chin up, {friend}. Rome wasn't burnt in a day.", "It's a long worm that has no turning, {friend}." },
  hurt = { "What doesn't kill you is thicker than water.", "Once bitten, twice bitten, as the saying goes." },
  kill = {
    "The bigger they are, the less said.", "Let sleeping dogs bury the hatchet.", "Well, that's one bird with two stones.",
    "He who laughs last has a silver lining.",
  },
  arrive = {
    "Out of the frying pan, into {place}.", "What goes down must gather no moss.", "We'll burn that bridge when it hatches.",
    "The grass is always deeper, they say.", "When in {place}, do unto others.",
  },
  oil = { "It's always darkest before it gets darker.", "A watched lamp never pours, you know." },
  level = { "You can teach an old leopard new socks.", "Great oaks from little pitchers, as they say.", "Practice makes the world go round." },
  mourn = { "You never miss the water till it's {dead}.", "Time wounds all heals. {dead} would have corrected that." },
  last = { "All good things come to an end. Oh. That's right.", "Better late than. Better late." },
  talk = {
    "Ask no questions, and the mice will play.", "We'd one book at home, and it had been dropped.",
    "A trouble shared is a trouble doubled. Thanks, though.", "Red sky at night. That's all there is of that one.",
  },
}

manners.rhyme = {
  about = "Can't help rhyming",
  want = { "{Wish}. That's all. It's small.", "{Wish}. There. That's my wish." },
  passed = {
    "That's that done, and hurt no one.", "It gave a bit. I'm proud of it.", "No need to shout. It's sorted out.", "A bit of luck, and it came unstuck.",
  },
  failed = {
    "I had a go. The answer's no.", "That went wrong, and didn't take long.", "I did my best. Forget the rest.",
    "It slipped. I tripped. That's not in the script.",
  },
  cheer = { "I knew {friend} would. That was good.", "Look at {friend}, everyone. That is how the thing is done." },
  blame = { "Chin up, {friend}, my dear. Worse will happen here.", "Leave {friend} be. It could have been me." },
  hurt = { "I'm not quite dead, but very red.", "That one went in. I liked that skin." },
  kill = {
    "Down it goes, and there's its toes.", "It had its say, and it's gone away.", "One less of those, as far as that goes.",
    "It's lying flat, and that is that.",
  },
  arrive = {
    "Another floor. I'd hoped for more.", "Down we come. It's looking glum.", "Mind the stair. There's something there.", "Deeper still. It's all downhill.",
    "A different gloom, but the same sort of room.",
  },
  oil = { "The oil is low. I thought you'd know.", "Not much spark. Here comes the dark." },
  level = { "I've come on a bit. I'm getting used to it.", "Older, wiser, none the nicer.", "I've grown, I find. I hope you don't mind." },
  mourn = { "I've tried all day. Nothing rhymes with {dead}.", "One mug spare, and {dead} not there." },
  last = { "I think it's time. And that won't. Won't.", "Mind the light. That's all. Good night." },
  talk = {
    "It's not a choice. It's just my voice.", "I did the verse for cards. It's worse.",
    "Nice of you to ask. It lightens the task.", "I loved one once, who sold oranges. It couldn't last.",
  },
}

manners.constable = {
  about = "Speaks as if giving evidence",
  want = { "I attended with intent {wish}.", "I admit conspiring {wish}." },
  passed = {
    "I effected an entry, your worship.", "The difficulty then came along quietly.", "I used no more force than was enjoyable.",
    "Acting on information, I got it right.",
  },
  failed = {
    "At this point my notebook is smudged.", "I was then struck by the facts.", "I proceeded in a downward direction.",
    "Enquiries into what I did are continuing.",
  },
  cheer = { "{friend} is known to me, and of good character.", "I observed {friend} behaving in a splendid manner." },
  blame = { "{friend} was with me all evening, your worship.", "I am letting {friend} off with a caution." },
  hurt = { "I produce my leg, as exhibit one.", "I then sustained the enemy, about the head." },
  kill = {
    "{Foe} fell down the station steps.", "I cautioned {foe}, which made no reply.", "The suspect is no longer loitering.",
    "I asked it to move along. It has.",
  },
  arrive = {
    "I was proceeding through {place}, when nothing.", "The premises were found to be insecure.", "I noticed a stair, and followed it.",
    "This landing answers the description, your worship.", "I kept observation on {place}. It was mutual.",
  },
  oil = { "We are about to be without lights, an offence.", "The oil was last seen heading downward." },
  level = { "I have been made up to acting something.", "I am now able to detect slightly more.", "I ask for this improvement to be considered." },
  mourn = { "I knew the deceased. I knew {dead}.", "{dead} is missing, and I have the description by heart." },
  last = { "Move along, now. Nothing to see.", "That concludes my evidence, your worship." },
  talk = {
    "Anything you say will be taken down, and treasured.", "Twelve years on nights. It was all nights.", "I never arrested anyone. They all had reasons.",
    "I was alone at the time. I usually am.",
  },
}

manners.recipes = {
  about = "Puts everything as a recipe",
  want = { "First, take one chance {wish}.", "Method: find somewhere {wish}." },
  passed = {
    "Turn out, and serve at once.", "A knife comes out clean. That's done.", "Garnish with modesty, if in season.", "And that will keep for a week.",
  },
  failed = {
    "If it curdles, tell nobody, and add parsley.", "Scrape off the black, and start again.", "That has sunk in the middle.",
    "Allow to cool before speaking to me.",
  },
  cheer = { "Take one {friend}. Needs nothing added.", "{friend} has risen beautifully, I think." },
  blame = { "Stand {friend} somewhere warm, and leave to recover.", "Never mind, {friend}. It'll do for trifle." },
  hurt = { "Prick all over, until the juices run.", "I appear to be done on this side." },
  kill = {
    "Beat {foe} until stiff. Set aside.", "Reduce by half, and discard the bones.", "That serves four, or serves it right.",
    "Leave {foe} to stand overnight. Or lie.",
  },
  arrive = {
    "Line {place} with paper, and pour us in.", "Lower gently into the dark, and cover.", "Another layer. Continue until the party is used up.",
    "Store in a cool, damp place. Well, yes.", "Add stairs, a few at a time.",
  },
  oil = { "If no oil, use courage, or dripping.", "Turn down very low, and try not to stir." },
  level = { "I have doubled in size, under a cloth.", "Seasoned, now, and a bit tougher. Stew me.", "I'm beginning to coat the back of a spoon." },
  mourn = { "There's nothing you can use instead of {dead}.", "I keep making enough for {dead}." },
  last = { "Take me off the heat now, dear.", "Cover with a clean cloth, and leave." },
  talk = {
    "Take one cook, and leave alone for thirty years.", "I know nine breakfasts. I've never had the occasion.", "Add one kind word. Oh, that's plenty.",
    "Mother left me the book, and no other conversation.",
  },
}

manners.agent = {
  about = "Talks like a house agent",
  want = { "My client seeks {wish}.", "A rare opportunity {wish}." },
  passed = {
    "Finished to a high standard throughout.", "Tastefully done, by the present owner.", "That must be seen to be appreciated.",
    "Sold, subject to my getting my breath.",
  },
  failed = {
    "That offers enormous scope for improvement.", "I would call that an original feature.", "Some slight settlement, mostly of me.",
    "It would suit an enthusiast, now.",
  },
  cheer = { "{friend}: deceptively capable, with a sunny aspect.", "A {friend} like that seldom comes on the market." },
  blame = { "{friend} is structurally sound. It's only cosmetic.", "{friend} has a great deal of character." },
  hurt = { "I have been opened up, to let in light.", "I now benefit from running water. Red." },
  kill = {
    "{Foe} is offered with vacant possession.", "The sitting tenant is now lying.", "{Foe} has been taken off the market.", "A quiet neighbour, as of now.",
  },
  arrive = {
    "{Place}: compact, and convenient for stairs.", "A lower ground floor, not overlooked.", "Note the wealth of exposed damp.",
    "{Place} enjoys a lively local wildlife.", "Only minutes from the surface, if falling.",
  },
  oil = { "The lighting is what we call intimate.", "Shortly we shall enjoy uninterrupted darkness." },
  level = { "I have been extended, at the rear.", "Recently modernised, and I feel it.", "I'm in an up-and-coming condition." },
  mourn = { "There's a lot of room, without {dead}. I hate it.", "{dead} was exactly as described. I never met that before." },
  last = { "It's small, and cold, and it's got no view.", "Leave the keys with the neighbour." },
  talk = {
    "I'm a period piece, in need of some attention.", "I sold east-facing rooms. People still pay extra.", "I live in a cupboard. A studio cupboard.",
    "Thank you for viewing. Most just drive past.",
  },
}

manners.bookie = {
  about = "Gives odds on everything",
  want = { "I'm ten to one {wish}.", "I've backed myself {wish}." },
  passed = {
    "And the outsider romps home, ladies and gents.", "By a nose, but they all count.", "I wish I'd had something on that.",
    "Weighed in, and no objections from the stewards.",
  },
  failed = {
    "Fell at the first. Tear up your tickets.", "The going was softer than I like.", "I was carrying too much weight. Expectation, mostly.",
    "Also ran. Put that on my stone.",
  },
  cheer = { "Always had {friend} down as a stayer.", "That's {friend}, by six lengths, pulling up." },
  blame = { "{friend} needed the outing. Watch next time.", "I'd still put my shirt on {friend}." },
  hurt = { "I'm drifting badly in the betting.", "Nobody fetch the screens. I can stand." },
  kill = {
    "{Foe} is a non-runner, ladies and gents.", "That's the favourite turned over, then.", "{Foe} has been scratched. Deeply.",
    "Stopped in the third. Pay the lady.",
  },
  arrive = {
    "{Place}: going heavy, soft in places.", "Evens there's something horrible round that corner.", "Left-handed course, downhill all the way.",
    "Three to one we regret {place}.", "They're off, and so's the smell.",
  },
  oil = { "Five to four on the dark, and shortening.", "Last furlong for the lantern, I'd say." },
  level = { "I'm going up in class, and the handicap.", "They'll be wanting to test me for something.", "I've come on a stone since the top." },
  mourn = { "I'd never have taken a bet against {dead}.", "I'm keeping {dead}'s name on the board." },
  last = { "Well. It was a lovely price.", "All bets stand. Pay them from my boot." },
  talk = {
    "Us, getting there? I'd rather not say. Have a mint.", "Father laid a million to one against the sun stopping.",
    "I've a shilling on morning. Sentiment, really.", "Six to four you'd never ask. Glad to lose.",
  },
}

return manners
