// The pictures on Ubongo's buttons.

import { count } from "./commands.js";
import { piecePicture } from "./pieces.js";

const pieces = ({ level }) => [count({ easy: 3, hard: 4, expert: 5 }[level]), "puzzle"];

export const commands = {
  NextRound: "play puzzle", SkipRound: "skip puzzle", GiveUp: "surrender", Wrong: "sad puzzle", Hint: "bulb",
  DescribeBoard: "eye paper", HintAgain: "bulb again", WhichPieces: "puzzle help", AskGems: "ruby help",
  DrawForMe: "robot ruby", OwnPouch: "box ruby", NoLuck: "medal ruby", MixLevels: "people puzzle", NineRounds: "flag puzzle",
  AskBest: "crown", AskRound: "flag help", CountUp: "stop trophy",
  UseBoards: ["swap paper", ({ boards }) => [{ page: "screen", printed: "paper" }[boards] ?? "box"]],
  PickLevel: pieces,
  PlayLevel: ["swap puzzle", pieces],
  RoundTime: ["swap hourglass", ({ seconds }) => [seconds ? count(seconds) : "sleep", "hourglass"]],
  SoloMinutes: ({ number }) => [count(number), "clock"],
  SoloPuzzles: ({ number }) => [count(number), "hare"],
  HasBoard: ({ number }) => ["paper", count(number)],
  DescribePiece: ["eye puzzle", ({ piece }) => [piecePicture(piece)]],
  DrewGem: ({ gem }) => [gem],
};
