// Draws the page from whatever the game last sent.

import { drawActions, setUpActions, sizeActions } from "./actions.js";
import { drawCaptions } from "./captions.js";
import { arrange, byId, html, redraw, unseen } from "./dom.js";
import { colourOf, nameTag, picture, playerEmblem } from "./emblems.js";
import { drawFinish } from "./finish.js";
import { fit } from "./fit.js";
import { currentGame, games } from "./games.js";
import { drawGauges } from "./gauges.js";
import { connect, table } from "./link.js";
import { drawInvitation, drawSeats, needsSeat } from "./phones.js";
import { closeSheet, drawSheet, setUpSheets } from "./sheets.js";
import { drawToolbar } from "./toolbar.js";
import { drawTimers, drawTools, toolsInUse } from "./tools.js";

const NOTICES = {
  joining: ["hourglass", "Joining the table…"],
  lost: ["nobody", "No connection. If Tablevoice has ended, you can close this page. If not, it will come back by itself."],
  ended: ["moon", "Tablevoice has ended. You can close this page."],
};

const parade = (emblems) =>
  html("div", { class: "parade" }, emblems.map((each, step) => html("span", { "--step": step }, picture(each))));

function drawWelcome(element) {
  const { turn, players } = table.scene ?? { players: [] };
  const emblems = turn ? [playerEmblem(turn)] : players.length ? players.map(([player]) => playerEmblem(player)) : ["logo"];
  redraw(element, [turn, emblems], () => [parade(emblems), html("p", { class: "title" }, turn ?? "Tablevoice")]);
}

/** Who has won, for a game that has no ending of its own to show. */
function drawOutcome(element) {
  const { outcome } = table.scene;
  const words = outcome.length ? `${outcome.join(" and ")} ${outcome.length > 1 ? "win" : "wins"}!` : "Not this time";
  redraw(element, [outcome, table.scene.players], () => [
    outcome.length > 0 && html("span", { class: "crowned" }, picture("crown")),
    parade(outcome.length ? outcome.map(playerEmblem) : ["sad"]),
    html("p", { class: "title" }, words),
  ]);
}

function stageToShow() {
  const game = currentGame();
  if (needsSeat()) return { stage: "seats", draw: drawSeats };
  if (table.scene?.outcome && !game?.drawsEnding) return { stage: "ending", draw: drawOutcome };
  if (game) return game;
  return table.scene?.quiet && !table.scene.kind && toolsInUse() ? { stage: "workshop", draw: drawTools } : { stage: "welcome", draw: drawWelcome };
}

const stages = {};

function drawStage() {
  const { stage: name, draw } = stageToShow();
  stages[name] ??= html("div", { class: name });
  document.body.dataset.stage = name;
  arrange(byId("stage"), [stages[name]]);
  draw(stages[name], table.scene?.picture);
}

function drawPlayers() {
  const { players, turn, outcome } = table.scene ?? { players: [] };
  const { me, seats } = table;
  document.body.className = me ? `phone ${colourOf(me)}` : "";
  const won = (player) => outcome?.includes(player);
  const inTurn = (player) => player === turn && !outcome;
  redraw(byId("players"), [players, turn, outcome, me, seats], () =>
    players.map(([player]) =>
      html(
        "li",
        { class: [colourOf(player), (inTurn(player) || won(player)) && "turn", player === me && "me"] },
        won(player) && [picture("crown"), unseen("Winner: ")],
        inTurn(player) && [picture("right"), unseen("To play: ")],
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

function fitAll() {
  for (const id of ["seated", "stage", "spoken"]) fit(byId(id));
  sizeActions();
}

let settled = null; // what of the status the rest of the page was last drawn for
let question = null;

function draw(changed) {
  const { paused, timers } = table.status;
  const now = JSON.stringify([paused, timers?.map(({ left, ...rest }) => rest)]);
  drawGauges();
  drawNotice();
  drawInvitation();
  if (Object.keys(changed).join() !== "status" || settled !== now) {
    // A question that a tool has led to is answered on the page itself.
    const asks = table.scene?.prompt === "ListeningFor" || !(table.scene?.kind || table.scene?.quiet || table.scene?.prompt === "TimerSet");
    if (asks && table.scene?.question !== question) closeSheet();
    [settled, question] = [now, table.scene?.question];
    drawFinish();
    drawPlayers();
    drawStage();
    drawCaptions();
    drawToolbar();
    drawActions();
    drawSheet();
    fitAll();
  }
  drawTimers();
  for (const game of games) game.animate?.();
}

setUpActions();
setUpSheets();
addEventListener("resize", () => draw({}));
document.fonts.ready.then(fitAll);
draw({});
connect(draw);
