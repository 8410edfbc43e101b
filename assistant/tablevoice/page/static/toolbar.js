// The few buttons that are always at the top. Each keeps its place, whether or not it can be pressed just now.

import { commandButton, offer, offered, plainButton, show } from "./buttons.js";
import { byId, html } from "./dom.js";
import { picture } from "./emblems.js";
import { send, table } from "./link.js";
import { listenToButtons } from "./pressing.js";
import { openSheet } from "./sheets.js";

// The way out of wherever the table is: the first of these that is on offer.
const WAYS_HOME = ["AnotherGame", "SwitchGame", "Enough", "GoBack"];

const gap = (name) => [`no ${name}`, () => html("span", { class: "tool" })];

function home() {
  const way = WAYS_HOME.map((intent) => offered().find((each) => each.intent === intent && !each.slots.length)).find(Boolean);
  return way ? [["home", way.intent], () => commandButton(way, { kind: "tool", label: "Home", pictures: picture("home") })] : gap("home");
}

function command(intent, label) {
  const button = offer(intent);
  return button ? [intent, () => commandButton(button, { kind: "tool", label })] : gap(intent);
}

function hear() {
  listenToButtons();
  if (document.documentElement.matches(".listening")) send({ type: "hear", name: "Hear" });
}

export function drawToolbar() {
  const own = (name, label, act, says = label) => [label, () => plainButton(name, label, act, { kind: ["tool", name], says })];
  const tools = [
    !table.phone && home(),
    command("Repeat", "Again"),
    !table.phone && command("Undo", "Undo"),
    command("Pause", "Pause"),
    own("ear", "Hear", hear, null),
    own("toolbox", "Tools", () => openSheet("tools")),
    own("more", "More", () => openSheet("more")),
  ];
  show(byId("tools"), table.link === "open" ? tools : []);
}
