---@meta
-- Gloam's Lua API, for the Lua language server. It is generated, and no campaign runs it.
-- luacheck: ignore

---A whole number, dice such as `"2d4+1"`, or a function of `g` that returns either.
---@alias Amount integer|string|Hook

---Like Vars, but a value may be a function of `g` that returns it.
---@alias Assignments table<string, Hook|number|string|boolean|table>

---`"#rrggbb"`, `"#rgb"`, or one of black, grey, gray, white, red, orange, amber, yellow, gold, green, teal, cyan, blue, purple, magenta, pink, brown.
---@alias Color string

---An id (`"rope"`), a list of ids, amounts by id (`{ coin = "2d6" }`), or a function of `g` that returns one of those.
---@alias Counts string|string[]|table<string|integer, Amount>|Hook|false

---true, false, or a function of `g` that says which and changes nothing.
---@alias Flag boolean|Hook

---One character, one column wide.
---@alias Glyph string

---A function that gets `g` and a context, `c`. Generators and rounds get `rng` and `params` instead.
---@alias Hook fun(g: Game, c: Context): any

---A word, or a list of words.
---@alias Names string|string[]

---Names, or a function of `g`.
---@alias Needs Names|Hook

---A drawing: one string of several lines, or a list of strings. The indentation that all rows share is dropped.
---@alias Rows string|string[]

---A string with placeholders such as `{member}`, or a function of `g` that returns one and changes nothing.
---@alias Text string|Hook

---A table of name = value. A value is a number, a string, a boolean, or a table of those.
---@alias Vars table<string, any>

---A generator or a puzzle's round.
---@alias Maker fun(rng: Rng, params: table<string, any>): any

---A choice or a step.
---@class Part

---The second argument of a hook.
---@class Context
---@field self Thing|Board|nil # Every hook: the same as g.self.
---@field member Member # Every hook: the same as g.member.
---@field each any # A choice with each: the value that it is offered for.
---@field text string # answered, judge, solved, failed, an answer to ask, and a verb's {text}: what the player typed.
---@field verb string # before, after, a topic, obeys and an answer to order: what is being done, by the id that on knows it by.
---@field thing Thing # use, an answer in on, before, after, and a verb's {thing}: the thing named.
---@field other Thing|nil # before, after, and a verb's {other}: the second thing named.
---@field topic string # An answer to ask: what was asked about, in lower case, without articles or punctuation.
---@field target Thing|Member|nil # use, and an answer to use or put: what it is used on, or put in. A condition's or a tile's on_turn: whom it acts on.
---@field held Thing # The target's answer to use, put, give or show, and a verb's {held}: the item.
---@field item string # on_buy and on_sell: the id of what changed hands.
---@field count integer # The same hooks: how many.
---@field price integer # The same hooks: what was paid.
---@field user Member # A skill's use: who uses it.
---@field number integer # A verb's {number}.
---@field direction string # A verb's {direction}; in before and after, that of a move.
---@field key string|nil # A verb that was played by a key: that key.
---@field first boolean # on_arrive: true on the first visit.
---@field action string # on_turn: what the party did, such as move, wait, rest, attack or a verb's id.
---@field row integer # A tile's enter, bump and on_turn: its row.
---@field col integer # The same hooks: its column.
---@field damage integer # struck, on_hit and on_hurt: the damage of the blow.
---@field killer Member|nil # on_kill, under api = 2: whose blow it was. It is nil after fire, poison, a chasm or a script, where member is just the leader.
---@field cause string # on_dying, on_death, and a tile's enter and bump: what does the harm.
---@field health integer # on_dying: what the member had before this action hurt them.
---@field event string # weigh: the id of the event.
---@field weight integer # weigh: its own weight.
---@field skill string|nil # on_check and adjust_check: the id of the skill that was tried.
---@field favours string|nil # The same hooks: the first skill that the check favours.
---@field primary string # adjust_check: the first stat that was rolled.
---@field secondary string # adjust_check: the second.
---@field dice integer # adjust_check: what the two dice gave.
---@field total integer # adjust_check: that, with every bonus.
---@field dc integer # adjust_check: the total that succeeds.
---@field source string # on_hit: the id of the weapon or the skill, or empty for bare hands.
---@field race string # A recruiting's name: the id of the character's race.
---@field names string[] # A recruiting's name: the race's names that are free.
---@field result "success"|"partial"|"fail" # on_check: how it went.
---@field puzzle string # solved and failed: the puzzle's id.
---@field score integer # solved and failed: the round's score.
---@field mark integer # solved and failed: the answer's mark.
---@field solution string # solved and failed: a right answer.
---@field custom any # judge, solved and failed: what the round returned as custom.
---@field params table<string, integer> # judge, solved and failed: the round's parameters.
---@field ending string # An ending's text, on_end, score, points and unlocked: the ending's id.
---@field won boolean # The same hooks: whether the ending is a win.
---@field line string # input: the line, as typed.
---@field name string # read_map: the file's name.
---@field lines string[] # read_map: the file's lines.
---@field [string] any # A verb's other slots.

---g, the first argument of every hook.
---@class Game
---@field vars table<string, any> # The variables declared in campaign.vars. They are saved with the run.
---@field options table<string, any> # The run's options. Assigning one changes it for the rest of the run.
---@field legacy Legacy # What earlier runs have left.
---@field display Display # What the player is shown.
---@field rng Rng # The run's dice.
---@field self Thing|Board|nil # The creature, item, placed event or board that the hook runs for.
---@field member Member # The member picked for the check or named by the command, and otherwise the leader. Assigning it changes whom the rest of the outcome is about.
---@field leader Member # The first of the party.
---@field party Member[] # The party, the leader first.
---@field gone Member[] # Those who have died or left, in order.
---@field inventory Thing[] # What the party carries.
---@field board Board # The board in play; nil before the first.
---@field row integer # The party's row.
---@field col integer # The party's column.
---@field event string|nil # The id of the open event.
---@field facing string # north, east, south or west.
---@field turn integer # Game turns so far.
---@field seed string # The run's seed, for what should not depend on how it is played.
---@field elapsed integer # Unpaused play, in milliseconds.
---@field tally table<string, integer> # Counts of fights, kills, boards, items, checks, successes, partials, events, puzzles and deaths.
---@field quick boolean # Whether the run began with --quick.
---@field daily boolean # Whether this is a daily run, which earns and keeps no legacy.
---@field secret boolean # Whether the secret code has been used.
---@field rewound boolean # Whether the run has used undo, or loaded an earlier point. Ask before keeping a best result.
---@field timed boolean # Whether a real clock has timed the whole run: false after a pipe or tick, though in a test tick stands for one. Ask before keeping a best time.
---@field own_map string|nil # The name of the player's own map, if one was given.
---@field ending string|nil # The ending's id, once the run is over.
---@field dark boolean # Whether the party is in the dark, as it was last told.
---@field within Thing|nil # What the party is in or on.
---@field score integer # The points that outcomes' score has given.
local Game = {}

---Tells the player something. Placeholders are filled in.
---@param text string
---@param tone? "good"|"bad"|"danger"|"speech"|"hint"|"heading"
function Game:say(text, tone) end

---Rolls the whole action back, and tells the player why.
---@param text string
function Game:refuse(text) end

---Adds a line to the run's chronicle.
---@param text string
function Game:note(text) end

---Stops explore, rest or a chain of commands after this turn.
function Game:interrupt() end

---Makes an outcome happen, effects and exit.
---@param outcome Outcome
function Game:apply(outcome) end

---Exit: a step or an event. Like every exit, it is taken after the hook returns.
---@param target string
function Game:go(target) end

---Exit: an event drawn from a deck.
---@param deck string
function Game:draw(deck) end

---Exit: sets creatures beside the party.
---@param creatures string|table
function Game:fight(creatures) end

---Exit: poses a puzzle.
---@param puzzle string|Pose
function Game:pose(puzzle) end

---Exit: the party goes to a board.
---@param board string
function Game:travel(board) end

---Exit: the run ends.
---@param ending string
function Game:finish(ending) end

---Begins the next run once this action is over, as --quick would, with these options or else this run's. Other options drop a map of the player's own, unless same_map. An unfinished run is shelved.
---@param options? table<string, any>
---@param same_map? boolean
function Game:new_run(options, same_map) end

---Keeps a figure for one of campaign.records, if it is the run's best.
---@param name string
---@param value integer
function Game:record(name, value) end

---Asks for on_tick after this much more play. Without a number, cancels it.
---@param milliseconds? integer
function Game:tick_in(milliseconds) end

---Picks from a list without using the dice, so text may call it. The pick stays the same for a key; without one, for the turn.
---@param texts any[]
---@param key? string
---@return any
function Game:flavour(texts, key) end

---Fills in a text's placeholders.
---@param text string
---@return string
function Game:fill(text) end

---How often an event has begun in this run. Going to it from inside itself does not count.
---@param event string
---@return integer
function Game:opened(event) end

---Counts every visit to "event", "event.step", "event.choice" or "event.step.choice", the present one included.
---@param scene string
---@return integer
function Game:seen(scene) end

---Whether the run began with a legacy trait.
---@param id string
---@return boolean
function Game:has_trait(id) end

---If at least so many of the player's guesses are right, or all that is left to know is, those secrets become known. It returns how many, or says nothing and returns 0.
---@param least integer
---@return integer
function Game:confirm_guesses(least) end

---The ids of a kind of declaration, in the order declared.
---@param kind string
---@return string[]
function Game:ids(kind) end

