// The first-person picture. The game draws each frame; the camera lives here,
// and catches up with the party without ever holding up a key.

/** @import {Pos, Turn} from "../types.js" */
import { send } from "./connection.js";
import { byId } from "./dom.js";
import { end } from "./end.js";

const canvas = /** @type {HTMLCanvasElement} */ (byId("view"));
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const quarter = Math.PI / 2;
const glideMilliseconds = 170;
/** A moving frame has fewer pixels, so that it arrives in time. */
const [movingPixels, restingPixels, longestSide] = [end.exported ? 110_000 : 200_000, end.exported ? 700_000 : 1_400_000, 2048];
/** A frame at rest takes long enough to hold up a key, so it waits until none has come for a while. */
const restMilliseconds = 250;

/** @type {Turn | undefined} */
let turn;
/** How far the camera was from the party when its glide started. */
let lag = { x: 0, y: 0, angle: 0, started: 0 };
/** While the picture is dragged: the pointer's column, the camera's angle, and whether a turn is on its way.
 * @type {{column: number, angle: number, turning: boolean} | undefined} */
let drag;
let [stale, drawing, resting] = [false, false, false];
/** @type {ReturnType<typeof setTimeout> | undefined} */
let restTimer;

/** @param {number} angle */
const shortWay = (angle) => Math.atan2(Math.sin(angle), Math.cos(angle));
/** @param {Pos} pos */
export const angleOf = ({ facing }) => ["north", "east", "south", "west"].indexOf(facing) * quarter;
const remaining = () => (calm.matches ? 0 : Math.max(1 - (performance.now() - lag.started) / glideMilliseconds, 0) ** 2);

/** @param {Pos} pos */
function cameraAt(pos) {
  const share = remaining();
  return { x: pos.col + 0.5 + lag.x * share, y: pos.row + 0.5 + lag.y * share, angle: shortWay(drag?.angle ?? angleOf(pos) + lag.angle * share) };
}

/** @param {Pos} pos */
async function drawFrame(pos) {
  const gliding = remaining() > 0;
  const { clientWidth: wide, clientHeight: high } = canvas;
  const scale = Math.min(Math.sqrt((resting ? restingPixels : movingPixels) / (wide * high)), devicePixelRatio, longestSide / Math.max(wide, high));
  const [width, height] = [wide, high].map((side) => Math.max(Math.floor(side * scale), 1));
  const query = Object.entries({ ...cameraAt(pos), width, height }).map(([name, value]) => `${name}=${value.toFixed(4)}`);
  const response = await end.request("frame?" + query.join("&"));
  const frame = new ImageData(new Uint8ClampedArray(await response.arrayBuffer()), width, height);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  canvas.getContext("2d")?.putImageData(frame, 0, 0);
  stale ||= gliding;
}

function redraw() {
  resting = false;
  clearTimeout(restTimer);
  if (canvas.clientWidth * canvas.clientHeight * devicePixelRatio ** 2 > movingPixels) restTimer = setTimeout(rest, restMilliseconds);
  drawFrames();
}

function rest() {
  resting = !drag;
  if (resting) drawFrames();
}

// One frame is asked for at a time, so a slow machine skips frames and never falls behind.
async function drawFrames() {
  stale = true;
  if (drawing) return;
  drawing = true;
  while (stale && turn?.pos && turn.show.view && canvas.clientWidth && canvas.clientHeight) {
    stale = false;
    // The connection says so if the program has gone.
    await Promise.all([drawFrame(turn.pos).catch(() => {}), new Promise(requestAnimationFrame)]);
  }
  drawing = false;
}

/** @param {Turn} next */
export function showView(next) {
  const [from, to] = [turn?.pos, next.pos];
  if (from && to && JSON.stringify(from) !== JSON.stringify(to)) {
    const camera = cameraAt(from);
    const [across, down] = [to.col - from.col, to.row - from.row];
    /** @type {(step: number, behind: number) => number} */
    const along = (step, behind) => (step ? Math.min(Math.max(behind, -0.99), 0.99) : 0);
    // It glides along the line of one step, so as not to cut a corner, and jumps anything longer.
    const glides = next.board === turn?.board && Math.abs(across) + Math.abs(down) <= 1;
    lag = {
      x: along(across, camera.x - to.col - 0.5),
      y: along(down, camera.y - to.row - 0.5),
      angle: shortWay(camera.angle - angleOf(to)),
      started: glides ? performance.now() : -Infinity,
    };
  }
  turn = next;
  redraw();
}

/**
 * Turns the party each time that the camera has passed half way to the next facing.
 * @param {{angle: number, turning: boolean}} held
 */
async function turnToward(held) {
  if (held.turning) return;
  held.turning = true;
  while (turn?.pos && !turn.pause) {
    const { pos } = turn;
    const beyond = shortWay(held.angle - angleOf(pos));
    if (Math.abs(beyond) <= quarter / 2) break;
    await send({ command: beyond > 0 ? "turn_right" : "turn" });
    if (turn.pos?.facing === pos.facing) break;
  }
  held.turning = false;
}

canvas.addEventListener("pointerdown", (event) => {
  if (!turn?.pos || turn.pause || event.button !== 0) return;
  canvas.setPointerCapture(event.pointerId);
  drag = { column: event.clientX, angle: angleOf(turn.pos), turning: false };
});
canvas.addEventListener("pointermove", ({ clientX }) => {
  if (!drag) return;
  drag.angle += (Math.PI * (clientX - drag.column)) / canvas.clientWidth;
  drag.column = clientX;
  turnToward(drag);
  redraw();
});
canvas.addEventListener("lostpointercapture", () => {
  if (drag && turn?.pos) lag = { x: 0, y: 0, angle: shortWay(drag.angle - angleOf(turn.pos)), started: performance.now() };
  drag = undefined;
  redraw();
});
new ResizeObserver(redraw).observe(canvas);
