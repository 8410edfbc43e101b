"""The steps that the die and the coin decide. Each returns the steps that follow from how it went."""

from dataclasses import dataclass

from tablevoice.games.pokemon.contest.cards import DIE_SIDES, faces_in
from tablevoice.games.pokemon.contest.participation import Participation
from tablevoice.games.pokemon.story import events
from tablevoice.games.pokemon.story.memory import StoryMemory
from tablevoice.games.pokemon.story.reader import Reader
from tablevoice.games.pokemon.story.step import Step
from tablevoice.rules.engine.chance import throw_die
from tablevoice.rules.engine.steps import Play, Wait

_TRIES_FOR_EACH_FIND = 3  # one find in three flips comes off seven times in eight
_FEWEST_ROLL_OFF_TRIES = 2  # so that a lone Trainer wins three times in four
_MOST_TIES = 3

Steps = tuple[Step, ...]


@dataclass
class ChanceSteps:
    reader: Reader
    memory: StoryMemory
    participation: Participation

    def die(self, trainer: str) -> Play[int]:
        yield from self.reader.catch_up()
        number = yield from self.participation.roll(Wait(events.RollInStory(trainer), turn=trainer), called_for=True)
        self.memory.number = number
        yield events.StoryRolled(number)
        return number

    def _flip(self, trainer: str) -> Play[bool]:
        yield from self.reader.catch_up()
        side = yield from self.participation.flip(Wait(events.FlipInStory(trainer), turn=trainer), called_for=True)
        yield events.StoryFlipped(side)
        return side == "yellow"

    def roll(self, step: Step, trainer: str) -> Play[Steps]:
        number = yield from self.die(trainer)
        return next((steps for faces, steps in step.results.items() if number in faces_in(faces)), ())

    def flip(self, step: Step, trainer: str) -> Play[Steps]:
        return step.yellow if (yield from self._flip(trainer)) else step.red

    def search(self, step: Step) -> Play[Steps]:
        yield from self.reader.introduce(step.text, step.by)
        needs, tries = step.needs, step.tries or _TRIES_FOR_EACH_FIND * step.needs
        yield events.SearchBegan(needs, tries)
        while 0 < needs <= tries:
            found = yield from self._flip(self.memory.pass_turn())
            needs, tries = needs - found, tries - 1
            lines = step.good if found else step.bad
            yield from self.reader.say_one_of(lines, step.by)
            if not self.reader.parent:
                yield events.SearchStands(found, needs, bool(lines))
        return step.lose if needs else step.win

    def hazard(self, step: Step) -> Play[Steps]:
        yield from self.reader.introduce(step.text, step.by)
        yield events.HazardBegan(step.safe)
        outcomes = []
        for trainer in self.memory.everyone():
            pokemon = self.memory.pokemon
            outcomes.append(safe := (yield from self.die(trainer)) in step.safe)
            yield from self.reader.say_one_of(step.good if safe else step.bad, step.by)
            # A hazard never makes a Pokémon faint.
            hits = 0 if safe or not pokemon or pokemon.fainted else min(step.hits, pokemon.hits_left - 1)
            if pokemon and hits:
                pokemon.hits += hits
                yield from self.reader.catch_up()
                yield events.HazardHit(pokemon.name, hits)
            elif not (step.good if safe else step.bad):
                yield events.HazardPassed(trainer) if safe else events.HazardHit(None, 0)
        return step.win if 2 * sum(outcomes) >= len(outcomes) else step.lose

    def roll_off(self, step: Step) -> Play[Steps]:
        yield from self.reader.introduce(step.text, step.by)
        winner = yield from (self._against(step.against) if step.against else self._among_trainers())
        yield events.RollOffWon(winner)
        if winner:
            self.memory.point_at(winner)
        return step.win if winner else step.lose

    def _against(self, rival: str) -> Play[str | None]:
        mark = yield from throw_die(DIE_SIDES, None)
        yield events.RivalRolled(rival, mark)
        for _ in range(max(_FEWEST_ROLL_OFF_TRIES, len(self.participation.company.present))):
            trainer = self.memory.pass_turn()
            if (yield from self.die(trainer)) >= mark:
                return trainer
        return None

    def _among_trainers(self) -> Play[str | None]:
        leaders = self.participation.company.present
        for ties in range(_MOST_TIES + 1):
            if ties:
                yield events.RollOffTied(leaders)
            rolls = {}
            for trainer in self.memory.everyone():
                if trainer in leaders:
                    rolls[trainer] = yield from self.die(trainer)
            leaders = tuple(each for each, number in rolls.items() if number == max(rolls.values()))
            if len(leaders) < 2:
                break
        return leaders[0] if leaders else self.memory.trainer
