"""The story book: sixteen episodes, held to their figures by seeded, simulated children."""

import re
from collections import Counter, defaultdict
from functools import cache
from itertools import combinations

import pytest

from tablevoice.games.pokemon.card_box import power_cards
from tablevoice.games.pokemon.report import Simulator
from tablevoice.games.pokemon.story.decisions import decisions
from tablevoice.games.pokemon.story.simulation import Figures
from tablevoice.rules.engine.records import SOUND

NUMBERS = range(1, 17)
PARTIES = 1, 3, 6
GAMES = 100  # for each party, which measures a win rate to within about 4 points
TIMED_GAMES = 10  # putting a game into words is the slow part
PARAGRAPH_WORDS = 6  # anything shorter is a catchphrase, and is meant to come back

pytestmark = pytest.mark.xdist_group("book")  # its tests share their simulated games
every_episode = pytest.mark.parametrize("number", NUMBERS)


@cache
def simulator(number):
    return Simulator(str(number))


@cache
def games(number, trainers):
    return [simulator(number).one(trainers, f"0.{game}", timed=game < TIMED_GAMES) for game in range(GAMES)]


def figures(number, trainers):
    return Figures.of(trainers, games(number, trainers))


def steps(*numbers):
    return [step for number in numbers or NUMBERS for step in simulator(number).episode.steps.values()]


def contests():
    return [step.contest for step in steps() if step.contest]


@every_episode
def test_an_episode_plays_to_an_end_both_winning_and_losing(number):
    for trainers in PARTIES:
        assert all(game.finished for game in games(number, trainers)), trainers
        assert {game.won for game in games(number, trainers)} == {True, False}, trainers


@every_episode
def test_every_scene_is_reached(number):
    reached = {scene for trainers in PARTIES for scene in figures(number, trainers).scenes}
    assert reached == set(simulator(number).episode.scenes)


@every_episode
def test_an_episode_takes_10_to_15_minutes_with_three_and_never_over_25(number):
    assert 10 <= figures(number, 3).minutes <= 15
    assert max(figures(number, trainers).longest_minutes for trainers in PARTIES) <= 25


@every_episode
def test_the_children_get_a_turn_every_40_seconds(number):
    for found in (figures(number, trainers) for trainers in PARTIES):
        assert 0 < found.longest_wait <= 40, found.longest_wait_in


@every_episode
def test_children_win_at_least_70_times_in_100(number):
    """A good idea can avoid a contest, so there is no upper limit but that some games are lost."""
    for trainers in PARTIES:
        assert 0.70 <= figures(number, trainers).won < 1, trainers


@every_episode
def test_an_episode_has_three_questions_whose_ideas_change_the_path(number):
    episode = simulator(number).episode
    assert sum(changes and bool(episode.steps[place].ideas) for place, changes in decisions(episode).items()) >= 3


@every_episode
def test_an_idea_decides_between_two_endings_of_games_that_are_won(number):
    endings = defaultdict(set)
    for game in (game for trainers in PARTIES for game in games(number, trainers) if game.won):
        for idea in game.ideas:
            endings[idea].add(game.ending)
    rivals = (pair for step in steps(number) for pair in combinations((x.words[0] for x in step.ideas), 2))
    assert any(endings[one] and endings[other] and not endings[one] & endings[other] for one, other in rivals)


@every_episode
def test_an_episode_has_a_choice_questions_something_to_do_and_counting(number):
    assert {"ideas", "ask", "do", "count"} <= {step.kind for step in steps(number)}
    assert simulator(number).episode.recap.startswith("Last time")


def test_no_two_episodes_share_a_paragraph():
    told_in = defaultdict(set)
    for number in NUMBERS:
        for text in (text for step in steps(number) for _, text in step.texts()):
            words = tuple(re.findall(r"\w+", SOUND.sub("", text).lower()))
            if len(words) >= PARAGRAPH_WORDS:
                told_in[words].add(number)
    assert {" ".join(words): numbers for words, numbers in told_in.items() if len(numbers) > 1} == {}


def test_what_an_episode_remembers_was_kept_by_an_earlier_one():
    kept, used = set(), set()
    for episode in (simulator(number).episode for number in NUMBERS):
        assert set(episode.earlier) <= kept, episode.title
        kept |= set(episode.keep)
        used |= set(episode.earlier)
    assert used == kept


def test_the_book_uses_every_kind_of_scene():
    assert {"choose", "starters", "search", "roll_off", "hazard", "center"} <= {step.kind for step in steps()}
    kinds = {
        "a practice duel": lambda contest: contest.style == "duel",
        "a wild Pokémon": lambda contest: contest.catch,
        "a foe that flees": lambda contest: contest.size == "big" and contest.foes[0].flees,
        "an obstacle": lambda contest: contest.size == "big" and contest.foes[0].obstacle,
        "one Trainer at a time": lambda contest: contest.style == "one at a time",
        "a team of villains": lambda contest: contest.owner == "Lady Pinch" and len(contest.foes) > 1,
        "a rival": lambda contest: contest.owner == "Monty",
        "a gym": lambda contest: contest.owner in ("Mister Tiptoe", "Skipper Pearl"),
    }
    assert [kind for kind, fits in kinds.items() if not any(map(fits, contests()))] == []
    counts = Counter(sum(bool(step.contest) for step in steps(number)) for number in NUMBERS)
    assert counts[0] >= 3 and counts[2] >= 2 and any(contest.edge for contest in contests())


def test_every_pokemon_can_be_caught_or_befriended_after_the_first_episode():
    later = steps(*NUMBERS[1:])
    offered = {name for step in later for name in step.give}
    offered |= {foe.pokemon for step in later if step.contest and step.contest.catch for foe in step.contest.foes}
    assert offered == {card.name for card in power_cards()}
