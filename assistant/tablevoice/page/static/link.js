// The connection to the game. It keeps `table` up to date, and finds its way back after a sleep.

import { Clock } from "./clock.js";

const SETTLING_PING_MS = 50;
const PING_MS = 500;
const SILENCE_MS = 4000; // with no answer for this long, the connection is dead even if it does not say so
const RETRY_MS = 700;

/** The latest of each section that the game has sent. `link` is "joining", "open", "lost" or "ended". */
export const table = { link: "joining", captions: [], story: [], seats: [], status: {}, scene: null, me: null };
export const clock = new Clock();

let socket = null;
let unansweredSince = null;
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
  unansweredSince = null;
  if (pong) {
    clock.learn(pong[0], pong[1], performance.now() / 1000);
    return;
  }
  Object.assign(table, sections, { link: sections.ended ? "ended" : "open" });
  onChange(sections);
}

function lose() {
  socket.onclose = socket.onmessage = unansweredSince = null;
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
  if (socket.readyState <= WebSocket.OPEN) {
    unansweredSince ??= performance.now();
    if (performance.now() - unansweredSince > SILENCE_MS) lose();
    else send({ type: "ping", sent: performance.now() / 1000 });
  }
  if (table.link !== "ended") setTimeout(ping, clock.settled ? PING_MS : SETTLING_PING_MS);
}

export function connect(changed) {
  onChange = changed;
  document.addEventListener("visibilitychange", () => document.hidden || clock.forget());
  open();
  ping();
}
