// A picture for every command, so that a child who cannot read can pick a button.

import { die, isSeated, picture, pictureNameIn, playerEmblem } from "./emblems.js";
import { lookUp } from "./games.js";

export const count = (number) => die(number, "counting");
export const length = ({ minutes, seconds }) => [count(minutes ?? seconds), minutes ? "clock" : "hourglass"];

const COMMANDS = {
  // At any time.
  Repeat: "again", Help: "help", Undo: "undo", Redo: "redo", Pause: "pause", GoOn: "play", Skip: "skip",
  WhoseTurn: "pawn help", AskScore: "trophy", TimeLeft: "hourglass", Slower: "snail", Faster: "hare", Louder: "louder",
  Quieter: "quieter", TalkLess: "brief", TalkMore: "chatty", ChangeVoice: "swap speech", Stop: "stop",
  StopListening: "muted", StartListening: "microphone", Yes: "yes", No: "no", Nobody: "nobody", Named: "",
  Leave: "open-door", MoreTime: "plus hourglass", LessTime: "minus hourglass", Rename: "pencil",
  RollForMe: "roll", FlipForMe: "coin", NextStep: "right", ReadOn: "play", Enough: "stop",
  WhatCanYouDo: "robot help", WhereWereWe: "book pin", WhatIsNeeded: "target", ComeBack: "plus pawn",
  WantsToJoin: "plus people", SkipTurn: "skip pawn", SwitchGame: "swap die",
  // When something goes wrong, or a choice is hard.
  NoIdea: "help", YouChoose: "robot", Both: "plus plus", SameAgain: "again pawn", DieFell: "down die", Grumble: "drop",
  Upset: "heart", SkipPart: "skip book", Gentler: "flower", AllSounds: "louder star",
  UseStoryteller: "book speech", UseUsualVoice: "robot speech",
  // Races.
  Called: "shout", WasFirst: "medal", ThatWas: "speech", CallOff: "flag", PlayBack: "ear",
  LearnVoices: "microphone people", ForgetVoice: "bin", ForgetAllVoices: "bin people",
  // Between games.
  Resume: "play", PlayAgain: "again", AnotherGame: "more", Goodbye: "wave", Everyone: "people", PickMyName: "paw help",
  CancelTimer: "no clock", FlipCoin: "coin", WhoGoesFirst: "medal help",
  // These depend on the slots.
  Rolled: ({ number }) => [die(number)],
  RollDice: ({ number, sides }) => (sides ? [die(sides)] : [count(number), "roll"]),
  Flipped: ({ side }) => [side],
  SetTimer: length,
  Duration: length,
  ListenFor: ({ word }) => ["ear", count(word[0].toUpperCase())],
  ChooseGame: ({ game }) => [lookUp("emblems", game) ?? "die"],
  TeachUs: ({ game }) => ["teach", lookUp("emblems", game)],
  AskAbout: ({ topic }) => [pictureNameIn(topic) ?? "book", "help"],
  AskRule: ({ question }) => [pictureNameIn(question), "help"],
  // The pips say which came first as the narrator listed them.
  Choose: ({ option }, place) => [count(place + 1), pictureNameIn(option)],
  PlayerCount: ({ number }) => [count(number), "pawn"],
};

const ownPictures = (intent) => COMMANDS[intent] ?? lookUp("commands", intent);

export const hasOwnPicture = (intent) => ownPictures(intent) !== undefined;

/** For any other command: a picture of one of its words, or else its place among the choices, as the narrator lists them. */
function guessed({ slots, label }, place) {
  const values = slots.filter(([name]) => name !== "player").map(([, value]) => value);
  const number = values.find((value) => typeof value === "number");
  if (number !== undefined) return [count(number)];
  return [[...values, label].map(pictureNameIn).find(Boolean) ?? (values.length ? count(place + 1) : "speech")];
}

export function picturesFor(button, place = 0) {
  const slots = Object.fromEntries(button.slots);
  const given = ownPictures(button.intent);
  const own = (typeof given === "function" ? given(slots, place) : given?.split(" ")) ?? guessed(button, place);
  // A name from another evening has no emblem yet, but a child knows their own first letter.
  const emblem = (player) => player && (isSeated(player) ? playerEmblem(player) : count([...player][0]));
  return [...[slots.player, slots.second, slots.third, slots.fourth].map(emblem), ...own]
    .filter(Boolean)
    .map((each) => (typeof each === "string" ? picture(each) : each));
}
