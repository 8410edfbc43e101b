"""Which of an episode's decisions change its path, and not only the next few words."""

from tablevoice.files.document import Place
from tablevoice.games.pokemon.story.episode import Episode
from tablevoice.games.pokemon.story.memory import Condition
from tablevoice.rules.engine.records import as_key

_ONLY_WORDS = ("say", "sound", "note", "do", "ask", "if", "remember", "forget")


def decisions(episode: Episode) -> dict[Place, bool]:
    """Each, and whether two of its answers differ in a scene, a throw, a Pokémon, or a fact that is used later."""
    steps = episode.steps
    used = episode.kept | {Condition.of(each).fact for step in steps.values() for _, each in step.conditions()}

    def consequences(branch: Place) -> frozenset[object]:
        inside = [step for place, step in steps.items() if place[: len(branch)] == branch]
        facts = {as_key(name) for step in inside for name in (*step.remember, *step.forget)} & used
        return frozenset({*facts, *((x.kind, x.go, x.give, x.end) for x in inside if x.kind not in _ONLY_WORDS)})

    return {
        place: len({consequences((*place, *way)) for way in step.branches() if way[0] != "other"}) > 1
        for place, step in steps.items()
        if step.kind in ("choose", "ideas")
    }
