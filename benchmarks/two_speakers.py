"""Two commands from two people with no pause between them: python -m benchmarks.two_speakers

The voices are synthetic and the room is simulated.
"""

from collections import Counter
from itertools import cycle, permutations

from tablevoice.devices.recording import Recording
from tablevoice.hearing.pipeline import HearingPipeline
from tablevoice.sound import RATE
from tests.sitting import Sitting
from tests.speech import LEO, MAYA, NINA, SAM, table, whisper

ROLLING = ("tackle", "bubble")
# The moves that lead to a moment in a contest, and what two players then say.
PAIRS = (
    ((), "Leech seed", "Water gun"),
    ((), "Tackle", "Bubble"),
    ((), "Bulbasaur, use Tackle", "Poliwag, use Bubble"),
    (ROLLING, "I got a five", "I rolled a three"),
    (ROLLING, "Four", "Three"),
    (ROLLING, "It's a six", "Two"),
    (("leech seed", "bubble"), "I rolled a six", "Yellow"),
)


def contest(*moves):
    sitting = Sitting("contest", "Ash:Bulbasaur,Misty:Poliwag")
    sitting.say("", *moves)
    return sitting


def played_into(sitting, audio):
    """Each thing that is heard is acted on before the next is listened to. Returns the sure intents."""
    hearing, acted = HearingPipeline(Recording([audio]), whisper()), []
    while not hearing.ended:
        hearing.advance(True)
        for heard in hearing.heard(lambda _: sitting.session.vocabulary_at(sitting.now)):
            if heard.sure and heard.intents:
                acted += heard.intents
                sitting.say(heard.text)
    return acted


def main():
    speakers, tally = cycle(permutations((MAYA, LEO, SAM, NINA), 2)), Counter()
    for seed, (moves, *words) in enumerate(PAIRS * 3):
        sitting = contest(*moves)
        meant = list(sitting.session.vocabulary_at(sitting.now).grammar.parse(" ".join(words)).intents)
        first, second = (speaker.says(each) for speaker, each in zip(next(speakers), words, strict=True))
        acted = played_into(sitting, table((0.6, 0, first), (0.6 + len(first) / RATE, 1, second), seed=seed))
        verdict = "both" if acted == meant else "first" if acted == meant[:1] else "wrong" if acted else "neither"
        tally[verdict] += 1
        print(f"{verdict}: {words}, taken as {[dict(each.slots) for each in acted]}", flush=True)
    print(dict(tally))


if __name__ == "__main__":
    main()
