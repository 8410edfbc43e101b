"""The steps that ask the children something: open questions, joining in, counting and choices."""

from dataclasses import dataclass

from tablevoice.games.pokemon.contest.offers import ByPlace, by_place
from tablevoice.games.pokemon.contest.participation import JOIN_IN_SECONDS, THINKING_SECONDS, Participation
from tablevoice.games.pokemon.story import commands, events
from tablevoice.games.pokemon.story.answers import AnswerWords
from tablevoice.games.pokemon.story.memory import StoryMemory
from tablevoice.games.pokemon.story.reader import Reader
from tablevoice.games.pokemon.story.record import PLACEHOLDER
from tablevoice.games.pokemon.story.step import Step
from tablevoice.rules.engine.answers import Answered, No, Yes
from tablevoice.rules.engine.records import as_key
from tablevoice.rules.engine.steps import Command, Event, Offer, Play, Wait, ask, offer
from tablevoice.rules.engine.table_game import Left
from tablevoice.rules.engine.timers import tell

_MOST_HESITATIONS = 3  # each "um" starts the thinking time again
_ANY_WORDS = (offer(Answered),)
_ARTICLES = ("the", "a", "an")


def ways_to_say(said: tuple[str, ...]) -> tuple[str, ...]:
    """An option's words, and each without its article."""
    bare = (rest for first, _, rest in (each.partition(" ") for each in said) if rest and first.lower() in _ARTICLES)
    return tuple(dict.fromkeys((*said, *bare)))


@dataclass
class QuestionSteps:
    reader: Reader
    memory: StoryMemory
    participation: Participation
    answer_words: AnswerWords

    def _turn_for(self, step: Step) -> str | None:
        """A question is for everybody, unless it names somebody."""
        if step.each:
            return self.memory.trainer
        return self.memory.pass_turn() if step.names_somebody else None

    def join_in(self, prompt: Event, trainer: str | None = None) -> Play[None]:
        yield from self.participation.invite(Wait(prompt, _ANY_WORDS, trainer), JOIN_IN_SECONDS)

    def do(self, step: Step) -> Play[None]:
        trainer = self._turn_for(step)
        last = yield from self.reader.lead_up(step.text, step.by)
        if not self.reader.parent:
            yield from self.join_in(events.OpenQuestion(last.text, last.voice), trainer)
        yield from self._reply(step, trainer)

    def _reply(self, step: Step, trainer: str | None) -> Play[None]:
        if trainer in (None, *self.participation.company.present):
            yield from self.reader.say_one_of(step.reply, step.by)

    def ask(self, step: Step) -> Play[None]:
        """Any answer will do, and so will silence. A parent who reads hears the answer for themselves."""
        trainer = self._turn_for(step)
        last = yield from self.reader.lead_up(step.text, step.by)
        answer = None
        if not self.reader.parent:
            answer = yield from self._hear(Wait(events.OpenQuestion(last.text, last.voice), _ANY_WORDS, trainer))
        if trainer not in (None, *self.participation.company.present):
            return
        for name in step.remember:
            self.memory.fallbacks[as_key(name)] = self.reader.without_sounds(step.fallback or "")
            self.memory.forget(name, own=step.each)
            if answer and answer.sure and (thing := self.answer_words.thing_in(answer.text)):
                self.memory.remember(name, thing, own=step.each)
        # A reply that gives the fallback its first mention is needed after a silence too.
        introduces = any(
            as_key(name) in map(as_key, PLACEHOLDER.findall(" ".join(step.reply))) for name in step.remember
        )
        if step.reply and (answer or introduces or self.reader.parent):
            yield from self._reply(step, trainer)
        elif not self.reader.parent:
            yield from tell(events.QuestionPassed(bool(answer)))

    def _hear(self, wait: Wait) -> Play[Answered | None]:
        move = yield from self.participation.invite(wait, THINKING_SECONDS)
        for hesitations in range(_MOST_HESITATIONS + 1):
            if not move or not isinstance(said := move.command, Answered):
                break
            if not self.answer_words.is_thinking(said.text):
                # A rude answer is not praised.
                return None if self.answer_words.is_passing(said.text) or self.answer_words.is_rude(said.text) else said
            if hesitations < _MOST_HESITATIONS:
                move = yield from self.participation.listen(wait, move.at, THINKING_SECONDS)
        return None

    def count(self, step: Step) -> Play[None]:
        trainer = self._turn_for(step)
        answer = (step.answer or 0) + step.per_trainer * len(self.participation.company.present)
        last = yield from self.reader.lead_up(step.text, step.by)
        question = events.CountQuestion(None if self.reader.parent else last.text, last.voice, answer)
        yield from self.participation.count(question, trainer, answer)
        self.memory.number = answer
        yield from self.reader.say_one_of(step.reply, step.by)

    def choose(self, step: Step) -> Play[tuple[Step, ...]]:
        by_name = {option.words[0]: option for option in step.options if self.memory.holds(option.if_)}
        if step.options and not by_name:
            return ()
        chosen = next(iter(by_name), "")
        if len(by_name) != 1:
            trainer = self._turn_for(step)
            last = yield from self.reader.lead_up(step.text, step.by)
            yield from () if self.reader.parent else (last,)
            if not by_name:
                said = yield from self._decide(events.StoryYesOrNo(last.text), (offer(Yes), offer(No)), trainer)
                return step.yes if isinstance(said, Yes) else step.no
            others = {name: ways_to_say(option.words)[1:] for name, option in by_name.items()}
            options = offer(commands.Choose, option=by_name).also_called(others)
            said = yield from self._decide(events.StoryChoice(tuple(by_name)), (options, by_place(by_name)), trainer)
            assert isinstance(said, commands.Choose | ByPlace)
            chosen = said.among(tuple(by_name)) if isinstance(said, ByPlace) else said.option
            yield events.ChoiceMade(chosen)
        for name in step.remember:
            self.memory.remember(name, chosen)
        return by_name[chosen].steps

    def _decide(self, prompt: Event, offers: tuple[Offer, ...], trainer: str | None) -> Play[Command]:
        self.participation.asked(trainer)
        try:
            move = yield from ask(Wait(prompt, offers, trainer, free_choice=True))
        except Left:
            move = yield from ask(Wait(prompt, offers, free_choice=True))
        return move.command