---A declaration's name and text; for an item also type and weight; for a puzzle also levels (the number of sublevels in each) and params.
---@param kind string
---@param id string
---@return table
function Game:info(kind, id) end

---The turns until a timer goes off; nil unless it is running.
---@param id string
---@return integer|nil
function Game:timer(id) end

---Gives the party items, and returns the stack.
---@param item string
---@param count? integer
---@return Thing|nil
function Game:give(item, count) end

---Takes items from the party without a word, and returns how many it had.
---@param item string
---@param count? integer
---@return integer
function Game:take(item, count) end

---Whether the party carries an item, or so many of it.
---@param item string
---@param count? integer
---@return boolean
function Game:has(item, count) end

---How many of an item the party carries.
---@param item string
---@return integer
function Game:count(item) end

---The first creature, item or placed event with this id: carried, on this board, or on another. See Versions for a room that is not made yet.
---@param id string
---@return Thing|nil
function Game:find(id) end

---The first member with this skill, quirk, race or calling.
---@param id string
---@return Member|nil
function Game:anyone(id) end

---Someone joins the party.
---@param who? Recruit
---@return Member
function Game:join(who) end

---Adds someone to the roster, in on_roster.
---@param who? Recruit
---@return Member
function Game:offer(who) end

---Makes a creature, item or event on this board: at the nearest free cell to a place, or else out of sight. nil if there is no room.
---@param id string
---@param row? integer
---@param col? integer
---@return Thing|nil
function Game:spawn(id, row, col) end

---Puts the party on a cell, without setting off what is there. Leaving it inside a wall is an error.
---@param row integer
---@param col integer
function Game:move_to(row, col) end

---A board by its id. Reaching into one that nobody has been on makes it.
---@param id string
---@return Board
function Game:get_board(id) end

---Whether the party has been on a board.
---@param board string
---@return boolean
function Game:visited(board) end

---Rolls dice such as "2d6+1".
---@param dice string
---@return integer
function Game:roll(dice) end

---true so many times in a hundred.
---@param percent integer
---@return boolean
function Game:chance(percent) end

---One of a list, at random; nil if it is empty.
---@param list any[]
---@return any
function Game:pick(list) end

---g.legacy: what earlier runs have left.
---@class Legacy
---@field vars table<string, any> # The variables declared in campaign.legacy_vars. Those that a run changes are kept when it is paid. A handle means nothing in a later run: keep member:record() instead.
---@field runs integer # How many runs were finished before this one.
---@field wins integer # How many of them were won.
---@field traits string[] # The traits that are owned.
local Legacy = {}

---Stores the changed variables as soon as this action is over, without waiting for the run's end.
function Legacy:keep() end

---g.display: what the player is shown.
---@class Display
---@field map boolean # Whether the map is shown.
---@field view boolean # Whether the first-person picture is shown.
---@field fog boolean # false shows the whole board.
---@field clock boolean # Whether the play clock is shown.
---@field odds boolean # Whether choices show their odds.
---@field sight integer # The radius of the party's light, from 0 to 64.
local Display = {}

---A character. A handle to one can be stored in a variable.
---@class Member
---@field id string # A word for them, unique within the run.
---@field kind "member" # Tells a member from a thing.
---@field name string # Their name.
---@field race string # Their race's id.
---@field calling string # Their calling's id.
---@field age integer # Their age.
---@field level integer # Their level.
---@field hp integer # Their health. Assigning it says nothing, and never kills.
---@field max_hp integer # Their full health.
---@field fatigue integer # From 0 to 100: tired from 40, weary from 70.
---@field charmed integer # Turns left under another's will.
---@field price integer # Their price on the roster.
---@field rumour string # What is said of them.
---@field in_party boolean # Whether they are with the party now.
---@field fate "dead"|"left"|nil # What became of them, if they are gone.
---@field cause string|nil # What they died of.
---@field skills string[] # Their skills' ids.
---@field quirks string[] # Their quirks' ids.
---@field vars table<string, any> # Their own variables.
---@field position "front"|"back"|nil # Their rank, in a campaign that has ranks.
---@field about string # Who they are, in a few words for the ledger.
local Member = {}

---A stat as it counts just now. Don't show it: the player may not know it.
---@param id string
---@return integer
function Member:stat(id) end

---What the player knows of a stat.
---@param stat string
---@return { low: integer, high: integer }|nil
function Member:known(stat) end

---One of their pools; nil without a capacity for it.
---@param id string
---@return { now: integer, max: integer }|nil
function Member:pool(id) end

---Their rank in a skill, from 0; nil if they lack it.
---@param skill string
---@return integer|nil
function Member:rank(skill) end

---Whether they have this skill, quirk, race or calling.
---@param id string
---@return boolean
function Member:has(id) end

---What they have in a slot.
---@param slot "weapon"|"armour"|"charm"
---@return Thing|nil
function Member:equipped(slot) end

---Plain data that g:offer or g:join can make them from again, in a later run.
---@return Recruit
function Member:record() end

---Takes health, and says so. It may kill.
---@param amount integer|string
---@param cause? string
function Member:hurt(amount, cause) end

---Gives health, and says so.
---@param amount integer|string
function Member:heal(amount) end

---Makes an outcome happen, with them as the member.
---@param outcome Outcome
function Member:apply(outcome) end

---A check of bare stats, on the spot. The player learns of the stats.
---@param primary string
---@param secondary string
---@param dc integer
---@return "success"|"partial"|"fail"
function Member:test(primary, secondary, dc) end

---Gives them a skill, without a word or a roll.
---@param skill string
function Member:teach(skill) end

---Gives them a quirk, unknown to the player.
---@param id string
function Member:add_quirk(id) end

---Tells the player of a quirk, if they have it and it is news.
---@param quirk string
function Member:notice(quirk) end

---Makes them the leader.
function Member:lead() end

---Has them wield or wear a carried item.
---@param item Thing
function Member:equip(item) end

---The id of their secret of a kind. Don't show it: the player may not know it.
---@param kind string
---@return string
function Member:secret(kind) end

---The id of the secret of a kind that the player has pencilled in for them.
---@param kind string
---@return string|nil
function Member:guessed(kind) end

---Whether the player knows that they have a quirk.
---@param quirk string
---@return boolean
function Member:noticed(quirk) end

---How many tells of a quirk they have shown.
---@param quirk string
---@return integer
function Member:tells(quirk) end

---Says a sign of a quirk, and keeps it in the ledger. It is false, and says nothing, if they lack the quirk, have shown that sign, or the action has had a tell or a remark.
---@param quirk string
---@param text string
---@return boolean
function Member:tell(quirk, text) end

---Has them say something. It is false, and they say nothing, if the action has had a tell or a remark.
---@param text string
---@return boolean
function Member:remark(text) end

---Takes health, less what armour stops, and says so. It may kill.
---@param amount integer|string
function Member:wound(amount) end

---Gives a dose of a condition, unless they are immune.
---@param condition string
---@param turns? integer
function Member:inflict(condition, turns) end

---Ends a condition.
---@param condition string
function Member:cure(condition) end

---The turns that a condition has left, which are very many if it lasts until cured; nil without it.
---@param condition string
---@return integer|nil
function Member:turns_of(condition) end

---A creature, an item or a placed event. A handle to one can be stored; once it is gone, exists is false and its other fields are nil.
---@class Thing
---@field exists boolean # false once it is gone.
---@field id string # Its definition's id.
---@field kind "creature"|"item"|"event" # What it is.
---@field type string|nil # A creature's or an item's type.
---@field name string # What the player calls it.
---@field the string # Its name with "the", unless it is a proper name.
---@field a string # Its name with "a" or "an", or with its count.
---@field vars table<string, any> # Its own variables.
---@field board Board|nil # The board that it is on; nil if it is carried.
---@field row integer # Its row; for a large creature, that of its top left.
---@field col integer # Its column.
---@field width integer # Its width in cells.
---@field height integer # Its height in cells.
---@field distance integer # Steps from the party to its nearest cell, were nothing in the way.
---@field visible boolean # Whether the party can see it.
---@field count integer # How many are in an item's stack.
---@field carried boolean # Whether the party has it.
---@field holder Member|nil # Who has it equipped.
---@field contents Thing[] # What it holds.
---@field closed boolean # Whether it is closed.
---@field locked boolean # Whether it is locked.
---@field visited boolean # Whether an event has been opened, or a creature talked to.
---@field parent Thing|nil # The item or creature that holds it.
---@field relation "in"|"on"|"under"|"worn"|"part"|nil # How its parent holds it. What a creature carries is in it.
---@field worn boolean # Whether a member or a creature is wearing it.
---@field switched_on boolean # Whether it is switched on, or alight.
---@field following boolean # Whether a creature goes where the party goes.
---@field hp integer # A creature's health. Assigning it never kills.
---@field max_hp integer # Its full health.
---@field hostile boolean # Whether it fights the party.
---@field phase integer # 1 at first, and one more for each of its phases that has begun.
---@field sees_party boolean # Whether it can see the party.
---@field stats table<string, integer> # A copy of its stats.
---@field alert integer # Turns for which it will go on hunting unseen.
---@field stunned integer # Turns for which it does nothing.
---@field charmed integer # Turns for which it is on the party's side.
---@field winding_up boolean # Whether a creature has committed itself to a blow or a trick.
---@field identified boolean # false for an item of a kind that is still unknown. Assigning true identifies the kind, and says so.
---@field price integer|nil # An item's price, if it has one.
local Thing = {}

