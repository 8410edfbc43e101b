"""How an episode of Pokémon Jr., or a contest on its own, is set up."""

import logging
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from tablevoice.app.entry import Entry, FileKind, Options
from tablevoice.files import library
from tablevoice.files.document import did_you_mean
from tablevoice.games.pokemon import campaign
from tablevoice.games.pokemon.card_box import check_cards, power_cards
from tablevoice.games.pokemon.contest.cards import PowerCard, find_card
from tablevoice.games.pokemon.contest.game import MOST_TRAINERS, REVISION, ContestSetup, FreeContest
from tablevoice.games.pokemon.contest.questions import AskTeam, Team, teams_told
from tablevoice.games.pokemon.story import setup_questions
from tablevoice.games.pokemon.story.answers import AnswerWords
from tablevoice.games.pokemon.story.episode import Episode
from tablevoice.games.pokemon.story.game import StoryGame
from tablevoice.games.pokemon.story.setup import FIRST_WITH_CHECKLISTS, Past, StorySetup
from tablevoice.games.pokemon.story_book import StoryBook, check_episode
from tablevoice.language.normalise import letters, spelling_in
from tablevoice.problems import Problem
from tablevoice.rules.engine.answers import agrees
from tablevoice.rules.engine.steps import Offer, Play, offer

log = logging.getLogger(__name__)

_LONGEST_GROUP_NAME = 40

Teams = dict[str, tuple[PowerCard, ...]]


def answer_words() -> AnswerWords:
    return library.load_one("stories/pokemon/answers.yaml", lambda document: document.as_record(AnswerWords))


def group_named(written: str | None) -> str | None:
    name = written and " ".join(written.split())
    if name is not None and not (letters(name) and len(name) <= _LONGEST_GROUP_NAME and name.isprintable()):
        raise Problem(f"--group needs a name of 1 to {_LONGEST_GROUP_NAME} letters, such as Cousins.")
    return name


def _contest(options: Options) -> dict[str, Any]:
    cards = power_cards()

    def card(name: str) -> PowerCard:
        if found := find_card(cards, name):
            return found
        raise Problem(f"There is no Pokémon {name!r}: {did_you_mean(name, (each.name for each in cards))}")

    teams = {player: tuple(map(card, team)) for player, team in options.teams.items()}
    return {"cards": cards, "teams": teams, "sums": bool(options.flags.get("sums")), "revision": REVISION}


def _team(trainer: str, checklist: campaign.Checklist, cards: tuple[PowerCard, ...]) -> tuple[PowerCard, ...]:
    found = {name: find_card(cards, name) for name in checklist.pokemon}
    if missing := [name for name, card in found.items() if not card]:
        log.warning("The box of cards has no %s, so %s plays without.", " or ".join(missing), trainer)
    return tuple(filter(None, found.values()))


def _afresh(episode: Episode) -> bool:
    return (episode.number or FIRST_WITH_CHECKLISTS) < FIRST_WITH_CHECKLISTS


def _from_checklists(
    so_far: campaign.Campaign, trainers: Iterable[str], cards: tuple[PowerCard, ...], given: Teams | None = None
) -> tuple[Teams, dict[str, Past]]:
    teams, pasts = {}, {}
    for trainer in trainers:
        if name := so_far.name_of(trainer):
            checklist = so_far.checklists[name]
            teams[trainer] = (given or {}).get(trainer) or _team(trainer, checklist, cards)
            pasts[trainer] = Past(
                stored_as=name,
                fainted=checklist.fainted,
                answers=checklist.answers,
                has_checklist=checklist.handed_out,
                missed_last_time=name not in so_far.last_players,
            )
    return teams, pasts


