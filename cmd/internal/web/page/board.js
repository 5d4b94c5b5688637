// The map: coloured squares, with tiles on them.

/** @import {Chart, Mark, Turn} from "../types.js" */
import { isReady } from "./buttons.js";
import { answer } from "./connection.js";
import { byId } from "./dom.js";
import { moveAt, windsUp } from "./fight.js";
import { tileAt, tileRoute, watchTiles } from "./tiles.js";
import { angleOf } from "./view.js";

const canvas = /** @type {HTMLCanvasElement} */ (byId("board"));
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const [smallestCell, largestCell, largestWithParty] = [24, 84, 52];
/** @type {Turn | undefined} */
let turn;
let whole = false;
let frame = 0;
/** Where the chart's corner is on the canvas, and the side of a cell, in the canvas's pixels. */
let grid = { x: 0, y: 0, side: 1 };

/**
 * @param {string} color
 * @param {number} alpha
 * @param {[number, number, number, number]} box
 */
function paint(color, alpha, ...box) {
  Object.assign(pen, { fillStyle: color, globalAlpha: alpha }).fillRect(...box);
}

/** @type {(glyph: string, color: string, x: number, y: number, size: number, alpha?: number) => void} */
function letter(glyph, color, x, y, size, alpha = 1) {
  Object.assign(pen, { fillStyle: color, globalAlpha: alpha, font: `bold ${size}px ui-monospace, monospace`, textAlign: "center", textBaseline: "middle" }).fillText(glyph, x, y);
}

/** @type {(color: string, x: number, y: number, dashes?: number[]) => void} */
function outline(color, x, y, dashes = []) {
  const lineWidth = Math.max(grid.side / 14, 1);
  pen.setLineDash(dashes);
  Object.assign(pen, { strokeStyle: color, globalAlpha: 1, lineWidth }).strokeRect(x + lineWidth / 2, y + lineWidth / 2, grid.side - lineWidth - 1, grid.side - lineWidth - 1);
}

/** @type {(text: string, color: string, x: number, y: number) => void} */
function badge(text, color, x, y) {
  const size = grid.side * 0.42;
  paint(color, 1, x - size / 2, y - size / 2, size, size);
  letter(text, "#0b0a14", x, y + size / 14, size * 0.95);
}

/**
 * Draws a look's tile in a box, or without one a square and its glyph.
 * @type {(look: Mark, locked: boolean, x: number, y: number, width: number, height: number) => void}
 */
function drawTile(look, locked, x, y, width, height) {
  const image = tileAt(tileRoute(look, locked));
  const alpha = look.in_sight ? 1 : 0.55;
  if (!image.naturalWidth) {
    paint(look.color, 0.2 * alpha, x, y, width - 1, height - 1);
    return letter(look.glyph, look.solid ? "#0b0a14" : look.color, x + width / 2, y + height / 2, height * 0.66, alpha);
  }
  const fit = Math.min(width / image.width, height / image.height) * (look.kind === "item" ? 0.75 : 1);
  const scale = fit >= 2 ? Math.floor(fit) : fit;
  const [wide, high] = [image.width * scale, image.height * scale];
  pen.save();
  Object.assign(pen, { globalAlpha: alpha, imageSmoothingEnabled: scale < 1, shadowColor: "#000", shadowBlur: grid.side / 6 });
  pen.drawImage(image, Math.round(x + (width - wide) / 2), Math.round(y + (height - high) / 2), wide, high);
  pen.restore();
}

/**
 * Fits what is known into the canvas, or if the cells would be too small, follows the party.
 * @param {Chart} chart
 * @param {Turn} shown
 */
function place({ cells, width, top, left }, { pos }) {
  const [cols, rows] = [[Infinity, 0], [Infinity, 0]];
  cells.forEach((mark, index) => {
    if (!mark) return;
    const [col, row] = [index % width, Math.floor(index / width)];
    [cols[0], cols[1], rows[0], rows[1]] = [Math.min(cols[0], col), Math.max(cols[1], col + 1), Math.min(rows[0], row), Math.max(rows[1], row + 1)];
  });
  const fit = Math.min(canvas.width / (cols[1] - cols[0] + 1), canvas.height / (rows[1] - rows[0] + 1));
  const follows = pos && !whole;
  const usual = Math.max(Math.min(canvas.clientWidth, canvas.clientHeight) / 15, smallestCell);
  const side = Math.max(Math.floor(follows ? Math.min(usual, largestWithParty) * devicePixelRatio : Math.min(fit, largestCell * devicePixelRatio)), 1);
  /** @type {(room: number, known: number[], party: number) => number} */
  const corner = (room, [first, last], party) => {
    const half = room / side / 2 - 1;
    const middle = !follows || last - first <= 2 * half ? (first + last) / 2 : Math.min(Math.max(party + 0.5, first + half - 2), last - half + 2);
    return Math.round(room / 2 - middle * side);
  };
  grid = { side, x: corner(canvas.width, cols, (pos?.col ?? 0) - left), y: corner(canvas.height, rows, (pos?.row ?? 0) - top) };
}

