"""The steps that ask the children something: open questions, joining in, counting and choices."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from tablevoice.games.pokemon.contest.offers import ByPlace, by_place
from tablevoice.games.pokemon.contest.participation import JOIN_IN_SECONDS, THINKING_SECONDS, Participation
from tablevoice.games.pokemon.story import events
from tablevoice.games.pokemon.story.agreement import Agreement
from tablevoice.games.pokemon.story.answers import AnswerWords
from tablevoice.games.pokemon.story.memory import StoryMemory
from tablevoice.games.pokemon.story.reader import Reader
from tablevoice.games.pokemon.story.step import Option, Step
from tablevoice.rules.engine.answers import Answered, Choose, No, Yes
from tablevoice.rules.engine.records import PLACEHOLDER, as_key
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
    agreement: Agreement

    def turn_for(self, step: Step) -> str | None:
        """A question is for everybody, unless it names somebody."""
        if step.each:
            return self.memory.trainer
        return self.memory.pass_turn() if step.names_somebody else None

    def join_in(self, prompt: Event, trainer: str | None = None) -> Play[None]:
        yield from self.participation.invite(
            Wait(prompt, _ANY_WORDS, trainer, suggested=self.answer_words.joining_in), JOIN_IN_SECONDS
        )

    def do(self, step: Step) -> Play[None]:
        trainer = self.turn_for(step)
        last = yield from self.reader.lead_up(step.text, step.by)
        if not self.reader.parent:
            yield from self.join_in(events.OpenQuestion(last.text, last.voice), trainer)
        yield from self._reply(step, trainer)

    def _reply(self, step: Step, trainer: str | None) -> Play[None]:
        if trainer in (None, *self.participation.company.present):
            yield from self.reader.say_one_of(step.reply, step.by)

    def ask(self, step: Step) -> Play[None]:
        """Any answer will do, and so will silence. A parent who reads hears the answer for themselves."""
        trainer = self.turn_for(step)
        last = yield from self.reader.lead_up(step.text, step.by)
        answer = None
        if not self.reader.parent:
            usual = self.answer_words.things if step.remember else self.answer_words.replies
            question = events.OpenQuestion(last.text, last.voice)
            said = yield from self.hear(Wait(question, _ANY_WORDS, trainer, suggested=step.suggest or usual))
            answer = said if isinstance(said, Answered) else None
        if trainer not in (None, *self.participation.company.present):
            return
        for name in step.remember:
            self.memory.fallbacks[as_key(name)] = self.reader.without_sounds(step.fallback or "")
            self.memory.forget(name, own=step.each)
            if answer and answer.sure and (thing := self.answer_words.thing_in(answer.text)):
                self.memory.remember(name, thing, own=step.each)
            elif answer:
                yield events.AnswerNotKept(answer.sure, self.memory.fallbacks[as_key(name)])
        # A reply that gives the fallback its first mention is needed after a silence too.
        introduces = any(
            as_key(name) in map(as_key, PLACEHOLDER.findall(" ".join(step.reply))) for name in step.remember
        )
        if step.reply and (answer or introduces or self.reader.parent):
            yield from self._reply(step, trainer)
        elif not self.reader.parent:
            yield from tell(events.QuestionPassed(bool(answer)))

    def hear(self, wait: Wait, seconds: float = THINKING_SECONDS) -> Play[Command | None]:
        """None for a silence, a pass, or a rude answer, which is not praised."""
        move = yield from self.participation.invite(wait, seconds)
        for hesitations in range(_MOST_HESITATIONS + 1):
            if not move or not isinstance(said := move.command, Answered):
                return move.command if move and wait.offer_for(move.command) else None
            if not self.answer_words.is_thinking(said.text):
                return said if self.answer_words.is_an_answer(said.text) else None
            if hesitations < _MOST_HESITATIONS:
                move = yield from self.participation.listen(wait, move.at, seconds)
        return None

    def count(self, step: Step) -> Play[None]:
        trainer = self.turn_for(step)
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
            trainer = self.turn_for(step)
            last = yield from self.reader.lead_up(step.text, step.by)
            yield from () if self.reader.parent else (last,)
            if not by_name:
                return step.yes if (yield from self._says_yes(last.text, trainer)) else step.no
            self.memory.last_choice = chosen = yield from self._option_among(by_name, trainer)
        for name in step.remember:
            self.memory.remember(name, chosen)
        return by_name[chosen].steps

    def _says_yes(self, question: str, trainer: str | None) -> Play[bool]:
        alone = bool(trainer) or len(self.participation.company.present) < 2
        said = yield from self._agreed(
            events.StoryYesOrNo(question),
            (offer(Yes), offer(No)),
            trainer,
            lambda said: events.YesOrNoSaid(None if alone else isinstance(said, Yes)),
        )
        return isinstance(said, Yes)

    def _option_among(self, options: dict[str, Option], trainer: str | None) -> Play[str]:
        def named(said: Command) -> str:
            assert isinstance(said, Choose | ByPlace)
            return said.among(tuple(options)) if isinstance(said, ByPlace) else said.option

        others = {name: ways_to_say(option.words)[1:] for name, option in options.items()}
        offers = offer(Choose, option=options).also_called(others), by_place(options)
        question = events.StoryChoice(tuple(options))
        return named((yield from self._agreed(question, offers, trainer, lambda said: events.ChoiceMade(named(said)))))

    def _agreed(
        self, prompt: Event, offers: tuple[Offer, ...], trainer: str | None, said_back: Callable[[Command], Event]
    ) -> Play[Command]:
        def asking(who: str | None, also: tuple[Offer, ...]) -> Play[Command]:
            return self.decide(prompt, (*offers, *also), who)

        return self.agreement.decide(trainer, asking, offers, said_back)

    def decide(self, prompt: Event, offers: tuple[Offer, ...], trainer: str | None) -> Play[Command]:
        self.participation.asked(trainer)
        # A second child may give another answer with no pause at all.
        wait = Wait(prompt, offers, trainer, following=() if trainer else offers[:1], free_choice=True)
        try:
            move = yield from ask(wait)
        except Left:
            move = yield from ask(replace(wait, turn=None))
        return move.command
