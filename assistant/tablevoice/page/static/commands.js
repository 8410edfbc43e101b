// A picture for every command, so that a child who cannot read can pick a button.

import { times } from "./dom.js";
import { die, picture, pictureNameIn, playerEmblem, pokemonEmblem } from "./emblems.js";

const GAMES = { jumanji: "jungle", ubongo: "puzzle", pokemon: "book", contest: "cards" };

const PLAIN = {
  Repeat: "again", Help: "help", Undo: "undo", Redo: "redo", Pause: "pause", GoOn: "play", Skip: "skip",
  WhoseTurn: "pawn", AskScore: "trophy", TimeLeft: "hourglass", Slower: "snail", Faster: "hare", Louder: "louder",
  Quieter: "quieter", Stop: "stop", StopListening: "muted", StartListening: "microphone", Yes: "yes", No: "no",
  Nobody: "nobody", RollForMe: "die", FlipForMe: "coin", Called: "shout", WasFirst: "medal", ThatWas: "speech",
  CallOff: "flag", PlayBack: "ear", LearnVoices: "microphone people", ForgetVoice: "bin", ForgetAllVoices: "bin people",
  Leave: "open-door", MoreTime: "plus hourglass", LessTime: "minus hourglass", Resume: "play",
  Rescued: "yes", Failed: "no", Block: "rhino", AtStart: "flag", AtCenter: "center", RollRescue: "die",
  NextRound: "play", SkipRound: "skip puzzle", GiveUp: "surrender", Wrong: "no", Hint: "bulb", DescribeBoard: "eye",
  Named: "",
};

const BY_SLOTS = {
  Rolled: ({ number }) => [die(number)],
  RollDice: ({ dice }) => times(dice, () => "die"),
  Flipped: ({ side }) => [side],
  Landed: ({ space }) => [pictureNameIn(space)],
  CardShows: ({ symbol, number }) => [pictureNameIn(symbol), die(number)],
  ChooseGame: ({ game }) => [GAMES[game] ?? "die"],
  PlayerCount: ({ number }) => times(number, () => "pawn"),
  UseBoards: ({ boards }) => [{ page: "screen", printed: "paper" }[boards] ?? "box"],
  ChoosePokemon: ({ pokemon }) => [pokemonEmblem(pokemon)],
  UsePower: ({ power, target }) => [pictureNameIn(power) ?? "hit", target && pokemonEmblem(target)],
};

export const hasOwnPicture = (intent) => intent in PLAIN || intent in BY_SLOTS;

/** For any other command: a picture of one of its words, or else its place among the choices, as the narrator lists them. */
function guessed({ slots, label }, place) {
  const values = slots.filter(([name]) => name !== "player").map(([, value]) => value);
  const number = values.find((value) => typeof value === "number");
  if (number !== undefined) return [die(number, "counting")];
  return [[...values, label].map(pictureNameIn).find(Boolean) ?? (values.length ? die(place + 1, "counting") : "speech")];
}

export function picturesFor(button, place = 0) {
  const slots = Object.fromEntries(button.slots);
  const own = BY_SLOTS[button.intent]?.(slots) ?? PLAIN[button.intent]?.split(" ") ?? guessed(button, place);
  return [slots.player && playerEmblem(slots.player), ...own]
    .filter(Boolean)
    .map((each) => (typeof each === "string" ? picture(each) : each));
}
