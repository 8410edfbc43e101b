"""Whatever is in a file, or is said, it is used or refused with a message. Nothing else may come of it."""

import contextlib
import copy
from functools import cache

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tablevoice.app import catalogue
from tablevoice.cli.checking import check_document, check_file
from tablevoice.files import library
from tablevoice.files.document import Document, read_document
from tablevoice.games.pokemon import story_book
from tablevoice.problems import FileProblem
from tests.files.hostile import HOSTILE
from tests.files.test_reading import SAMPLES
from tests.sitting import Sitting

WITH_FIXTURES = [HealthCheck.function_scoped_fixture]
WORDS = (
    "",
    "0",
    "-1",
    "1e9",
    "9" * 5000,
    "²",
    "nan",
    "yes",
    "4-1",
    "{",
    "{x}",
    "{0}",
    "<>",
    "(",
    "[]",
    "!",
    "李",
    "\0",
)
SCALARS = st.sampled_from(WORDS) | st.text(max_size=5)
VALUES = SCALARS | st.lists(SCALARS, max_size=2) | st.dictionaries(SCALARS, SCALARS, max_size=1)
sample = cache(read_document)


@pytest.fixture(autouse=True)
def our_files_read_once(monkeypatch):
    monkeypatch.setattr(library, "sounds", cache(library.sounds))
    for name in ("power_cards", "load_cast", "load_lexicon"):
        monkeypatch.setattr(story_book, name, cache(getattr(story_book, name)))


def _fresh(loaded):
    fresh = copy.copy(loaded)
    for name, value in vars(loaded).items():
        setattr(
            fresh,
            name,
            {key: copy.copy(each) for key, each in value.items()} if type(value) is dict else copy.copy(value),
        )
    return fresh


@pytest.mark.parametrize("name", HOSTILE)
def test_a_hostile_file_is_refused(name, tmp_path):
    (tmp_path / "hostile.yaml").write_text(HOSTILE[name])
    with pytest.raises(FileProblem):
        check_file(tmp_path / "hostile.yaml")


@settings(suppress_health_check=WITH_FIXTURES, max_examples=300)
@given(st.sampled_from(SAMPLES), st.integers(0, 10**6), VALUES, st.booleans())
def test_any_value_in_any_place_loads_or_is_refused(path, where, garbage, as_key):
    document = sample(path)
    places = list(_places(data := copy.deepcopy(document.data)))
    holder, key = places[where % len(places)]
    if as_key and isinstance(holder, dict):
        holder[str(garbage)] = holder.pop(key)
    else:
        holder[key] = garbage
    with contextlib.suppress(FileProblem):
        assert check_document(Document(path, data, document.lines))


def _places(value):
    for key in range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ():
        yield value, key
        yield from _places(value[key])


@settings(suppress_health_check=WITH_FIXTURES, max_examples=100)
@given(st.sampled_from(SAMPLES), st.floats(0, 1), st.integers(0, 30), st.text(" \n\t:-[]{}<>|&*!\"'#,?a1é", max_size=6))
def test_a_damaged_file_loads_or_is_refused(tmp_path, path, where, cut, garbage):
    text = path.read_text("utf-8")
    at = int(where * len(text))
    (tmp_path / "file.yaml").write_text(text[:at] + garbage + text[at + cut :], "utf-8")
    with contextlib.suppress(FileProblem):
        assert check_file(tmp_path / "file.yaml")


@settings(suppress_health_check=WITH_FIXTURES)
@given(st.sampled_from(["file.yaml", "script.txt"]), st.sampled_from([b"", b"+1 ", b"\xff\xfe", b"a: "]), st.binary())
def test_any_bytes_load_or_are_refused(tmp_path, name, opening, garbage):
    (tmp_path / name).write_bytes(opening + garbage)
    with contextlib.suppress(FileProblem):
        assert check_file(tmp_path / name)


@pytest.mark.parametrize("game", catalogue.built_in())
def test_any_words_are_a_command_or_table_talk_and_table_talk_moves_nothing(game):
    table = Sitting(game, "Maya,Leo")
    known = st.sampled_from([*WORDS, "Maya", "five", "I said", "and", "no", "Pikachu", "Ubongo", "blank", "undo"])

    @settings(max_examples=60)
    @given(st.lists(known | st.text(max_size=8), max_size=4).map(" ".join))
    def hear(words):
        before = list(table.run.moves)
        table.blurt(words)
        assert table.understood or table.run.moves == before

    hear()
