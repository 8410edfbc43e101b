"""Steps through an episode as a game on the shared engine."""

from dataclasses import dataclass, field

from pydantic import Field

from tablevoice.rules.engine.answers import Answered, Skip
from tablevoice.rules.engine.company import Company
from tablevoice.rules.engine.records import Name, Setup, as_key
from tablevoice.rules.engine.steps import Command, Elapsed, Event, Play, Result, Timer, Wait, ask, offer
from tablevoice.rules.engine.table_game import TableGame
from tablevoice.rules.engine.timers import last_word, tell
from tablevoice.rules.pokemon.cards import PowerCard
from tablevoice.rules.pokemon.contest import Contest
from tablevoice.rules.pokemon.contestants import Contestant, Pokemon
from tablevoice.rules.pokemon.game import MOST_TRAINERS, choose_card
from tablevoice.story.episode import PLACEHOLDER, Episode, Foe, Step, StoryContest, find_card

_THINKING_SECONDS = 10  # for an answer to an open question to begin
_TRAINERS, _FOES = "trainers", "foes"


@dataclass(frozen=True)
class Choose(Command):
    option: str


@dataclass(frozen=True)
class EpisodeBegan(Event):
    title: str
    number: int | None


@dataclass(frozen=True)
class Passage(Event):
    text: str


@dataclass(frozen=True)
class GameplayNote(Event):
    text: str


@dataclass(frozen=True)
class StorySound(Event):
    sound: str


@dataclass(frozen=True)
class OpenQuestion(Event):
    text: str


@dataclass(frozen=True)
class QuestionPassed(Event):
    answered: bool


@dataclass(frozen=True)
class StoryChoice(Event):
    text: str
    options: tuple[str, ...]


@dataclass(frozen=True)
class ChoiceMade(Event):
    option: str


@dataclass(frozen=True)
class SitsOut(Event):
    trainer: str


@dataclass(frozen=True)
class Caught(Event):
    pokemon: str


@dataclass(frozen=True)
class Revived(Event): ...


@dataclass(frozen=True)
class AllFainted(Event): ...


@dataclass(frozen=True)
class Team:
    trainer: str
    pokemon: tuple[str, ...]


@dataclass(frozen=True)
class Teams(Event):
    teams: tuple[Team, ...]


@dataclass(frozen=True)
class EpisodeResult(Result):
    ending: str
    teams: dict[str, tuple[str, ...]]


class StorySetup(Setup):
    players: tuple[Name, ...] = Field(min_length=1, max_length=MOST_TRAINERS)
    episode: Episode
    cards: tuple[PowerCard, ...]
    teams: dict[str, tuple[PowerCard, ...]] = Field(default_factory=dict)


