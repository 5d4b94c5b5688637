// The parts of the server's JSON that the page reads. Only the type checker loads this file.

/**
 * @typedef {{row: number, col: number}} Cell
 * @typedef {Cell & {facing: "north" | "east" | "south" | "west"}} Pos
 * @typedef {{art?: string[], words?: string}} Sprite
 * @typedef {{glyph: string, color: string, kind: string, name: string, sprite?: string, in_sight: boolean}} Look
 * @typedef {Look & {solid?: boolean, notable?: boolean, threat?: boolean, harmful?: boolean}} Mark
 * @typedef {{name: string, turns: number, doses?: number, harmful?: boolean}} Condition
 * @typedef {Look & Cell & {ref: string, type?: string, width: number, height: number, hostile?: boolean,
 *   distance: number, scenery?: boolean, fixed?: boolean, closed?: boolean,
 *   number?: number, hp?: number, max_hp?: number, intent?: {do: string, text: string}, conditions?: Condition[], shielded?: boolean,
 *   talks?: boolean, health?: number, danger?: number, locked?: boolean, visited?: boolean}} Thing
 * @typedef {{top: number, left: number, width: number, height: number, cells: number[], marks: Mark[]}} Chart
 * @typedef {{key: string, id: string, label: string, detail?: string, disabled?: string, default?: boolean, quest?: boolean,
 *   risky?: boolean, leaves?: boolean, offers?: Item, buys?: boolean, sells?: string, odds?: {success: number, partial: number}, picture?: Sprite}} Choice
 * @typedef {{id: string, name: string, text: string, secret?: string}} Quirk
 * @typedef {{id: string, name: string, purpose: string, ready: boolean}} Skill
 * @typedef {{id: string, name: string, race: string, calling: string, level: number, hp: number, max_hp: number,
 *   stats: Record<string, {low: number, high: number}>, pools?: {id: string, name: string, now: number, max: number}[],
 *   position?: string, incoming?: {low: number, high: number}, order?: string, condition_details?: Condition[],
 *   about?: string, tells?: string[], secrets?: {kind: string, id?: string, name?: string, known?: boolean}[], quirks?: Quirk[],
 *   skills?: Skill[], conditions?: string[], badly_hurt?: boolean}} Member
 * @typedef {Record<"race" | "calling" | "stat" | "short_stat", Record<string, string>>} Names
 * @typedef {{name: string, count: number, ref: string, purpose: string, slot?: string, equipped_by?: string,
 *   weight: number, power?: number, useful?: boolean}} Item
 * @typedef {{command: string, name?: string, help?: string, ready: boolean}} Button
 * @typedef {{id: string, name: string, text?: string, values?: string[], names?: string[],
 *   disabled?: string, min?: number, max?: number, default?: string}} Option
 */

/**
 * @typedef {object} Turn
 * @property {boolean} ok
 * @property {number} turn
 * @property {string} mode
 * @property {string} [pause]
 * @property {string} campaign
 * @property {boolean} [room]
 * @property {string} title
 * @property {string[]} text
 * @property {string[]} tones
 * @property {string[]} [description]
 * @property {string[]} [description_tones]
 * @property {Button[]} [buttons]
 * @property {string[]} [marks]
 * @property {object} [round]
 * @property {string[]} [reminder]
 * @property {string[]} [reminder_tones]
 * @property {boolean} [page]
 * @property {string[]} status
 * @property {number} [party_lines]
 * @property {string} [prompt]
 * @property {Choice[]} choices
 * @property {boolean} [typing]
 * @property {Sprite} [picture]
 * @property {string} board
 * @property {Pos | null} pos
 * @property {Chart} [chart]
 * @property {string[]} [around]
 * @property {Thing[]} things
 * @property {Thing[]} [nested]
 * @property {Thing[]} [places]
 * @property {boolean} [fight]
 * @property {string} [hazard]
 * @property {Cell & {area: Cell[]}} [aim]
 * @property {string} [goal]
 * @property {Member[]} party
 * @property {Item[]} inventory
 * @property {Names} [names]
 * @property {Quirk[]} [secrets]
 * @property {{map: boolean, view: boolean, keys?: boolean, key_help?: string}} show
 * @property {{milliseconds: number, running: boolean}} [clock]
 * @property {string} [request]
 */

/**
 * @typedef {{version: number, said?: string, kind?: "page" | "refused" | "ending", text: string[], tones: string[]}} Passage
 * @typedef {{sequence: number, version: number, turn: Turn, story: Passage[], options?: Option[],
 *   images?: Record<string, string>, reopen?: string, closed?: boolean}} State
 * @typedef {{line?: string, typed?: boolean, key?: string, choice?: string, command?: string, thing?: string, other?: string,
 *   member?: string, options?: Record<string, string>, sequence?: number}} Move
 */

/**
 * Where the game is played. docs/window.md has the routes.
 * @typedef {object} End
 * @property {(route: string, body?: string | Uint8Array<ArrayBuffer>) => Promise<Response>} request fails with a TypeError if the game has gone
 * @property {(onState: (state: State) => void, onLost: (why: string) => void) => () => void} listen returns what stops it; the play clock runs meanwhile
 * @property {{id: string, title: string, built_in: boolean, hall: string}} [exported] is the game of an exported page; with all the games, its id is empty
 * @property {"stored" | "refused" | "full"} [storage] is how the last turn of an exported page fared
 * @typedef {{name: string, keep: number, data: Uint8Array}} Change the file becomes its first keep bytes and then data; with -1 it is removed
 */

export {};
