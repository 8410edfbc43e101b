// A picture for every command, so that a child who cannot read can pick a button. No two commands share one.

import { die, isSeated, picture, pictureNameIn, playerEmblem } from "./emblems.js";
import { lookUp } from "./games.js";
import { table } from "./link.js";

export const count = (number) => die(number, "counting");
const length = ({ minutes, seconds }) => [count(minutes ?? seconds), minutes ? "clock" : "hourglass"];
const gameEmblem = (game) => lookUp("emblems", game) ?? table.emblems?.[game] ?? pictureNameIn(game) ?? count([...game][0].toUpperCase());

// The names of the pictures, or a function of the slots, or both: then the names are for the command as a whole.
const COMMANDS = {
  // At any time.
  Repeat: "repeat", Help: "help", Undo: "undo", Redo: "redo", Pause: "pause", GoOn: "play", Skip: "skip",
  WhoseTurn: "pawn help", AskScore: "trophy", TimeLeft: "hourglass help", WhatIsNeeded: "die help", Slower: "snail speech", Faster: "hare speech",
  Louder: "louder", Quieter: "quieter", TalkLess: "brief", TalkMore: "chatty", ChangeVoice: "swap speech", Stop: "stop",
  StopListening: "muted", StartListening: "microphone", Yes: "yes", No: "no", Nobody: "nobody", Named: ["people plus", () => []],
  Leave: "open-door", MoreTime: "plus hourglass", LessTime: "minus hourglass", Rename: "pencil",
  RollForMe: "roll", FlipForMe: "robot coin", NextStep: "right", ReadOn: "thumb", Enough: "hand", ComeBack: "plus pawn",
  WantsToJoin: "plus people", SwitchGame: "home", GoBack: "back", NoIdea: "puzzled", Upset: "scared", SkipPart: "skip book",
  Gentler: "feather", AllSounds: "louder star",
  Rolled: ({ number }) => [die(number)],
  Flipped: ({ side }) => [side],
  Choose: ({ option }, place) => [pictureNameIn(option) ?? count(place + 1)],
  AskAbout: ["eye help", ({ topic }, place) => [pictureNameIn(topic) ?? count(place + 1), "help"]],
  AskRule: ["book help", ({ question }, place) => [pictureNameIn(question) ?? count(place + 1), "book"]],
  // Races.
  Called: "shout", WasFirst: "medal", ThatWas: "swap shout", CallOff: "flag", PlayBack: "snail shout",
  LearnVoices: "microphone people", ForgetVoice: "bin microphone", ForgetAllVoices: "bin people",
  // Between games.
  Resume: "play book", PlayAgain: "again", AnotherGame: "games", Goodbye: "wave", Everyone: "people", PickMyName: "robot paw",
  ChooseGame: ({ game }) => [gameEmblem(game)],
  TeachUs: ["teach", ({ game }) => ["teach", gameEmblem(game)]],
  PlayerCount: ({ number }) => [count(number), "pawn"],
  // The tools.
  SetTimer: length, Duration: length, PauseTimer: "pause clock", ResumeTimer: "play clock", RestartTimer: "again clock",
  CancelTimer: "bin clock", AddTime: "plus clock", FlipCoin: "coin", RollTheRest: "lock roll", RollAllAgain: "again roll",
  HoldDie: "lock", DrawFromDeck: "cards", DiscardCard: "bin cards", TellAnswer: "cards bulb", KeepScore: "pad pencil",
  AddPoints: "plus pad", TakePoints: "minus pad", ClearScores: "bin pad", TakeTurns: "turns play", WhoGoesFirst: "medal help",
  PassTurn: "right pawn", ReverseTurns: "swap pawn", RemoveTurnClock: "bin hourglass", ChangePlayers: "swap people",
  ClearTally: "bin shout", PutToolsAway: "bin toolbox",
  RollDice: ({ number, sides }) => (sides ? [die(sides)] : [count(number), "die"]),
  ShuffleDeck: ({ deck }) => ["swap", deck === "standard" ? "spade" : (pictureNameIn(deck) ?? count([...deck][0].toUpperCase()))],
  WhoWins: ({ best }) => [best === "lowest" ? "down" : "up", "crown"],
  PlayTo: ["target", ({ points }) => ["target", count(points)]],
  ClockEachTurn: ["turns hourglass", ({ seconds }) => [count(seconds), "turns"]],
  ClockEachPlayer: ["people clock", ({ minutes }) => [count(minutes), "people"]],
  ListenFor: ({ word }) => ["shout", count([...word][0].toUpperCase())],
};

export const ownPictures = (intent) => COMMANDS[intent] ?? lookUp("commands", intent);

const drawn = (parts) => parts.filter(Boolean).map((each) => (typeof each === "string" ? picture(each) : each));

/** For any other command: a picture of one of its words, or else its place among the choices. */
function guessed({ slots, label }, place) {
  const values = slots.filter(([name]) => name !== "player").map(([, value]) => value);
  const number = values.find((value) => typeof value === "number");
  return [number === undefined ? ([...values, label.text].map(pictureNameIn).find(Boolean) ?? count(place + 1)) : count(number)];
}

export function picturesFor(button, place = 0) {
  const slots = Object.fromEntries(button.slots);
  const given = [ownPictures(button.intent)].flat().at(-1);
  const own = (typeof given === "function" ? given(slots, place) : given?.split(" ")) ?? guessed(button, place);
  // A name from another evening has no emblem yet, but a child knows their own first letter.
  const emblem = (player) => player && (isSeated(player) ? playerEmblem(player) : (pictureNameIn(player) ?? count([...player][0])));
  return drawn([...[slots.player, slots.second, slots.third, slots.fourth].map(emblem), ...own]);
}

export function titlePictures(button) {
  const given = [ownPictures(button.intent)].flat()[0];
  return typeof given === "string" ? drawn(given.split(" ")) : picturesFor(button);
}

/** For buttons that are shown together. Any that would look alike get the pips of their place among them. */
export function distinctPictures(buttons) {
  const placeOf = (button) => buttons.filter((each) => each.intent === button.intent).indexOf(button);
  const all = buttons.map((each) => picturesFor(each, placeOf(each)));
  const looks = all.map((pictures) => pictures.map((each) => each.outerHTML).join());
  const twinsBefore = (index) => looks.slice(0, index).filter((each) => each === looks[index]).length;
  return all.map((pictures, index) => (looks.lastIndexOf(looks[index]) > looks.indexOf(looks[index]) ? [...pictures, count(twinsBefore(index) + 1)] : pictures));
}
