"""Steps through an episode as a game on the shared engine."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from tablevoice.games.pokemon.contest.cards import card_label
from tablevoice.games.pokemon.contest.contest import Contest
from tablevoice.games.pokemon.contest.contestants import Pokemon
from tablevoice.games.pokemon.contest.game import PokemonGame
from tablevoice.games.pokemon.contest.picture import PokemonPicture
from tablevoice.games.pokemon.story import events
from tablevoice.games.pokemon.story.agreement import Agreement
from tablevoice.games.pokemon.story.chance_steps import ChanceSteps, Steps
from tablevoice.games.pokemon.story.commands import ListStories
from tablevoice.games.pokemon.story.encounters import TRAINERS, Encounters
from tablevoice.games.pokemon.story.episode import MOST_STEPS
from tablevoice.games.pokemon.story.idea_steps import IdeaSteps
from tablevoice.games.pokemon.story.memory import StoryMemory
from tablevoice.games.pokemon.story.question_steps import QuestionSteps
from tablevoice.games.pokemon.story.reader import Reader
from tablevoice.games.pokemon.story.setup import StorySetup
from tablevoice.games.pokemon.story.step import Step, StoryContest
from tablevoice.rules.engine.answers import SkipPart
from tablevoice.rules.engine.steps import Event, Offer, Play, Result, Shown, offer
from tablevoice.rules.engine.table_game import Interrupted
from tablevoice.rules.engine.timers import last_word, tell

_MOST_NAMES_AT_THE_CENTER = 3


@dataclass(frozen=True)
class _GoTo:
    scene: str


@dataclass(frozen=True)
class _Over:
    end: Step | None  # None if it was cut short


_Exit = _GoTo | _Over | None


@dataclass
class StoryGame(PokemonGame):
    setup: StorySetup
    memory: StoryMemory = field(init=False)
    steps_taken: int = 0
    ending: Step | None = None
    _duelling: bool = False
    _scenes: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        for trainer, team in self.teams.items():
            for pokemon in team:
                pokemon.fainted = pokemon.name in self.setup.past_of(trainer).fainted
        self.memory = StoryMemory(self.company, self.teams)
        self.memory.recall(self.setup)
        self._reader = Reader(self.setup.episode, self.memory, self.setup.parent_reads)
        self._agreement = Agreement(self.company, self.setup.last_chooser, allowed=self.setup.revision > 1)
        self._question_steps = QuestionSteps(
            self._reader, self.memory, self.participation, self.setup.answer_words, self._agreement
        )
        self._chance_steps = ChanceSteps(self._reader, self.memory, self.participation)
        self._idea_steps = IdeaSteps(self._question_steps, self._chance_steps)
        self._needs_pokemon = self.setup.revision == 1 or self.setup.episode.needs_pokemon
        self._encounters = Encounters(self.setup, self.teams, self.participation)

    def picture(self) -> PokemonPicture:
        episode = self.setup.episode
        return replace(super().picture(), title=episode.title, number=episode.number, scenes=self._scenes)

    def recap(self) -> Event:
        episode, hits = self.setup.episode, (self.contest.hit_standing(),) if self.contest else ()
        passage = None if self.contest else self._reader.scene_opening
        return events.StorySoFar(episode.title, episode.about, self.memory.last_choice, passage, hits)

    def questions(self) -> Iterable[Offer]:
        return *super().questions(), offer(ListStories).answered(lambda _: events.StoriesComeLater()).spoken_only()

    def welcome(self, player: str) -> Play[None]:
        self._bring_team(player)
        self.memory.recall_trainer(self.setup, player)
        # While anybody else is still to get a first Pokémon, a newcomer gets one with them.
        if self._needs_pokemon and all(team for each, team in self._encounters.present.items() if each != player):
            yield from self._encounters.hand_out()
        if not self._duelling:
            self._enter_contest(player, TRAINERS)

    def interruptions(self) -> tuple[Offer, ...]:
        return (offer(SkipPart).spoken_only(),) if self.contest else ()

    def rules(self) -> Play[Result]:
        episode = self.setup.episode
        yield from self._opening()
        yield events.EpisodeBegan(episode.title, episode.number)
        scene = next(iter(episode.scenes))
        while True:
            self._reader.scene_opening = None
            self._scenes = (*(each for each in self._scenes if each != scene), scene)
            yield events.SceneBegan(scene)
            leaving = yield from self._steps(episode.scenes[scene])
            if not isinstance(leaving, _GoTo):
                break
            scene = episode.scene(leaving.scene) or leaving.scene
        yield from self._reader.catch_up()
        yield from last_word()
        self.ending = leaving.end if leaving else None
        return self._result(scene, self.ending)

    def _opening(self) -> Play[None]:
        setup, present = self.setup, self.company.present
        if setup.recap:
            yield events.WelcomeBack(tuple(each for each in present if setup.past_of(each).missed_last_time))
            if setup.parent_reads:
                yield Shown(setup.recap, note=False)
                yield from self._reader.hand_over()
            else:
                yield from tell(events.Passage(setup.recap, None))
        if fainted := tuple(dict.fromkeys(each.name for team in self.teams.values() for each in team if each.fainted)):
            self._encounters.revive()
            yield from tell(events.OpeningVisit(fainted if len(fainted) <= _MOST_NAMES_AT_THE_CENTER else ()))
        chooses = self._needs_pokemon and not any(step.starters for step in setup.episode.steps.values())
        new = tuple(each for each, team in self._encounters.present.items() if chooses and not team)
        if new:
            yield events.NewTrainers(new)
            yield from self._encounters.hand_out()
        unlisted = tuple(each for each in self.company.present if not setup.past_of(each).has_checklist)
        if handing := bool(unlisted) and setup.with_checklists:
            yield from tell(events.ChecklistsGiven(unlisted if unlisted != self.company.present else ()))
        if (setup.recap or fainted or handing) and not setup.parent_reads:
            yield from self._question_steps.join_in(events.ReadyToBegin())

    def _result(self, scene: str, end: Step | None) -> Result:
        episode, memory = self.setup.episode, self.memory
        recap = end and (end.recap or episode.recap)
        kept = episode.kept

        def labels(team: list[Pokemon]) -> tuple[str, ...]:
            return tuple(card_label(self.setup.cards, each.card) for each in team if each.card)

        return events.EpisodeResult(
            winner=None,
            ending=scene,
            won=bool(end and not end.lost),
            finished=bool(end),
            teams={trainer: labels(team) for trainer, team in self.teams.items()},
            fainted={name: tuple(each.name for each in team if each.fainted) for name, team in self.teams.items()},
            recap=self._reader.without_sounds(recap) if recap else None,
            facts={name: said for name, said in memory.facts.items() if name in kept},
            answers={
                trainer: {name: said for name, said in own.items() if name in kept}
                for trainer, own in memory.answers.items()
            },
            last_chooser=self._agreement.last_chooser,
        )

    def _steps(self, steps: Steps) -> Play[_Exit]:
        """None if the scene goes on."""
        for step in steps:
            self.steps_taken += 1
            if self.steps_taken > MOST_STEPS:  # a loop that the checker could not see through
                yield events.StoryTooLong()
                return _Over(None)
            # What is thrown by everyone is announced once, unless it names each thrower.
            announced = step.each and bool(step.roll or step.flip) and not step.names_somebody
            if announced and self.memory.holds(step.if_):
                yield from self._reader.say(step.text, step.by)
            for _ in self.memory.everyone() if step.each else (None,):
                applies = step.kind == "if" or self.memory.holds(step.if_)
                if applies and (leaving := (yield from self._step(step, announced=announced))):
                    return leaving
        return None

    def _step(self, step: Step, *, announced: bool) -> Play[_Exit]:
        reader, memory, following = self._reader, self.memory, Steps()
        match step.kind:
            case "say":
                yield from reader.say(step.text, step.by)
            case "note":
                yield from reader.show(step.note or "", note=True)
            case "sound":
                yield from reader.say(f"<{step.sound}>")
            case "ideas":
                following = yield from self._idea_steps.play(step)
            case "ask":
                yield from self._question_steps.ask(step)
            case "do":
                yield from self._question_steps.do(step)
            case "count":
                yield from self._question_steps.count(step)
            case "choose":
                following = yield from self._question_steps.choose(step)
            case "roll" | "flip":
                trainer = memory.trainer if step.each else memory.pass_turn()
                yield from reader.say("" if announced else step.text, step.by)
                following = yield from (self._chance_steps.roll if step.roll else self._chance_steps.flip)(
                    step, trainer
                )
                following = () if step.each and trainer not in self.company.present else following
            case "search":
                following = yield from self._chance_steps.search(step)
            case "hazard":
                following = yield from self._chance_steps.hazard(step)
            case "roll_off":
                following = yield from self._chance_steps.roll_off(step)
            case "contest" if step.contest:
                return (yield from self._contest_step(step.contest))
            case "starters" | "give":
                yield from reader.catch_up()
                yield from self._encounters.give(step.give) if step.give else self._encounters.hand_out(step.starters)
            case "center":
                yield from reader.introduce(step.text, step.by)
                self._encounters.revive()
                yield events.Revived()
            case "remember":
                for name, said in step.remember.items():
                    memory.remember(name, reader.without_sounds(said))
            case "forget":
                for name in step.forget:
                    memory.forget(name)
            case "if":
                following = step.then if memory.holds(step.if_) else step.else_
            case "go" if step.go:
                return _GoTo(step.go)
            case "end":
                yield from reader.say(step.text, step.by)
                return _Over(step)
        return (yield from self._steps(following))

    def _contest_step(self, rules: StoryContest) -> Play[_Exit]:
        yield from self._reader.catch_up()
        yield from self._encounters.hand_out()
        resting = tuple(name for name, team in self._encounters.present.items() if all(each.fainted for each in team))
        if resting == self.company.present:
            yield events.AllFainted()
            return _Over(None)
        if rules.style == "duel":
            self._duelling = True
            for duel in self._encounters.duels(rules):
                if not (yield from self._duel(duel, rules)):
                    break
            self._duelling = False
            yield from self._after("practised")
            return None
        yield from [events.SitsOut(resting, any(foe.pokemon for foe in rules.foes))] if resting else []
        contest = self._encounters.contest(rules)
        watching = [each for each in contest.contestants if each.out]
        foes = [each for each in contest.standing if not each.trainer]
        yield from contest.introduce(foes, rules.owner)
        if rules.edge and self.memory.holds(rules.edge):
            yield from contest.give_head_start(foes)
        try:
            winners = yield from self._play(contest, rules)
        except Interrupted:
            yield from self._skip(contest)
            friends = [each.pokemon for each in foes if rules.catch and each.pokemon.card and not each.pokemon.flees]
            yield from self._encounters.catch(friends, [each for each in contest.contestants if each.trainer])
            return (yield from self._steps(rules.win))
        trainers = [each for each in contest.contestants if each.trainer and each not in watching]
        drawn = not contest.standing
        wild = [each.pokemon for each in foes if rules.catch and each.pokemon.card and each.pokemon.fainted]
        self._clear(contest)
        yield from self._after("catching" if wild else "won" if winners == TRAINERS else "lost")
        yield from self._encounters.catch(wild, trainers)
        # A catch is what the Trainers came for, even if their own Pokémon faints in the same round.
        won = winners == TRAINERS or (drawn and bool(wild) and not rules.draw)
        return (yield from self._steps(rules.win if won else rules.draw if drawn and rules.draw else rules.lose))

    def _duel(self, duel: Contest, rules: StoryContest) -> Play[bool]:
        """False if the practice is skipped."""
        if duel.decided:
            return True
        fresh = [pokemon for each in duel.contestants for pokemon in each.ready()]
        yield from duel.introduce(duel.contestants, rules.owner)
        try:
            yield from self._play(duel, rules)
        except Interrupted:
            yield from self._skip(duel)
            return False
        ahead = sorted(duel.standing, key=lambda each: sum(pokemon.hits for pokemon in each.team))
        level = len(ahead) > 1 and len({sum(pokemon.hits for pokemon in each.team) for each in ahead}) == 1
        yield events.DuelEnded(duel.label(ahead[0]) if ahead and not level else None)
        for pokemon in fresh:
            pokemon.fainted = False
        self._clear(duel)
        return True

    def _skip(self, contest: Contest) -> Play[None]:
        self._clear(contest)
        yield events.ContestSkipped()

    def _play(self, contest: Contest, rules: StoryContest) -> Play[str | None]:
        def between(rounds: int) -> Play[None]:
            yield from self._steps(rules.between[rounds - 1 : rounds])
            yield from self._reader.catch_up()

        self.contest = contest
        return (yield from contest.play(between if rules.between else None))

    def _clear(self, contest: Contest) -> None:
        """The Pokémon that a Trainer used last goes first from now on."""
        contest.return_tokens()
        for each in contest.contestants:
            each.team.insert(0, each.team.pop(each.in_play))
        self.contest = None

    def _after(self, how: str) -> Play[None]:
        if not self.setup.parent_reads:
            yield from self._question_steps.join_in(events.AfterContest(how))