---Moves a creature one cell, never through a wall or another. Returns whether it could.
---@param direction string
---@return boolean
function Thing:step(direction) end

---Moves it one cell on the way to a place. Returns whether it could.
---@param row integer
---@param col integer
---@return boolean
function Thing:step_to(row, col) end

---Moves it one cell toward the party. Returns whether it could.
---@return boolean
function Thing:approach() end

---Moves it one cell away from the party. Returns whether it could.
---@return boolean
function Thing:retreat() end

---Moves it one cell at random. Returns whether it could.
---@return boolean
function Thing:wander() end

---Has it strike the party at once, if in range. Returns whether it could.
---@return boolean
function Thing:attack() end

---Announces an attack on cells, each { row, col }, which lands in place of its next turn. With all, it strikes every member.
---@param attack { cells: integer[][], damage: integer|string, all?: boolean, hit?: string, miss?: string }
function Thing:signal(attack) end

---Takes a creature's health, without a word. It may be defeated.
---@param amount integer|string
function Thing:hurt(amount) end

---Gives a creature health, without a word.
---@param amount integer|string
function Thing:heal(amount) end

---Takes it out of the game.
function Thing:remove() end

---Puts it on a cell of the board in play, even a wall, or one that another holds.
---@param row integer
---@param col integer
function Thing:move_to(row, col) end

---Puts it on a board or in a room (by the party, if there), in or on an item, in a creature's hands, or in the inventory.
---@param where Board|Thing|"inventory"
---@param relation? "in"|"on"|"under"|"worn"|"part"
function Thing:put(where, relation) end

---Takes health, less what armour stops, and says so. It may kill.
---@param amount integer|string
function Thing:wound(amount) end

---Gives a dose of a condition, unless they are immune.
---@param condition string
---@param turns? integer
function Thing:inflict(condition, turns) end

---Ends a condition.
---@param condition string
function Thing:cure(condition) end

---The turns that a condition has left, which are very many if it lasts until cured; nil without it.
---@param condition string
---@return integer|nil
function Thing:turns_of(condition) end

---Drives a creature back from the party, or with a negative number pulls it.
---@param cells integer
function Thing:push(cells) end

---Gives a trader more of an item to sell, or with a negative number fewer.
---@param item string
---@param change integer
function Thing:restock(item, change) end

---A board or a room. Rows and columns count from 0 at the top left. A handle to one can be stored.
---@class Board
---@field id string # Its id.
---@field kind "board" # Tells a board from a thing.
---@field name string # Its name.
---@field width integer # Its width; 0 for a room.
---@field height integer # Its height.
---@field visits integer # How often the party has arrived.
---@field vars table<string, any> # Its own variables.
local Board = {}

---Its creatures, or those with one id.
---@param id? string
---@return Thing[]
function Board:creatures(id) end

---Its items, or those with one id.
---@param id? string
---@return Thing[]
function Board:items(id) end

---Its events, or those with one id.
---@param id? string
---@return Thing[]
function Board:events(id) end

---The things with this id that are nearest to a cell, were there no walls, the nearest first: one, or up to 100.
---@param id string
---@param row integer
---@param col integer
---@param count? integer
---@return Thing[]
function Board:nearest(id, row, col, count) end

---The items and events on a cell, and then the creature.
---@param row integer
---@param col integer
---@return Thing[]
function Board:at(row, col) end

---A cell's tile; nil off the board.
---@param row integer
---@param col integer
---@return string|nil
function Board:tile(row, col) end

---Whether a cell is on the board and not solid.
---@param row integer
---@param col integer
---@return boolean
function Board:is_open(row, col) end

---Every cell with this tile.
---@param tile string
---@return { row: integer, col: integer }[]
function Board:cells(tile) end

---The directions of a shortest walk between two cells, past creatures; nil if there is none.
---@param row integer
---@param col integer
---@param to_row integer
---@param to_col integer
---@return string[]|nil
function Board:path(row, col, to_row, to_col) end

---Changes a cell, whoever stands there.
---@param row integer
---@param col integer
---@param tile string
function Board:set_tile(row, col, tile) end

---Puts all of its terrain on the party's map.
function Board:reveal() end

---Throws it away, to be made afresh and differently. If it is in play, the party starts it again.
function Board:rebuild() end

---Lays terrain on the open floor round a cell of the board in play, as a blow's leaves does.
---@param tile string
---@param row integer
---@param col integer
---@param radius? integer
function Board:lay(tile, row, col, radius) end

---Seeded dice: g.rng, and the first argument of generators and rounds.
---@class Rng
local Rng = {}

---A whole number from low to high.
---@param low integer
---@param high integer
---@return integer
function Rng:int(low, high) end

---Rolls dice such as "2d6+1".
---@param dice string
---@return integer
function Rng:roll(dice) end

---true so many times in a hundred.
---@param percent integer
---@return boolean
function Rng:chance(percent) end

---One of a list; nil if it is empty.
---@param list any[]
---@return any
function Rng:pick(list) end

---Shuffles a list in place, and returns it.
---@param list any[]
---@return any[]
function Rng:shuffle(list) end

---A grid from a built-in generator, for a script to change and return: a list of rows, each a list of "#" and ".".
---@param generator Generator
---@return string[][]
function Rng:generate(generator) end

---One of a creature's blows.
---@class Attack: Strike
---@field damage? Amount # The damage of its blows.
---@field targets? "front"|"back"|"weakest"|"all" # Whom it goes for. By default a blow from beside the party is for the front rank, and any other for anyone.

---Points for the score.
---@class Award
---@field [1] integer|nil # How many points. They may be negative.
---@field [2] string|nil # What they are for, as it reads after "2 points for".

---What a race, a calling or a quirk gives a character.
---@class Background
---@field stats? table<string, integer> # Changes to rolled stats.
---@field skills? Names # Skills known from the start.
---@field pools? Counts # Capacity for pools.
---@field lore? table<string, integer> # Bonuses and deficits to knowledge, by area.
---@field immune? Names # Conditions that never take hold of them.
---@field hp? integer # A change to starting health.
---@field price? integer # A change to the price on the roster.

---An outcome that happens only sometimes. One with neither when nor chance always holds.
---@class Case: Outcome
---@field when? Hook|string # Whether it holds.
---@field chance? integer # The percentage of times that it holds.

---A test of two stats.
---@class Check
---@field [1] string|nil # The primary stat.
---@field [2] string|nil # The secondary stat.
---@field dc? Amount # The total that succeeds. 12 is ordinary, and the default.
---@field favours? Names # Skills that fit better than any other, whatever their stats.
---@field bars? Names # Skills that cannot be used.
---@field without? Hook # Returns a member who cannot try, unless nobody else can: the one whom the event is about.
---@field area? string # The area of lore that adjusts knowledge.
---@field with? table<string, Text> # Skills that fit well whatever their stats, each with what is said as it is tried.
---@field risk? Text # What failing would cost, in a word or two, shown beside the choice. A function can keep it back until it is earned.

---How a creature moves and fights.
---@class Conduct: Attack
---@field moves? "still"|"wander"|"chase"|"guard"|"patrol"|"ambush"|"skirmish"|"flee" # still (the default) stays put; wander drifts; chase hunts the party once it notices; guard chases near its post; patrol follows walls; ambush waits until the party is close; skirmish strikes and backs off; flee keeps away.
---@field speed? integer # Moves in 100 turns. Default 100.
---@field ammo? integer # How many shots it has. After those it must come up close.
---@field tricks? (Trick|string|false)[] # What else it can do. The first that is ready and in range takes the place of its usual blow.
---@field armour? integer # The most that it takes off each blow.
---@field act? Hook # Runs on each of its moves. Returning true takes the place of its usual move or blow. With intents, an enemy's runs once a turn, as it makes up its mind.

---The run that everybody is given for a day. Its seed comes from the date, or from a hall.
---@class Daily
---@field options? Vars # Options, as --set gives them. One that would be asked for has its default, or else its first value.
---@field traits? Names # The legacy traits that everybody has.
---@field legacy? Vars # Values for g.legacy.vars.
---@field race? boolean # true has a hall rank the winners by its own clock, from start to finish, in place of the score.

---What every declaration has.
---@class Def
---@field [1] Text|nil # Its description.
---@field name? string # What the player calls it. By default its id, with spaces for underscores.
---@field gender? string # Its name's gender, for articles and for messages that choose by it: one of the language's, such as m, f or n; plural; or proper, for no article.
---@field forms? table<string, string> # Its name's plural; its stem, with a ~ for each ending; or a whole phrase for any form of the language: { plural = "cacti", a = "some water" }.
---@field like? string # Copies another definition of this kind; the other fields override it.
---@field was? Names # Its earlier ids, which keeps saves working after a rename.

---How an item seems until its kind is identified. A string is its first field alone.
---@class Disguise: Look
---@field [1] string|nil # One word goes before the item's type: "cloudy" makes a cloudy potion. More words, or one with a gender, are the whole name.
---@field [2] Text|nil # Its description.
---@field gender? string # That name's gender, as for any name.
---@field forms? table<string, string> # That name's forms.

---What a character of a map stands for.
---@class Entry: Lock
---@field start? boolean # The party starts here.
---@field facing? "north"|"east"|"south"|"west" # The way that it faces at the start.
---@field tile? string # The terrain, if not floor.
---@field item? string # An item.
---@field creature? string # A creature. For a large one, this is its top left.
---@field event? string # An event.
---@field count? integer # How many of the item.
---@field vars? Vars # Variables for the item, creature or event.
---@field gate? string # A gate to this board.

