// Ubongo: the rounds, each player's puzzle and gems, and the podium.

import { commandButton, offer } from "./buttons.js";
import { arrange, counted, html, redraw, svg, times, unseen } from "./dom.js";
import { colourOf, nameTag, picture, playerEmblem } from "./emblems.js";
import { PLACES } from "./finish.js";
import { addGame } from "./games.js";
import { table } from "./link.js";
import { CELL, extent, inWords, shape } from "./pieces.js";
import { inMinutes } from "./tools.js";
import { commands } from "./ubongo-commands.js";
import { Workbench } from "./workbench.js";

const GEMS = ["ruby", "sapphire", "emerald", "amber"];
const MOST_ROUNDS_DRAWN = 12;
const rounds = html("div", { class: "rounds" });
const mats = html("div", { class: "mats" });
const podium = html("ol", { class: "podium" });
const stopwatch = html("b", { class: "dial", role: "timer" });
const matOf = new Map();

const gemsOf = ({ gems }) =>
  html("p", { class: "gems" }, GEMS.map((kind) => {
    const count = gems.filter((each) => each === kind).length;
    return count > 0 && html("span", {}, times(count, () => picture(kind)), unseen(`${kind}: ${count}. `));
  }));

const scoreOf = (puzzler, solo) => counted(puzzler.score, solo ? "puzzle" : "point");

function small(cells, attributes) {
  const [rows, columns] = extent(cells).map((each) => each * CELL + 8);
  return svg("svg", { viewBox: `-4 -4 ${columns} ${rows}`, role: "img", "--columns": columns / CELL, ...attributes }, shape(cells));
}

/** A printed board: which one to take, and with which pieces. */
const sketch = (puzzle) =>
  html(
    "div",
    { class: "sketch" },
    small(puzzle.cells, { class: "hollow", "aria-label": `Board ${puzzle.board}: ${inWords(puzzle.cells)}` }),
    html("p", {}, puzzle.pieces.map((name) => small(table.shapes[name], { class: "piece", "data-piece": name, "aria-label": name }))),
  );

function drawMat(puzzler, game) {
  const { player, puzzle, place } = puzzler;
  if (!matOf.has(player)) {
    const [element, top, sand, middle, bottom] = [html("section"), html("h3"), html("div"), html("div"), html("div")];
    matOf.set(player, { element, top, sand, middle, bottom });
    [sand.className, middle.className, bottom.className] = ["sandbar", "still", "winnings"];
  }
  const mat = matOf.get(player);
  const deal = JSON.stringify([location.pathname, game.round, puzzle]);
  if (game.boards !== "page" || !puzzle) mat.bench = null;
  else if (mat.bench?.deal !== deal) mat.bench = new Workbench(player, puzzle, deal);
  // A player with a phone lays their pieces there, and the table looks on.
  const onPhone = !table.phone && table.seats.includes(player);
  const sent = table.progress[player];
  if (onPhone) mat.bench?.mirror(sent?.round === game.round ? sent.pieces : {}, puzzler);
  else mat.bench?.update(puzzler, table.link === "open" && !table.status.paused, game.round);
  const helps = puzzler.puzzling && !onPhone ? [["Hint", "Hint"], ["GiveUp", "Give up"]].filter(([intent]) => offer(intent, { player })) : [];
  // Nobody may go on thinking about a puzzle while the timer is stopped.
  mat.element.className = `mat card ${colourOf(player)} ${table.status.paused && puzzler.puzzling ? "covered" : ""}`;
  redraw(mat.top, [table.scene.players, place, puzzler.score], () => [
    nameTag(player),
    place && html("span", { class: "place" }, PLACES[place - 1]),
    html("span", { class: "score" }, scoreOf(puzzler, game.solo)),
  ]);
  redraw(mat.middle, [puzzle, place, table.scene.players], () =>
    puzzle ? sketch(puzzle) : picture(place === 1 ? "medal" : place ? "yes" : playerEmblem(player)));
  redraw(mat.bottom, [puzzler.gems, helps], () => [
    gemsOf(puzzler),
    helps.map(([intent, label]) => commandButton(offer(intent, { player }), { kind: "wide", label })),
  ]);
  arrange(mat.element, [mat.top, mat.sand, mat.bench?.element ?? mat.middle, mat.bottom]);
  return mat.element;
}

