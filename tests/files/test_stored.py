"""Every kind of file that outlives the program has a version and a sample."""

import json
from pathlib import Path

import pytest

from tablevoice.app import game_night  # noqa: F401 (it imports every kind)
from tablevoice.files.storage import Store, Stored
from tablevoice.problems import FileProblem

SAMPLES = Path(__file__).parents[1] / "stored"
KINDS = [kind for kind in Stored.__subclasses__() if kind.__module__.startswith("tablevoice.")]
each_kind = pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.__name__)


@each_kind
def test_the_sample_of_each_format_so_far_still_opens(kind):
    for version in range(1, kind().version + 1):
        assert Store(SAMPLES / f"format-{version}/{kind.__name__.lower()}.json", kind).read() != kind()


@each_kind
@pytest.mark.parametrize(
    ("written", "message"),
    [(json.dumps({"version": 99, "new": 1}), r"newer Tablevoice saved this \(format 99\)"), ('{"vers', "damaged")],
    ids=["newer", "torn"],
)
def test_a_newer_or_damaged_file_is_refused_by_name_and_left_untouched(kind, written, message, tmp_path):
    (path := tmp_path / "kept.json").write_text(written)
    with pytest.raises(FileProblem, match=f"kept.json: .*{message}"):
        Store(path, kind).update(lambda kept: kept)
    assert path.read_text() == written
