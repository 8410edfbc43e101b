"""All that an episode needs to begin: its words, the cards, and what earlier evenings left."""

from pydantic import Field

from tablevoice.games.pokemon.contest.game import ContestSetup
from tablevoice.games.pokemon.story.answers import AnswerWords
from tablevoice.games.pokemon.story.episode import Episode
from tablevoice.rules.engine.records import Name, Record

FIRST_WITH_CHECKLISTS = 2  # the episode in which the rulebook hands them out


class Past(Record):
    """What one Trainer brings, besides a team."""

    stored_as: str | None = None  # their name in the campaign, which a rename during the game leaves alone
    fainted: tuple[Name, ...] = ()
    answers: dict[str, str] = Field(default_factory=dict)
    has_checklist: bool = False
    missed_last_time: bool = False


class StorySetup(ContestSetup):
    episode: Episode
    answer_words: AnswerWords = Field(default_factory=lambda: AnswerWords())
    parent_reads: bool = False
    group: Name | None = None  # whose campaign it is part of
    last_chooser: str | None = None
    recap: str | None = None
    facts: dict[str, str] = Field(default_factory=dict)
    pasts: dict[str, Past] = Field(default_factory=dict)

    def past_of(self, trainer: str) -> Past:
        return self.pasts.get(trainer) or Past()

    @property
    def with_checklists(self) -> bool:
        return (self.episode.number or 0) >= FIRST_WITH_CHECKLISTS
