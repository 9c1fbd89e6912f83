// The connection to the game. It mends itself.
/** @import { Message, Send } from "./protocol.js" */

const VERSION = 1;
const SILENCE_MS = 2500;
const RETRY_MS = 1000;

/**
 * @param {(message: Message) => void} hear
 * @param {(isUp: boolean) => void} report
 * @returns {Send}
 */
export function connect(hear, report) {
  /** @type {WebSocket} */
  let socket;
  let timer = 0;

  function drop() {
    socket.onmessage = socket.onclose = null;
    socket.close();
    report(false);
    clearTimeout(timer);
    timer = window.setTimeout(open, RETRY_MS);
  }

  function open() {
    socket = new WebSocket(`ws://${location.host}${location.pathname}socket`);
    timer = window.setTimeout(drop, SILENCE_MS);
    socket.onclose = drop;
    socket.onmessage = (event) => {
      clearTimeout(timer);
      timer = window.setTimeout(drop, SILENCE_MS);
      report(true);
      hear(JSON.parse(event.data));
    };
  }

  open();
  return (call) => {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ version: VERSION, ...call }));
    else hear({ type: "refused", cause: "the link is down" });
  };
}
