// Pokémon Jr.: Power Cards in a contest, and each Trainer's team and checklist between contests.

import { offered, slotsOf } from "./buttons.js";
import { counted, html, redraw, times, unseen } from "./dom.js";
import { colourOf, die, nameTag, picture, playerEmblem } from "./emblems.js";
import { addGame } from "./games.js";
import { table } from "./link.js";
import { commands, POKEMON, pokemonEmblem, powerPictures } from "./pokemon-pictures.js";
import { scenery } from "./scenery.js";

const MOST_TOKENS = 30;
const CHOICES_SAID = 3;
const CROWD = 4; // cards; with more, each shows only the power that is face up

const figure = (count, name, words) => html("span", { class: "figure" }, html("b", {}, count), picture(name), unseen(words));

const effect = ({ hits, heal, attack_again: again }) => [
  hits > 0 && figure(hits, "hit", " hits. "),
  heal > 0 && figure(heal, "heal", " healed. "),
  again && [picture("again"), unseen("Attack again. ")],
];

/** The faces of the die on which a power works, and what it then does. */
const odds = (power) => [
  html("span", { class: "faces" }, power.faces.map((face) => die(face)), unseen(` On ${power.faces.join(", ")}: `)),
  html(
    "span",
    { class: "effects" },
    effect(power.effect),
    power.yellow && html("span", { class: "bonus" }, picture("yellow"), unseen("On yellow: "), effect(power.yellow)),
  ),
];

function tokens({ hits, hit_points: points }) {
  const token = (index) => html("i", { class: index < hits && "taken" }, index < hits && picture("hit"));
  return html("p", { class: "tokens" }, points <= MOST_TOKENS && times(points, token), html("b", {}, `${hits} of ${counted(points, "hit")}`));
}

function powerCard({ trainer, card, power: faceUp, out }, crowded) {
  const power = (each) =>
    html(
      "li",
      { class: each.name === faceUp && "face-up" },
      html("b", { class: "tag" }, picture(powerPictures(card.powers)[each.name]), each.name, each.name === faceUp && unseen(", face up")),
      odds(each),
    );
  const down = card.fainted || out;
  return html(
    "article",
    { class: ["power-card card", trainer ? colourOf(trainer) : "foe", down && "down", trainer && trainer === table.scene.turn && "turn"] },
    html(
      "div",
      { class: "who" },
      html("span", { class: "portrait" }, picture(pokemonEmblem(card.name))),
      html("div", {}, html("h3", {}, card.name), trainer && nameTag(trainer)),
    ),
    tokens(card),
    down
      ? html("p", { class: "tag" }, picture(card.fainted ? "sleep" : "steps"), card.fainted ? "Fainted" : "Out")
      : html("ul", {}, card.powers.filter((each) => !crowded || each.name === faceUp).map(power)),
  );
}

function contest(cards) {
  // A phone shows its own card and those that it is up against: the Narrator's, or if there are none, the other Trainers'.
  const together = cards.some((each) => !each.trainer);
  const isOurs = (each) => (table.me ? each.trainer === table.me : Boolean(each.trainer));
  const shown = cards.filter((each) => !table.me || isOurs(each) || !each.trainer || !together);
  const crowded = shown.length > CROWD || matchMedia("(width < 36rem)").matches;
  const side = (own) => shown.filter((each) => isOurs(each) === own).map((each) => powerCard(each, crowded));
  const versus = side(false).length > 0 && html("span", { class: "versus" }, picture("hit"));
  return html("div", { class: ["contest", crowded && "crowded"] }, html("div", {}, side(true)), versus, html("div", {}, side(false)));
}

function team({ trainer, cards }, checklist) {
  const caught = new Map(cards.map((each) => [each.name, each]));
  const line = (name) => {
    const card = caught.get(name);
    return html(
      "li",
      { class: card && "caught", title: name },
      picture(pokemonEmblem(name)),
      card && picture(card.fainted ? "sleep" : "yes"),
      unseen(`${name}: ${card ? (card.fainted ? "caught, fainted" : "caught") : "not yet"}`),
    );
  };
  const names = [...new Set([...checklist, ...caught.keys()])];
  return html(
    "article",
    { class: ["team card", colourOf(trainer)] },
    html("h3", {}, nameTag(trainer), html("span", { class: "score" }, `${caught.size} of ${names.length}`)),
    html("ul", { class: "checklist" }, names.map(line)),
  );
}

/** A contest on its own has no checklist. */
const entrant = ({ trainer, cards }) =>
  html(
    "article",
    { class: ["team card", colourOf(trainer)] },
    html("h3", {}, nameTag(trainer)),
    html("div", { class: "row" }, (cards.length ? cards : [{ name: "" }]).map(({ name }) =>
      html("span", { class: "portrait" }, picture(name ? pokemonEmblem(name) : "help"), unseen(name)))),
  );

function draw(element, game) {
  const story = game.title && `${game.number ? `Episode ${game.number}: ` : ""}${game.title}`;
  const round = game.contest.length > 0 && game.round > 0 && `Round ${game.round}${game.rounds ? ` of ${game.rounds}` : ""}`;
  const teams = game.teams.filter((each) => !table.me || each.trainer === table.me);
  const over = ["LastWord", "WhatNext"].includes(table.scene.prompt);
  const telling = story && !over && !game.contest.length;
  const cast = game.teams.map(({ trainer, cards }) => (cards.length ? pokemonEmblem(cards[0].name) : playerEmblem(trainer)));
  redraw(element, [game, table.scene.turn, table.scene.players, table.me, over, innerWidth], () => [
    html("h2", {}, [story, round].filter(Boolean).join(" · ") || "Pokémon contest"),
    game.contest.length > 0 && contest(game.contest),
    telling && scenery(game, cast),
    !telling && !game.contest.length && html("div", { class: "teams" }, teams.map((each) => (story ? team(each, game.checklist) : entrant(each)))),
  ]);
}

/** A power's button shows its odds. */
function detail(button, game) {
  const own = game.contest.find((each) => each.trainer === table.scene.turn);
  const power = button.large && button.slots.length === 1 && own?.card.powers.find((each) => each.name === Object.fromEntries(button.slots).power);
  return power && html("span", { class: "odds" }, odds(power));
}

/** One for each foe that is still in. The game takes either a Trainer's name or their Pokémon's. */
function refinements(buttons, game) {
  const foes = game.contest.filter((each) => !each.out && !each.card.fainted && each.trainer !== table.scene.turn);
  const names = foes.map((each) => each.trainer ?? each.card.name);
  return buttons.filter((each) => names.includes(slotsOf(each).target));
}

/** The narrator names only the first few Pokémon to choose from, and the rest are behind one tile. */
const hides = (button) => offered().filter((each) => each.large && each.intent === "ChoosePokemon").indexOf(button) >= CHOICES_SAID;

function promotes(button, game, large) {
  if (hides(button)) return true;
  const own = game.contest.find((each) => each.trainer === table.scene.turn);
  return button.intent === "ChoosePokemon" && large.some((each) => each.intent === "UsePower") && slotsOf(button).pokemon !== own?.card.name;
}

addGame({
  kind: "PokemonPicture",
  stage: "pokemon",
  draw,
  commands,
  emblems: { pokemon: "book", contest: "cards" },
  words: POKEMON,
  hides,
  promotes,
  refinements,
  needsRoom: (game) => game.contest.length > 0,
  detail,
  hidesStory: (game) => game.contest.length > 0 && !table.scene.buttons.some((each) => each.intent === "ReadOn"),
});
