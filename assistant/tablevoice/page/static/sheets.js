// More and Tools: each is a sheet with a few tabs, and a few buttons under each.

import { commandButton, dropQuestion, keyOf, offer, offered, plainButton, show, slotsOf, tile } from "./buttons.js";
import { transcript } from "./captions.js";
import { distinctPictures } from "./commands.js";
import { byId, redraw } from "./dom.js";
import { playerEmblem } from "./emblems.js";
import { fit } from "./fit.js";
import { table } from "./link.js";
import { phoneTools } from "./phones.js";
import { listenToButtons } from "./pressing.js";
import { toolPanel, toolsInUse } from "./tools.js";

// Each tab's group of buttons, its picture and its name.
const TABS = {
  more: [["game", "pawn", "This game"], ["ask", "help", "Questions"], ["players", "people", "Players"], ["narrator", "robot", "Narrator"], ["phones", "phone", "Phones"], ["said", "speech", "What was said"]],
  tools: [["timers", "clock", "Timers"], ["dice", "die", "Dice"], ["cards", "cards", "Cards"], ["scores", "pad", "Scores"], ["turns", "turns", "Turns"], ["calls", "shout", "Who was first"]],
};
const ONLY_IN_A_GAME = ["Redo", "Skip", "Stop", "Upset", "WhoseTurn", "AskScore", "TimeLeft"];
const MOST_AT_ONCE = 12; // of one command's buttons; with more, the player is chosen first

let sheet = "more";
let group = null;
let opened = {}; // the intent whose buttons are on show, and whose they are

export function closeSheet() {
  dropQuestion();
  byId("drawer").close();
}

export function openSheet(name) {
  [sheet, group, opened] = [name, name === sheet ? group : null, {}];
  byId("drawer").showModal();
  drawSheet();
  byId("drawer").focus();
}

function turnTo(wantedGroup, wanted = {}) {
  [group, opened] = [wantedGroup, wanted];
  drawSheet();
}

const matters = (button) => table.scene.kind || !ONLY_IN_A_GAME.includes(button.intent);
const inGroup = (name) => offered().filter((each) => !each.large && each.label.group === name && matters(each));

// A tool's result shows on its sheet, so that stays open, unless the tool has a question to ask.
const after = () => (sheet === "more" ? closeSheet() : turnTo(group));

function commandMakers(buttons) {
  const pictures = distinctPictures(buttons);
  return buttons.map((each, place) => [[keyOf(each), table.scene.players], () => commandButton(each, { after, pictures: pictures[place] })]);
}

function optionMakers() {
  const all = inGroup(group).filter((each) => each.intent === opened.intent);
  const owners = [...new Set(all.map((each) => slotsOf(each).player ?? null))];
  const back = ["back", () => plainButton("back", "Back", () => turnTo(group))];
  if (all.length <= MOST_AT_ONCE || owners.length < 2 || all[0].slots[0][0] === "player") return [...commandMakers(all), back];
  if ("owner" in opened) return [...commandMakers(all.filter((each) => (slotsOf(each).player ?? null) === opened.owner)), back];
  const choose = (owner) => () => plainButton(owner ? playerEmblem(owner) : "people", owner ?? "Everybody", () => turnTo(group, { ...opened, owner }));
  return [...owners.map((owner) => [owner, choose(owner)]), back];
}

function contents() {
  if (group === "phones") return phoneTools();
  if (opened.intent) return optionMakers();
  // A command with a title of its own has one tile for all of its buttons.
  const byIntent = [...Map.groupBy(inGroup(group), (each) => each.intent).values()];
  const tiled = (buttons) => buttons.length > 1 && buttons.every((each) => each.label.title === buttons[0].label.title);
  const tiles = byIntent.filter(tiled).map((buttons) => [buttons.map(keyOf), () => tile(buttons, () => turnTo(group, { intent: buttons[0].intent }))]);
  return [...commandMakers(byIntent.filter((each) => !tiled(each)).flat()), ...tiles];
}

export function drawSheet() {
  if (!byId("drawer").open) return;
  if (table.link !== "open" || offered().some((each) => each.early)) return closeSheet();
  const has = ([name]) => name === "said" || (name === "phones" ? phoneTools() : inGroup(name)).length > 0;
  const tabs = TABS[sheet].filter(has);
  if (!tabs.length) return closeSheet();
  if (!tabs.some(([name]) => name === group)) [group, opened] = [tabs[0][0], {}];
  const tab = ([name, emblem, label]) => [[name, name === group], () => plainButton(emblem, label, () => turnTo(name), { kind: ["tab", name === group && "chosen"] })];
  const away = sheet === "tools" && toolsInUse() && offer("PutToolsAway");
  show(byId("tabs"), tabs.map(tab));
  show(byId("sheet-buttons"), contents());
  show(byId("sheet-end"), [
    ["hear", () => plainButton("ear", "Hear", () => listenToButtons(), { kind: ["wide", "ear"], says: null })],
    away && ["away", () => commandButton(away, { kind: "wide", after: closeSheet })],
    ["close", () => plainButton("close", "Close", closeSheet, { kind: "wide" })],
  ]);
  const panel = sheet === "tools" && toolPanel(group, "sheet");
  if (panel) byId("sheet-panel").firstChild === panel || byId("sheet-panel").replaceChildren(panel);
  redraw(byId("sheet-words"), group === "said" && table.captions, () => group === "said" && transcript());
  byId("sheet-panel").hidden = !panel;
  fit(byId("sheet-body"), { scrolls: group === "said" });
}

export function setUpSheets() {
  byId("drawer").addEventListener("pointerdown", (event) => event.target === event.currentTarget && closeSheet());
}
