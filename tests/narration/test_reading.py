import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablevoice.language.lexicon import load_lexicon
from tablevoice.narration import voices
from tablevoice.narration.cast import load_cast
from tablevoice.narration.cues import Speech
from tablevoice.narration.reading import load_reading
from tablevoice.narration.synthesiser import Synthesiser
from tests.narration.test_voices import words_in

READING = load_reading()


@pytest.mark.parametrize(
    "marked",
    [
        "We climb Mt. Pebble with Prof. Birch.",
        "A miss.|Tap.|No.|So am I.|Go!",
        "J. K. Smith lives in Baker St.|He is 5 ft. tall.",
        "You wait... and wait… and then it jumps...|Boo…|Run!",
        "It ends at 5 p.m.|It cost $3.50.",
    ],
)
def test_sentences_end_where_a_reader_would_end_them(marked):
    assert READING.sentences(marked.replace("|", " ")) == marked.split("|")


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("Dr. Birch of Mt. Pebble vs. Mr Bun", "Doctor Birch of Mount Pebble versus Mister Bun"),
        ("Meet me in Baker St.", "Meet me in Baker Street."),
        ("Wait… and wait... go", "Wait, and wait, go"),
        ("Shhh, Brrr, Zzz!", "shush, burr, snore!"),
        ("Nooooo, wheeee, biiig", "no, whee, big"),
        ("Well done 😀👍🏽❤️!", "Well done!"),
        ("Henry VIII's hat", "Henry the eighth's hat"),
        ("Chapter IV, World War II, Part I", "Chapter 4, World War 2, Part 1"),
        ("Maya and I play the part I like", "Maya and I play the part I like"),
        ("$3.50, £1, $0.05, 2€ or 50p", "3 dollars and 50 cents, 1 pound, 5 cents, 2 euros or 50 pence"),
        ("3:30, 7:00, 7:05 or 8:00 a.m. today", "3 30, 7 o'clock, 7 oh 5 or 8 A-M today"),
        ("STOP IT, it's US on TV, OK?", "stop it, it's us on TV, OK?"),
        ("Locker #4 has 1/2 a cake", "Locker number 4 has a half a cake"),
        ("Roll 3-6 to go 1km", "Roll 3 to 6 to go 1 kilometer"),
    ],
)
def test_shorthand_is_written_out(written, read):
    assert READING.aloud(written) == read


@given(st.text(st.sampled_from("aIVX .:$£#/-…1902\n😀'\"Sthp")))
def test_any_text_can_be_read(text):
    assert all(isinstance(READING.aloud(each), str) for each in READING.sentences(text))


def test_a_family_can_add_to_the_shorthand(home):
    (home / "audio").mkdir(parents=True)
    (home / "audio/reading.yaml").write_text("titles: {Insp: Inspector}")
    assert load_reading().aloud("Insp. Fox met Mr. Bun") == "Inspector Fox met Mister Bun"


def test_the_voice_says_what_is_read():
    synthesiser = Synthesiser(voices.BestVoice(load_lexicon()), {}, load_cast())
    said = words_in(synthesiser.render(Speech("The 3rd boy climbs Mt. Everest with Prof. Green 😀")))
    assert "third" in said and "professor green" in said and "grinning" not in said
