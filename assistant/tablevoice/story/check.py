"""Finds an episode's faults before a player does."""

from collections.abc import Collection, Iterator, Sequence

from tablevoice.language.words import letters
from tablevoice.reading.document import Document, Place, did_you_mean
from tablevoice.rules.engine.records import as_key
from tablevoice.rules.pokemon.cards import PowerCard
from tablevoice.story.episode import PLACEHOLDER, Episode, Step, StoryContest, find_card

Faults = Iterator[tuple[Place, str]]


def load_episode(document: Document, cards: Sequence[PowerCard], sounds: Collection[str]) -> Episode:
    episode = document.as_record(Episode)
    document.refuse(
        (("scenes", scene, index, *place), cause)
        for scene, steps in episode.scenes.items()
        for index, step in enumerate(steps)
        for place, cause in _step_faults(step, episode, cards, sounds)
    )
    document.refuse(_path_faults(episode))
    return episode


def _card_faults(place: Place, name: str, cards: Sequence[PowerCard]) -> Faults:
    if not find_card(cards, name):
        yield place, f"there is no card {name!r}: {did_you_mean(name, (card.name for card in cards))}"


def _step_faults(step: Step, episode: Episode, cards: Sequence[PowerCard], sounds: Collection[str]) -> Faults:
    for name in step.exits():
        if not episode.scene(name):
            yield _exit_place(step, name), f"there is no scene {name!r}: {did_you_mean(name, episode.scenes)}"
    if step.sound and as_key(step.sound) not in sounds:
        yield (), f"there is no sound {step.sound!r}: {did_you_mean(step.sound, sorted(sounds))}"
    for index, name in enumerate(step.starters):
        yield from _card_faults(("starters", index), name, cards)
    known = ("trainers", "trainer", "pokemon") if step.each else ("trainers",)
    for key, text in step.texts():
        for name in PLACEHOLDER.findall(text):
            if as_key(name) not in known:
                yield (
                    (key,),
                    f"{{{name}}} has no value here: use {{trainers}}, or with `each: yes` {{trainer}} or {{pokemon}}",
                )
    said: dict[str, int] = {}
    for index, option in enumerate(step.options):
        for words in option.words:
            if not letters(words) or said.setdefault(letters(words), index) != index:
                yield ("options", index), f"{words!r} does not tell this option from the others"
    if step.contest:
        yield from _contest_faults(step.contest, cards)


def _exit_place(step: Step, name: str) -> Place:
    for key in ("win", "lose", "draw"):
        if getattr(step.contest, key, None) == name:
            return "contest", key
    return next((("options", index, "go") for index, option in enumerate(step.options) if option.go == name), ())


def _contest_faults(contest: StoryContest, cards: Sequence[PowerCard]) -> Faults:
    if not contest.lose and any(foe.pokemon for foe in contest.foes):
        yield (), "the Trainers can lose this contest: add `lose: SCENE`"
    for index, foe in enumerate(contest.foes):
        yield from _card_faults(("contest", "foes", index), foe.pokemon, cards) if foe.pokemon else ()
        card = find_card(cards, foe.pokemon or "")
        own = [power.name for power in card.powers] if card else []
        for power in foe.powers:
            if own and as_key(power) not in map(as_key, own):
                yield (
                    ("contest", "foes", index, "powers"),
                    f"{foe.pokemon} has no {power!r}: {did_you_mean(power, own)}",
                )


def _path_faults(episode: Episode) -> Faults:
    leads_to = {
        scene: {episode.scene(name) for step in steps for name in step.exits()}
        for scene, steps in episode.scenes.items()
    }

    def reach(scene: str) -> set[str]:
        found, waiting = {scene}, [scene]
        while waiting:
            fresh = {each for each in leads_to[waiting.pop()] if each} - found
            found |= fresh
            waiting += fresh
        return found

    reached = reach(next(iter(episode.scenes)))
    # A dead end is reported once, not again for every scene that leads to it.
    last = {
        scene for scene, steps in episode.scenes.items() if not steps or steps[-1].end or not steps[-1].leaves_scene
    }
    for scene, steps in episode.scenes.items():
        leaving = next((index for index, step in enumerate(steps) if step.leaves_scene), None)
        if leaving is None:
            yield (
                ("scenes", scene, len(steps) - 1),
                f"{scene!r} is a dead end: finish it with `go: SCENE` or `end: WORDS`",
            )
        elif leaving < len(steps) - 1:
            yield (
                ("scenes", scene, leaving + 1),
                "this step is never reached: the one before it leaves the scene",
            )
        if scene not in reached:
            yield ("scenes", scene), f"no step leads to {scene!r}: add `go: {scene}` somewhere, or remove it"
        elif not reach(scene) & last:
            yield ("scenes", scene), f"from {scene!r} the story goes round for ever: lead it to an `end`"
