"""Games through the real sounddevice path, in real time, with synthetic players."""

import ctypes.util
import glob
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest

from tablevoice.hearing.asr.recogniser import Clip
from tablevoice.narration.voices import piper_model
from tests.conftest import in_real_time, need
from tests.speech import LEO, MAYA, table, whisper
from tests.virtual_table import VirtualTable

pytestmark = in_real_time
SEATS = {MAYA: 0, LEO: 1}


@pytest.fixture(autouse=True)
def sound_system():
    need("pulseaudio")
    need("pulseaudio-utils", found=bool(glob.glob("/usr/bin/paplay")))  # noqa: PTH207
    need("libportaudio2", found=bool(ctypes.util.find_library("portaudio")))
    need("libasound2-plugins", found=bool(glob.glob("/usr/lib/*/alsa-lib/libasound_module_pcm_pulse.so")))  # noqa: PTH207
    whisper(), piper_model()


def say(*parts, seats=None, stretch=1.2):
    """Each part is a speaker and words, and perhaps how long after the start they begin."""
    timed = [(0.4 + sum(later), SEATS[who], who.says(words, stretch)) for who, words, *later in parts]
    return table(*timed, seats=seats, snr_db=28)


def understood(room):
    return [each["text"] for each in room.all("heard") if each["understood"] and each["sure"]]


def test_a_game_of_jumanji_with_the_narrators_voice_fed_back_into_the_microphone():
    with VirtualTable(echo=True) as room:
        room.launch("play", "jumanji", "--players", "Maya,Leo")
        room.answer("roll_and_move", say((MAYA, "I landed on a blank space")))
        room.answer("how_did_it_go", say((LEO, "We failed")))
        room.answer("roll_and_move", say((LEO, "I reached the center")))
        room.answer("shout_to_win", say((LEO, "Jumanji!")))
        won = room.expect("escaped")["arrived"]
        result = room.expect("result")
        assert (result["winner"], result["grid"], room.game.wait(40)) == ("Leo", 1, 0)
        # The narrator said "blank", "we made it" and "Shout Jumanji!" too, and obeyed none of it.
        assert len(understood(room)) == 4
        ending = Clip(0, room.speaker.since(won)[: 14 * 16000].astype(np.float32))
        assert "safe at home" in whisper().transcribe(ending).text


def start_round(room, seats=None):
    room.answer("say_next_round", say((LEO, "Next round"), seats=seats))
    room.expect("go")
    room.wait_for_quiet()


def test_ubongo_by_enrolled_voices_with_a_replay_and_a_voice_forgotten(home):
    with VirtualTable() as room:
        room.launch("play", "ubongo", "--players", "Maya,Leo", "--no-luck")
        room.answer("say_next_round", say((LEO, "Learn our voices")))
        for speaker in (MAYA, LEO):
            for stretch in (1.0, 1.15, 1.35):
                room.answer("shout_to_enrol", say((speaker, "Ubongo!"), stretch=stretch))
        start_round(room)
        room.play(say((LEO, "Ubongo!"), (MAYA, "Ubongo!", 1.3)))
        assert room.expect("round_scored")["order"] == ["Leo", "Maya"]
        assert [call["evidence"] for call in room.all("ruling")[-1]["calls"]] == ["voice", "voice"]
        room.answer("say_next_round", say((LEO, "Play it back")))
        assert room.expect("playing_back")["held"]
        assert len(list((home / "voices").iterdir())) == 2
        room.answer("say_next_round", say((LEO, "Forget Leo's voice")))
        room.expect("voice_forgotten")
    assert len(list((home / "voices").iterdir())) == 1
    assert {path.suffix for path in home.rglob("*") if path.is_file() and path.stat().st_size} == {".json", ".jsonl"}


