// The pictures on Jumanji's buttons.

import { count } from "./commands.js";
import { times } from "./dom.js";
import { die, pictureNameIn } from "./emblems.js";

const RULES = {
  play: "play jungle", "change the rules": "pencil book", easier: "snail", harder: "fang", "the pieces": "box pawn",
  "a longer timer": "snail hourglass", "no timer": "sleep hourglass", "the usual rules": "book", "the board": "steps center",
  "our board": "box center", "no board": "screen center", "the cards": "cards fang", "printed cards": "box cards",
  "spoken cards": "speech cards", "the dice": "die", "our dice": "box die", "no dice": "robot die",
  "other dice": "swap die", "eight sides": "five-or-eight die", "two dice": "die die", "one or two dice": "die help die",
};

export const commands = {
  Rescued: "cheer", GotMatch: "die thumb", Failed: "sad", Block: "rhino", SendRhinoHome: "rhino house", AtStart: "flag pawn", AtCenter: "center",
  RollRescue: "rope roll", TryRescue: "raft roll", TakeMyDie: "robot roll", CardRead: "cards thumb", WhereIs: "pin", WhereIsEveryone: "people pin",
  WhereIsRhino: "rhino pin", HowFar: "center help", WhyStuck: "rhino help", HowManySpaces: "steps help",
  WhichColor: "paint", WhatIsAhead: "eye",
  RolledPair: ({ number, other }) => [die(number), die(other)],
  RollSoMany: ({ dice }) => times(dice, () => "roll"),
  Landed: ({ space }) => [pictureNameIn(space)],
  CardSymbol: ({ symbol }) => [pictureNameIn(symbol)],
  CardNumber: ({ number }) => [count(number)],
  ChallengeCards: ({ number }) => [count(number), "fang"],
  ChooseCards: ["swap cards", ({ cards }) => RULES[`${cards} cards`].split(" ")],
  ChooseRule: ({ rule }) => RULES[rule]?.split(" "),
};
