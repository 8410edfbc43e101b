// The answer to "what do I do now?": the few moves that matter, as large as there is room for.

import { commandButton, detailOf, keyOf, offered, plainButton, show, slotsOf, tile } from "./buttons.js";
import { distinctPictures } from "./commands.js";
import { byId, capital, remPixels } from "./dom.js";
import { distinctNames } from "./emblems.js";
import { currentGame } from "./games.js";
import { send, table } from "./link.js";
import { markAsNew } from "./pressing.js";
import { openSheet } from "./sheets.js";
import { toolsInUse } from "./tools.js";

const YES_OR_NO = ["Yes", "No"]; // for an open question that suggests nothing
const WHAT_NEXT = ["PlayAgain", "AnotherGame"];
const GAP_REM = 0.55;
const LARGEST_REM = 13;
const TYPING_MS = 1000;
const LONGEST_TYPING_MS = 60000; // since the last key, so that a forgotten word does not stop the story for ever

let step = null; // a second step, such as whom to aim at: its question, and a test for its buttons

function goTo(wanted) {
  step = wanted && { question: table.scene.question, wanted };
  drawActions();
}

const write = (text) => send({ type: "write", question: table.scene.question, text });

/** Those with all of this one's slots and more, if they differ in a way that the game says is a choice. */
function refinementsOf(button) {
  const refines = (each) => each.intent === button.intent && each.slots.length > button.slots.length && button.slots.every(([name, value]) => slotsOf(each)[name] === value);
  const finer = currentGame()?.refinements?.(offered().filter(refines), table.scene.picture) ?? [];
  return finer.length > 1 ? finer : [];
}

function commandMakers(buttons) {
  const pictures = distinctPictures(buttons);
  return buttons.map((each, place) => {
    const finer = step ? [] : refinementsOf(each).map(keyOf);
    const act = finer.length ? () => goTo((other) => finer.includes(keyOf(other))) : undefined;
    // A buzzer outlasts its question, so that a finger can rest on it. Any other button is a new one.
    const facts = [keyOf(each), each.label.text, table.scene.players, each.buzzer || table.scene.question, finer, detailOf(each)?.outerHTML];
    return [facts, () => commandButton(each, { act, pictures: pictures[place], detail: detailOf(each) })];
  });
}

/** What a game wants in sight though nothing has asked for it: one tile for each intent, which opens its buttons. */
function promotedMakers(large) {
  const promoted = offered().filter((each) => !large.includes(each) && currentGame()?.promotes?.(each, table.scene.picture, large));
  return [...Map.groupBy(promoted, (each) => each.intent).values()].map((buttons) => {
    const keys = buttons.map(keyOf);
    return [[keys, table.scene.question], () => tile(buttons, () => goTo((each) => keys.includes(keyOf(each))))];
  });
}

function suggestionMakers() {
  const { free, suggested, kind, question } = table.scene;
  const words = !free ? [] : suggested.length || !kind ? suggested : (currentGame()?.suggests ?? YES_OR_NO);
  const pictures = distinctNames(words);
  return words.map((each, place) => [[each, question], () => plainButton(pictures[place], capital(each), () => write(each), { says: each })]);
}

function makers() {
  if (table.link !== "open" || !table.scene) return [];
  if (step?.question !== table.scene.question) step = null;
  if (step) return [...commandMakers(offered().filter(step.wanted)), ["back", () => plainButton("back", "Back", () => goTo(null))]];
  const large = offered().filter((each) => each.large && !currentGame()?.hides?.(each, table.scene.picture));
  if (table.status.paused) return commandMakers(large.filter((each) => ["GoOn", "StartListening", "Yes", "No"].includes(each.intent)));
  if (table.scene.prompt === "LastWord" && !large.length) return commandMakers(offered().filter((each) => WHAT_NEXT.includes(each.intent)));
  if (!table.scene.kind && table.scene.quiet && toolsInUse() && large.some((each) => each.intent === "ChooseGame")) {
    return [
      ["tools", () => plainButton("toolbox", "Tools", () => openSheet("tools"))],
      ["games", () => plainButton("games", "Games", () => goTo((each) => each.intent === "ChooseGame"))],
    ];
  }
  return [...commandMakers(large), ...suggestionMakers(), ...promotedMakers(large)];
}

/** In as many columns as make each button the largest. */
export function sizeActions() {
  const asked = byId("asked");
  const count = asked.children.length;
  const rem = remPixels();
  const gap = (count > 24 ? 0.2 : GAP_REM) * rem;
  // The width is given rounded, perhaps upwards.
  const cell = (columns) => [(asked.clientWidth - 1 + gap) / columns - gap, (asked.clientHeight - 0.4 * rem + gap) / Math.ceil(count / columns) - gap];
  const worth = (columns) => Math.min(cell(columns)[0] / 1.15, cell(columns)[1]);
  const columns = Array.from({ length: count }, (_, index) => index + 1).reduce((best, each) => (worth(each) > worth(best) ? each : best), 1);
  const [width, height] = cell(columns).map(Math.floor);
  const largest = asked.querySelector(".buzzer") ? Infinity : LARGEST_REM * rem;
  const sizes = { gap, width: Math.min(width, 1.6 * largest), height: Math.min(height, largest, 1.3 * width) };
  for (const [name, value] of Object.entries(sizes)) asked.style.setProperty(`--${name}`, `${value}px`);
  asked.classList.toggle("tiny", Math.min(width, height) < 3.6 * rem);
}

export function drawActions() {
  const [asked, focused] = [byId("asked"), document.activeElement];
  const changed = show(asked, makers());
  const early = offered().some((each) => each.early);
  for (const each of asked.querySelectorAll(".buzzer")) each.classList.toggle("early", early);
  byId("answer").hidden = !(table.link === "open" && table.scene?.free && !step);
  sizeActions();
  if (changed) asked.querySelectorAll(".button:not(.buzzer)").forEach(markAsNew);
  // Focus never lands on a new button by itself: a screen reader would say "five", and the microphone would take it.
  if (!focused.isConnected || focused.closest("[hidden]")) byId("rest").focus({ preventScroll: true });
}

export function setUpActions() {
  const [form, words] = [byId("answer"), byId("words")];
  const submit = () => {
    if (words.value.trim()) write(words.value);
    form.reset();
  };
  form.append(plainButton("send", "Send", submit, { kind: "wide" }));
  form.addEventListener("submit", (event) => (event.preventDefault(), submit()));
  let lastKeyAt = 0;
  for (const type of ["focus", "input"]) words.addEventListener(type, () => (lastKeyAt = Date.now()));
  const typing = () => !form.hidden && (words.value || document.activeElement === words) && Date.now() - lastKeyAt < LONGEST_TYPING_MS;
  setInterval(() => typing() && send({ type: "typing" }), TYPING_MS);
}
