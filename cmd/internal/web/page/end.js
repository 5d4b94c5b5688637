// The end of the line at which the game is played: here, the program that serves the page.
// An exported page has export/end.js in this file's place.

/** @import {End} from "../types.js" */

/** @type {End} */
export const end = {
  request: (route, body) => fetch(route, body === undefined ? {} : { method: "POST", body }),

  listen(onState, onLost) {
    const events = new EventSource("events");
    events.onmessage = (event) => onState(JSON.parse(event.data));
    events.onerror = () => onLost("gone");
    return () => events.close();
  },
};
