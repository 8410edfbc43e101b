"""Kokoro itself, and then the logic of rendering ahead with a voice that is only pretended."""

import json
import queue
import threading
from contextlib import closing
from types import SimpleNamespace

import numpy as np
import pytest
import soundfile

from tablevoice.dialogue.foresight import events_ahead
from tablevoice.language.lexicon import load_lexicon
from tablevoice.narration import kokoro, storyteller
from tablevoice.narration.cast import load_cast
from tablevoice.narration.cues import Speech
from tablevoice.narration.live_playback import LivePlayback
from tablevoice.narration.storyteller import Storyteller
from tablevoice.narration.synthesiser import Synthesiser
from tablevoice.sound import VOICE_RATE
from tests.conftest import need
from tests.narration.test_voices import pitch_of, words_in
from tests.night import Night
from tests.sitting import Sitting

CAST = load_cast()


@pytest.fixture
def real():
    need("Kokoro (run: tablevoice models --voice kokoro)", found=kokoro.is_fetched(CAST.of_storyteller.models))


def test_every_part_has_a_speaker_of_its_own_who_can_be_understood(real):
    assert CAST.storyteller.keys() == CAST.voices.keys() and len(CAST.of_storyteller.models) == len(CAST.voices)
    with closing(Storyteller(load_lexicon(), CAST, live=False)) as teller:
        for name in CAST.voices:
            teller.expect([line := (Speech("We are going over the mountain.", name), 1)])
            assert "over the mountain" in words_in(teller.take(line, lambda: True)), name


def test_the_flag_changes_the_voice_of_the_story(real, tablevoice, tmp_path):
    (tmp_path / "a.yaml").write_text("title: A\nscenes: {a: [end: Once there was a dragon who lived under a bridge.]}")
    (tmp_path / "a.txt").write_text("")
    pitches = []
    for voice in ("piper", "kokoro"):
        flags = "--script", tmp_path / "a.txt", "--output", tmp_path / "a.wav", "--voice", voice
        tablevoice("play", "pokemon", "--players", "Maya", "--episode", tmp_path / "a.yaml", *flags)
        pitches.append(pitch_of(soundfile.read(tmp_path / "a.wav", dtype="float32")[0][2 * VOICE_RATE :]))
    assert pitches[1] > 1.3 * pitches[0]  # a woman's, and a man's


class Pretended:
    """It notes what it is given. A sentence with "slow" in it takes until it is terminated."""

    def __init__(self):
        self.begun, self.run_options = queue.SimpleQueue(), SimpleNamespace(terminate=False)

    def speak(self, text, *_):
        self.begun.put(text)
        while "slow" in text and not self.run_options.terminate:
            threading.Event().wait(0.01)
        if self.run_options.terminate:
            raise RuntimeError
        return np.ones(VOICE_RATE, np.float32)


@pytest.fixture
def playing(monkeypatch):
    slow, usual = Pretended(), Pretended()
    monkeypatch.setattr(kokoro, "KokoroVoice", lambda _: slow)
    monkeypatch.setattr(kokoro, "is_fetched", lambda _: True)
    with (
        closing(Storyteller(load_lexicon(), CAST, live=True)) as teller,
        closing(LivePlayback(Synthesiser(usual, {}, CAST), (), teller)) as playback,
    ):
        playback.settings.storyteller = True
        yield playback, lambda: slow.begun.get(timeout=30), lambda: usual.begun.get(timeout=30)


def story(text):
    return Speech(text, story=True)


def test_what_was_foreseen_is_not_rendered_again_and_a_guess_gives_way_to_what_is_due(playing):
    playback, slow, _ = playing
    playback.foresee([story("One."), story("A slow guess.")])
    assert [slow() for _ in range(3)][1:] == ["One.", "A slow guess."]
    playback.say([story("One."), story("Two.")])
    assert slow() == "Two."


def test_a_ruling_does_not_wait_for_the_storyteller(playing, monkeypatch):
    monkeypatch.setattr("tablevoice.narration.live_playback._LONGEST_GAP_SECONDS", 600)
    playback, slow, usual = playing
    playback.say([story("A slow one.")])
    assert [slow(), slow()][1] == "A slow one."
    playback.stop()
    playback.say([Speech("Maya is first!")])
    assert usual() == "Maya is first!"


def test_a_sentence_that_is_late_is_said_in_the_usual_voice(playing, monkeypatch):
    monkeypatch.setattr("tablevoice.narration.live_playback._LONGEST_GAP_SECONDS", 0)
    playback, _, usual = playing
    playback.say([story("A slow one.")])
    assert usual() == "A slow one."


def test_a_machine_that_is_too_slow_uses_the_usual_voice(playing, monkeypatch):
    monkeypatch.setattr(storyteller, "_SLOWEST", -1)
    monkeypatch.setattr("tablevoice.narration.live_playback._LONGEST_GAP_SECONDS", 600)
    playback, _, usual = playing
    playback.say([story("One.")])
    assert (usual(), playback.storyteller_fault) == ("One.", "slow")


@pytest.mark.parametrize(("fault", "told"), [("slow", "too slow on this computer"), ("missing", "can fetch it")])
def test_the_table_is_told_why_it_cannot_have_the_storyteller(monkeypatch, fault, told):
    table = Sitting("contest", "Ash:Bulbasaur,Misty:Poliwag")
    table.say("use the storyteller voice")
    monkeypatch.setattr(type(table.playback), "storyteller_fault", fault)
    assert told in table.wait(10) and not table.playback.settings.storyteller
    assert told in table.say("use the storyteller voice")


def test_it_is_chosen_aloud_and_remembered(home):
    Night("use the storyteller voice")
    assert json.loads((home / "family.json").read_text())["storyteller"] and Night().playback.settings.storyteller
    assert not Night("use your usual voice").playback.settings.storyteller


def test_foresight_follows_each_answer_with_the_right_names_and_changes_nothing(tmp_path):
    steps = "ask: Why., One., {choose: Go., yes: ['Up goes {trainer}.'], no: [Down.]}, end: Done."
    (tmp_path / "a.yaml").write_text(f"title: A\nscenes:\n  a: [{steps}]")
    table = Sitting("pokemon", "Maya", episode=str(tmp_path / "a.yaml"))
    moves = list(table.run.moves)
    ahead = [
        each.text for each in events_ahead(table.session.activity.history.rehearsal, moves) if "text" in vars(each)
    ]
    assert (
        list(dict.fromkeys(ahead)) == ["Why.", "One.", "Go.", "Up goes Maya.", "Down.", "Done."]
        and table.run.moves == moves
    )
