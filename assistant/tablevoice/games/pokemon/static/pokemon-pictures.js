// The pictures for Pokémon, and those on the buttons of a contest or a story.

import { count } from "./commands.js";
import { distinctNames, isSeated, pictureNameIn, playerEmblem } from "./emblems.js";
import { table } from "./link.js";

// Things that each Pokémon brings to mind, and not its likeness.
export const POKEMON = {
  bulbasaur: "sprout", charmander: "flame", squirtle: "shell", pikachu: "bolt", poliwag: "swirl", pidgey: "feather",
  caterpie: "caterpillar", butterfree: "butterfly", rattata: "cheese", meowth: "paw", jigglypuff: "note",
  psyduck: "duck", geodude: "rock", onix: "stones", zubat: "bat", oddish: "radish", vulpix: "fox", growlithe: "bone",
  eevee: "acorn", staryu: "starfish", ekans: "snake", koffing: "cloud", gastly: "ghost", snorlax: "sleep",
};

/** A card of the family's own gets one of these emblems too, and always the same one. */
export function pokemonEmblem(name) {
  const all = Object.values(POKEMON);
  return pictureNameIn(name) ?? all[[...name].reduce((sum, each) => sum + each.codePointAt(0), 0) % all.length];
}

const SPARE = ["hit", "claw", "swirl", "star"];

/** By name. No two of one card share a picture. */
export function powerPictures(powers) {
  const names = distinctNames(powers.map((each) => each.name), SPARE);
  return Object.fromEntries(powers.map((each, place) => [each.name, names[place]]));
}

function powerPicture(power) {
  const own = table.scene.picture?.contest?.find((each) => each.trainer === table.scene.turn);
  return powerPictures(own?.card.powers ?? [])[power] ?? pictureNameIn(power) ?? "hit";
}

export const commands = {
  SomebodyElse: "swap", AskPower: "hit help", AskStrongest: "crown help", AskTeam: "checklist", Disagree: "puzzled people",
  ListStories: "book eye", MoreStories: "book right", SameStory: "book again", ByPlace: "flag right",
  PickStory: ({ title }, place) => ["book", pictureNameIn(title) ?? count(place + 1)],
  Suggest: ({ idea }, place) => [pictureNameIn(idea) ?? count(place + 1)],
  ChoosePokemon: ["swap paw", ({ pokemon }) => [pokemonEmblem(pokemon)]],
  UsePower: ({ power, target }) => (target ? ["target", (isSeated(target) ? playerEmblem : pokemonEmblem)(target)] : [powerPicture(power)]),
  AskPowers: ["cards help", ({ pokemon }) => [pokemonEmblem(pokemon), "cards"]],
  AskHits: ["heal help", ({ pokemon }) => [pokemonEmblem(pokemon), "hit"]],
  PickEpisode: ({ number }) => ["book", count(number)],
  Counted: ({ number }) => [count(number)],
};
