// The connection to the game. It keeps `table` up to date, and finds its way back after a sleep.

import { Clock } from "./clock.js";

const SETTLING_PING_MS = 50;
const PING_MS = 500;
const SILENCE_MS = 6000; // with no answer for this long, the connection is dead even if it does not say so
const RETRY_MS = 700;

/** The latest of each section that the game has sent. `link` is "joining", "open", "lost" or "ended". */
export const table = { link: "joining", captions: [], story: [], thrown: [], progress: {}, seats: [], status: {}, scene: null, me: null };
export const clock = new Clock();

let socket = null;
let unanswered = 0; // milliseconds of pings, which a stall of this page itself does not add to
let onChange = () => {};

/** Storage may be refused, as in some private windows. Then nothing outlives a reload. */
export function remembered(key, value) {
  try {
    if (value !== undefined) localStorage.setItem(key, JSON.stringify(value));
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return value ?? null;
  }
}

const device = remembered("device") ?? remembered("device", crypto.getRandomValues(new Uint32Array(4)).join("-"));

export function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function receive(event) {
  const { pong, ...sections } = JSON.parse(event.data);
  unanswered = 0;
  if (pong) {
    clock.learn(pong[0], pong[1], performance.now() / 1000);
    return;
  }
  Object.assign(table, sections, { link: sections.ended ? "ended" : "open" });
  onChange(sections);
}

function lose() {
  socket.onclose = socket.onmessage = null;
  unanswered = 0;
  socket.close();
  if (table.link === "ended") return;
  table.link = "lost";
  onChange({});
  setTimeout(open, RETRY_MS);
}

function open() {
  socket = new WebSocket(`ws://${location.host}${location.pathname}play`);
  socket.onopen = () => {
    clock.forget();
    send({ type: "hello", device });
  };
  socket.onmessage = receive;
  socket.onclose = lose;
}

function ping() {
  const pause = clock.settled ? PING_MS : SETTLING_PING_MS;
  if (socket.readyState <= WebSocket.OPEN) {
    unanswered += pause;
    if (unanswered > SILENCE_MS) lose();
    else send({ type: "ping", sent: performance.now() / 1000 });
  }
  if (table.link !== "ended") setTimeout(ping, pause);
}

export function connect(changed) {
  onChange = changed;
  document.addEventListener("visibilitychange", () => document.hidden || clock.forget());
  open();
  ping();
}