---What a trial shows of a stat. Each is a list of clauses in the past tense, without a subject or a full stop, such as "took the weight in one hand".
---@class Evidence
---@field high? Names # For one in whom the stat is 14 or more.
---@field middling? Names # For one in whom it is from 8 to 13.
---@field low? Names # For one in whom it is 7 or less.
---@field better? Names # For one who has at least 4 more of it than {other}.
---@field worse? Names # For one who has at least 4 less.

---What must hold after a test's lines. Words are compared without case.
---@class Expect
---@field text? Names # Words that must have been shown.
---@field not_text? Names # Words that must not have been.
---@field status? Names # Words that must be in the last status lines.
---@field refused? boolean # The last line is refused. No other line may be.
---@field vars? Vars # Values of variables.
---@field inventory? table<string, integer> # How many of these items are carried.
---@field mode? "menu"|"explore"|"event"|"puzzle"|"ended" # The mode.
---@field board? string # The board.
---@field ending? string # The ending.
---@field score? integer # The points that outcomes' score has given.
---@field holds? Hook # A function of g that must return true.

---The creatures of a fight exit, and its ends. A string is one creature's id.
---@class Fight
---@field [integer|string] any # The creatures: ids, or amounts by id.
---@field won? Outcome|string|Hook|false # When all of them are defeated.
---@field fled? Outcome|string|Hook|false # When the party gets away from them.

---A way to another board. A string is that board's id alone.
---@class Gate: Lock
---@field [1] string|nil # The board that it leads to.
---@field hidden? boolean # A link is left out of the ways that are listed and drawn.

---Makes a grid. A string or a function is its first value alone.
---@class Generator
---@field [1] string|Maker|nil # plain, rooms, cave or maze; or function(rng, params), which returns rows for the legend to read.
---@field width? integer # Default 41.
---@field height? integer # Default 21.
---@field walls? integer # How many inner walls a plain board has.
---@field loops? integer # The percentage of extra openings in rooms and mazes.
---@field params? Vars # More values for a function's params, besides width, height, options and map.

---What may bar a gate or a link.
---@class Lock
---@field name? string # What the player calls it. A link with a name is a thing to examine, open and enter.
---@field aliases? Names # Other names that the player may use.
---@field on? table<string, Outcome|string|Hook|false> # Its answers to verbs that are declared, such as knock.
---@field description? Text # What examine says of it.
---@field key? string # The item that opens it. Once opened, it stays open.
---@field door? string # The door that stands in it. Name the same one from the other side.
---@field when? Hook|string # Whether it can be passed just now.
---@field blocked? Text # What the player is told when it cannot. A link with this and no board only refuses.
---@field one_way? boolean # The board beyond gets no gate back.

---How something shows on the map and in the first-person picture.
---@class Look
---@field glyph? Glyph # Its character on the map.
---@field color? Color # Its colour.
---@field sprite? string # Its picture. By default the sprite with its id, or else its type's.

---What happens: text, then effects in the order of these fields, then at most one exit. A string is an outcome's text alone, and a function its run alone. The member is the one picked for the check or named by the command, and otherwise the leader.
---@class Outcome: Progress
---@field [1] Text|nil # What the player is told.
---@field give? Counts # Items for the party. What is too heavy stays on the floor.
---@field take? Counts # Items that the party loses, as far as it has them.
---@field identify? Names # Unknown items that the player comes to know.
---@field identify_all? boolean # The player comes to know all that the party carries.
---@field set? Assignments # New values for variables. A value may be a function.
---@field add? Counts # Amounts to add to variables.
---@field hurt? Amount # Damage to the member, past any armour.
---@field hurt_all? Amount # Damage to every member.
---@field heal? Amount # Health for the member.
---@field heal_all? Amount # Health for every member.
---@field wound? Amount # Damage to the member, against which armour counts.
---@field cure? Names # Conditions that leave the member.
---@field inflict? Names # Conditions for the member.
---@field tire? Amount # Fatigue for the member, from 0 to 100; a negative amount refreshes.
---@field restore? Counts # Amounts for the member's pools; a negative amount drains.
---@field boost? Counts # Passing changes to the member's stats, armour or damage.
---@field lasts? integer # How many turns the boost lasts, by default 30; and the conditions, in place of their own time.
---@field train? Counts # Lasting changes to the member's stats.
---@field learn? Names # Skills for the member to study. Spirit decides whether they take.
---@field reveal? Names # Stats of the member that the player learns exactly.
---@field charm? Amount # Turns for which the member is charmed.
---@field xp? Amount # Experience for every member.
---@field join? Recruit|true|false # Someone joins: true for a stranger, or a table that says who. They become the member.
---@field leave? boolean # The member leaves the party, unless they are the last.
---@field die? boolean # The member dies.
---@field spawn? Counts # Things that appear somewhere on the board, out of sight if possible.
---@field remove? boolean # The creature, item or placed event that this belongs to is gone.
---@field note? Text # A line for the run's chronicle.
---@field run? Hook # Any other effect, in Lua.
---@field cases? (Case|string|Hook|false)[] # More outcomes, of which the first that holds also happens.
---@field go? string # Exit: ".id" is a step of this event, "id" an event, and "id.step" a step of it.
---@field draw? string # Exit: an event drawn from this deck.
---@field fight? Fight|string|false # Exit: sets creatures beside the party.
---@field puzzle? Pose|string|false # Exit: poses a puzzle.
---@field travel? string # Exit: the party goes to a board.
---@field ending? string # Exit: the run ends.
---@field exits? Names # Where its run function may lead, for gloam check.
---@field stay? boolean # The event stays on its tile, instead of being spent.
---@field proceed? boolean # In a thing's answer to a verb: the verb then does what it usually does.
---@field refuse? boolean # The command is refused, with the text as the reason: nothing changes.

---A whole-number parameter of a puzzle.
---@class Param
---@field [1] string|nil # What it means.
---@field min? integer # Its least value.
---@field max? integer # Its greatest value.
---@field default? integer # Its value when none is given.

---What a creature does besides fighting.
---@class Person
---@field carries? Counts # What it carries at first.
---@field wears? Counts # What it wears at first.
---@field accepts? Flag # Whether it takes what it is given, which is c.held.
---@field obeys? Flag # Whether it does as it is told. Gets the order as c.verb, c.thing, c.other and c.direction.
---@field follows? boolean # It goes where the party goes, once they have met.
---@field route? Names # Rooms that it walks to in turn and for ever, a link for each move. Repeating one makes it linger.

---A stage of a creature's fight. Its outcome happens as it begins, and the conduct that it leaves out stays as before.
---@class Phase: Outcome, Conduct
---@field below? integer # It begins when health is at or below this percentage.

---How an item takes part in the world of a parser game.
---@class Physics
---@field supporter? boolean # Things can be put on it. Unless it is also a container, its contents start on it.
---@field on_top? Counts # What is on it at first, which makes it a supporter.
---@field under? Counts # What lies hidden under it, until the player looks there or takes it.
---@field parts? Counts # Items that are part of it: they go where it goes, and cannot be taken off.
---@field enterable? boolean # The player can get, sit and lie on it if it is a supporter, and otherwise in it.
---@field shared? boolean # It is scenery, and one thing however many rooms have it in their contents.
---@field door? boolean # It is fixed, starts closed, and bars the links and gates that name it, or else the cell that it stands on.
---@field locked? boolean # Whether it starts locked. By default, if it has a key.
---@field transparent? boolean # It is a container whose contents are seen, and give light, while it is closed.
---@field capacity? integer # The most things that the player can put in it, and the most on it. By default any number.
---@field wearable? boolean # It can be worn, together with any other clothes.
---@field worn? boolean # The leader starts the run wearing it.
---@field switchable? boolean # It can be switched on and off.
---@field switched_on? boolean # It is switchable, and starts on.
---@field light? boolean # It lights a dark place; if it is switchable, only while it is on.
---@field edible? boolean # It can be eaten, which is its use. That uses it up, unless it is fixed.
---@field drinkable? boolean # It can be drunk, in the same way.
---@field in_place? Text # What a room says of it, instead of listing it, until it has been taken.

---Puts something in a particular kind of place. A string is its id alone.
---@class Placement
---@field [1] string|nil # What to place.
---@field at? "anywhere"|"near"|"far"|"middle"|"dead_end"|"away" # Where, from the way in. Default anywhere.
---@field with? Counts # More things, to put as near it as there is room.
---@field chance? integer # The percentage of runs in which it is there.
---@field vars? Vars # Its variables.

---A puzzle exit. A string is the puzzle's id alone.
---@class Pose
---@field [1] string|nil # The puzzle.
---@field level? Amount # A level of its ladder.
---@field sublevel? Amount # A sublevel of that level.
---@field params? Vars # Values for its parameters, which are moved into range.
---@field solved? Outcome|string|Hook|false # In place of the puzzle's own.
---@field failed? Outcome|string|Hook|false # In place of the puzzle's own.

---An outcome's effects on the score, the topics and the timers. They come after note.
---@class Progress
---@field score? Award|string|false # Points and their reason: { 2, "finding the key" }. Each reason scores once in a run.
---@field topics? Names # Secret topics that the player learns of.
---@field start_timer? Names # Timers to start, or to start afresh.
---@field stop_timer? Names # Timers to stop.

---What a tile turns into. A string is the tile alone.
---@class Reaction
---@field [1] string|nil # The tile that it becomes.

