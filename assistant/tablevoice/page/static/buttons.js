// Whatever can be said, as buttons: what was asked for is large, a few tools are always at hand, and the rest is in a drawer.

import { transcript } from "./captions.js";
import { picturesFor } from "./commands.js";
import { arrange, byId, capital, html, redraw } from "./dom.js";
import { colourOf, isSeated, picture, pictureNameIn } from "./emblems.js";
import { currentGame, lookUp } from "./games.js";
import { clock, send, table } from "./link.js";
import { phoneTools } from "./phones.js";

const TOOLS = ["Repeat", "Undo", "Pause", "Help"];
const MANY = 8;

const slotsOf = (button) => Object.fromEntries(button.slots);
const offered = () => (table.link === "open" ? (table.scene?.buttons ?? []) : []);

export const offer = (intent, player) =>
  offered().find((each) => each.intent === intent && slotsOf(each).player === player);

function press(button, event) {
  const { intent, slots } = button;
  send({ type: "press", question: table.scene.question, intent, slots, at: clock.timeOf(event) });
  byId("drawer").close();
}

/** A race is won when the finger lands. Any other button waits for a click, and takes a double one as one. */
function listeners(button) {
  if (!button.large || !button.buzzer) {
    return { onclick: (event) => (button.large && event.detail > 1) || press(button, event) };
  }
  let landed = false;
  return {
    onpointerdown: (event) => {
      landed = true;
      navigator.vibrate?.(30);
      press(button, event);
    },
    onclick: (event) => {
      if (!landed || !event.detail) press(button, event);
      landed = false;
    },
  };
}

const detailOf = (button) => currentGame()?.detail?.(button, table.scene.picture);

const labelOf = (button) => capital(button.label).replace(/\w+/g, (word) => lookUp("spellings", word) ?? word);

export function commandButton(button, { place = 0, kind, label = labelOf(button) } = {}) {
  const { player } = slotsOf(button);
  const kinds = ["button", kind, player && isSeated(player) && colourOf(player), button.early && "early"];
  return html(
    "button",
    {
      type: "button",
      class: [...kinds, button.large && button.buzzer && "buzzer"],
      "data-intent": button.intent,
      ...listeners(button),
    },
    html("span", { class: "pictures" }, picturesFor(button, place)),
    html("span", { class: "label" }, label),
    detailOf(button),
  );
}

export const plainButton = (name, label, onclick, kind) =>
  html("button", { type: "button", class: ["button", kind], onclick }, picture(name), html("span", { class: "label" }, label));

const made = new WeakMap();

/** A button that is still wanted stays the same element, and so keeps its focus. */
function show(element, makers) {
  const before = made.get(element) ?? new Map();
  const now = new Map(makers.map(([facts, make]) => [JSON.stringify(facts), make]));
  for (const [key, make] of now) now.set(key, before.get(key) ?? make());
  made.set(element, now);
  arrange(element, [...now.values()]);
}

const write = (text) => send({ type: "write", question: table.scene.question, text });

function drawAsked() {
  const large = offered().filter((each) => each.large && !currentGame()?.hides?.(each, table.scene.picture));
  const names = table.link === "open" && table.scene?.free ? table.scene.suggested : [];
  const placeOf = (button) => large.filter((each) => each.intent === button.intent).indexOf(button);
  byId("asked").classList.toggle("many", large.length + names.length > MANY);
  byId("asked").classList.toggle("dozens", large.length > 2 * MANY);
  show(byId("asked"), [
    ...large.map((each) => [[each, table.scene.players, detailOf(each)?.outerHTML], () => commandButton(each, { place: placeOf(each) })]),
    ...names.map((name) => [name, () => plainButton(pictureNameIn(name) ?? "paw", name, () => write(name))]),
  ]);
  byId("answer").hidden = !(table.link === "open" && table.scene?.free);
}

function drawTools() {
  const more = () => {
    byId("drawer").showModal();
    drawDrawer();
  };
  const tools = TOOLS.map((intent) => offer(intent)).filter(Boolean);
  show(byId("tools"), [
    ...tools.map((each) => [each, () => commandButton(each, { kind: "tool" })]),
    ...(table.link === "open" ? [["more", () => plainButton("more", "More", more, "tool")]] : []),
  ]);
}

function drawDrawer() {
  const drawer = byId("drawer");
  if (!drawer.open) return;
  const small = offered().filter((each) => !each.large && !TOOLS.includes(each.intent));
  const intents = [...new Set(small.map((each) => each.intent))];
  const groups = intents.map((intent) => small.filter((each) => each.intent === intent));
  const row = (buttons) => html("div", { class: "row" }, buttons.map((each, place) => commandButton(each, { place })));
  const group = (buttons) =>
    buttons.length > MANY
      ? html("details", {}, html("summary", {}, picturesFor(buttons[0]), `${capital(buttons[0].label)}, and others`), row(buttons))
      : row(buttons);
  redraw(drawer, [small, table.me, table.seats], () => [
    html("div", { class: "row top" }, plainButton("no", "Close", () => drawer.close(), "wide"), phoneTools()),
    row(groups.filter((each) => each.length === 1).flat()),
    html("div", { class: "groups" }, groups.filter((each) => each.length > 1).map(group)),
    transcript(),
  ]);
}

export function drawButtons() {
  const focused = document.activeElement;
  drawAsked();
  drawTools();
  drawDrawer();
  // Focus never lands on a new button by itself: a screen reader would say "five", and the microphone would take it.
  if (!focused.isConnected || focused.closest("[hidden]")) byId("rest").focus({ preventScroll: true });
}

export function setUpButtons() {
  const form = byId("answer");
  form.append(html("button", { class: "button wide" }, picture("yes"), html("span", { class: "label" }, "Send")));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    write(byId("words").value);
    form.reset();
  });
  byId("drawer").addEventListener("click", (event) => event.target === event.currentTarget && event.target.close());
}
