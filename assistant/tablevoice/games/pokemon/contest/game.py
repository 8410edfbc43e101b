"""What every Pokémon game has, and a contest on its own: each Trainer for themselves, or one against a wild Pokémon."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from pydantic import Field

from tablevoice.games.pokemon.contest import events
from tablevoice.games.pokemon.contest.cards import PowerCard
from tablevoice.games.pokemon.contest.contest import Contest
from tablevoice.games.pokemon.contest.contestants import Contestant, Pokemon
from tablevoice.games.pokemon.contest.offers import choose_card
from tablevoice.games.pokemon.contest.participation import Participation
from tablevoice.games.pokemon.contest.picture import CardInPlay, CardShown, PokemonPicture, PowerShown, TeamShown
from tablevoice.games.pokemon.contest.questions import (
    AskHits,
    AskPower,
    AskPowers,
    AskStrongest,
    AskTeam,
    PowersTold,
    PowerTold,
    Team,
    Teams,
    compare_cards,
    compare_powers,
    teams_told,
)
from tablevoice.rules.engine.chance import pick
from tablevoice.rules.engine.company import Company
from tablevoice.rules.engine.records import Name, Setup
from tablevoice.rules.engine.steps import Event, Offer, Play, Result, offer
from tablevoice.rules.engine.table_game import TableGame
from tablevoice.rules.engine.timers import last_word

MOST_TRAINERS = 6
REVISION = 2


class ContestSetup(Setup):
    players: tuple[Name, ...] = Field(min_length=1, max_length=MOST_TRAINERS)
    cards: tuple[PowerCard, ...]
    teams: dict[str, tuple[PowerCard, ...]] = Field(default_factory=dict)  # whoever has none is asked
    sums: bool = False
    revision: int = 1  # of the rules, so that a saved game goes on under those that it began with


@dataclass
class PokemonGame(TableGame):
    setup: ContestSetup
    participation: Participation = field(init=False)
    teams: dict[str, list[Pokemon]] = field(init=False)  # of those who have left, too
    contest: Contest | None = None

    def __post_init__(self) -> None:
        self.company = Company.of(self.setup, most=MOST_TRAINERS)
        self.participation = Participation(self.company, quick=self.setup.revision > 1)
        self.teams = {}
        for player in self.setup.players:
            self._bring_team(player)

    def standing(self) -> Event:
        return self.contest.hit_standing() if self.contest else self._teams(AskTeam())

    def picture(self) -> PokemonPicture:
        contest, present = self.contest, self.company.present
        in_play = tuple(
            CardInPlay(each.trainer, CardShown.of(each.pokemon), each.power.name if each.power else None, each.out)
            for each in (contest.contestants if contest else ())
            if each.trainer in (None, *present)
        )
        teams = tuple(TeamShown(each, tuple(map(CardShown.of, self.teams[each]))) for each in present)
        names = tuple(dict.fromkeys(card.name for card in self.setup.cards))
        rounds = (contest.round, contest.rounds) if contest else (0, None)
        return PokemonPicture(None, None, in_play, *rounds, teams, names)

    def questions(self) -> Iterable[Offer]:
        in_contest = (each.pokemon.name for each in self.contest.contestants) if self.contest else ()
        owned = (pokemon.name for team in self.teams.values() for pokemon in team)
        powers = {power.name: power for each in reversed(self._known()) for power in each.powers}
        return (
            offer(AskTeam, player=self.company.present).answered(self._teams),
            offer(AskPowers, pokemon=(card.name for card in self.setup.cards)).answered(self._powers),
            offer(AskHits, pokemon=(*in_contest, *owned)).answered(self._hits),
            offer(AskPower, power=powers).answered(lambda asked: PowerTold((PowerShown.of(powers[asked.power]),))),
            offer(AskStrongest).answered(self._strongest),
        )

    def _strongest(self, _: AskStrongest) -> Event:
        meant = next((each for each in self._known() if each.powers), None)
        return compare_powers(meant.powers) if meant else compare_cards(self.setup.cards)

    def _bring_team(self, player: str) -> None:
        self.teams.setdefault(player, list(map(Pokemon.of, self.setup.teams.get(player, ()))))

    def _enter_contest(self, player: str, side: str) -> None:
        """Somebody who was in it before they left is in it again already."""
        contest, team = self.contest, self.teams[player]
        if contest and team and player not in (each.trainer for each in (*contest.contestants, *contest.newcomers)):
            contest.newcomers.append(Contestant(player, team, side))

    def _askers(self) -> list[str]:
        """Nobody says who is asking. It is most likely the child whose turn it is."""
        return sorted(self.company.present, key=lambda each: each != self.participation.turn)

    def _teams(self, asked: AskTeam) -> Event:
        def team_of(name: str) -> Team:
            team = self.teams[name]
            return Team(name, tuple(each.name for each in team), tuple(each.name for each in team if each.fainted))

        return teams_told(asked, list(map(team_of, self._askers())))

    def _known(self) -> list[Pokemon]:
        """Every Pokémon at the table, the likeliest to be meant first."""
        playing = self.contest.contestants if self.contest else []
        asker, *others = self._askers()
        return [
            *(each.pokemon for each in playing if each.trainer == asker),
            *self.teams[asker],
            *(each.pokemon for each in playing),
            *(pokemon for each in others for pokemon in self.teams[each]),
        ]

    def _powers(self, asked: AskPowers) -> Event:
        known = self._known() + (list(map(Pokemon.of, self.setup.cards)) if asked.pokemon else [])
        meant = next((each for each in known if each.powers and asked.pokemon in (None, each.name)), None)
        if not meant:
            return Teams(())
        return PowersTold(meant.name, meant.hit_points, tuple(map(PowerShown.of, meant.powers)))

    def _hits(self, asked: AskHits) -> Event:
        contest = self.contest
        if contest and not asked.pokemon:
            askers = [*self._askers(), None]
            return contest.hit_standing(sorted(contest.standing, key=lambda each: askers.index(each.trainer)))
        meant = next((each for each in self._known() if asked.pokemon in (None, each.name)), None)
        if not meant:
            return Teams(())
        if meant.fainted and meant.powers:
            return events.HasFainted(meant.name)
        return events.HitStanding((events.HitCount(meant.name, meant.hits, meant.hit_points),))


@dataclass
class FreeContest(PokemonGame):
    def _pick(self, trainer: str) -> Play[None]:
        if not self.teams[trainer] and trainer in self.company.present:
            self.participation.asked(trainer)
            card = yield from choose_card(trainer, self.setup.cards, self.setup.cards)
            self.teams[trainer] += [Pokemon.of(card)] if card else []

    def welcome(self, player: str) -> Play[None]:
        self._bring_team(player)
        yield from self._pick(player)
        self._enter_contest(player, side=player)

    def rules(self) -> Play[Result]:
        for trainer in self.company.each_seat():
            yield from self._pick(trainer)
        contestants = [Contestant(each, self.teams[each], side=each) for each in self.company.present]
        if len(contestants) == 1:
            own = [pokemon.name for pokemon in contestants[0].team]
            wild = [card for card in self.setup.cards if card.name not in own] or self.setup.cards
            contestants.append(Contestant(None, [Pokemon.of((yield from pick("wild", wild)))], side=""))
        contest = self.contest = Contest(contestants, self.participation, sums=self.setup.sums)
        yield from contest.introduce(contestants)
        yield from contest.play()
        hits = {each.trainer: each.pokemon.hits for each in contestants if each.trainer}
        contest.return_tokens()
        winner = next(iter(contest.standing), None)
        yield events.ContestWon(winner.trainer if winner else None, winner.pokemon.name if winner else None)
        yield from last_word()
        return events.ContestResult(winner.trainer if winner else None, hits)