/** @type {(chart: Chart, visit: (mark: Mark, x: number, y: number, index: number) => void) => void} */
function eachCell({ cells, marks, width }, visit) {
  cells.forEach((mark, index) => {
    const [x, y] = [grid.x + (index % width) * grid.side, grid.y + Math.floor(index / width) * grid.side];
    if (mark && x > -grid.side && y > -grid.side && x < canvas.width && y < canvas.height) visit(marks[mark], x, y, index);
  });
}

/** @param {Chart} chart */
function drawGround(chart) {
  const { side } = grid;
  const floor = chart.marks.find((mark) => mark.name && mark.kind === "tile" && !mark.solid && !mark.notable)?.color ?? "#6a5c48";
  const gap = side > 8 ? Math.ceil(side / 40) : 0;
  eachCell(chart, (mark, x, y, index) => {
    if (mark.solid && mark.glyph === " ") return;
    const wall = mark.solid && mark.kind === "tile" && !mark.sprite;
    // A little unevenness, the same at each visit, keeps a floor from looking like graph paper.
    const grain = (((index % chart.width + chart.left) * 73 + (Math.floor(index / chart.width) + chart.top) * 151) ** 2 % 17) / 300;
    const alpha = (wall ? 0.85 + grain : 0.42 + grain) * (mark.in_sight ? 1 : 0.5);
    paint(mark.kind === "tile" && !mark.sprite ? mark.color : floor, alpha, x, y, side - gap, side - gap);
    if (!mark.in_sight) paint("#3a3f8f", 0.16, x, y, side - gap, side - gap);
    if (wall && !chart.marks[chart.cells[index + chart.width]]?.solid) paint("#0b0a14", 0.45, x, y + side * 0.72, side, side * 0.28);
  });
}

/** @type {(x: number, y: number) => void} */
function drawLanternLight(x, y) {
  const glow = pen.createRadialGradient(x, y, 0, x, y, grid.side * 6);
  glow.addColorStop(0, "#ffb04070");
  glow.addColorStop(1, "#ffb04000");
  Object.assign(pen, { fillStyle: glow, globalAlpha: 0.7, globalCompositeOperation: "source-atop" }).fillRect(0, 0, canvas.width, canvas.height);
  pen.globalCompositeOperation = "source-over";
}

/** @type {(x: number, y: number, angle: number) => void} */
function drawFacing(x, y, angle) {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  pen.scale(grid.side / 20, grid.side / 20);
  Object.assign(pen, { fillStyle: "#ffe9a8", globalAlpha: 1 }).fill(new Path2D("M-4-11.5 0-16 4-11.5z"));
  pen.restore();
}

/** @param {Chart} chart */
function drawRooms({ cells, marks, width, height }) {
  const pitch = Math.min(canvas.width / width, canvas.height / height / 2, 12 * devicePixelRatio);
  cells.forEach((index, at) => letter(marks[index].glyph, marks[index].color,
    canvas.width / 2 + ((at % width) + 0.5 - width / 2) * pitch, canvas.height / 2 + (Math.floor(at / width) + 0.5 - height / 2) * 2 * pitch, pitch * 1.6));
}