/** A player sees their own timer, and none if they have none. */
function timeOf(player, game) {
  const own = game.puzzlers.find((each) => each.player === player);
  if (table.status.seconds == null || !own) return table.status;
  if (!own.deadline) return {};
  const left = Math.max(0, table.status.seconds + own.deadline - game.next_deadline);
  return { seconds: left, fraction: left / own.seconds };
}

/** Players may have timers of different lengths, so each has a bar of sand of their own. */
function drawClocks() {
  const began = table.scene?.picture?.began;
  if (began != null) stopwatch.textContent = inMinutes(Math.max(0, Math.floor(table.status.reading - began)) || 0);
  for (const [player, { sand }] of matOf) {
    const puzzling = table.scene?.picture?.puzzlers?.some((each) => each.player === player && each.puzzling && each.deadline);
    sand.style.setProperty("--left", puzzling ? timeOf(player, table.scene.picture).fraction : 0);
  }
}

const bestOf = ({ best }) =>
  best && html("span", { class: "tag best" }, picture("crown"), `Best: ${best[1] == null ? counted(best[0], "puzzle") : inMinutes(best[1])}`);

function progress(game) {
  const { round, rounds: all, solo, tie_break: tie } = game;
  const name = solo ? "Puzzle" : "Round";
  const words = tie ? "Tie-break!" : round ? `${name} ${round}${all ? ` of ${all}` : ""}` : "Ubongo";
  const dot = (index) => html("i", { class: [index < round && "played", index + 1 === round && "now"] });
  return [html("h2", {}, words), all <= MOST_ROUNDS_DRAWN && times(all, dot), game.began != null && html("span", { class: "tag best" }, picture("clock"), stopwatch), bestOf(game)];
}

/** Equal scores share a place, but the first has been played off. */
function step(player, index, game) {
  const puzzler = game.puzzlers.find((each) => each.player === player);
  const place = index && Math.max(1, game.puzzlers.filter((each) => each.score > puzzler.score).length);
  return html(
    "li",
    { class: colourOf(player), "--place": place },
    html("div", { class: "champion" }, place === 0 && picture("crown"), picture(playerEmblem(player))),
    html("div", { class: "block" }, html("b", {}, `${PLACES[place]} `, html("bdi", {}, player)), scoreOf(puzzler, game.solo), game.seconds != null && ` in ${inMinutes(game.seconds)}`, bestOf(game), gemsOf(puzzler)),
  );
}

function draw(element, game) {
  element.classList.toggle("on-screen", game.boards === "page");
  if (game.podium.length) {
    redraw(podium, game, () => game.podium.map((player, index) => step(player, index, game)));
    arrange(element, [podium]);
    return;
  }
  redraw(rounds, [game.round, game.rounds, game.tie_break, game.began, game.best], () => progress(game));
  arrange(mats, game.puzzlers.filter((each) => !table.me || each.player === table.me).map((each) => drawMat(each, game)));
  arrange(element, [rounds, mats]);
}

/** With boards on the page, laying the last piece is the call. A call-off has no puzzle, and so needs its buzzers. */
function hides(button, game) {
  const callOff = table.scene.prompt === "CallNow" || (table.scene.prompt === "CountIn" && game.puzzlers.some((each) => each.puzzle));
  return game.boards === "page" && button.intent === "Called" && !callOff;
}

addGame({
  kind: "UbongoPicture",
  stage: "ubongo",
  draw,
  commands,
  emblems: { ubongo: "puzzle" },
  hides,
  hidesFinish: (game) => game.podium.length > 0,
  drawsEnding: true,
  timeOf,
  animate: drawClocks,
});
