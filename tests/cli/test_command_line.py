import json
import os
import shutil
import sys
from pathlib import Path

import pytest
import soundfile

from tablevoice import cli
from tablevoice.devices import portaudio
from tablevoice.files import folders
from tablevoice.sound import RATE, resample
from tests.conftest import need
from tests.speech import LEO, MAYA, table

CONTEST = ("play", "contest", "--players", "Ash:Bulbasaur,Misty:Poliwag")
ASH_WINS = ["tackle", "bubble", "four", "one", "tackle", "bubble", "four"]


def events(done, kind):
    return [each for each in map(json.loads, done.stdout.splitlines()) if each["type"] == kind]


@pytest.fixture
def script(tmp_path):
    def write(*lines):
        (tmp_path / "script.txt").write_text("".join(each if each[0] == "+" else f"+15 {each}\n" for each in lines))
        return "--script", tmp_path / "script.txt", "--json"

    return write


def test_a_script_gives_one_result_and_loads_no_model(tablevoice, script, tmp_path):
    done = tablevoice(
        *CONTEST, *script(*ASH_WINS), env={"PYTHONPROFILEIMPORTTIME": "1", "TABLEVOICE_MODELS": str(tmp_path / "m")}
    )
    (result,) = events(done, "result")
    assert (done.returncode, result["winner"], result["hits"]) == (0, "Ash", {"Ash": 0, "Misty": 8})
    assert "sounddevice" not in done.stderr and not (tmp_path / "m").exists()


def test_the_same_seed_and_script_give_the_same_game(tablevoice, script):
    game = "play", "jumanji", "--players", "Maya,Leo", "--seed", 7, *script("jungle", *["+30 we failed\n"] * 10)
    first, second = tablevoice(*game), tablevoice(*game)
    assert first.stdout == second.stdout and events(first, "result")[0]["grid"] == 10


def test_words_can_be_piped_in_and_it_asks_what_to_play(tablevoice):
    words = "a contest\ntwo\nAsh\nyes\nMisty\nyes\nnobody\nBulbasaur\nPoliwag\n" + "\n".join(ASH_WINS)
    assert "Ash and Bulbasaur win!" in tablevoice("--type", stdin=words).stdout


def test_an_unfinished_game_is_saved_and_resumed_once(tablevoice, script):
    first = tablevoice(*CONTEST, *script(*ASH_WINS[:3], "undo", *ASH_WINS[2:5]))
    assert (first.returncode, events(first, "result"), len(events(first, "saved"))) == (0, [], 1)
    assert events(tablevoice("resume", *script(*ASH_WINS[5:])), "result")[0]["winner"] == "Ash"
    assert "no unfinished game" in tablevoice("resume", *script()).stderr


def test_a_game_stopped_in_a_race_resumes_with_the_timer_paused(tablevoice, script):
    tablevoice("play", "ubongo", "--players", "Maya,Leo", *script("next round", "+25 stop\n", "+5 yes\n"))
    done = tablevoice("resume", *script("+100 go on\n", "+5 Ubongo, Leo\n"))
    assert events(done, "seconds_left")[0]["seconds"] in range(38, 44)
    assert events(done, "placed")[0]["player"] == "Leo"


def test_a_game_that_cannot_be_saved_says_so_and_plays_on(tablevoice, script, home):
    home.write_text("a file where the folder should be")
    done = tablevoice(*CONTEST, *script(*ASH_WINS))
    assert (done.stderr.count("cannot be saved"), len(events(done, "result"))) == (1, 1)


SAVED_GAMES = Path(__file__).parents[1] / "saved-games"


@pytest.mark.parametrize(
    "saved", sorted(SAVED_GAMES.glob("*/*.jsonl")), ids=lambda path: f"{path.parent.name}-{path.stem}"
)
def test_games_saved_by_released_versions_play_on_to_the_same_end(tablevoice, saved, home):
    (home / "games").mkdir(parents=True)
    shutil.copy(saved, home / "games")
    (result,) = events(tablevoice("resume", "--script", saved.with_suffix(".txt"), "--json"), "result")
    assert json.loads(saved.with_suffix(".json").read_text("utf-8")).items() <= result.items()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("play jumanjee", "did you mean 'jumanji'?"),
        ("play ubongo --plyers A", "--players"),
        ("play jumanji --players Maya", "for 2 to 4 players, not 1"),
        ("play ubongo --players Sam,sam", "Two players are called sam"),
        ("play ubongo --players Maya,,Leo", "--players needs names"),
        ("play jumanji --no-luck", "--no-luck is not an option of jumanji"),
        ("play ubongo --timer nan", "--timer"),
        ("play contest --players Ash:Pikachoo", "did you mean 'Pikachu'?"),
        ("play pokemon --episode 99", "There is no episode 99"),
        ("play ubongo --script nowhere.txt", "nowhere.txt: cannot read it"),
        (f"play ubongo --input {__file__}", "not audio that can be read"),
        ("play ubongo --type --script x", "only one of"),
        ("play ubongo --type --output out.xyz", "end the name with .wav"),
        ("play ubongo --seats", "give --players too"),
        ("--model huge demo", "Whisper has no size 'huge'"),
        ("check nowhere.yaml", "no such file"),
        ("calls --word ! x.wav", "--word needs"),
        ("forget", "or --all"),
    ],
)
def test_a_bad_flag_or_file_gets_one_line_and_exit_2(arguments, message, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["tablevoice", *arguments.split()])
    monkeypatch.setattr(cli, "StopSignals", lambda: None)  # the signals are the test runner's
    monkeypatch.setattr(portaudio, "library", lambda: pytest.fail("it went on to look for devices"))
    with pytest.raises(SystemExit) as leaving:
        cli.main()
    printed = capsys.readouterr()
    assert (leaving.value.code, printed.out, printed.err.count("\n")) == (2, "", 1)
    assert message in printed.err


