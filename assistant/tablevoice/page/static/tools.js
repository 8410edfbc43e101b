// The table's tools: a panel for each that is in use, with its own buttons.

import { commandButton, offer, offered, slotsOf } from "./buttons.js";
import { arrange, byId, capital, html, redraw, unseen } from "./dom.js";
import { colourOf, die, isSeated, nameTag, picture } from "./emblems.js";
import { table } from "./link.js";

export const inMinutes = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

const timers = () => table.status.timers ?? [];
const small = (button, more = {}) => button && commandButton(button, { kind: "wide", ...more });
const named = (player) => (isSeated(player) ? nameTag(player) : html("bdi", { class: "tag" }, player));
const dial = (place) => html("b", { class: "dial", role: "timer", "data-timer": place });

const lengthOf = ({ seconds }) => (seconds % 60 ? `${seconds} s` : `${seconds / 60} min`);

function timerRow(timer, place) {
  const which = timer.name ? { name: timer.name } : { seconds: timer.seconds };
  const buttons = ["PauseTimer", "ResumeTimer", "RestartTimer", "CancelTimer"].map((intent) => small(offer(intent, which), { kind: "nudge" }));
  return html("li", {}, picture("clock"), html("span", { class: "name" }, capital(timer.name ?? lengthOf(timer))), dial(place), buttons, small(offer("AddTime"), { kind: "nudge" }));
}

function scoreRow({ player, points }, tools) {
  const own = offered().filter((each) => ["TakePoints", "AddPoints"].includes(each.intent) && slotsOf(each).player === player);
  return html(
    "li",
    { class: isSeated(player) && colourOf(player) },
    html("span", { class: "name" }, named(player), tools.leaders.includes(player) && [picture("crown"), unseen(" leads")]),
    html("b", { class: "dial" }, points),
    own.map((each) => small(each, { kind: "points", pictures: [], label: [each.label.text, unseen(` for ${player}`)] })),
  );
}

function heldDie([face, kept], place) {
  const button = offer("HoldDie", { place: place + 1 });
  const pictures = [die(face), kept && picture("lock")];
  return button ? commandButton(button, { kind: ["held", kept && "kept"], pictures, label: `${face}${kept ? ", kept" : ""}` }) : [pictures, unseen(face)];
}

// For each tool: what its panel depends on, or nothing if it is not in use, and how to draw that.
const PANELS = {
  timers: [
    () => timers().some((each) => !each.for_turn) && timers().map(({ left, ...rest }) => rest),
    () => html("ul", {}, timers().map((each, place) => !each.for_turn && timerRow(each, place))),
  ],
  dice: [
    (tools) => tools.dice.length > 0 && tools.dice,
    (tools) => [
      html("div", { class: "row thrown" }, tools.dice.map(heldDie)),
      html("div", { class: "row" }, small(tools.dice.some(([, kept]) => kept) ? offer("RollTheRest") : offer("RollAllAgain"))),
    ],
  ],
  cards: [
    (tools) => tools.card && [tools.card, tools.cards_left],
    ({ card: [words, emblem], cards_left: left }) => [
      html("p", { class: "drawn" }, emblem && picture(emblem), capital(words)),
      html("div", { class: "row" }, small(offer("DrawFromDeck"), { label: `Draw (${left} left)` })),
    ],
  ],
  scores: [
    (tools) => tools.scores.length > 0 && [tools.scores, tools.leaders, tools.play_to],
    (tools) => [tools.play_to && html("h2", {}, `Play to ${tools.play_to}`), html("ul", {}, tools.scores.map((each) => scoreRow(each, tools)))],
  ],
  turns: [
    (tools) => tools.turn && [tools.turn, timers().findIndex((each) => each.for_turn)],
    (tools) => [
      html("p", { class: "drawn" }, picture("right"), unseen("To play: "), named(tools.turn), timers().map((each, place) => each.for_turn && dial(place))),
      html("div", { class: "row" }, small(offer("PassTurn")), small(offer("ReverseTurns"))),
    ],
  ],
  calls: [
    (tools) => tools.tally.length > 0 && [tools.word, tools.tally],
    (tools) => [
      html("h2", {}, capital(tools.word)),
      html("ul", {}, tools.tally.map(({ player, points }) => html("li", {}, html("span", { class: "name" }, named(player)), html("b", { class: "dial" }, points)))),
    ],
  ],
};

const panels = {};

/** Nothing for a tool that is not in use. The stage and the sheet each have their own. */
export function toolPanel(name, where) {
  const [factsOf, draw] = PANELS[name];
  const facts = table.scene?.tools && factsOf(table.scene.tools);
  if (!facts) return null;
  const panel = (panels[`${where} ${name}`] ??= html("section", { class: `panel card ${name}` }));
  const buttons = offered().filter((each) => !each.large && !each.label.group).map(({ intent, slots }) => [intent, slots]);
  redraw(panel, [facts, table.scene.players, buttons], () => draw(table.scene.tools));
  return panel;
}

export const toolsInUse = () => Boolean(table.scene?.tools) && Object.values(PANELS).some(([factsOf]) => factsOf(table.scene.tools));

export const drawTools = (element) => arrange(element, Object.keys(PANELS).map((name) => toolPanel(name, "stage")));

/** In a game, the timer that will ring first stays in sight. */
export function drawTimers() {
  const soonest = table.scene?.kind && timers().toSorted((one, other) => one.paused - other.paused || one.left - other.left)[0];
  redraw(byId("timers"), soonest && [soonest.name, timers().indexOf(soonest)], () =>
    soonest && [picture("clock"), unseen(soonest.name ?? "Timer"), dial(timers().indexOf(soonest))]);
  for (const each of document.querySelectorAll("[data-timer]")) each.textContent = inMinutes(timers()[each.dataset.timer]?.left ?? 0);
}
