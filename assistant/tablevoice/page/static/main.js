// Draws the page from whatever the game last sent.

import { drawButtons, setUpButtons } from "./buttons.js";
import { drawCaptions } from "./captions.js";
import { arrange, byId, html, redraw, unseen } from "./dom.js";
import { colourOf, nameTag, picture, playerEmblem } from "./emblems.js";
import { drawFinish } from "./finish.js";
import { drawGauges } from "./gauges.js";
import { currentGame, games } from "./games.js";
import { connect, table } from "./link.js";
import { drawInvitation, drawSeats, needsSeat } from "./phones.js";

const NOTICES = {
  joining: ["hourglass", "Joining the table…"],
  lost: ["nobody", "No connection. If Tablevoice has ended, you can close this page. If not, it will come back by itself."],
  ended: ["moon", "Tablevoice has ended. You can close this page."],
};

function drawWelcome(element) {
  const { turn, players } = table.scene ?? { players: [] };
  const emblems = players.length ? players.map(([player]) => playerEmblem(player)) : ["logo"];
  redraw(element, [turn, emblems], () => [
    html("div", { class: "parade" }, (turn ? [playerEmblem(turn)] : emblems).map((each, step) => html("span", { "--step": step }, picture(each)))),
    html("p", { class: "title" }, turn ?? "Tablevoice"),
  ]);
}

const stages = {};

function drawStage() {
  const { stage: name, draw } = needsSeat() ? { stage: "seats", draw: drawSeats } : (currentGame() ?? { stage: "welcome", draw: drawWelcome });
  stages[name] ??= html("div", { class: name });
  document.body.dataset.stage = name;
  arrange(byId("stage"), [stages[name]]);
  draw(stages[name], table.scene?.picture);
}

function drawPlayers() {
  const { players, turn, winner } = table.scene ?? { players: [] };
  const { me, seats } = table;
  document.body.className = me ? `phone ${colourOf(me)}` : "";
  redraw(byId("players"), [players, turn, winner, me, seats], () =>
    players.map(([player]) =>
      html(
        "li",
        { class: [colourOf(player), (player === turn || player === winner) && "turn", player === me && "me"] },
        player === winner && [picture("crown"), unseen("Winner: ")],
        player === turn && [picture("right"), unseen("To play: ")],
        nameTag(player),
        (table.phone ? player === me : seats.includes(player)) && [picture("phone"), unseen(table.phone ? " (you)" : " has a phone")],
      ),
    ),
  );
}

function drawNotice() {
  const notice = NOTICES[table.link];
  redraw(byId("notice"), table.link, () => notice && html("p", { class: "banner" }, picture(notice[0]), notice[1]));
  // The narrator says these, so they stay out of the live region.
  const status = table.link === "open" ? table.status : {};
  const state = status.listening === false ? ["muted", "The microphone is off"] : status.paused && ["pause", "Paused"];
  redraw(byId("state"), state, () => state && html("p", { class: "banner" }, picture(state[0]), state[1]));
}

let paused = false;

function draw(changed) {
  drawGauges();
  drawNotice();
  drawInvitation();
  drawFinish();
  if (Object.keys(changed).join() !== "status" || paused !== table.status.paused) {
    paused = table.status.paused;
    drawPlayers();
    drawStage();
    drawCaptions();
    drawButtons();
  }
  for (const game of games) game.animate?.();
}

setUpButtons();
matchMedia("(width < 50rem)").addEventListener("change", drawStage);
draw({});
connect(draw);