@dataclass
class Telling(TableGame):
    setup: StorySetup
    teams: dict[str, list[Pokemon]] = field(init=False)
    contest: Contest | None = None

    def __post_init__(self) -> None:
        self.company = Company.of(self.setup)
        self.teams = {each: list(map(Pokemon.of, self.setup.teams.get(each, ()))) for each in self.setup.players}

    def standing(self) -> Event:
        if self.contest:
            return self.contest.hit_standing()
        return Teams(tuple(Team(trainer, names) for trainer, names in self._team_names().items() if names))

    def _team_names(self) -> dict[str, tuple[str, ...]]:
        return {trainer: tuple(pokemon.name for pokemon in team) for trainer, team in self.teams.items()}

    def rules(self) -> Play[Result]:
        episode = self.setup.episode
        yield EpisodeBegan(episode.title, episode.number)
        scene = next(iter(episode.scenes))
        while following := (yield from self._scene(scene)):
            scene = episode.scene(following) or following
        yield from last_word()
        return EpisodeResult(None, scene, self._team_names())

    def _scene(self, scene: str) -> Play[str | None]:
        """The scene that comes next, or None at the end."""
        for step in self.setup.episode.scenes[scene]:
            if step.contest and all(team and all(each.fainted for each in team) for team in self.teams.values()):
                yield AllFainted()
                break
            if following := (yield from self._step(step)):
                return following
        return None

    def _step(self, step: Step) -> Play[str | None]:
        for index, trainer in enumerate(self.setup.players if step.each else (None,)):
            if text := step.say or step.center or step.end:
                yield from tell(Passage(self._fill(text, trainer)))
            elif step.ask:
                answered = yield from self._ask(self._fill(step.ask, trainer), trainer)
                if answered and step.reply:
                    yield from tell(Passage(self._fill(step.reply[index % len(step.reply)], trainer)))
                else:
                    yield from tell(QuestionPassed(answered))
        if step.note:
            yield GameplayNote(step.note)
        elif step.sound:
            yield StorySound(as_key(step.sound))
        elif step.center:
            for pokemon in (each for team in self.teams.values() for each in team):
                pokemon.fainted = False
            yield Revived()
        elif step.starters:
            yield from self._hand_out([self._card(name) for name in step.starters])
        elif step.choose:
            return (yield from self._choose(self._fill(step.choose, None), step))
        elif step.contest:
            return (yield from self._contest(step.contest))
        return step.go

    def _fill(self, text: str, trainer: str | None) -> str:
        *others, last = self.setup.players
        team = self.teams.get(trainer or "")
        values = {
            "trainers": f"{', '.join(others)} and {last}" if others else last,
            "trainer": trainer or "",
            "pokemon": team[0].name if team else "Pokémon",
        }
        return PLACEHOLDER.sub(lambda name: values[as_key(name[1])], text)

    def _card(self, name: str) -> PowerCard:
        card = find_card(self.setup.cards, name)
        assert card, "the episode was checked against these cards"
        return card

    def _ask(self, question: str, trainer: str | None) -> Play[bool]:
        """Any answer will do, and so will silence."""
        prompt, skip = OpenQuestion(question), offer(Skip).unlisted()
        move = yield from ask(Wait(prompt, (skip,), trainer, until_spoken=True))
        if isinstance(move.command, Elapsed):
            timer = Timer(move.at, _THINKING_SECONDS, audible=False)
            move = yield from ask(Wait(prompt, (skip, offer(Answered)), trainer, timer, quiet=True))
        return isinstance(move.command, Answered)

    def _choose(self, question: str, step: Step) -> Play[str]:
        by_name = {option.words[0]: option for option in step.options}
        options = offer(Choose, option=by_name).also_called({name: each.words[1:] for name, each in by_name.items()})
        move = yield from ask(Wait(StoryChoice(question, tuple(by_name)), (options,)))
        assert isinstance(move.command, Choose)
        yield ChoiceMade(move.command.option)
        return by_name[move.command.option].go

    def _hand_out(self, cards: list[PowerCard]) -> Play[None]:
        """A card for each Trainer who has none. If they run out, the same ones are offered again."""
        taken: list[PowerCard] = []
        for trainer, team in self.teams.items():
            if not team:
                if not cards:
                    cards, taken = taken, []
                card = yield from choose_card(trainer, cards, taken)
                cards.remove(card)
                taken.append(card)
                team.append(Pokemon.of(card))

    def _foe(self, foe: Foe) -> Contestant:
        extra = foe.extra_per_trainer * (len(self.teams) - 1)
        pokemon = Pokemon.of(self._card(foe.pokemon)) if foe.pokemon else Pokemon(foe.obstacle or "", 0)
        pokemon.hit_points = (foe.hit_points or pokemon.hit_points) + extra
        pokemon.flees_at = foe.flees_at + extra if foe.flees_at else None
        pokemon.hit_points = max(pokemon.hit_points, pokemon.flees_at or 0)
        wanted = set(map(as_key, foe.powers))
        pokemon.powers = tuple(power for power in pokemon.powers if not wanted or as_key(power.name) in wanted)
        return Contestant(None, [pokemon], _FOES, aims_at=foe.target)

    def _contest(self, rules: StoryContest) -> Play[str | None]:
        yield from self._hand_out(list(self.setup.cards))
        trainers = [Contestant(trainer, team, _TRAINERS) for trainer, team in self.teams.items()]
        taking_part = [each for each in trainers if not each.out]
        yield from (SitsOut(each.name) for each in trainers if each.out)
        foes = [self._foe(foe) for foe in rules.foes]
        self.contest = Contest([*trainers, *foes], self.setup.dice)
        winners = yield from self.contest.play()
        self.contest.return_tokens()
        self.contest = None
        for foe, fought in zip(rules.foes, foes, strict=True):
            if rules.catch and foe.pokemon and fought.pokemon.fainted:
                yield Caught(fought.name)
                for trainer in taking_part:
                    if fought.name not in (each.name for each in trainer.team):
                        trainer.team.append(Pokemon.of(self._card(foe.pokemon)))
        return {_TRAINERS: rules.win, _FOES: rules.lose, None: rules.draw or rules.lose}[winners]
