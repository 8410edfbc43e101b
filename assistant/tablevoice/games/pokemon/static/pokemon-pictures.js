// The pictures for Pokémon, and those on the buttons of a contest or a story.

import { count } from "./commands.js";
import { die, isSeated, pictureNameIn, playerEmblem } from "./emblems.js";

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

const PLACES = ["first", "second", "third", "fourth", "fifth", "sixth"];

export const commands = {
  SomebodyElse: "swap", AskPower: "hit help", AskStrongest: "crown help", AskTeam: "checklist",
  Disagree: "yes no", ListStories: "book help", MoreStories: "book more", SameStory: "book again",
  PickStory: ({ title }, place) => ["book", pictureNameIn(title) ?? count(place + 1)],
  Suggest: ({ idea }, place) => [count(place + 1), pictureNameIn(idea) ?? "bulb"],
  UseAndRoll: ({ power, number }) => [pictureNameIn(power) ?? "hit", die(number)],
  ChoosePokemon: ({ pokemon }) => [pokemonEmblem(pokemon)],
  UsePower: ({ power, target }) => [pictureNameIn(power) ?? "hit", target && (isSeated(target) ? playerEmblem : pokemonEmblem)(target)],
  AskPowers: ({ pokemon }) => [pokemonEmblem(pokemon), "cards"],
  AskHits: ({ pokemon }) => [pokemonEmblem(pokemon), "hit"],
  PickEpisode: ({ number }) => ["book", count(number)],
  ByPlace: ({ place }) => [PLACES.includes(place) ? count(PLACES.indexOf(place) + 1) : "skip"],
  Counted: ({ number }) => [count(number)],
};
