// A picture for every command, so that a child who cannot read can pick a button.

import { times } from "./dom.js";
import { die, isSeated, picture, pictureNameIn, playerEmblem, pokemonEmblem } from "./emblems.js";
import { piecePicture } from "./pieces.js";

const GAMES = { jumanji: "jungle", ubongo: "puzzle", pokemon: "book", contest: "cards" };

const PLACES = ["first", "second", "third", "fourth", "fifth", "sixth"];

const PLAIN = {
  // At any time.
  Repeat: "again", Help: "help", Undo: "undo", Redo: "redo", Pause: "pause", GoOn: "play", Skip: "skip",
  WhoseTurn: "pawn help", AskScore: "trophy", TimeLeft: "hourglass", Slower: "snail", Faster: "hare", Louder: "louder",
  Quieter: "quieter", TalkLess: "brief", TalkMore: "chatty", ChangeVoice: "swap speech", Stop: "stop",
  StopListening: "muted", StartListening: "microphone", Yes: "yes", No: "no", Nobody: "nobody", Named: "",
  Leave: "open-door", MoreTime: "plus hourglass", LessTime: "minus hourglass", Rename: "pencil",
  RollForMe: "roll", FlipForMe: "coin", NextStep: "right", Enough: "stop",
  // Races.
  Called: "shout", WasFirst: "medal", ThatWas: "speech", CallOff: "flag", PlayBack: "ear",
  LearnVoices: "microphone people", ForgetVoice: "bin", ForgetAllVoices: "bin people",
  // Between games.
  Resume: "play", PlayAgain: "again", AnotherGame: "more", Goodbye: "wave", Everyone: "people", PickMyName: "paw help",
  CancelTimer: "no clock", FlipCoin: "coin", WhoGoesFirst: "medal help",
  // Jumanji.
  Rescued: "yes", GotMatch: "die yes", Failed: "no", Block: "rhino", SendRhinoHome: "rhino house", AtStart: "flag", AtCenter: "center",
  RollRescue: "roll", TryRescue: "roll", TakeMyDie: "robot roll", CardRead: "cards yes", WhereIs: "pin", WhereIsEveryone: "people pin",
  WhereIsRhino: "rhino pin", WhatIsNeeded: "target",
  // Ubongo.
  NextRound: "play", SkipRound: "skip puzzle", GiveUp: "surrender", Wrong: "no", Hint: "bulb", DescribeBoard: "eye",
  HintAgain: "bulb again", WhichPieces: "puzzle", AskGems: "ruby", DrawForMe: "robot ruby", OwnPouch: "box ruby",
  NoLuck: "no roll", MixLevels: "people puzzle", NineRounds: "flag", AskBest: "crown",
  // Pokémon.
  SomebodyElse: "swap", NoIdea: "help", ReadOn: "play", AskTeam: "checklist",
};

const RULES = {
  play: "play", "change the rules": "pencil", easier: "snail", harder: "fang", "the pieces": "box",
  "a longer timer": "plus hourglass", "no timer": "no hourglass", "the usual rules": "book", "the board": "center",
  "our board": "box center", "no board": "screen", "the cards": "cards", "printed cards": "box cards",
  "spoken cards": "speech cards", "the dice": "die", "our dice": "box die", "no dice": "robot roll",
  "other dice": "swap die", "eight sides": "five-or-eight", "two dice": "die die", "one or two dice": "die help die",
};

const count = (number) => die(number, "counting");
const pieces = ({ level }) => [count({ easy: 3, hard: 4, expert: 5 }[level]), "puzzle"];
const length = ({ minutes, seconds }) => [count(minutes ?? seconds), minutes ? "clock" : "hourglass"];

const BY_SLOTS = {
  Rolled: ({ number }) => [die(number)],
  RolledPair: ({ number, other }) => [die(number), die(other)],
  RollSoMany: ({ dice }) => times(dice, () => "roll"),
  RollDice: ({ number, sides }) => (sides ? [die(sides)] : [count(number), "roll"]),
  Flipped: ({ side }) => [side],
  SetTimer: length,
  Duration: length,
  ListenFor: ({ word }) => ["ear", count(word[0].toUpperCase())],
  ChooseGame: ({ game }) => [GAMES[game] ?? "die"],
  TeachUs: ({ game }) => ["teach", GAMES[game]],
  AskAbout: ({ topic }) => [pictureNameIn(topic) ?? "book", "help"],
  AskRule: ({ question }) => [pictureNameIn(question), "help"],
  PlayerCount: ({ number }) => [count(number), "pawn"],
  Landed: ({ space }) => [pictureNameIn(space)],
  CardSymbol: ({ symbol }) => [pictureNameIn(symbol)],
  CardNumber: ({ number }) => [count(number)],
  ChallengeCards: ({ number }) => [count(number)],
  ChooseCards: ({ cards }) => RULES[`${cards} cards`].split(" "),
  ChooseRule: ({ rule }) => RULES[rule]?.split(" "),
  UseBoards: ({ boards }) => [{ page: "screen", printed: "paper" }[boards] ?? "box"],
  PickLevel: pieces,
  PlayLevel: pieces,
  RoundTime: length,
  SoloMinutes: ({ number }) => [count(number), "clock"],
  SoloPuzzles: ({ number }) => [count(number), "puzzle"],
  HasBoard: ({ number }) => ["paper", count(number)],
  DescribePiece: ({ piece }) => [piecePicture(piece)],
  DrewGem: ({ gem }) => [gem],
  ChoosePokemon: ({ pokemon }) => [pokemonEmblem(pokemon)],
  UsePower: ({ power, target }) => [pictureNameIn(power) ?? "hit", target && (isSeated(target) ? playerEmblem : pokemonEmblem)(target)],
  AskPowers: ({ pokemon }) => [pokemonEmblem(pokemon), "cards"],
  AskHits: ({ pokemon }) => [pokemonEmblem(pokemon), "hit"],
  PickEpisode: ({ number }) => ["book", count(number)],
  ByPlace: ({ place }) => [PLACES.includes(place) ? count(PLACES.indexOf(place) + 1) : "skip"],
  Counted: ({ number }) => [count(number)],
  // The pips say which came first as the narrator listed them.
  Choose: ({ option }, place) => [count(place + 1), pictureNameIn(option)],
};

export const hasOwnPicture = (intent) => intent in PLAIN || intent in BY_SLOTS;

/** For any other command: a picture of one of its words, or else its place among the choices, as the narrator lists them. */
function guessed({ slots, label }, place) {
  const values = slots.filter(([name]) => name !== "player").map(([, value]) => value);
  const number = values.find((value) => typeof value === "number");
  if (number !== undefined) return [count(number)];
  return [[...values, label].map(pictureNameIn).find(Boolean) ?? (values.length ? count(place + 1) : "speech")];
}

export function picturesFor(button, place = 0) {
  const slots = Object.fromEntries(button.slots);
  const own = BY_SLOTS[button.intent]?.(slots, place) ?? PLAIN[button.intent]?.split(" ") ?? guessed(button, place);
  // A name from another evening has no emblem yet, but a child knows their own first letter.
  const emblem = (player) => player && (isSeated(player) ? playerEmblem(player) : count([...player][0]));
  return [...[slots.player, slots.second, slots.third, slots.fourth].map(emblem), ...own]
    .filter(Boolean)
    .map((each) => (typeof each === "string" ? picture(each) : each));
}
