"""The step that asks "What do you do?", and goes by the meaning of the answer."""

from dataclasses import dataclass
from functools import partial

from tablevoice.games.pokemon.contest.offers import MOST_CHOICES_SAID, ByPlace, by_place
from tablevoice.games.pokemon.story import commands, events
from tablevoice.games.pokemon.story.chance_steps import ChanceSteps, Steps
from tablevoice.games.pokemon.story.question_steps import QuestionSteps
from tablevoice.games.pokemon.story.step import Option, Step
from tablevoice.rules.engine.answers import Answered, Skip
from tablevoice.rules.engine.steps import Command, Event, Offer, Play, Wait, offer

_THINKING_SECONDS = 15  # a plan takes longer to think of than an answer
LOWEST_THAT_WORKS = 3  # on the die, for an idea of the children's own


@dataclass
class IdeaSteps:
    questions: QuestionSteps
    chance: ChanceSteps

    def play(self, step: Step) -> Play[Steps]:
        questions, memory, reader = self.questions, self.questions.memory, self.questions.reader
        trainer = questions.turn_for(step)
        last = yield from reader.lead_up(step.text, step.by)
        ideas = {memory.fill(each.words[0]): each for each in step.ideas if memory.holds(each.if_)}
        hints = tuple(ideas)[:MOST_CHOICES_SAID]
        question = events.WhatDoYouDo(None if reader.parent else last.text, last.voice, hints)
        offers = self._offers(step, ideas)
        said = yield from questions.agreement.decide(
            trainer, partial(self._hear_idea, question, offers), offers, self._said_back
        )
        if isinstance(said, commands.Suggest):
            memory.last_choice = said.idea
            memory.holds(ideas[said.idea].if_)  # which finds its helper
            return ideas[said.idea].steps
        assert isinstance(said, Answered) and step.other
        memory.last_choice = self._in_their_words(said)
        yield events.OwnIdeaNeeds(LOWEST_THAT_WORKS)
        works = (yield from self.chance.die(trainer or memory.pass_turn())) >= LOWEST_THAT_WORKS
        yield events.OwnIdeaTried(works)
        return step.other.win if works else step.other.lose

    def _offers(self, step: Step, ideas: dict[str, Option]) -> tuple[Offer, ...]:
        """An idea that only wants for the right Pokémon is understood, and answered with what is missing."""
        memory = self.questions.memory
        lacking = {memory.fill(each.words[0]): each for each in step.ideas if memory.lacks(each.if_)}
        examples = {
            name: (*map(memory.fill, each.words[1:]), *memory.names_of_able(each.if_))
            for name, each in (lacking | ideas).items()
        }
        impossible = offer(commands.Suggest, idea=lacking).also_called(examples)
        return (
            offer(commands.Suggest, idea=ideas).also_called(examples),
            impossible.refused(lambda said: events.NobodyCan(memory.lacks(lacking[said.idea].if_) or "")),
        )

    def _hear_idea(
        self, question: events.WhatDoYouDo, offers: tuple[Offer, ...], trainer: str | None, also: tuple[Offer, ...]
    ) -> Play[Command]:
        """Only children who are stuck are read the author's ideas."""
        questions, words, (ideas, impossible) = self.questions, self.questions.answer_words, offers
        names = tuple(map(str, ideas.slots[0][1]))
        wait = Wait(
            question,
            (offer(Answered), ideas.spoken_only(), impossible, *also),
            trainer,
            suggested=names,
            likely=tuple(map(commands.Suggest, names)),
        )
        said = yield from questions.hear(wait, _THINKING_SECONDS)
        menu = (ideas, by_place(question.hints), offer(Answered).unlisted(), offer(Skip).unlisted(), impossible, *also)
        while not said or (isinstance(said, Answered) and not words.is_an_answer(said.text)):
            said = yield from questions.decide(events.IdeasOffered(question.hints), menu, trainer)
        if isinstance(said, Skip):
            return commands.Suggest(question.hints[0])
        return commands.Suggest(said.among(question.hints)) if isinstance(said, ByPlace) else said

    def _in_their_words(self, said: Answered) -> str | None:
        return self.questions.answer_words.plan_in(said.text) if said.sure else None

    def _said_back(self, said: Command) -> Event:
        if isinstance(said, commands.Suggest):
            return events.IdeaTaken(said.idea)
        assert isinstance(said, Answered)
        return events.OwnIdea(self._in_their_words(said))
