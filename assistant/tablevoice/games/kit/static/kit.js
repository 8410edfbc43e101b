// A game that is written in YAML: the card that was drawn, the scores, and any cards with a grid to mark.

import { count } from "./commands.js";
import { arrange, capital, html, redraw, times, unseen } from "./dom.js";
import { colourOf, nameTag, picture, pictureNameIn } from "./emblems.js";
import { addGame } from "./games.js";
import { remembered, table } from "./link.js";
import { pressable } from "./pressing.js";

const MOST_STARS = 10;
const LATEST_SHOWN = 5;
const SHORT = 4; // letters on a card that is drawn as large as a picture

const heading = html("h2");
const called = html("div", { class: "called" });
const tickets = html("div", { class: "tickets" });
const scores = html("ul", { class: "kit-scores" });
const middle = html("div", { class: "middle" });

const face = ({ words, picture: name }) => (name ? [picture(name), unseen(words)] : html("b", {}, words));

function drawnCard(game) {
  const { card } = game;
  if (!card) return html("div", { class: "card drawn-card" }, picture(game.emblem ?? "cards"));
  const earlier = game.drawn.slice(-1 - LATEST_SHOWN, -1).reverse();
  return [
    html("div", { class: ["card drawn-card", card.words.length <= SHORT && "short"] }, card.words.length > SHORT || card.picture ? picture(card.picture ?? game.emblem ?? "cards") : null, html("p", {}, capital(card.words))),
    game.tickets.length > 0 && html("ol", { class: "earlier", "aria-label": "Called before" }, earlier.map((each) => html("li", {}, face(each)))),
  ];
}

/** The marks are the player's own, as counters on paper would be. The game checks a claim against what it has called. */
function ticket({ player, number, rows }, game) {
  const key = `marks of ${player}`;
  const deal = JSON.stringify([location.pathname, number, game.drawn[0]]);
  const marks = new Set(remembered(key)?.deal === deal ? remembered(key).marks : []);
  const square = (each) => {
    const button = html("button", { type: "button", "aria-pressed": marks.has(each.words) }, face(each));
    const act = () => {
      marks.has(each.words) ? marks.delete(each.words) : marks.add(each.words);
      button.setAttribute("aria-pressed", marks.has(each.words));
      remembered(key, { deal, marks: [...marks] });
    };
    return pressable(button, { act });
  };
  return html(
    "section",
    { class: ["ticket card", colourOf(player)], "--across": rows.length },
    html("h3", {}, nameTag(player), html("span", { class: "score" }, `Card ${number}`)),
    html("div", {}, rows.flat().map(square)),
  );
}

function score({ player, points }, game) {
  const stars = game.play_to && game.play_to <= MOST_STARS ? game.play_to : points <= MOST_STARS && points;
  return html(
    "li",
    { class: ["card", colourOf(player), game.winners.includes(player) && "winner"] },
    html("h3", {}, game.winners.includes(player) && picture("crown"), nameTag(player), html("span", { class: "score" }, points)),
    html("p", {}, times(stars, (index) => html("i", { class: index >= points && "to-win" }, picture("star")))),
  );
}

function draw(element, game) {
  const { players, outcome } = table.scene;
  const own = game.tickets.filter((each) => (table.me ? each.player === table.me : !table.seats.includes(each.player)));
  const round = game.round > 0 && game.rounds && !game.play_to && ` · Round ${game.round} of ${game.rounds}`;
  const won = () => html("div", { class: "card drawn-card" }, picture("crown"), html("p", {}, outcome.map(nameTag)));
  redraw(heading, [game.title, round], () => `${game.title}${round || ""}`);
  redraw(called, [game.draws, game.card, game.tickets.length, outcome], () => (outcome ? won() : drawnCard(game)));
  redraw(tickets, [own, players, game.drawn[0]], () => own.map((each) => ticket(each, game)));
  redraw(scores, [game.scores, game.winners, players], () => game.scores.map((each) => score(each, game)));
  element.classList.toggle("with-tickets", own.length > 0);
  arrange(middle, [called, own.length > 0 && tickets]);
  arrange(element, [heading, middle, game.scores.length > 0 && scores]);
}

addGame({
  kind: "KitPicture",
  stage: "kit",
  draw,
  drawsEnding: true,
  suggests: [],
  hidesFinish: () => !["TooClose", "WhoCalled"].includes(table.scene.prompt),
  words: { sounds: "louder", names: "tiger", ninety: "grid" },
  commands: {
    ImFinished: "cheer flag", CheckMyAnswer: "bulb help", MorePause: "snail clock", LessPause: "hare clock",
    OwnTickets: "box grid", AskDrawn: "grid help",
    ReadOut: ({ card }) => [Number.isNaN(Number(card)) ? (pictureNameIn(card) ?? "speech") : count(card)],
  },
});
