# The little words that change what a sentence means, wherever they stand in it.
version: 1

cues:
  # At the start or the end, these show that it is meant for the narrator.
  wake words: [narrator, narrators, hey narrator, okay narrator, ok narrator, hi narrator, excuse me narrator,
    mister narrator, tablevoice]
  # After one of these, a wake word is talk about the narrator.
  determiners: [the, a, our, your, this, that]
  fillers: [um, umm, ummm, uh, uhh, er, erm, hmm, oh, ooh, well, please, why not]
  # What follows one of these replaces what came before it. The plain ones count only between two answers.
  corrections: [no wait, wait no, no actually, no sorry, no I mean, I mean, I meant, or rather, scratch that]
  plain corrections: ["no", wait, sorry, oops, actually]
  negations: [not, don't, doesn't, didn't, isn't, wasn't, aren't, can't, cannot, won't, haven't, hasn't, never,
    anything but, anyone but, anybody but, anywhere but, except, instead of, rather than]
  # A negation reaches an answer across these and the little words, as in "I don't want to go to the pond".
  negated verbs: [want, wanna, like, go, going, pick, choose, use, take, do, get, got, have, play, roll, block, try, really]
  little words: [a, an, the, to, on, in, at, of, for, with, and, or, it, its, is, my, our, your, his, her, that, this, one,
    ones, up, down, out, off, by, some, we, you, I, be, "no", go, do, let's, game]
  # After one of these, "one" is a number, and not as in "the green one".
  before a number: [a, got, rolled, number, it's, is, was, just, only, and, plus, think, maybe, "no", not, mean, episode, for,
    there's, um, er, makes]
  # These change an amount, so an amount is doubtful beside them.
  amounts: [half, quarter, hour, hours, double, twice, dozen, minus, point]
  # A new name for a timer, a deck or a line of the score pad is none of these, and no little word or number.
  not names: [he, she, they, me, us, him, them, who, whoever, which, what, everyone, everybody, someone, somebody, anyone,
    anybody, nobody, each, all, both, winner, loser, player, team, also, just, only, always, still, now, then, so, if, when,
    but, usually, probably, really, another, new, more, same, other, next, last, first, little, quick, point, points, card,
    cards, die, dice, timer, minute, minutes, second, seconds, turn, there, here, their, those, these, will, can, should]
