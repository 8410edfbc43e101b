"""The faults in a game's file that only show when it is read as a whole."""

from collections.abc import Callable, Collection, Iterator, Mapping

from tablevoice.files import decks, library
from tablevoice.files.document import Place, did_you_mean
from tablevoice.games.kit.rules.game_file import GameFile, Step
from tablevoice.games.kit.rules.memory import CONDITIONS, OF_A_PLAYER, PLACEHOLDERS
from tablevoice.games.kit.rules.tickets import different
from tablevoice.language.normalise import letters
from tablevoice.rules.engine.cards import Card
from tablevoice.rules.engine.records import PLACEHOLDER, SOUND, as_key, numbers_named

Faults = Iterator[tuple[Place, str]]

_MOST_WORDS_IN_CALL = 2
_MOST_NESTED_EACH = 1
_COMES_FROM = {"card": "draw", "answer": "draw", "match": "draw", "number": "roll"}
_OTHER_WORDS = {"trainer": "player", "name": "player", "score": "points", "roll": "number", "question": "card"}
_NO_PLAYER = "is about one player: put it under `turn` or a call's `win`, or add `each: yes`"


def faults(game: GameFile, pictures: Collection[str], deck_of: Callable[[str], tuple[Card, ...] | None]) -> Faults:
    if not letters(game.title):
        yield ("title",), "the title needs a word that can be said"
    if not (game.round or game.turn):
        yield ("title",), "nothing happens in this game: give it a `turn`, a `round`, or both"
    elif not (game.rounds or game.play_to or game.uses("wins") or game.uses("end")):
        yield ("title",), "this game never ends: give it `rounds`, `play to`, or a `wins` or `end` step"
    if game.play_to and not game.uses("score"):
        yield ("play_to",), "nobody can reach this, since no step has a `score`"
    if game.picture and game.picture not in pictures:
        yield ("picture",), _no_picture(game.picture, pictures)
    for name, cards in game.decks.items():
        yield from decks.unknown_sounds(cards, ("decks", name))
        for index, card in enumerate(cards):
            if card.picture and card.picture not in pictures:
                yield ("decks", name, index), _no_picture(card.picture, pictures)
    sounds = library.sounds()
    for place, step in game.steps.items():
        found = (*_in_words(game, step, place, sounds), *_in_step(game, step, place, deck_of))
        yield from (((*place, *key), cause) for key, cause in found)


def _no_picture(name: str, pictures: Collection[str]) -> str:
    return f"there is no picture {name!r}: {did_you_mean(name, sorted(pictures))}"


def _outer_steps(game: GameFile, place: Place) -> list[tuple[Step, str | int | None]]:
    """The step at that place and those that it lies in, each with the key that leads further in."""
    ends = (end for end in range(len(place) + 1) if place[:end] in game.steps)
    return [(game.steps[place[:end]], place[end] if end < len(place) else None) for end in ends]


def _has_player(game: GameFile, place: Place) -> bool:
    return place[0] == "turn" or any(x.each or (x.call and key == "win") for x, key in _outer_steps(game, place))


def _in_words(game: GameFile, step: Step, place: Place, sounds: Mapping[str, object]) -> Faults:
    facts = {as_key(name) for each in game.steps.values() for name in each.remember}
    used: list[tuple[Place, str, Collection[str]]] = [
        (("if",), as_key(each).removeprefix("not_"), (*CONDITIONS, *facts)) for each in step.if_
    ]
    used += [(("forget",), as_key(each), facts) for each in step.forget]
    for key, text in (*step.texts(), (("sound",), f"<{step.sound}>" if step.sound else "")):
        used += [(key, as_key(name), PLACEHOLDERS) for name in PLACEHOLDER.findall(text)]
        for sound in (each for each in SOUND.findall(text) if each.strip() not in sounds):
            yield key, f"there is no sound {sound!r}: {did_you_mean(sound, sorted(sounds))}"
    for key, name, known in used:
        if name not in known:
            hints = {other: word for other, word in _OTHER_WORDS.items() if word in known}
            cure = (
                did_you_mean(name, (each.replace("_", " ") for each in known), hints)
                if known
                else "`remember` it first"
            )
            yield key, f"unknown word {name!r}: {cure}"
        elif name in OF_A_PLAYER and not _has_player(game, place):
            yield key, f"{name!r} {_NO_PLAYER}"
        elif name in _COMES_FROM and not game.uses(_COMES_FROM[name]):
            yield key, f"{name!r} comes from a `{_COMES_FROM[name]}` step, and this game has none"
    for name in (each for each in step.remember if as_key(each) in CONDITIONS or as_key(each).startswith("not_")):
        yield ("remember",), f"{name!r} means something already: remember it under another name"


def _in_step(game: GameFile, step: Step, place: Place, deck_of: Callable[[str], tuple[Card, ...] | None]) -> Faults:
    if step.kind in ("score", "wins", "claim") and not _has_player(game, place):
        yield (step.kind,), f"`{step.kind}` {_NO_PLAYER}"
    if step.each and sum(outer.each for outer, _ in _outer_steps(game, place)) > _MOST_NESTED_EACH:
        yield ("each",), "this lies in another step with `each`: take one of them off"
    if step.claim and not game.uses("deal"):
        yield ("claim",), "a claim is checked against a player's card: add a `deal` step under `start`"
    if step.call and not (letters(step.call) and len(step.call.split()) <= _MOST_WORDS_IN_CALL):
        yield ("call",), "a call is one word or two, such as Snap"
    if len({letters(each.words[0]) for each in step.options} - {""}) < len(step.options):
        yield ("options",), "each option needs words of its own that can be said"
    if name := step.draw or step.deal:
        if not (cards := deck_of(name)):
            known = (*game.decks, *decks.names())
            yield (step.kind,), f"there is no deck {name!r}, under `decks` or as a file: {did_you_mean(name, known)}"
        elif step.deal and len(different(cards)) < step.size**2:
            yield (
                ("deal",),
                f"cards of this size need a deck of {step.size**2} different things: add more, or lower `size`",
            )
    covered = set[int]()
    for written in step.results:
        try:
            totals = set(numbers_named(written, game.totals))
        except ValueError:
            span = f"{game.totals[0]} to {game.totals[-1]}"
            yield ("results", written), f"these dice give {span}: write totals as 4-6, or as 1, 3, 5"
            continue
        if totals & covered:
            yield ("results", written), "two of these `results` share a total"
        covered |= totals