---A named figure that the Hall of Fame ranks.
---@class Record
---@field [1] string|nil # Its heading.
---@field rank? "high"|"low" # Which values are better. Default high.
---@field unit? string # A word shown after the value; "ms" shows it as a time.

---Who joins. Whatever is left out is rolled.
---@class Recruit
---@field name? string # Their name.
---@field race? string # Their race.
---@field calling? string # Their calling.
---@field age? integer # Their age.
---@field level? integer # Their level. By default, one below the leader's.
---@field stats? table<string, integer> # Their stats.
---@field skills? Names # Skills besides their calling's.
---@field quirks? Names # Their quirks, in place of rolled ones.
---@field known? boolean # The player knows their stats.
---@field price? integer # Their price on the roster.
---@field rumour? string # What is said of them.
---@field vars? Vars # Their variables.

---How a party is made.
---@class Recruiting
---@field points? integer # Points to spend on companions. Default 10.
---@field roster? integer # How many recruits are offered. Default 6.
---@field lore? Names # The areas in which a character's knowledge may be better or worse.
---@field kit? Counts # What every party starts with.
---@field name? Hook # Returns the name of a character who has none. Gets c.race, and in c.names its names that nobody in this run has, shuffled. With nil, the first of those.

---The hooks that see every action: the campaign's before, the board's before, the action, the board's after, the campaign's after.
---@class Rulebook
---@field before? Hook # Sees each action first, as c.verb, c.thing, c.other and c.direction. Returning true takes the action's place.
---@field after? Outcome|string|Hook|false # After each action that has happened, with the same context as before.

---What an event and a step share. Its outcome happens on entering it; then it waits, if it has choices or asks something.
---@class Scene: Outcome
---@field [integer] Part|Text|nil # Its choices, and an event's steps.
---@field ask? Text # Asks for free text, with this as the question.
---@field answered? Outcome|string|Hook|false # What follows the answer, which is c.text.
---@field gather? string # Where play goes on after a choice or an answer that has no exit and does not stay. An event's also holds for its steps, up to the one that it names.
---@field picture? string # A picture to show with it.
---@field trades? boolean # Opened by a trader's talk, it offers buying and selling above its own choices.
---@field paused? boolean # The play clock stops while it is open.

---The secret code, and what it does.
---@class Secret: Outcome
---@field code? string # What the player must type.

---Something on a tile that is only seen by looking. A string is its text alone.
---@class Sign
---@field [1] Text|nil # What is seen, as a sentence.
---@field name? string # What examine and go to call it. By default the tile's name.
---@field glyph? Glyph # Its character in a picture that is made of them. Default ?.
---@field color? Color # Its colour. Default white.
---@field sprite? string # Its picture, which lies flat on a wall, and stands on any other tile.
---@field blinks? boolean # It is dim on every other turn.

---How far a blow reaches, and what it does besides damage. See [Fights](fights.md).
---@class Strike
---@field range? integer # How many steps it reaches. Default 1, or 5 for something thrown.
---@field radius? integer # It strikes everything within this many steps of where it lands, friend or foe.
---@field line? boolean # It strikes everything in a straight line, as far as its range.
---@field inflicts? Names # Conditions for whatever it hits.
---@field pushes? integer # The cells that it drives back whatever it hits. A negative number pulls.
---@field leaves? string # Terrain that it lays on the open floor where it lands.
---@field pierces? boolean # Armour and resistance do not count against it.

---Something to ask a creature about, or to look up in an item. A string or a function is its outcome alone.
---@class Topic: Outcome
---@field name? string # What it is listed as. By default its key, with spaces for underscores.
---@field words? Names # Other words and phrases that mean it.
---@field when? Hook|string # Whether it can be raised just now.
---@field once? boolean # It is used up once it is answered.
---@field secret? boolean # It cannot be raised until an outcome's topics has taught it.
---@field hidden? boolean # It is answered, but never listed.

---What a creature buys and sells.
---@class Trader
---@field stock? Counts # What it has for sale. This or buys makes it a trader, who is peaceful.
---@field prices? table<string, integer> # What it asks for some items, in place of their own price.
---@field charges? Amount # The percentage of a price that it asks. Default 100.
---@field buys? Names # The types and ids of the items that it buys. By default it buys whatever has a price.
---@field pays? Amount # The percentage of an item's price that it pays. Default 50; with 0 it buys nothing.
---@field on_buy? Outcome|string|Hook|false # When the party has bought from it. Gets c.item, which is an id, c.count and c.price.
---@field on_sell? Outcome|string|Hook|false # When the party has sold to it, with the same context.

---What makes a placed event a trap. true is one with the defaults.
---@class Trap
---@field stat? string # The stat that notices it. Default wisdom.
---@field notice? integer # The total that notices it from two steps off, as for a check. Default 12.
---@field disarm? integer # The total that disarms it, by dexterity and that stat. Default 12. More than 4 below sets it off.
---@field disarmed? Outcome|string|Hook|false # When it has been disarmed.

---Something that a creature does in place of its usual blow.
---@class Trick: Attack
---@field [1] string|nil # What it does, as a verb: "spits at", or "hatches" for what is aimed at nobody.
---@field every? integer # The least turns from one use to the next.
---@field times? integer # How often it can be done in all.
---@field when? Hook|string # Whether it would do it just now.
---@field warning? Text # What is said as it gets ready, in a campaign with intents.
---@field hit? Outcome|string|Hook|false # When it lands on the member, unless they guard.
---@field miss? Outcome|string|Hook|false # When the party has got out of its way. hurt, wound, heal, inflict and cure fall on the creature.
---@field does? Outcome|string|Hook|false # When it is done, hit or miss. Those effects fall on the creature here too.

---Who walks alone, in a solo campaign.
---@class Walker
---@field hp? integer # Their health. Default 10.
---@field stats? table<string, integer> # Their stats. One that is left out is 10.
---@field skills? Names # Their skills.
---@field pools? Counts # Their capacity for pools.
---@field kit? Counts # What they bring, equipped where it can be.

---The campaign itself, declared once. Its text is the intro.
---@class CampaignDeclaration: Def, Rulebook
---@field title? string # The name on the title screen.
---@field blurb? string # One line for lists of campaigns.
---@field api? integer # The version of the Lua API that the campaign was written for: 1, the default, or 2. See Versions.
---@field version? string|number # The campaign's own version, recorded in saves and replays.
---@field start? string # The board where play begins. An event instead is opened whenever nothing else is. Without boards, it is by default the first event.
---@field menu? string # An event to open before play begins, in place of the intro. --quick skips it.
---@field picture? string # A picture for the intro and the title screen.
---@field rules? Text # How to play, in place of the standard page.
---@field credits? Text # Shown above the engine's credits.
---@field goal? Text # What the party is after just now.
---@field shuffle_looks? boolean # The looks of unknown items are dealt afresh for each run, among those of one type.
---@field language? string # The language of the engine's own words: en, the default; de; or any other that has its file in a languages folder. See Words.
---@field vars? Vars # The variables of g.vars, with their defaults.
---@field legacy_vars? Vars # The variables of g.legacy.vars, which outlive a run.
---@field member_vars? Vars # The variables that each character starts with.
---@field renamed_vars? table<string, string> # { new = "old" }: keeps saves working after renaming a variable or a legacy variable.
---@field party? "full"|"solo"|false # "full" (the default) recruits a party; "solo" is one nameless walker without stats; false is nobody at all.
---@field recruiting? Recruiting|false # How a party is made.
---@field walker? Walker|false # The health, stats, skills and kit of a solo walker. With it, health and pools are in the status line.
---@field money? string # The variable or the item that traders deal in.
---@field intents? boolean # Enemies show what they will do a turn ahead, and then do just that. The party acts first, and no enemy misses.
---@field ranks? boolean # Members stand at the front or the back. Blows from beside the party are for the front; the back strikes at half force, unless its weapon has range.
---@field trials? boolean # Anybody can try a check on its own two stats. Only the skills that it names help, and they tire. Only checks, test and reveal teach the ledger, and a trial says in words what it showed.
---@field picks? integer # Each level offers a pick of so many skills and knacks, in place of a skill by chance.
---@field sight? integer # The radius of the party's light at the start. Default 8.
---@field fog? boolean # false shows the whole board.
---@field map? boolean # false switches the map off.
---@field view? boolean # false switches the first-person picture off.
---@field heading? boolean # false shows no heading over events, puzzles and endings, but for those that ask for one.
---@field fame? boolean # false leaves out the score, the Hall of Fame and the legacy, and an ending is the last word.
---@field keys? boolean # true starts in key mode on a terminal.
---@field key_help? string # A one-line reminder of the keys, in place of the standard one.
---@field bindings? table<string, string> # Commands for keys in key mode, over the standard ones: { w = "forward" }. An empty command unbinds the key.
---@field walks_past? "item"|"event"|"creature"|"gate"|("item"|"event"|"creature"|"gate")[] # Kinds of thing whose coming into sight stops no walk. An enemy always does. From api 2, neither does an item that is too heavy, an event that asks nothing or was met before, or a talker's greeting. So only an event beside a gate can bar the way twice.
---@field without? Names # Built-in commands to switch off, such as explore.
---@field glyphs? table<string, string> # Overrides default glyphs, by item type or by kind: { food = "%" }.
---@field status? Hook # Returns a status line, or a list of them. Changes nothing.
---@field weigh? Hook # Returns the weight with which the event whose id is c.event is drawn, in place of c.weight. Changes nothing.
---@field score? Hook # Returns the run's score: when it ends, and for stats, when c.ending is nil.
---@field max_score? integer # The most that outcomes' score can add up to, for the score command to tell.
---@field rank? "high"|"low" # Which scores are better. Default high.
---@field records? table<string, Record|string|false> # Named records for the Hall of Fame, set by g:record.
---@field points? Hook # Returns the legacy points that the run earns when it ends.
---@field wiped_out? string # The ending when the last member dies.
---@field retired? string # The ending when the player gives the run up.
---@field secret? Secret|string|Hook|false # A code that makes the game easier, and marks the run.
---@field daily? Daily|false # Gives the campaign a daily run, which is the same for everybody. {} is enough.
---@field read_map? Hook # Lets the campaign take --map. Gets c.lines and c.name, and returns { rows, warnings, errors }; each problem is { line, text }. Generators get the rows as params.map.
---@field on_start? Outcome|string|Hook|false # When the party is made, before the first board.
---@field on_arrive? Outcome|string|Hook|false # On arriving on any board. c.first is true on the first visit.
---@field on_turn? Outcome|string|Hook|false # After each game turn. c.action is what the party did.
---@field on_face? Outcome|string|Hook|false # When the party turns on the spot, which takes no game turn.
---@field on_tick? Outcome|string|Hook|false # When the delay given to g:tick_in has passed.
---@field on_check? Outcome|string|Hook|false # After each check is rolled. Gets c.member, c.skill, c.favours and c.result.
---@field on_level? Outcome|string|Hook|false # For each level that c.member gains in play.
---@field on_talk? Outcome|string|Hook|false # When the player talks to c.member, which takes a turn. Without it, members cannot be talked to.
---@field on_hit? Outcome|string|Hook|false # When c.member's blow has hurt a creature, g.self, that lives. Gets c.damage and c.source.
---@field on_hurt? Outcome|string|Hook|false # When the blow of a creature, g.self, has hurt c.member, who lives. Gets c.damage.
---@field on_roll? Outcome|string|Hook|false # When a character has been rolled, as c.member.
---@field on_roster? Outcome|string|Hook|false # When the roster has been rolled; g:offer adds to it.
---@field on_join? Outcome|string|Hook|false # When c.member joins the party, at the start too.
---@field on_dying? Outcome|string|Hook|false # When c.member falls to 0, of c.cause. c.health is what they had before this action hurt them, or 0 for die. Healing them now saves them.
---@field on_death? Outcome|string|Hook|false # When c.member has died of c.cause.
---@field on_kill? Outcome|string|Hook|false # When a creature, g.self, has been defeated.
---@field on_end? Outcome|string|Hook|false # When the run ends, before it is scored. Gets c.ending and c.won.
---@field input? Hook # Sees c.line before the parser, and changes nothing. Returns nil to pass, or a command or a list of commands to play instead.
---@field adjust_check? Hook # Runs once a check's dice are thrown, and returns a total in place of c.total, or nil. Also gets c.member, c.skill, c.favours, c.primary, c.secondary, c.dice and c.dc. Odds know nothing of it.

