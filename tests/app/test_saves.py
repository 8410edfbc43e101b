"""Nothing is lost: kills, signals, full disks, damaged files and second copies."""

import contextlib
import json
import os
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tablevoice.app import catalogue, saves
from tablevoice.dialogue.history import History
from tablevoice.files import folders, journal
from tablevoice.files.storage import Store, Stored
from tablevoice.problems import Problem
from tablevoice.rules.engine.steps import Elapsed, Move, choices
from tests.conftest import need
from tests.sitting import setup_of

ROOT = Path(__file__).parents[2]
CONTEST = ("play", "contest", "--players", "Ash:Bulbasaur,Misty:Poliwag", "--type", "--json")
ASH_WINS = "tackle\nbubble\nfour\none\n" * 2
on_unix = pytest.mark.skipif(sys.platform == "win32", reason="needs fork, signals or limits")


def play_on(opened, moves):
    history, run = History(opened.run, opened.journal), opened.run
    opened.journal.note_clock(0)
    for _ in range(moves):
        clocked = run.wait.timer or run.wait.until_spoken
        history.play(Move(Elapsed() if clocked else next(choices(run.wait.offers)), len(run.moves) * 100.0))
    return opened


def saved(game="jumanji", moves=4, *, scripted=False, **flags):
    """The path and the moves of a game that was left unfinished."""
    opened = play_on(saves.begin(game, setup_of(game, "Maya,Leo", **flags), 1, scripted=scripted), moves)
    opened.journal.lock.release()
    stamp = len(list(opened.journal.path.parent.iterdir()))  # file times are too coarse to order these by
    os.utime(opened.journal.path, (stamp, stamp))
    return opened.journal.path, opened.run.moves


@on_unix
def test_killed_at_200_points_it_resumes_at_the_last_thing_announced_with_the_timer_paused():
    command = [sys.executable, "-m", "tests.app.kills", "200"]
    done = subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    tallies = json.loads(done.stdout)
    assert sum(each["kills"] for each in tallies.values()) >= 200
    assert all(each["resumed"] > 25 for each in tallies.values())
    assert tallies["jumanji"]["paused"] and tallies["ubongo"]["paused"]


def test_a_file_torn_at_any_byte_goes_on_from_its_last_whole_line():
    path, moves = saved("ubongo", 3)
    data = path.read_bytes()
    for length in range(data.index(b"\n") + 1, len(data), 7):
        path.write_bytes(data[:length])
        kept = data[: data.rindex(b"\n", 0, length)].count(b'"move"')
        play_on(saves.reopen(), 3 - kept).journal.lock.release()
        opened = saves.reopen()
        assert opened.run.moves == moves
        opened.journal.lock.release()


def test_ctrl_c_in_the_middle_of_a_write_never_doubles_a_move(monkeypatch):
    opened = play_on(saves.begin("jumanji", setup_of("jumanji", "Maya,Leo"), 1), 2)
    append = journal.Journal._append

    def interrupted(*arguments):
        append(*arguments)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(journal.Journal, "_append", interrupted)
        opened.journal.undone(1, 0)
    opened.journal.note_clock(1)
    assert opened.journal.path.read_text().count('"keep"') == 1


def test_a_damaged_game_goes_on_from_before_the_damage_and_the_whole_file_is_kept(caplog):
    path, moves = saved()
    lines = path.read_bytes().split(b"\n")
    third = [index for index, line in enumerate(lines) if b'"move"' in line][2]
    path.write_bytes(damaged := b"\n".join([*lines[:third], b"\0" * 40, *lines[third + 1 :]]))
    assert saves.reopen().run.moves == moves[:2]
    assert f"{path}:{third + 1}: " in caplog.text
    assert [each.read_bytes() for each in path.parent.glob("*.damaged")] == [damaged]