def test_ubongo_by_two_separate_microphones_that_the_players_claim():
    with VirtualTable(channels=2) as room:
        room.launch("play", "ubongo", "--players", "Leo,Maya", "--microphone", "seat0", "--microphone", "seat1")
        for speaker in (LEO, MAYA):
            room.answer("shout_to_enrol", say((speaker, "Ubongo!"), seats=2))
        start_round(room, seats=2)
        room.play(say((MAYA, "Ubongo!"), (LEO, "Ubongo!", 0.25), seats=2))
        assert room.expect("margin")["seconds"] == pytest.approx(0.25, abs=0.08)
        assert room.expect("round_scored")["order"] == ["Maya", "Leo"]


def test_a_jumanji_finish_with_two_at_the_center_by_seat_channels():
    with VirtualTable(channels=2) as room:
        room.launch("play", "jumanji", "--players", "Maya,Leo", "--seat-channels")
        room.answer("roll_and_move", say((LEO, "Maya and Leo reached the center"), seats=2))
        room.answer("shout_to_win", say((LEO, "Jumanji!"), (MAYA, "Jumanji!", 0.2), seats=2))
        assert room.expect("escaped")["player"] == "Leo"


def test_a_key_races_a_voice_on_one_clock():
    with VirtualTable() as room:
        room.launch("play", "ubongo", "--players", "Maya,Leo", "--keys", "Maya=m")
        start_round(room)
        room.play(say((LEO, "Ubongo, Leo!")), wait=False)
        time.sleep(1.1)  # Leo has begun, but has not been recognised yet
        room.press("m")
        assert room.expect("placed")["player"] == "Leo"
        assert room.expect("round_scored")["order"] == ["Leo", "Maya"]


def test_unplugged_devices_and_a_sleeping_laptop_pause_the_timer_until_the_table_goes_on():
    with VirtualTable() as room:
        room.launch("play", "ubongo", "--players", "Maya,Leo", "--timer", "600")
        start_round(room)
        room.server.kill()
        room.until(lambda: {each["device"] for each in room.all("device_lost")} == {"microphone", "speaker"})
        room.plug_in()
        room.until(lambda: len(room.all("device_back")) == 2)
        room.game.send_signal(signal.SIGSTOP)
        time.sleep(6)
        room.game.send_signal(signal.SIGCONT)
        room.answer("slept", say((LEO, "Go on")))
        room.answer("unpaused", say((LEO, "Ubongo, Leo!")))
        assert room.expect("placed")["player"] == "Leo"
        # An onset is on the game's clock, which must have stood still from the unplugging until "go on".
        ruling, paused = room.all("ruling")[0], room.all("unpaused")[0]["at"] - room.all("device_lost")[0]["at"]
        called = next(each["at"] for each in reversed(room.all("heard")) if each["understood"])
        assert paused > 3 and called - ruling["calls"][0]["onset"] == pytest.approx(paused, abs=0.5)


def test_stop_listening_closes_the_microphone_until_a_key_is_pressed():
    with VirtualTable() as room:
        room.launch("play", "ubongo", "--players", "Maya,Leo")
        room.expect("ubongo_began")
        assert room.microphones_open() == 1
        room.answer("say_next_round", say((LEO, "Stop listening")))
        room.until(lambda: room.microphones_open() == 0)
        room.press("x")
        room.until(lambda: room.microphones_open() == 1)
        room.wait_for_quiet()
        room.play(say((LEO, "Next round")))
        assert room.expect("round_began")["number"] == 1


def test_a_microphone_chosen_by_name_is_remembered(home):
    shutil.copytree(
        Path(__file__).parent.parent / "stored/format-1", home, ignore=lambda _, names: set(names) - {"devices.json"}
    )
    with VirtualTable(channels=2) as room:

        def microphone(wanted):
            script = f"from tablevoice.devices.preferences import choose; print(choose('input', {wanted!r}))"
            return subprocess.check_output([sys.executable, "-c", script], env=room.env, text=True).strip()

        wanted = None, "AT1", None, "default", None
        assert list(map(microphone, wanted)) == ["seat0", "seat1", "seat1", "None", "None"]


def test_the_doctor_hears_its_own_voice_come_back():
    with VirtualTable(echo=True) as room:
        room.launch("doctor")
        findings = [room.expect("doctor") for _ in range(7)]
        assert [each for each in findings if not each["ok"]] == []
