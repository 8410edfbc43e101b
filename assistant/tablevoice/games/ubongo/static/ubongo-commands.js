// The pictures on Ubongo's buttons.

import { count, length } from "./commands.js";
import { piecePicture } from "./pieces.js";

const pieces = ({ level }) => [count({ easy: 3, hard: 4, expert: 5 }[level]), "puzzle"];

export const commands = {
  NextRound: "play", SkipRound: "skip puzzle", GiveUp: "surrender", Wrong: "no", Hint: "bulb", DescribeBoard: "eye",
  HintAgain: "bulb again", WhichPieces: "puzzle", AskGems: "ruby", DrawForMe: "robot ruby", OwnPouch: "box ruby",
  NoLuck: "no roll", MixLevels: "people puzzle", NineRounds: "flag", AskBest: "crown",
  AskRound: "flag help", CountUp: "stop trophy", TooHard: "puzzle help",
  UseBoards: ({ boards }) => [{ page: "screen", printed: "paper" }[boards] ?? "box"],
  PickLevel: pieces,
  PlayLevel: pieces,
  RoundTime: length,
  SoloMinutes: ({ number }) => [count(number), "clock"],
  SoloPuzzles: ({ number }) => [count(number), "puzzle"],
  HasBoard: ({ number }) => ["paper", count(number)],
  DescribePiece: ({ piece }) => [piecePicture(piece)],
  DrewGem: ({ gem }) => [gem],
};
