"""Loads the lessons, and fits them to the options in use."""

from collections.abc import Iterator

from tablevoice.app.catalogue import GAMES
from tablevoice.app.errands.lessons import FACT, Facts, LessonFile, rule_questions
from tablevoice.files import library
from tablevoice.files.document import Document, Place, did_you_mean
from tablevoice.rules.engine.records import Setup
from tablevoice.rules.engine.steps import Offer


def _written(value: object) -> str:
    if isinstance(value, str):
        return value.casefold()
    if type(value) in (int, float):
        return f"{value:g}"
    return "yes" if value else "no"


def facts(game: str, setup: Setup | None) -> Facts:
    """With no set-up, those of the usual game."""
    usual = {name: not each.is_required() and each.get_default(call_default_factory=True)
             for name, each in GAMES[game].setup.model_fields.items()}  # fmt: skip
    values = usual | dict(setup or ()) | {"game": game, "players": len(setup.players) if setup else 0}
    return {name: _written(value) for name, value in values.items()}


def _faults(written: LessonFile) -> Iterator[tuple[Place, str]]:
    if unknown := [game for game in written.game if game not in GAMES]:
        yield ("game",), f"there is no game {unknown[0]!r}: {did_you_mean(unknown[0], GAMES)}"
        return
    known = sorted(set.intersection(*(set(facts(game, None)) for game in written.game)))
    for key, passages in (("lesson", written.lesson), ("rules", written.rules)):
        for index, passage in enumerate(passages):
            for name in (*passage.when, *passage.unless, *FACT.findall(passage.say)):
                if name not in known:
                    yield (key, index), f"unknown option {name!r}: {did_you_mean(name, known)}"
    for index, rule in enumerate(written.rules):
        if not rule.about and not rule.ask:
            yield ("rules", index), "a rule needs `about` or `ask`, or nobody can ask for it"


def load_lesson(document: Document) -> LessonFile:
    written = document.as_record(LessonFile)
    document.refuse(_faults(written))
    return written


class Lessons:
    def __init__(self) -> None:
        # The user's come first: their lesson replaces ours, and their rules are tried before ours.
        self._files = library.load_each("stories/lessons", load_lesson)[::-1]

    def steps(self, game: str, setup: Setup | None = None) -> tuple[str, ...]:
        known = facts(game, setup)
        lesson = next((each.lesson for each in self._files if game in each.game and each.lesson), ())
        return tuple(step.filled(known) for step in lesson if step.fits(known)) or GAMES[game].lesson

    def questions(self, game: str | None, setup: Setup | None = None) -> tuple[Offer, ...]:
        """Before a game is chosen, "how do I win?" could mean any of them, so only things can be asked about."""
        known = {each: facts(each, setup) for each in ([game] if game else GAMES)}
        about, whole = rule_questions(
            (rule, known[name]) for name in known for each in self._files if name in each.game for rule in each.rules
        )
        return (about, whole) if game else (about,)
