// Undoes cmd/internal/squeeze, inside the worker.
/* eslint no-unused-vars: off -- worker.js comes after it in the same script. */

/** @param {string} text */
function bytesOf(text) {
  const unsafe = [0, 0, 13, 60];
  const bytes = new Uint8Array(text.length * 2);
  let [size, held, count] = [0, 0, 0];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    held = code < 128 ? (held << 7) | code : (held << 14) | (unsafe[code >> 8] << 7) | (code & 127);
    for (count += code < 128 ? 7 : 14; count >= 8; count -= 8) bytes[size++] = held >> (count - 8);
  }
  return bytes.subarray(0, size);
}

/**
 * @param {Uint8Array} code
 * @param {Uint8Array} firsts
 */
function restoreCalls(code, firsts) {
  const last = new Uint8Array(5);
  for (let at = 0, call = 0; call < firsts.length; at++) {
    if (code[at] !== 0x24 || code[at + 1] !== 0 || code[at + 2] !== 0x20 || code[at + 3] !== 1 || code[at + 4] !== 0x42) continue;
    code[at + 5] = firsts[call++];
    for (let i = 0; i < 5; i++) code[at + 5 + i] = last[i] += code[at + 5 + i];
    at += 9;
  }
}

/** @param {Uint8Array<ArrayBuffer>} file */
async function unsqueeze(file) {
  const [near, streams] = [64, 7];
  // In a page on the disk, WebKit lets a worker read no Blob.
  const data = new Uint8Array(await new Response(new Response(file).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
  const sizes = new DataView(data.buffer);
  const output = new Uint8Array(sizes.getUint32(0, true));
  // How far each stream has been read.
  const read = new Int32Array(streams).fill(4 + 4 * streams);
  for (let stream = 1; stream < streams; stream++) read[stream] = read[stream - 1] + sizes.getUint32(4 * stream, true);
  const [literalCounts, copyLengths, distanceLow, distanceMiddle, distanceHigh, returnAddresses] = [1, 2, 3, 4, 5, 6];
  /** @param {number} stream */
  function number(stream) {
    for (let value = 0, shift = 0; ; shift += 7) {
      const next = data[read[stream]++];
      value |= (next & 127) << shift;
      if (next < 128) return value;
    }
  }
  for (let at = 0, literal = read[0], distance = 0; at < output.length; ) {
    for (let count = number(literalCounts); count > 0; count--) output[at++] = data[literal++];
    const high = number(distanceHigh) - 1;
    if (high >= 0) distance = (high < near ? high << 8 : ((high - near) << 16) | (data[read[distanceMiddle]++] << 8)) | data[read[distanceLow]++];
    for (let count = number(copyLengths); count > 0; count--, at++) output[at] = output[at - distance];
  }
  restoreCalls(output, data.subarray(read[returnAddresses]));
  return output;
}