def _pokemon(options: Options) -> dict[str, Any]:
    fields, group = _contest(options), group_named(options.flags.get("group"))
    book, so_far = StoryBook(fields["cards"]), campaign.stored().of(group)
    wanted = book.find(str(options.flags.get("episode") or book.next_after(so_far.played)))
    afresh = _afresh(wanted)
    teams, pasts = ({}, {}) if afresh else _from_checklists(so_far, options.teams, fields["cards"], fields["teams"])
    fields["teams"] |= teams
    return fields | {
        "episode": wanted,
        "answer_words": answer_words(),
        "parent_reads": bool(options.flags.get("parent_reads")),
        "group": group,
        "last_chooser": spelling_in(options.teams, so_far.last_chooser or ""),
        "recap": None if afresh else so_far.recap,
        "facts": so_far.facts,
        "pasts": pasts,
    }


def _welcome(setup: StorySetup, trainer: str) -> StorySetup:
    """A Trainer who joins late brings their checklist too."""
    so_far = campaign.stored().of(setup.group)
    teams, pasts = _from_checklists(so_far, (trainer,), setup.cards) if not _afresh(setup.episode) else ({}, {})
    return setup.model_copy(update={"teams": setup.teams | teams, "pasts": setup.pasts | pasts})


def _shelf(so_far: campaign.Campaign) -> setup_questions.Shelf:
    book = StoryBook(power_cards())
    stories, number = book.shelf(), book.next_after(so_far.played)
    last = next((each for each in stories if each.title == so_far.last_title), None)
    return setup_questions.Shelf(stories, next(each for each in stories if each.number == number), last)


def _about_teams(so_far: campaign.Campaign, players: Iterable[str]) -> tuple[Offer, ...]:
    def team_of(player: str) -> Team:
        checklist = so_far.checklists.get(so_far.name_of(player) or "", campaign.Checklist())
        return Team(player, tuple(map(campaign.name_in, checklist.pokemon)), ())

    teams = list(map(team_of, players or so_far.last_players))
    asking = offer(AskTeam, player=(each.trainer for each in teams)) if teams else offer(AskTeam)
    return (asking.answered(lambda asked: teams_told(asked, teams)).spoken_only(),)


def _requests(options: Options) -> tuple[Offer, ...]:
    so_far = campaign.stored().of(options.flags.get("group"))
    return *_shelf(so_far).requests(), *_about_teams(so_far, options.teams)


def _ask(options: Options) -> Play[Options]:
    flags, stored = dict(options.flags), campaign.stored()
    groups = stored.groups
    theirs = [name for name, each in groups.items() if any(map(each.name_of, options.teams))]
    # A group is asked about only when there is a doubt: these children belong to another.
    usual = letters(flags.get("group") or campaign.HOME_GROUP)
    if theirs and usual not in map(letters, theirs) and ("group" not in flags or usual in map(letters, groups)):
        flags["group"] = (yield from setup_questions.group_among(theirs)) or flags.get("group") or campaign.HOME_GROUP
    if "episode" not in flags or options.request not in (None, setup_questions.SameStory()):
        so_far = stored.of(flags.get("group"))
        story = yield from _shelf(so_far).choose(options.request, _about_teams(so_far, options.teams))
        flags["episode"] = story.flag
    if "sums" not in flags:
        flags["sums"] = yield from agrees(setup_questions.SumsOffered())
    return replace(options, flags=flags, request=None)


_FILES = (
    FileKind("episode", ("scenes", "title", "cast", "number", "recap"), check_episode),
    FileKind("box of cards", ("cards",), check_cards),
    FileKind("list of answer words", ("rude", "not_things"), lambda each: each.as_record(AnswerWords)),
)
_SEATS = range(1, MOST_TRAINERS + 1)
_STORY = Entry(
    StoryGame,
    StorySetup,
    _SEATS,
    ("episode", "group", "parent_reads", "sums", "teams"),
    _pokemon,
    ask=_ask,
    requests=_requests,
    asked_each_time=("episode", "parent_reads"),
    moves_on=("episode",),
    rename=campaign.rename,
    knows=campaign.knows,
    keep=campaign.keep,
    files=_FILES,
    welcome=_welcome,
)
ENTRIES = {"pokemon": _STORY, "contest": Entry(FreeContest, ContestSetup, _SEATS, ("sums", "teams"), _contest)}
