// Jumanji: the board, the danger card and the Doomsday Grid.

import { arrange, capital, counted, html, redraw, times, unseen } from "./dom.js";
import { die, nameTag, picture, pictureNameIn, playerEmblem } from "./emblems.js";
import { addGame } from "./games.js";
import { drawBoard } from "./jumanji-board.js";
import { commands } from "./jumanji-commands.js";
import { table } from "./link.js";

const NEAR_DOOM = 3; // empty spaces
const board = html("div", { class: "board" });
const rescue = html("div", { class: "rescue" });
const dangerCard = html("div", { class: "danger card" });
const rescuers = html("ul", { class: "rescuers" });
const field = html("div", { class: "field" });
const end = html("div", { class: "board" });
const doom = html("div", { class: "doom" });

function face(card, wild) {
  const symbol = (name, words) => html("p", {}, picture(pictureNameIn(name) ?? "help"), html("b", {}, words));
  return [
    html("p", { class: "riddle" }, card.riddle),
    html(
      "div",
      { class: "needs" },
      symbol(card.symbol, capital(card.symbol)),
      wild && html("div", { class: "wild" }, symbol("hourglass", "or hourglass")),
      html("p", {}, die(card.number, "counting"), html("b", {}, counted(card.number, "space"))),
    ),
  ];
}

function rescuer({ player, face, matched, rolls_left: left }) {
  return html(
    "li",
    { class: matched && "matched" },
    html("span", { class: "thrown" }, picture(face ? pictureNameIn(face) : "roll"), face && unseen(face)),
    nameTag(player),
    matched ? [picture("yes"), unseen("matched")] : left !== null && html("b", {}, `${counted(left, "roll")} left`),
  );
}

function grid(cards, spaces) {
  const space = (index) => {
    const name = index < cards.length ? (pictureNameIn(cards[index]?.symbol ?? "") ?? "claw") : index === spaces - 1 && "fang";
    return html("span", { class: index < cards.length && "filled" }, name && picture(name));
  };
  return [
    html("h2", {}, `Doomsday Grid: ${cards.length} of ${spaces}`),
    html("div", { class: ["spaces", spaces - cards.length <= NEAR_DOOM && "near"] }, times(spaces, space)),
  ];
}

/** With the pawns on the family's own board, there is only the player to show. */
function clearing(player) {
  const trees = (...names) => html("div", { class: "trees" }, names.map(picture));
  return html(
    "div",
    { class: "clearing" },
    trees("monkey", "butterfly"),
    html("div", { class: "jewel" }, picture(playerEmblem(player)), html("p", { class: "title" }, player)),
    trees("snake", "tiger"),
  );
}

function ending([winner]) {
  if (winner) return html("div", { class: "won" }, html("span", { class: "crowned" }, picture("crown")), clearing(winner));
  const beasts = html("div", { class: "beasts" }, ["snake", "jungle", "tiger", "fang", "jungle", "rhino"].map(picture));
  return html("div", { class: "lost" }, beasts, html("p", { class: "title" }, picture("sad"), "The jungle wins"));
}

function draw(element, game) {
  const { outcome, turn } = table.scene;
  const player = turn ?? game.active;
  if (outcome) {
    redraw(end, [outcome, table.scene.players], () => ending(outcome));
    arrange(element, [end]);
    return;
  }
  if (game.paths.length) drawBoard(board, game);
  else redraw(board, [player, table.scene.players], () => clearing(player));
  redraw(dangerCard, game.card, () => game.card && face(game.card, game.hourglass_wild));
  redraw(rescuers, game.rescuers, () => game.rescuers.map(rescuer));
  redraw(doom, game.grid, () => grid(game.grid, game.grid_spaces));
  arrange(rescue, [game.card && dangerCard, game.rescuers.length > 0 && rescuers]);
  arrange(field, [rescue.children.length ? rescue : board]);
  arrange(element, [field, doom]);
}

/** Children reach the center of their own board at any moment, and shout before they explain. */
const promotes = (button, game, large) => button.intent === "AtCenter" && button.slots.length === 1 && large.length > 0 && !large.some((each) => each.buzzer);

addGame({ kind: "JumanjiPicture", stage: "jumanji", draw, commands, emblems: { jumanji: "jungle" }, promotes, drawsEnding: true });
