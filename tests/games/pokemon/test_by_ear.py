"""Synthetic speech in a simulated room, through Silero, Whisper and the phone head."""

import random
from dataclasses import replace
from itertools import product

import pytest

from tablevoice.cli.measuring import listen_through
from tablevoice.devices.recording import Recording
from tablevoice.games.pokemon.card_box import power_cards
from tablevoice.games.pokemon.contest.cards import card_label
from tablevoice.rules.engine.answers import Answered
from tablevoice.rules.engine.steps import Elapsed
from tests.conftest import need
from tests.games.pokemon.children import next_command
from tests.sitting import Sitting, dispatcher
from tests.speech import NINA, SAM, table, whisper

TRIES = 3
FIRST_TIME = 0.9  # of names, said alone; the rest must be recognised in a short sentence


@pytest.fixture(autouse=True)
def synthetic_players():
    need("flite")


def hears(sitting, speaker, words, stretch=1.1):
    audio = table((0.4, 0, speaker.says(words, stretch)))
    return list(listen_through(Recording([audio]), whisper(), sitting.session.vocabulary_at(sitting.now)))


def tries_for(sitting, speaker, name, *wordings):
    """How many of the wordings it takes. Acting on any other name fails at once."""
    for tries, wording in enumerate(wordings, 1):
        sure = [intent for heard in hears(sitting, speaker, wording) if heard.sure for intent in heard.intents]
        if sure:
            assert [value for intent in sure for _, value in intent.slots] == [name], wording
            return tries
    return None


def assert_all_are_recognised(tries):
    assert [said for said, count in tries.items() if not count] == []
    assert sum(count == 1 for count in tries.values()) >= FIRST_TIME * len(tries)


def test_the_first_episode_is_played_to_its_end_by_two_voices():
    sitting, chance, voices = Sitting("pokemon", "Nina,Sam", episode="1"), random.Random(1), {"Nina": NINA, "Sam": SAM}
    said = repeats = 0
    while not sitting.run.result:
        wait, made = sitting.run.wait, len(sitting.run.moves)
        if (wanted := next_command(wait, chance)) == Elapsed():
            sitting.wait(1)
            continue
        words = "A big red kite." if wanted == Answered() else dispatcher().phrase(wanted)
        for tries in range(TRIES):
            for heard in hears(sitting, voices.get(wait.turn, NINA), words, 1.1 + 0.15 * tries):
                sitting.session.handle(replace(heard, onset=sitting.now, end=sitting.now))
            sitting.settle()
            if len(sitting.run.moves) > made:
                break
        got = sitting.run.moves[made].command
        assert isinstance(got, Answered) if wanted == Answered() else got == wanted
        said, repeats = said + 1, repeats + tries
    assert sitting.run.result.finished and sitting.all("Hit") and repeats <= said / 10


def test_every_card_is_recognised_among_all_the_others():
    choosing, names = Sitting("contest", "Maya,Leo"), dict.fromkeys(card.name for card in power_cards())
    said = [(name, speaker) for name in names for speaker in (NINA, SAM)]
    assert_all_are_recognised(
        {(name, speaker): tries_for(choosing, speaker, name, name, f"I choose {name}") for name, speaker in said}
    )


def test_every_power_is_recognised_among_those_of_both_cards_in_a_contest():
    cards, tries = power_cards(), {}
    for pair in zip(cards[::2], cards[1::2], strict=True):
        naming = Sitting("contest", "Maya:{},Leo:{}".format(*(card_label(cards, card) for card in pair)))
        for card in pair:
            for name, speaker in product((power.name for power in card.powers), (NINA, SAM)):
                if (name, speaker) not in tries:
                    tries[name, speaker] = tries_for(naming, speaker, name, name, f"Use {name}")
            naming.say(card.powers[0].name)
    assert_all_are_recognised(tries)


@pytest.mark.parametrize(
    ("words", "intent"),
    [("How many hits do I have?", "AskHits"), ("Who's on my team?", "AskTeam"), ("Go on.", "ReadOn")],
)
def test_words_that_the_table_also_listens_for_go_to_the_story(scene, words, intent):
    reading = scene("Maya:Pikachu", "Hello.", parent_reads=True)
    assert [each.name for heard in hears(reading, SAM, words) if heard.sure for each in heard.intents] == [intent]