function draw() {
  [canvas.width, canvas.height] = [canvas.clientWidth * devicePixelRatio, canvas.clientHeight * devicePixelRatio];
  if (!turn?.chart || !canvas.width) return;
  const { chart, pos, things, places = [] } = turn;
  if (turn.room) return drawRooms(chart);
  place(chart, turn);
  const { side } = grid;
  /** @type {(cell: {row: number, col: number}) => [number, number]} */
  const corner = ({ row, col }) => [grid.x + (col - chart.left) * side, grid.y + (row - chart.top) * side];
  const [partyX, partyY] = corner(pos ?? { row: 0, col: 0 }).map((edge) => edge + side / 2);
  const bodies = [...things, ...places].filter((thing) => thing.width * thing.height > 1);
  const locked = new Set(places.filter((gate) => gate.locked).map((gate) => String(corner(gate))));
  const creatures = things.filter((thing) => thing.kind === "creature" && !bodies.includes(thing));

  drawGround(chart);
  if (pos) drawLanternLight(partyX, partyY);
  eachCell(chart, (mark, x, y) => {
    if (mark.harmful && mark.in_sight) outline("#ff5f4f", x, y, [side / 10, side / 10]);
    if (mark.threat) {
      paint("#ff5a3c", 0.45, x, y, side - 1, side - 1);
      letter("×", "#ffffff", x + side / 2, y + side / 2, side * 0.8);
    }
    const inBody = mark.kind === "creature" && bodies.some((body) => body.name === mark.name);
    const onlyColour = mark.kind === "tile" && !mark.sprite && (!mark.notable || "#. ".includes(mark.glyph));
    if (inBody || onlyColour) return;
    const sharing = mark.kind === "creature" ? creatures.filter((creature) => String(corner(creature)) === String([x, y])) : [];
    // Creatures on one cell stand along its diagonal, so that none hides another.
    const size = sharing.length > 1 ? side * 0.62 : side;
    (sharing.length > 1 ? sharing : [mark]).forEach((look, index, all) => {
      const offset = ((side - size) * index) / Math.max(all.length - 1, 1);
      drawTile(look, locked.has(String([x, y])), x + offset, y + offset, size, size);
      // Without a party the creatures are the players, who go by their letters.
      if (!pos && look.kind === "creature" && look.sprite) letter(look.glyph, "#ffffff", x + offset + size * 0.16, y + offset + size * 0.2, side * 0.3);
    });
  });
  for (const body of bodies) drawTile(body, false, ...corner(body), body.width * side, body.height * side);
  for (const thing of things.filter(({ health = 100 }) => health < 100)) {
    const [x, y] = corner(thing);
    paint("#0b0a14", 1, x, y - side / 10, thing.width * side, side / 10);
    paint("#ff5f4f", 1, x, y - side / 10, (thing.width * side * (thing.health ?? 0)) / 100, side / 10);
  }
  if (pos) drawFacing(partyX, partyY, angleOf(pos));
  for (const cell of turn.aim?.area ?? []) paint("#96d2ea", 0.35, ...corner(cell), side - 1, side - 1);
  if (turn.aim) outline("#ffffff", ...corner(turn.aim));
  for (const thing of things) {
    const [x, y] = corner(thing);
    if (thing.number) badge(String(thing.number), "#e4ddcd", x + side * 0.18, y + side * 0.8);
    if (windsUp(thing)) badge("!", "#ff5f4f", x + side * (thing.width - 0.18), y + side * 0.22);
  }
}

/** Draws once before the next frame, however often it is asked. */
function redraw() {
  frame ||= requestAnimationFrame(() => {
    frame = 0;
    draw();
  });
}

/**
 * @param {Turn} next
 * @param {boolean} wholeMap
 */
export function showBoard(next, wholeMap) {
  [turn, whole] = [next, wholeMap];
  redraw();
}

/** @param {MouseEvent} event */
function cellAt({ offsetX, offsetY }) {
  if (!turn?.chart || turn.room) return undefined;
  const { chart } = turn;
  const [col, row] = [offsetX * devicePixelRatio - grid.x, offsetY * devicePixelRatio - grid.y].map((along) => Math.floor(along / grid.side));
  const mark = col >= 0 && col < chart.width && chart.cells[row * chart.width + col];
  if (!mark) return undefined;
  const cell = { row: row + chart.top, col: col + chart.left };
  const move = moveAt(turn, cell);
  return { ...cell, name: chart.marks[mark].name, move: move === false && isReady("travel") ? { command: "travel", thing: `${cell.row} ${cell.col}` } : move };
}

canvas.addEventListener("click", (event) => {
  const cell = cellAt(event);
  if (cell?.move && event.detail < 2) answer(cell.move);
});
canvas.addEventListener("mousemove", (event) => {
  const cell = cellAt(event);
  canvas.title = cell ? `${cell.name} (${cell.row}, ${cell.col})` : "";
  canvas.style.cursor = cell?.move ? (turn?.aim ? "crosshair" : "pointer") : "";
});
new ResizeObserver(draw).observe(canvas);
watchTiles(redraw);