@pytest.mark.parametrize(
    ("head", "message"),
    [
        ('{"version": 2}', "a newer Tablevoice saved this game (format 2)"),
        ('{"version": 1, "game": "chess", "seed": 1, "setup": {}}', "needs a newer Tablevoice"),
        ("[" * 100_000, "damaged"),
    ],
    ids=["newer", "unknown game", "damaged"],
)
def test_a_game_that_cannot_be_opened_is_named_left_untouched_and_blocks_no_other(home, caplog, head, message):
    (home / "games").mkdir(parents=True)
    (other := home / "games/20300101-000000-000000-jumanji-0000.jsonl").write_text(head + "\n")
    with pytest.raises(Problem) as refused:
        saves.reopen()
    assert message in str(refused.value) and str(other) in str(refused.value)
    _, moves = saved()
    assert saves.waiting()[0] == "jumanji"
    assert (saves.reopen().run.moves, other.read_text(), message in caplog.text) == (moves, head + "\n", True)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=80)
@given(
    st.sampled_from(sorted((ROOT / "tests/saved-games").glob("*/*.jsonl"))),
    st.randoms(use_true_random=False),
    st.sampled_from([None, -1, 1e308, float("nan"), "x", "", [], [[]], {}, {"x": 1}, True, 10**30]),
)
def test_a_saved_game_with_any_value_in_any_place_opens_or_is_refused(home, sample, chance, garbage):
    entries = [json.loads(line) for line in sample.read_text("utf-8").splitlines()]
    place = entries[chance.choice([0, chance.randrange(len(entries))])]
    while isinstance(inner := place[key := chance.choice(sorted(place))], dict) and inner and chance.random() < 0.8:
        place = inner
    place[key] = garbage
    shutil.rmtree(home, ignore_errors=True)
    (home / "games").mkdir(parents=True)
    (home / "games/sample.jsonl").write_text("".join(json.dumps(each) + "\n" for each in entries))
    with contextlib.suppress(Problem):
        assert saves.reopen().run.wait


@pytest.mark.parametrize("game", catalogue.built_in())
def test_a_saved_game_needs_none_of_the_files_that_it_began_with(home, game, monkeypatch, tmp_path):
    shutil.copytree(folders.shipped() / "stories", home / "stories")
    _, moves = saved(game, **({"board": str(home / "stories/jumanji/board.yaml")} if game == "jumanji" else {}))
    shutil.rmtree(home / "stories")
    monkeypatch.setattr(folders, "shipped", lambda: tmp_path / "nowhere")
    assert play_on(saves.reopen(), 1).run.moves[:-1] == moves


def test_old_games_are_let_go_but_not_another_games_nor_one_that_was_renamed(monkeypatch):
    monkeypatch.setattr(saves, "MOST_UNFINISHED", 3)
    story, _ = saved("pokemon", 0)
    renamed = saved("ubongo", 0)[0].rename(story.with_name("birthday.jsonl"))
    paths = []
    for number in range(10):
        paths.append(saved("ubongo", 0)[0])
        os.utime(paths[-1], (100 + number, 100 + number))
    assert set(story.parent.glob("*.jsonl")) == {story, renamed, *paths[-4:]}
    assert len(list(story.parent.glob(".locks/*"))) == 5


def test_scripted_games_neither_hide_nor_push_out_the_familys(monkeypatch):
    monkeypatch.setattr(saves, "MOST_UNFINISHED", 1)
    family, _ = saved("ubongo", 0)
    scripted = [saved("ubongo", 0, scripted=True)[0] for _ in range(3)]
    for number, path in enumerate(filter(Path.exists, scripted)):
        os.utime(path, (100 + number, 100 + number))
    assert (saves.reopen().journal.path, saves.reopen(scripted=True).journal.path) == (family, scripted[-1])


def test_a_family_is_not_offered_a_scripts_game_but_can_ask_for_it(tablevoice, tmp_path):
    (tmp_path / "script.txt").write_text("+20 blank\n")
    tablevoice("play", "jumanji", "--players", "Ann,Bob", "--script", tmp_path / "script.txt")
    assert (saves.waiting(), saves.waiting(scripted=True)[0]) == (None, "jumanji")
    assert saves.reopen().setup.players == ("Ann", "Bob")


def started(*arguments):
    """Once it has asked its first question, and is waiting for a line."""
    command = [sys.executable, "-m", "tablevoice", *arguments]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    copy = subprocess.Popen(
        command, **pipes, text=True, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    )
    assert copy.stdout.readline()
    return copy


