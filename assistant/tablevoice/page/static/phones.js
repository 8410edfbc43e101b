// The QR code on the table's page, and the choice of player on a phone.

import { plainButton } from "./buttons.js";
import { byId, html, redraw, svg, unseen } from "./dom.js";
import { colourOf, picture, playerEmblem } from "./emblems.js";
import { send, table } from "./link.js";

const QUIET_ZONE = 4; // modules of white that a scanner needs round the code
let inviting = null; // until somebody says, the code shows while a player has no phone and play has not begun

function invite(wanted) {
  inviting = wanted;
  byId("drawer").close();
  drawInvitation();
}

function qrCode(rows) {
  const size = rows.length + 2 * QUIET_ZONE;
  const dark = rows.flatMap((row, y) => row.map((on, x) => (on ? `M${x + QUIET_ZONE} ${y + QUIET_ZONE}h1v1h-1z` : "")));
  return svg("svg", { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": "QR code" }, svg("path", { d: dark.join("") }));
}

export function drawInvitation() {
  const { invitation, scene, seats } = table;
  const lacking = !scene?.players.length || scene.players.some(([player]) => !seats.includes(player));
  if (table.status.seconds != null || scene?.picture?.contest?.length) inviting ??= false;
  byId("invitation").hidden = !invitation || table.link !== "open" || !(inviting ?? lacking);
  redraw(byId("invitation"), invitation?.url, () => invitation && [
    html("h2", {}, "Join with a phone"),
    qrCode(invitation.code),
    html("p", {}, invitation.url),
    plainButton("no", "Hide", () => invite(false), "wide"),
  ]);
}

export function phoneTools() {
  const leave = (message) => () => {
    send(message);
    byId("drawer").close();
  };
  if (table.phone) return table.me && plainButton("swap", "Be another player", leave({ type: "sit", player: null }), "wide");
  return table.invitation && [
    plainButton("phone", "Show the QR code", () => invite(true), "wide"),
    table.seats.map((player) => plainButton("phone", `Free ${player}'s seat`, leave({ type: "unseat", player }), "wide")),
  ];
}

export const needsSeat = () => table.phone && !table.scene?.players.some(([player]) => player === table.me);

export function drawSeats(element) {
  const players = (table.scene?.players ?? []).map(([player]) => player);
  const seat = (player) => {
    const taken = table.seats.includes(player);
    return html(
      "button",
      { class: ["button", colourOf(player)], disabled: taken ? "" : null, onclick: () => send({ type: "sit", player }) },
      html("span", { class: "pictures" }, picture(playerEmblem(player)), taken && picture("phone")),
      html("span", { class: "label" }, player, taken && unseen(" has a phone")),
    );
  };
  redraw(element, [players, table.seats], () => [
    html("h2", {}, players.length ? "Who are you?" : "Waiting for the players' names"),
    html("div", { class: "row" }, players.map(seat)),
    players.some((each) => table.seats.includes(each)) && html("p", {}, "The table's page can free a seat, under More."),
  ]);
}
