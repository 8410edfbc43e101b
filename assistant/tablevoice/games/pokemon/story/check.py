"""Finds an episode's faults before a player does."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, product

from tablevoice.files.document import Document, Place, did_you_mean
from tablevoice.games.pokemon.contest.cards import PowerCard, find_card
from tablevoice.games.pokemon.story.episode import Episode
from tablevoice.games.pokemon.story.memory import OWN_FACTS, OWN_WORDS, Condition, ability_fact
from tablevoice.games.pokemon.story.paths import Faults, Paths, spelled
from tablevoice.games.pokemon.story.question_steps import ways_to_say
from tablevoice.games.pokemon.story.step import RESERVED, STEP_KEYS, Step, StoryContest
from tablevoice.language.normalise import letters, plain
from tablevoice.rules.engine.records import PLACEHOLDER, SOUND, as_key


@dataclass(frozen=True)
class Assets:
    """All that an episode can call on. It names no file, so it can read none."""

    cards: Sequence[PowerCard]
    sounds: Collection[str]
    voices: Collection[str]
    voice_hints: Mapping[str, str]
    pronounce: Callable[[str], str] | None = None  # without it, choices are compared by their spelling
    replaced: Callable[[], Sequence[PowerCard]] = tuple  # our cards, whose powers an episode may name in any case


def load_episode(document: Document, assets: Assets) -> Episode:
    episode = document.as_record(Episode)
    document.refuse(_Names(episode, assets).faults())
    document.refuse(Paths(episode).faults())
    return episode


def _one_sound_apart(one: str, other: str) -> bool:
    shorter, longer = sorted((one, other), key=len)
    first = next(
        (index for index, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1]), len(shorter)
    )
    return longer[first + 1 :] in (shorter[first:], shorter[first + 1 :])


class _Names:
    """Checks that whatever is named exists."""

    def __init__(self, episode: Episode, assets: Assets) -> None:
        self._episode, self._assets = episode, assets
        self._facts = {*episode.facts, *OWN_FACTS}
        self._owning = {f"has_{as_key(card.name)}" for card in assets.cards}

    @cached_property
    def _abilities(self) -> set[str]:
        return {ability_fact(each) for card in self._assets.cards for each in card.can}

    def faults(self) -> Faults:
        episode = self._episode
        for name, voice in episode.cast.items():
            if voice not in self._assets.voices:
                hint = did_you_mean(voice, self._assets.voices, self._assets.voice_hints)
                yield ("cast", name), f"there is no voice {voice!r}: {hint}"
            if as_key(name) in RESERVED.intersection(STEP_KEYS):
                yield ("cast", name), f"{name!r} is a kind of step: give the character another name"
        yield from self._text(("recap",), episode.recap or "")
        for place, step in episode.steps.items():
            yield from (((*place, *where), cause) for where, cause in self._step(step))
            around = (episode.steps.get(place[:length]) for length in range(3, len(place)))
            if step.each and any(outer and outer.each for outer in around):
                yield place, "this is already done for each Trainer: remove `each`"

    def _step(self, step: Step) -> Faults:
        episode = self._episode
        if step.go and not episode.scene(step.go):
            hint = "for words to say, start a list of steps with a dash" if step.go[-1] in ".!?" else None
            yield (), f"there is no scene {step.go!r}: {hint or did_you_mean(step.go, episode.scenes)}"
        if step.by and not episode.voice_of(step.by):
            hint = did_you_mean(step.by, [*episode.cast, *STEP_KEYS])
            hint = hint if hint.endswith("?") else "add them to `cast`, or put text with a colon in quotes"
            yield (), f"unknown key or character {step.by[:40]!r}: {hint}"
        for place, text in (*step.texts(), (("sound",), f"<{step.sound}>" if step.sound else "")):
            yield from self._text(place, text) if place != ("note",) else ()
        for key in ("starters", "give"):
            for index, name in enumerate(getattr(step, key)):
                yield from self._card((key, index), name)
        for name in step.remember:
            if as_key(name) in (*OWN_WORDS, *OWN_FACTS) or not Condition.of(name).wanted:
                yield ("remember",), f"{name!r} already means something: choose another name"
        for place, written in (*step.conditions(), *((("forget",), name) for name in step.forget)):
            fact = Condition.of(written).fact
            if fact.startswith("can_") and fact not in self._facts | self._abilities:
                yield place, f"no card {written!r}, and nothing remembers that: {spelled(written, self._abilities)}"
            elif fact not in self._facts | self._owning | self._abilities:
                known = self._facts | (self._owning if fact.startswith("has_") else set())
                yield place, f"nothing remembers {written!r}, and it is not under `earlier`: {spelled(written, known)}"
        yield from self._options(step)
        if step.contest:
            yield from self._contest(step.contest)

    def _text(self, place: Place, text: str) -> Faults:
        for sound in SOUND.findall(text):
            if as_key(sound) not in self._assets.sounds:
                yield place, f"there is no sound {sound!r}: {did_you_mean(sound, sorted(self._assets.sounds))}"
        if re.search("[{}]", PLACEHOLDER.sub("", SOUND.sub("<>", text))):
            yield place, "a curly bracket here has no partner"

    def _card(self, place: Place, name: str) -> Faults:
        if not find_card(self._assets.cards, name):
            yield place, f"there is no card {name!r}: {did_you_mean(name, (card.name for card in self._assets.cards))}"

    def _options(self, step: Step) -> Faults:
        for index, option in enumerate(step.options):
            if bad := next((each for each in option.words if not letters(each) or re.search("[{}<>]", each)), None):
                yield ("options", index), f"{bad!r} cannot be listened for: an option is plain words"
        for place, idea in step.answers() if step.ideas else ():
            if bad := next((each for each in idea.words if not letters(each) or SOUND.search(each)), None):
                yield place, f"{bad!r} cannot be listened for: an idea is plain words"
        for (_, one), (place, other) in combinations(step.answers(), 2):
            pairs = product(ways_to_say(one.words), ways_to_say(other.words))
            if alike := next((pair for pair in pairs if self._sound_alike(*pair)), None):
                yield place, f"{alike[1]!r} sounds like {alike[0]!r}, of another option: use other words"

    def _sound_alike(self, one: str, other: str) -> bool:
        if letters(one) == letters(other) or not (pronounce := self._assets.pronounce):
            return letters(one) == letters(other)
        return _one_sound_apart(*(re.sub(r"[\sˈˌː]", "", pronounce(plain(each))) for each in (one, other)))

    def _contest(self, contest: StoryContest) -> Faults:
        if contest.can_be_lost and not contest.lose:
            yield (), "the Trainers can lose this contest: add `lose: SCENE`"
        for index, foe in enumerate(contest.foes):
            yield from self._card(("contest", "foes", index), foe.pokemon) if foe.pokemon else ()
            card = find_card(self._assets.cards, foe.pokemon or "")
            own = [power.name for power in card.powers] if card else []
            for power in foe.powers:
                if own and as_key(power) not in map(as_key, own) and not self._was_on_card(foe.pokemon or "", power):
                    cause = f"{foe.pokemon} has no {power!r}: {did_you_mean(power, own)}"
                    yield ("contest", "foes", index, "powers"), cause

    def _was_on_card(self, pokemon: str, power: str) -> bool:
        card = find_card(self._assets.replaced(), pokemon)
        return bool(card and as_key(power) in (as_key(each.name) for each in card.powers))