---The campaign itself, declared once. Its text is the intro.
---@param id string
---@return fun(declaration: CampaignDeclaration)
function campaign(id) end

---A [mod](mods.md), declared once, in its mod.lua.
---@class ModDeclaration: Def
---@field extends? string # The id of the campaign that it is for.
---@field title? string # Its name on the title screen, and in lists of saves.
---@field blurb? string # One line for the list of mods.
---@field api? integer # The version of the Lua API that it needs. What differs between versions follows the campaign's api.
---@field version? string|number # Its own version, recorded in saves and replays.

---A [mod](mods.md), declared once, in its mod.lua.
---@param id string
---@return fun(declaration: ModDeclaration)
function mod(id) end

---A map to walk on, or a room.
---@class BoardDeclaration: Def, Rulebook
---@field map? Rows # A file's name, or the rows themselves. # is wall; . and space are floor.
---@field generate? Generator|string|Maker|false # Makes the grid afresh for each run.
---@field legend? table<string, Entry|false> # What each other character of the rows stands for.
---@field gates? (Gate|string|false)[] # Gates for the generator to put in the edge wall. The gate back to each board that leads here is added.
---@field terrain? table<string, integer> # Percentages of a generated floor to cover with patches of tiles. The rest stays connected.
---@field spawn? Counts # Things to scatter.
---@field place? (Placement|string|false)[] # Things to put in particular places.
---@field deck? Names # The decks that events are drawn from as the party walks.
---@field every? integer # The mean number of steps between such draws. Default 60.
---@field wall? string # The tile that # stands for.
---@field floor? string # The tile that . stands for.
---@field ceiling? Color # The colour overhead.
---@field light? Color # The colour of the party's light here.
---@field links? table<string, Gate|string|false> # Makes it a room: where each direction leads (north, northeast, up, in and so on).
---@field contents? Counts # What a room holds at first.
---@field vars? Vars # The variables that it starts with.
---@field on_arrive? Outcome|string|Hook|false # On arriving here. c.first is true on the first visit.
---@field on_turn? Outcome|string|Hook|false # After each game turn here.
---@field dark? Flag # Nothing is seen here without a light; on a grid, only the next cells.

---A map to walk on, or a room.
---@param id string
---@return fun(declaration: BoardDeclaration)
function board(id) end

---A kind of terrain.
---@class TileDeclaration: Def, Look
---@field pattern? "smooth"|"brick"|"rough"|"plank"|"glass"|"door"|"gate"|"bars"|"water"|"chasm"|"shadow"|"flagstone" # Its surface in the first-person picture.
---@field solid? boolean # Nothing can walk on it.
---@field opaque? boolean # Nothing can see through it.
---@field lit? integer # The radius of the light that it gives. What it lights is seen from afar.
---@field avoid? boolean # explore and go to walk round it where they can, and so do creatures.
---@field enter? Outcome|string|Hook|false # When the party steps on it. Gets c.row and c.col.
---@field bump? Outcome|string|Hook|false # When the party walks into it, if it is solid. Gets c.row and c.col.
---@field sign? Sign|string|false # Something on it that the first-person picture and look show, and no map does.
---@field on_turn? Outcome|string|Hook|false # After each turn, for each member and creature that stands on it, as c.target; but not for a creature that crosses it. hurt, wound, heal, inflict and cure fall on them.
---@field cover? boolean # It stops whatever is shot or thrown, though it can be seen through.
---@field swallows? boolean # A creature that is pushed into it is defeated, unless it crosses it.
---@field lasts? Amount # The turns after which it is gone.
---@field becomes? string # What is left then. By default what it was laid over, or else the floor.
---@field spreads? Names # Each turn, it takes over any of these that lie beside it.
---@field reacts? table<string, Reaction|string|false> # { burning = "fire" }: the tile that it turns into, when a blow brings that condition to it, or a bearer stands on it.

---A kind of terrain.
---@param id string
---@return fun(declaration: TileDeclaration)
function tile(id) end

---A thing to carry, or a fixed thing to look at and use.
---@class ItemDeclaration: Def, Look, Strike, Physics
---@field aliases? Names # Other names that the player may use.
---@field type? string # food, key, weapon, armour, charm, tool and potion have rules of their own; any other word is a plain item.
---@field weight? integer # Default 1; 3 for a weapon and 5 for armour. A member carries about 10 plus strength.
---@field damage? Amount # A weapon's damage, or what any other item does when it is thrown. Bare hands do 1d2.
---@field ammo? string # The item that each of a weapon's blows spends. It can be picked up again, unless it is consumed.
---@field immune? Names # Conditions that it keeps off whoever has it equipped.
---@field aim? integer # A weapon's bonus to hit.
---@field armour? integer # The most that it takes off each blow, when equipped.
---@field bonus? table<string, integer> # Bonuses to checks that test these stats. Armour and charms must be worn.
---@field heal? Amount # Health that eating or using it gives.
---@field use? Outcome|string|Hook|false # When it is used, or for food, found. c.target is the creature or thing that it is used on.
---@field consumed? boolean # Using it uses it up. Always so for food and potions.
---@field useful? Hook # Whether using it now would plainly help. Hints and bots go by this.
---@field quest? boolean # Marks it as needed for the goal.
---@field found? Outcome|string|Hook|false # When the party first gets it.
---@field price? integer # What traders ask for it, in the campaign's money. They do not buy what has none.
---@field detail? string # A few words beside its price, in place of its figures.
---@field unknown? Disguise|string|false # How it seems until one of its kind is used, equipped, thrown or identified.
---@field fixed? boolean # It cannot be taken.
---@field scenery? boolean # It is fixed, and left out of a room's list of things.
---@field container? boolean # Things can be put in it.
---@field closed? boolean # It starts closed, and can be opened and closed.
---@field key? string # It starts closed and locked, and this item opens it.
---@field contents? Counts # What it holds at first.
---@field topics? table<string, Topic|string|Hook|false> # What can be looked up in it.
---@field on? table<string, Outcome|string|Hook|false> # Its answers to verbs, built-in ones too, in place of what they would do.
---@field vars? Vars # The variables that each copy starts with.

---A thing to carry, or a fixed thing to look at and use.
---@param id string
---@return fun(declaration: ItemDeclaration)
function item(id) end

