// One button: for a command of the game's, or of the page's own. Some ask first.

import { picturesFor, titlePictures } from "./commands.js";
import { arrange, byId, html, remPixels } from "./dom.js";
import { colourOf, isSeated, picture } from "./emblems.js";
import { currentGame } from "./games.js";
import { clock, send, table } from "./link.js";
import { pressable } from "./pressing.js";

const QUESTION_MS = 10000;
const WORDY = 16; // letters in a label that needs smaller type

export const slotsOf = (button) => Object.fromEntries(button.slots);
export const offered = () => (table.link === "open" ? (table.scene?.buttons ?? []) : []);
export const keyOf = ({ intent, slots }) => JSON.stringify([intent, slots]);

/** The first of that intent that has these slots. */
export const offer = (intent, slots = {}) =>
  offered().find((each) => each.intent === intent && Object.entries(slots).every(([name, value]) => slotsOf(each)[name] === value));

const say = (name, slots = [], part = "hear") => send({ type: "hear", name, slots, part });

function element(kinds, pictures, label, attributes = {}) {
  return html(
    "button",
    { type: "button", class: ["button", kinds].flat(2), ...attributes },
    html("span", { class: "pictures" }, pictures),
    html("span", { class: ["label", label.length > WORDY && "wordy"] }, label),
  );
}

/** `says` is the name by which the game knows what it does, if that is not its label. */
export function plainButton(name, label, act, { kind, says = label, repeats } = {}) {
  const pictures = [name].flat().map((each) => (typeof each === "string" ? picture(each) : each));
  return pressable(element(kind, pictures, label), { act, hear: says && (() => say(says)), repeats });
}

let lapse = null;

export function dropQuestion() {
  clearTimeout(lapse);
  byId("sure").hidePopover();
}

/** It is no dialog, since the other players may be in the middle of a race on the same screen. */
export function askFirst(beside, question, act) {
  const card = byId("sure");
  const answer = (agreed) => (event) => (dropQuestion(), agreed && act(event));
  card.replaceChildren(
    html("p", {}, question),
    html("div", { class: "row" }, plainButton("yes", "Yes", answer(true)), plainButton("no", "No", answer(false))),
  );
  (beside.closest("dialog") ?? document.querySelector("main")).append(card);
  card.showPopover();
  const [near, { width, height }] = [beside.getBoundingClientRect(), card.getBoundingClientRect()];
  const rem = remPixels();
  const within = (wanted, whole, size) => `clamp(4px, ${wanted}px, ${whole} - ${size / rem}rem - 4px)`;
  card.style.left = within(near.left + (near.width - width) / 2, "100vw", width);
  card.style.top = within(near.top > height + 8 ? near.top - height - 4 : near.bottom + 4, "100dvh", height);
  clearTimeout(lapse);
  lapse = setTimeout(dropQuestion, QUESTION_MS);
}

export function askAloudFirst(beside, question, act) {
  say(question);
  askFirst(beside, question, act);
}

/** `act` takes the place of pressing it, and `after` follows a press. */
export function commandButton(button, { kind, label = button.label.text, pictures = picturesFor(button), act, after, detail } = {}) {
  const { intent, slots } = button;
  const { player } = slotsOf(button);
  const buzzer = button.large && button.buzzer;
  const kinds = [kind, player && isSeated(player) && colourOf(player), buzzer && "buzzer"];
  const made = element(kinds, pictures, label, { "data-intent": intent });
  const press = (event) => {
    send({ type: "press", question: table.scene.question, intent, slots, at: clock.timeOf(event) });
    after?.();
  };
  const ask = () => (say(intent, slots, "asks"), askFirst(made, button.label.asks, press));
  made.append(...[detail].filter(Boolean));
  return pressable(made, { act: act ?? (button.label.asks ? ask : press), hear: () => say(intent, slots), buzzer });
}

/** It stands for all the buttons of one intent, and `open` shows them. */
export function tile(buttons, open, kind) {
  const { intent, label } = buttons.at(-1);
  const made = element(["tile", kind], titlePictures(buttons[0]), label.title, { "data-intent": intent });
  return pressable(made, { act: open, hear: () => say(intent, [], "title") });
}

export const detailOf = (button) => currentGame()?.detail?.(button, table.scene.picture);

const made = new WeakMap();

/** A button that is still wanted stays the same element, and so keeps its focus. True if any came or went. */
export function show(element, makers) {
  const before = made.get(element) ?? new Map();
  const now = new Map(makers.filter(Boolean).map(([facts, make]) => [JSON.stringify(facts), make]));
  for (const [key, make] of now) now.set(key, before.get(key) ?? make());
  made.set(element, now);
  arrange(element, [...now.values()]);
  return [...now.keys()].join() !== [...before.keys()].join();
}
