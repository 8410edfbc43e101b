// The QR code on the table's page, and the choice of player on a phone.

import { askAloudFirst, plainButton } from "./buttons.js";
import { byId, html, redraw, svg, unseen } from "./dom.js";
import { colourOf, playerEmblem } from "./emblems.js";
import { send, table } from "./link.js";
import { closeSheet } from "./sheets.js";

const QUIET_ZONE = 4; // modules of white that a scanner needs round the code
const QUESTIONS_INVITING = 3; // of a game; after those, the code would only take room from it
let firstQuestion = null;
let inviting = null; // until somebody says, the code shows while a player has no phone and play has not begun

function invite(wanted) {
  inviting = wanted;
  closeSheet();
  drawInvitation();
  dispatchEvent(new Event("resize"));
}

function qrCode(rows) {
  const size = rows.length + 2 * QUIET_ZONE;
  const dark = rows.flatMap((row, y) => row.map((on, x) => (on ? `M${x + QUIET_ZONE} ${y + QUIET_ZONE}h1v1h-1z` : "")));
  return svg("svg", { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": "QR code" }, svg("path", { d: dark.join("") }));
}

export function drawInvitation() {
  const { invitation, scene, seats } = table;
  const lacking = !scene?.players.length || scene.players.some(([player]) => !seats.includes(player));
  if (scene?.kind && (table.status.seconds != null || scene.question > (firstQuestion ??= scene.question) + QUESTIONS_INVITING)) inviting ??= false;
  byId("invitation").hidden = !invitation || table.link !== "open" || !(inviting ?? lacking);
  redraw(byId("invitation"), invitation?.url, () => invitation && [
    html("h2", {}, "Join with a phone"),
    qrCode(invitation.code),
    html("p", {}, invitation.url),
    plainButton("close", "Hide", () => invite(false), { kind: "wide" }),
  ]);
}

export function phoneTools() {
  const asking = (name, label, says, question, message) => () => {
    const act = () => askAloudFirst(button, question, () => (send(message), closeSheet()));
    const button = plainButton(name, label, act, { says });
    return button;
  };
  if (table.phone) {
    const other = asking(["swap", "phone"], "Be another player", "Be another player", "Give up this seat?", { type: "sit", player: null });
    return table.me ? [["other", other]] : [];
  }
  const free = (player) => asking([playerEmblem(player), "bin"], `Free ${player}'s seat`, "Free a seat", "Free this seat?", { type: "unseat", player });
  const code = ["code", () => plainButton(["phone", "eye"], "Show the code", () => invite(true))];
  return table.invitation ? [code, ...table.seats.map((player) => [player, free(player)])] : [];
}

export const needsSeat = () => table.phone && !table.scene?.players.some(([player]) => player === table.me);

export function drawSeats(element) {
  const players = (table.scene?.players ?? []).map(([player]) => player);
  const seat = (player) => {
    const taken = table.seats.includes(player);
    const sit = () => send({ type: "sit", player });
    const button = plainButton([playerEmblem(player), ...(taken ? ["phone"] : [])], [player, taken && unseen(" has a phone")], sit, { kind: colourOf(player), says: player });
    button.disabled = taken;
    return button;
  };
  redraw(element, [players, table.seats], () => [
    html("h2", {}, players.length ? "Who are you?" : "Waiting for the players' names"),
    html("div", { class: "row" }, players.map(seat)),
    players.some((each) => table.seats.includes(each)) && html("p", {}, "The table's page can free a seat, under More."),
  ]);
}