---Anything that lives on a board, the boss included.
---@class CreatureDeclaration: Def, Look, Conduct, Person, Trader
---@field aliases? Names # Other names that the player may use.
---@field type? string # Any word, such as beast. A boss cannot be stunned for long or charmed.
---@field hp? Amount # Its health. Default 5.
---@field stats? table<string, integer> # Its usual stats. Each copy's vary a little; one that is left out is about 10.
---@field shape? Rows # Its glyphs, if it covers several cells. The whole rectangle is its body.
---@field sight? integer # How far off it notices the party. Default 7.
---@field hostile? boolean # By default it is hostile if it does damage and doesn't talk. One that is neither hostile nor able to do damage cannot be attacked.
---@field strikes? string # The verb for its blows. Default "hits".
---@field charms? integer # Its blows charm whoever fails a willpower roll against this.
---@field crosses? Names # Solid or avoided tiles that it can cross, unless they are opaque; and traps that it does not set off.
---@field immune? Names # Conditions that never take hold of it.
---@field heavy? boolean # It cannot be pushed. Nor can a boss, or one that covers several cells.
---@field resists? integer # The percentage of damage that it ignores, unless from a weakness.
---@field weakness? Names # Weapons and skills that it cannot resist.
---@field xp? Amount # Experience for defeating it. By default it follows from health and damage.
---@field drops? Counts # What it leaves behind.
---@field greet? Text # What the party hears on first meeting it.
---@field talk? Outcome|string|Hook|false # When it is talked to, or first walked into while peaceful.
---@field hit? Outcome|string|Hook|false # When its blow lands on the member.
---@field struck? Outcome|string|Hook|false # When the member's blow lands on it, and it lives. Gets c.damage.
---@field defeated? Outcome|string|Hook|false # When it is defeated.
---@field phases? (Phase|string|Hook|false)[] # How it changes as its health falls, in order.
---@field on? table<string, Outcome|string|Hook|false> # Its answers to verbs, built-in ones too, in place of what they would do.
---@field vars? Vars # The variables that each copy starts with.
---@field topics? table<string, Topic|string|Hook|false> # What it can be asked and told about.

---Anything that lives on a board, the boss included.
---@param id string
---@return fun(declaration: CreatureDeclaration)
function creature(id) end

---A passing state of a member or a creature, such as poison.
---@class ConditionDeclaration: Def
---@field lasts? Amount # The turns that it lasts. Without this it lasts until it is cured.
---@field stacks? integer # How many doses can count at once. Each one changes the figures, and sets off on_turn, again. Default 1.
---@field extends? boolean # A new dose adds its turns to those that are left, instead of renewing them.
---@field stats? table<string, integer> # Changes to stats.
---@field armour? integer # A change to armour.
---@field damage? integer # A change to the damage of its bearer's blows.
---@field speed? integer # A change to speed, as a percentage: -50 acts every other turn, and 100 twice.
---@field on_turn? Outcome|string|Hook|false # After each of its bearer's turns. hurt, wound, heal, inflict and cure fall on the bearer, who is c.target.
---@field cures? Names # Conditions that it ends, and keeps off while it lasts.
---@field idle? boolean # Its bearer loses its turns in a fight, and the blow that it had ready.
---@field rooted? boolean # Its bearer cannot take a step. One rooted member holds the whole party.
---@field exposed? boolean # No weapon misses its bearer.
---@field turncoat? boolean # Its bearer is on the other side.
---@field fragile? boolean # It leaves a creature when a member's blow lands.
---@field resisted_by? string # The stat that stands against a skill that inflicts it. Default dexterity.
---@field adjective? string # What its bearer is, as in "poisoned". Without this, it is said to take hold of them.

---A passing state of a member or a creature, such as poison.
---@param id string
---@return fun(declaration: ConditionDeclaration)
function condition(id) end

---A scene with choices, on a tile or drawn from a deck.
---@class EventDeclaration: Def, Scene, Look
---@field [1] Text|Part|nil # What the player is told.
---@field deck? Names # The decks that it is drawn from.
---@field when? Hook|string # Whether it can be drawn now.
---@field weight? integer # How often it is drawn, against the others. Default 10.
---@field once? boolean # It is drawn at most once in a run.
---@field forced? boolean # On a tile, it cannot be stepped out of by cancel.
---@field hidden? boolean # On a tile, it doesn't show until it is stepped on.
---@field trap? Trap|true|false # On a tile, it is a trap: hidden until it is found, and spent once it goes off, unless it has stay. Its hurt, hurt_all, wound, heal, inflict and cure also fall on creatures.
---@field vars? Vars # The variables that each placed copy starts with.
---@field heading? boolean # false shows no heading over it. By default as the campaign says.

---A scene with choices, on a tile or drawn from a deck.
---@param id string
---@return fun(declaration: EventDeclaration)
function event(id) end

---A named pause, declared inside an event.
---@class StepDeclaration: Def, Scene
---@field [1] Text|Part|nil # What the player is told.

---A named pause, declared inside an event.
---@param id string
---@return fun(declaration: StepDeclaration): Part
function step(id) end

---An answer, declared inside an event or a step. Its first text is its label, which also gives it an id if it is declared without one. With a check, its own effects come before the result's.
---@class ChoiceDeclaration: Def, Outcome
---@field [2] Text|nil # What the player is told.
---@field when? Hook|string # Hides the choice unless true.
---@field needs? Needs # Disables the choice unless the party has these; whoever has them is the member. A function returns true, or the reason why not.
---@field cost? Counts # Items or amounts of variables that it spends. Disabled if they are lacking.
---@field each? Hook # Returns a list, and the choice is offered once for each value, as c.each and {each}.
---@field detail? Text # A few more words beside the label.
---@field offers? string # The item that it plainly offers. With each, an item's id is offered by itself.
---@field quest? boolean # Marks it as leading toward the goal.
---@field risky? boolean # Marks it as plainly dangerous.
---@field default? boolean # A blank line picks it.
---@field once? boolean # It is offered until it has been picked. With each, that holds for every value by itself.
---@field fallback? boolean # It is never offered, but taken when no other choice can be. It needs no label, so a lone text is what happens.
---@field check? Check|string|false # A check, for which the player picks a member and a skill.
---@field success? Outcome|string|Hook|false # When the check reaches its dc.
---@field partial? Outcome|string|Hook|false # When it is up to 4 below. Without this, that fails too.
---@field fail? Outcome|string|Hook|false # When it is lower still.

---An answer, declared inside an event or a step. Its first text is its label, which also gives it an id if it is declared without one. With a check, its own effects come before the result's.
---@param id string
---@return fun(declaration: ChoiceDeclaration): Part
---@overload fun(declaration: ChoiceDeclaration): Part
function choice(id) end

---A question that is generated afresh for each round.
---@class PuzzleDeclaration: Def
---@field answer? "string"|"string_nocase"|"partial"|"partial_nocase"|"mcq"|"image_mcq"|"int"|"natural_min"|"natural_max"|"bag"|"bag_nocase" # How answers are marked. Default partial.
---@field tries? integer # How many answers may be given. Default 1.
---@field params? table<string, Param|string|false> # Its parameters, by name.
---@field levels? ((Vars)[])[] # Its ladder: a list of levels, each a list of sublevels, each a table of parameters.
---@field round? Maker # function(rng, params) returns { text, targets, options, goal, custom, hint, picture, solution }. A target of a bag may be a list of its items. An option of image_mcq is { text, pixels, art, palette }.
---@field judge? Hook # Gets c.text, c.custom and c.params, and returns { value, goal, text }: the value to mark, whether the goal was met, and a comment. { refuse = why } costs no try.
---@field solved? Outcome|string|Hook|false # After a right answer. Gets c.score, c.mark and c.puzzle.
---@field failed? Outcome|string|Hook|false # After the last wrong answer. Also gets c.solution.

---A question that is generated afresh for each round.
---@param id string
---@return fun(declaration: PuzzleDeclaration)
function puzzle(id) end

---A command of the campaign's own.
---@class VerbDeclaration: Def, Outcome
---@field words? Names # The words that mean it alone. By default its id, unless it has patterns.
---@field keys? Names # Its keys in key mode: characters, or up, down, left, right, enter, space. c.key is the one pressed.
---@field patterns? Names # Forms such as "unlock {thing} with {held}". Each slot's value is in c.
---@field when? Hook|string # Whether it is a command just now.
---@field turns? integer # The game turns that it takes. Default 1.
---@field reach? integer # How near the party first walks to the things that it names. Default 1; with 0, anything in sight will do.
---@field help? string # Its line in help.
---@field order? boolean # It is one member's part in a round, who is c.member, while the rest fight as usual.
---@field useful? Hook # Whether typing its first word now would plainly help. Bots go by this.
---@field hidden? boolean # It is never listed, suggested or completed.
---@field anytime? boolean # It also works while an event is open, and then takes no turn.

---A command of the campaign's own.
---@param id string
---@return fun(declaration: VerbDeclaration)
function verb(id) end

---Something that happens after so many turns.
---@class TimerDeclaration: Def, Outcome
---@field turns? Amount # The turns until it goes off, counting the one that starts it. At least 1.
---@field repeats? boolean # It starts again each time that it goes off.
---@field running? boolean # It starts with the run.

---Something that happens after so many turns.
---@param id string
---@return fun(declaration: TimerDeclaration)
function timer(id) end

---A way for a run to finish.
---@class EndingDeclaration: Def
---@field win? boolean # It counts as a win.
---@field continue? boolean # The run is paid once, and still takes commands.
---@field picture? string # A picture for the last screen.
---@field heading? boolean # false shows no heading over it. By default as the campaign says.

---A way for a run to finish.
---@param id string
---@return fun(declaration: EndingDeclaration)
function ending(id) end

