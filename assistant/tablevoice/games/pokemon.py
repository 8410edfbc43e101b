"""How an episode of Pokémon Jr., or a contest on its own, is set up."""

import logging
from pathlib import Path
from typing import Any

from tablevoice import library
from tablevoice.games.entry import Entry, FileKind, Options
from tablevoice.problems import FileProblem, Problem
from tablevoice.reading.document import did_you_mean, read_document
from tablevoice.rules.pokemon.cards import CardBox, PowerCard
from tablevoice.rules.pokemon.game import ContestSetup, FreeContest
from tablevoice.story.check import load_episode
from tablevoice.story.episode import Episode, find_card
from tablevoice.story.telling import StorySetup, Telling

log = logging.getLogger(__name__)


def episode(wanted: str, cards: tuple[PowerCard, ...]) -> Episode:
    """By number or by file. The user's episode of a number replaces ours, and a broken one stops no other."""
    if not (wanted.isdecimal() and len(wanted) < 10):
        return load_episode(read_document(Path(wanted)), cards, library.sounds())
    numbered = {}
    for path in library.files_in("stories/pokemon/episodes", library.YAML):
        try:
            loaded = load_episode(read_document(path), cards, library.sounds())
        except FileProblem as problem:
            log.warning("%s (this episode is left out)", problem)
        else:
            numbered[loaded.number] = loaded
    if int(wanted) not in numbered:
        known = ", ".join(str(number) for number in sorted(filter(None, numbered)))
        raise Problem(f"There is no episode {wanted}. Give --episode a file{f', or one of: {known}' if known else ''}.")
    return numbered[int(wanted)]


def _contest(options: Options) -> dict[str, Any]:
    cards = library.power_cards()

    def card(name: str) -> PowerCard:
        if found := find_card(cards, name):
            return found
        raise Problem(f"There is no Pokémon {name!r}: {did_you_mean(name, (each.name for each in cards))}")

    return {
        "cards": cards,
        "teams": {player: tuple(map(card, team)) for player, team in options.teams.items()},
    }


def _pokemon(options: Options) -> dict[str, Any]:
    contest = _contest(options)
    return contest | {"episode": episode(options.flags.get("episode", "1"), contest["cards"])}


_FILES = (
    FileKind("episode", ("scenes", "title"), lambda each: load_episode(each, library.power_cards(), library.sounds())),
    FileKind("box of cards", ("cards",), lambda each: each.as_record(CardBox)),
)
POKEMON = Entry(Telling, StorySetup, range(1, 7), ("episode", "teams"), _pokemon, files=_FILES)
CONTEST = Entry(FreeContest, ContestSetup, range(1, 7), ("teams",), _contest)