def test_with_no_microphone_it_says_what_else_to_try(tablevoice):
    done = tablevoice("play", "ubongo", "--players", "Maya,Leo")
    assert (done.returncode, done.stderr.count("\n"), "tablevoice demo" in done.stderr) == (2, 1, True)


def test_missing_portaudio_is_named_with_its_cure(tablevoice, tmp_path):
    (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
    done = tablevoice(env={"PYTHONPATH": os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")])})
    assert done.returncode == 2 and "libportaudio2" in done.stderr and "--type" in done.stderr


def test_check_exits_1_with_file_and_line(tablevoice, tmp_path):
    (tmp_path / "story.yaml").write_text("title: T\nscenes:\n  start:\n    - sey: Hi\n")
    done = tablevoice("check", tmp_path / "story.yaml")
    assert (done.returncode, done.stdout) == (
        1,
        f"{tmp_path / 'story.yaml'}:4: unknown key or character 'sey': did you mean 'say'?\n",
    )


@pytest.mark.parametrize("arguments", [["--help"], ["check", "intents/table.yaml"]])
def test_help_and_check_load_no_model(tablevoice, arguments):
    done = tablevoice(*arguments, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert done.returncode == 0 and "onnxruntime" not in done.stderr


@pytest.mark.parametrize(("name", "rate", "channels"), [("a.ogg", 48000, 1), ("a.mp3", 22050, 2)])
def test_a_recording_plays_a_game_even_when_it_is_compressed(tablevoice, tmp_path, name, rate, channels):
    need("flite")
    audio = table((3, 0, MAYA.says("I reached the center")), (9, 0, LEO.says("Jumanji!")))
    with soundfile.SoundFile(tmp_path / name, "w", rate, channels) as file:
        for block in range(0, len(samples := resample(audio.repeat(channels, 1), RATE, rate)), rate):
            file.write(samples[block : block + rate])
    done = tablevoice("play", "jumanji", "--players", "Maya,Leo", "--input", tmp_path / name, "--json")
    assert events(done, "result")[0]["winner"] == "Maya"


def test_control_characters_from_a_file_never_reach_the_terminal(tablevoice, home, tmp_path):
    code = "\\e]0;title\\a\\x9b"
    (story := tmp_path / "story.yaml").write_text(f'title: "A{code}"\nscenes:\n  "a{code}":\n    - end: "Hi{code}"\n')
    (home / "intents").mkdir(parents=True)
    (broken := home / "intents/broken.yaml").write_text(f'version: "{code}"\n')
    for words in (("simulate", story, "--games", 1), ("simulate", story, "--transcript"), ("check", broken)):
        done = tablevoice(*words)
        assert "title" in done.stdout and (done.stdout + done.stderr).replace("\n", "").isprintable()


@pytest.mark.parametrize("command", ["hear", "calls"])
def test_one_unreadable_recording_spoils_no_other(tablevoice, tmp_path, command):
    need("flite")
    soundfile.write(good := tmp_path / "good.wav", table((1, 0, MAYA.says("Bingo!", 1.2))), RATE)
    (bad := tmp_path / "memo.m4a").write_text("not audio")
    (intents := tmp_path / "intents.yaml").write_text("intents: {Call: {data: [{sentences: [bingo]}]}}")
    done = tablevoice(command, *(("--intents", intents) if command == "hear" else ("--word", "bingo")), bad, good)
    assert (done.returncode, str(good) in done.stdout, done.stderr.startswith(f"{bad}: this is not")) == (2, True, True)


def test_check_passes_every_file_of_our_own(tablevoice):
    done = tablevoice("check", *(folders.shipped() / each for each in ("stories", "intents", "audio")))
    assert done.returncode == 0 and "demo.yaml: no faults" in done.stdout
