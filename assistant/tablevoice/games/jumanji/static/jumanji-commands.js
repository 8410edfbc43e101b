// The pictures on Jumanji's buttons.

import { count } from "./commands.js";
import { times } from "./dom.js";
import { die, pictureNameIn } from "./emblems.js";

const RULES = {
  play: "play", "change the rules": "pencil", easier: "snail", harder: "fang", "the pieces": "box",
  "a longer timer": "plus hourglass", "no timer": "no hourglass", "the usual rules": "book", "the board": "center",
  "our board": "box center", "no board": "screen", "the cards": "cards", "printed cards": "box cards",
  "spoken cards": "speech cards", "the dice": "die", "our dice": "box die", "no dice": "robot roll",
  "other dice": "swap die", "eight sides": "five-or-eight", "two dice": "die die", "one or two dice": "die help die",
};

export const commands = {
  Rescued: "yes", GotMatch: "die yes", Failed: "no", Block: "rhino", SendRhinoHome: "rhino house", AtStart: "flag", AtCenter: "center",
  RollRescue: "roll", TryRescue: "roll", TakeMyDie: "robot roll", CardRead: "cards yes", WhereIs: "pin", WhereIsEveryone: "people pin",
  WhereIsRhino: "rhino pin", HowFar: "center help", WhyStuck: "rhino help", HowManySpaces: "steps help",
  WhichColor: "paint", WhatIsAhead: "eye",
  RolledPair: ({ number, other }) => [die(number), die(other)],
  RollSoMany: ({ dice }) => times(dice, () => "roll"),
  Landed: ({ space }) => [pictureNameIn(space)],
  CardSymbol: ({ symbol }) => [pictureNameIn(symbol)],
  CardNumber: ({ number }) => [count(number)],
  ChallengeCards: ({ number }) => [count(number)],
  ChooseCards: ({ cards }) => RULES[`${cards} cards`].split(" "),
  ChooseRule: ({ rule }) => RULES[rule]?.split(" "),
};