@on_unix
def test_a_second_copy_cannot_take_a_game_that_is_being_played_but_can_play_its_own():
    path, _ = saved()
    with started("resume", "--type", "--json") as first:
        with pytest.raises(Problem, match="being played in another Tablevoice"):
            saves.reopen()
        assert saves.waiting() is None
        _, own_moves = saved("ubongo")
        first.kill()
    assert (saves.reopen("jumanji").journal.path, saves.reopen("ubongo").run.moves) == (path, own_moves)


class Count(Stored):
    count: int = 0


def test_copies_that_change_one_stored_file_at_once_lose_nothing(home):
    def add(_):
        while True:
            with contextlib.suppress(Problem):  # a busy machine may outlast its patience
                return Store(home / "count.json", Count).update(lambda kept: Count(count=kept.count + 1))

    with ThreadPoolExecutor(3) as copies:
        list(copies.map(add, range(30)))
    assert Store(home / "count.json", Count).read().count == 30


@on_unix
@pytest.mark.parametrize(("ending", "code"), [("SIGINT", 130), ("SIGTERM", 143), ("SIGHUP", 129), ("closed pipe", 141)])
def test_a_signal_or_a_closed_pipe_leaves_the_game_saved_and_no_traceback(ending, code):
    with started(*CONTEST) as copy:
        copy.stdin.write("tackle\n")
        copy.stdin.flush()
        while json.loads(copy.stdout.readline())["type"] != "heard":
            pass
        assert copy.stdout.readline()
        if ending == "closed pipe":
            copy.stdout.close()
            with contextlib.suppress(BrokenPipeError), copy.stdin:  # it may have met the closed pipe already
                copy.stdin.write("help\n")
        else:
            copy.send_signal(getattr(signal, ending))
        assert (copy.wait(60), copy.stderr.read().strip()) == (code, "")
    assert saves.reopen().run.moves[-1].command.power == "Tackle"


@on_unix
def test_a_hung_worker_cannot_keep_it_from_exiting():
    program = """
import signal, threading, time
from tablevoice.cli.stopping import StopSignals
StopSignals()
threading.Thread(target=time.sleep, args=[600]).start()
signal.raise_signal(signal.SIGTERM)
"""
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=60).returncode == 143


def contents(home):
    return {path: path.read_bytes() for path in home.rglob("*.json*")}


@pytest.mark.skipif(sys.platform != "linux", reason="needs util-linux")
@pytest.mark.parametrize("fault", ["full", "read-only"])
def test_where_nothing_can_be_written_it_says_so_plays_on_and_damages_nothing(home, fault):
    need("setpriv")
    program = [sys.executable, "-B", "-m", "tablevoice"]
    subprocess.run([*program, *CONTEST], input="tackle\nbubble\nslower\n", text=True, capture_output=True, check=True)
    before = contents(home)
    if fault == "full":  # the kernel takes a few bytes of a write and refuses the rest, as a full disk does
        limits = ["prlimit", "--fsize=60"]
    else:  # root heeds permissions too, once it has given up the right not to
        limits = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-all"] if os.geteuid() == 0 else []
        subprocess.run(["chmod", "-R", "a-w", home], check=True)
    words = "faster\n" + ASH_WINS.split("\n", 2)[2]
    done = subprocess.run(
        [*limits, *program, "resume", "--type", "--json"], input=words, text=True, capture_output=True
    )
    subprocess.run(["chmod", "-R", "u+w", home], check=True)
    kinds = [json.loads(line)["type"] for line in done.stdout.splitlines()]
    assert (done.returncode, kinds.count("game_not_saved"), kinds.count("result")) == (0, 1, 1), done.stderr
    assert done.stderr.count("cannot be saved") == 1
    assert len(before) >= 2 and contents(home) == before


@on_unix
def test_moves_made_while_the_disk_was_full_are_saved_once_there_is_room():
    import resource

    opened = play_on(saves.begin("jumanji", setup_of("jumanji", "Maya,Leo"), 1), 2)
    before, usual = opened.journal.path.read_bytes(), resource.getrlimit(resource.RLIMIT_FSIZE)
    opened.journal.failing = True  # or the warning would meet the same limit, in the test's own log
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(before) + 5, usual[1]))
    try:
        play_on(opened, 2)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert (opened.journal.saved, opened.journal.path.read_bytes()) == (False, before)
    play_on(opened, 1).journal.lock.release()
    assert saves.reopen().run.moves == opened.run.moves
