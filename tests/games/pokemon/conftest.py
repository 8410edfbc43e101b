import textwrap

import pytest

from tests.sitting import Sitting


@pytest.fixture
def written(tmp_path):
    def write(scenes, top=""):
        path = tmp_path / "story.yaml"
        path.write_text(f"title: A test\nscenes:\n{scenes}\n{textwrap.dedent(top)}", "utf-8")
        return path

    return write


@pytest.fixture
def story(written):
    def begin(players, scenes, top="", **how):
        return Sitting("pokemon", players, episode=str(written(scenes, top)), **how)

    return begin


@pytest.fixture
def scene(story):
    """One scene of these steps, which then ends."""

    def begin(players, *steps, top="", **how):
        lines = (textwrap.indent(textwrap.dedent(step).strip(), " " * 6).lstrip() for step in (*steps, "end: Done."))
        return story(players, "  start:\n" + "".join(f"    - {line}\n" for line in lines), top, **how)

    return begin