---A people that characters come from.
---@class RaceDeclaration: Def, Background
---@field knacks? Names # Quirks that a level may offer its members, in a campaign with picks.
---@field names? Names # Names for its members.
---@field young? integer # The age of its youngest recruits. Default 16.
---@field old? integer # The age of its oldest. Default 66.
---@field weight? integer # How common it is, against the others. Default 10. With 0 it is never rolled or offered.
---@field when? Hook|string # Whether it is rolled and offered in this run.

---A people that characters come from.
---@param id string
---@return fun(declaration: RaceDeclaration)
function race(id) end

---A character's trade.
---@class CallingDeclaration: Def, Background
---@field learns? Names # Skills that may be known at first, or learnt with a new level.
---@field knacks? Names # Quirks that a level may offer its members, in a campaign with picks.
---@field position? "front"|"back" # Where its members stand at first, in a campaign with ranks. Default front.
---@field kit? Counts # What a member of this calling brings, equipped where it can be.
---@field weight? integer # How common it is, against the others. Default 10. With 0 it is never rolled or offered.
---@field when? Hook|string # Whether it is rolled and offered in this run.

---A character's trade.
---@param id string
---@return fun(declaration: CallingDeclaration)
function calling(id) end

---Something a character can do in a check or a fight.
---@class SkillDeclaration: Def, Strike
---@field stats? Names # The two stats behind it.
---@field cost? table<string, integer> # What each use spends, by pool. health spends hit points, but never the last.
---@field grants? Counts # Capacity that learning it gives. A capacity for health bounds what skills may spend of it between rests.
---@field bonus? integer # What it adds to a check and to its aim, besides fit and rank.
---@field damage? Amount # In a fight: its damage.
---@field stuns? integer # In a fight: the turns for which it stuns.
---@field charms? integer # In a fight: the turns for which it charms, against willpower. It then does not stun.
---@field heal? Amount # The health that it gives a member.
---@field use? Outcome|string|Hook|false # Anything else that it does outside a check. c.target is whom it is used on.

---Something a character can do in a check or a fight.
---@param id string
---@return fun(declaration: SkillDeclaration)
function skill(id) end

---A hidden number that every character has.
---@class StatDeclaration: Def
---@field short? string # Its heading in the ledger. By default its first three letters.
---@field roll? Amount # How it is rolled. Default 3d6.
---@field chance? integer # The percentage of characters who have it at all. For the rest it is 0, and is not shown. Default 100.
---@field rare? boolean # High values are rare: the lower of two rolls counts.
---@field age? "falls"|"grows" # falls lowers it in the old; grows lowers it in the young.
---@field hidden? boolean # It is never shown, but still counts.
---@field high? Names # Rumours of those in whom it is high.
---@field low? Names # Rumours of those in whom it is low.
---@field evidence? Evidence|false # The words for what a trial shows of it, in a campaign with trials.

---A hidden number that every character has.
---@param id string
---@return fun(declaration: StatDeclaration)
function stat(id) end

---A reserve that skills spend.
---@class PoolDeclaration: Def
---@field capacity? Amount # The capacity of those who have it by chance.
---@field chance? integer # The percentage of characters who have it whatever their calling.
---@field scarce? boolean # Only restore fills it, and levels do not widen it.

---A reserve that skills spend.
---@param id string
---@return fun(declaration: PoolDeclaration)
function pool(id) end

---A habit, or a special constitution, that some characters have.
---@class QuirkDeclaration: Def, Background
---@field chance? integer # The percentage of characters who have it, among those who can.
---@field constitution? (integer)[] # { low, high }: makes it a special constitution, for those in this range.
---@field armour? integer # A change to natural armour.
---@field recovery? integer # A change to endurance when resting.
---@field on_turn? Outcome|string|Hook|false # After each game turn, for each member who has it.
---@field secret? string # Makes it a secret of this kind, such as gift. Each character is dealt one of each kind, and the player can guess at them.
---@field named? Outcome|string|Hook|false # When the player comes to know that the member has it.

---A habit, or a special constitution, that some characters have.
---@param id string
---@return fun(declaration: QuirkDeclaration)
function quirk(id) end

---Something bought with legacy points, which changes later runs.
---@class TraitDeclaration: Def
---@field cost? integer # Its price in legacy points.
---@field requires? Names # Traits that must be owned first.
---@field deed? string # What must be done to unlock it, in words.
---@field unlocked? Hook # Asked when a run ends: whether it did the deed. Without this it is for sale from the start.
---@field reveals? "leader"|"party"|"others" # Whose stats the player sees: the leader's, the party's, or those of recruits and creatures.
---@field predicts? boolean # Choices show their odds.
---@field points? integer # More points for recruiting.
---@field roster? integer # More recruits to choose from.
---@field rolls? integer # A bonus to each rolled stat.
---@field on_start? Outcome|string|Hook|false # When the party is made.

---Something bought with legacy points, which changes later runs.
---@param id string
---@return fun(declaration: TraitDeclaration)
function trait(id) end

---A setting for a run, given by --set or asked at its start.
---@class OptionDeclaration: Def
---@field values? Names # The words that it may be.
---@field min? integer # With max, makes it a whole number in this range. Without either or values, it is free text.
---@field max? integer # Its greatest value.
---@field loose? boolean # A number out of range is passed on, for the script to deal with.
---@field default? any # Its value when none is given. Without one it is nil.
---@field ask? boolean # The player picks one of its values when a run starts.
---@field trait? string # Until this trait is owned, it is rolled among its values and cannot be set.

---A setting for a run, given by --set or asked at its start.
---@param id string
---@return fun(declaration: OptionDeclaration)
function option(id) end

---A small picture.
---@class SpriteDeclaration: Def
---@field pixels? Rows # Rows of square pixels, best 6x8 to 12x12. A dot or space is clear, * is the thing's own colour and + a darker shade.
---@field palette? table<string, Color> # The colour of each other character.
---@field art? Rows # The picture in ASCII, best 5x4, for terminals without colour.
---@field png? string # A PNG file, for the window's tiles.
---@field size? integer # Its height, as a percentage of a wall's. Default 60.
---@field flies? boolean # It hangs in the air.

---A small picture.
---@param id string
---@return fun(declaration: SpriteDeclaration)
function sprite(id) end

---A change that is made once to each save from before it was written.
---@class MigrationDeclaration: Def, Outcome

---A change that is made once to each save from before it was written.
---@param id string
---@return fun(declaration: MigrationDeclaration)
function migration(id) end

---A scripted stretch of play, for gloam test.
---@class TestDeclaration: Def
---@field seed? string|number # The run's seed. Default 1.
---@field options? Vars # Options, as --set gives them.
---@field traits? Names # Legacy traits that are owned.
---@field legacy? Vars # Values for g.legacy.vars.
---@field map? Rows # A map of the player's own, as --map gives it.
---@field menus? boolean # true plays the intro, menus and recruiting too.
---@field board? string # A board to go to first.
---@field before? Outcome|string|Hook|false # An outcome that sets the scene.
---@field at? string # The event, step or board to start at.
---@field rolls? "success"|"partial"|"fail"|("success"|"partial"|"fail")[] # Results for the next checks, which also pick the member and skill.
---@field play? Names # The lines to type.
---@field expect? Expect|false # What must hold afterwards.

---A scripted stretch of play, for gloam test.
---@param id string
---@return fun(declaration: TestDeclaration)
function test(id) end

---Changes a declaration, and keeps what is there.
---@class Amend
---@field campaign fun(amendment: CampaignDeclaration|string): fun(amendment: CampaignDeclaration)
---@field board fun(id: string): fun(amendment: BoardDeclaration)
---@field tile fun(id: string): fun(amendment: TileDeclaration)
---@field item fun(id: string): fun(amendment: ItemDeclaration)
---@field creature fun(id: string): fun(amendment: CreatureDeclaration)
---@field condition fun(id: string): fun(amendment: ConditionDeclaration)
---@field event fun(id: string): fun(amendment: EventDeclaration)
---@field puzzle fun(id: string): fun(amendment: PuzzleDeclaration)
---@field verb fun(id: string): fun(amendment: VerbDeclaration)
---@field timer fun(id: string): fun(amendment: TimerDeclaration)
---@field ending fun(id: string): fun(amendment: EndingDeclaration)
---@field race fun(id: string): fun(amendment: RaceDeclaration)
---@field calling fun(id: string): fun(amendment: CallingDeclaration)
---@field skill fun(id: string): fun(amendment: SkillDeclaration)
---@field stat fun(id: string): fun(amendment: StatDeclaration)
---@field pool fun(id: string): fun(amendment: PoolDeclaration)
---@field quirk fun(id: string): fun(amendment: QuirkDeclaration)
---@field trait fun(id: string): fun(amendment: TraitDeclaration)
---@field option fun(id: string): fun(amendment: OptionDeclaration)
---@field sprite fun(id: string): fun(amendment: SpriteDeclaration)
---@field migration fun(id: string): fun(amendment: MigrationDeclaration)
---@field test fun(id: string): fun(amendment: TestDeclaration)
amend = {}

---Replaces the engine's messages, by the ids that `gloam messages` lists. false says nothing.
---@param texts table<string, string|false|table>
function messages(texts) end

---Replaces the patterns of built-in commands, and the parser's small words.
---@param words table<string, string|table>
function vocabulary(words) end

---Returns a text file of the campaign. It works only while the campaign loads.
---@param name string
---@return string
function read(name) end
