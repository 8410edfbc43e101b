"""Plays a game's file: its start, and then its rounds and turns until it ends."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from tablevoice.games.kit.rules import commands, events
from tablevoice.games.kit.rules.answers import WordsOf, is_right
from tablevoice.games.kit.rules.calling import Calling
from tablevoice.games.kit.rules.game_file import MOST_ROUNDS, KitSetup, Step
from tablevoice.games.kit.rules.lines import Lines
from tablevoice.games.kit.rules.memory import Memory
from tablevoice.games.kit.rules.picture import Face, KitPicture, Ticket
from tablevoice.games.kit.rules.tickets import Tickets
from tablevoice.rules.engine.answers import Answered, Choose, No, NoIdea, ReadOn, WhatIsNeeded, Yes
from tablevoice.rules.engine.cards import Card
from tablevoice.rules.engine.chance import DieThrown, Rolled, RollForMe, pick
from tablevoice.rules.engine.company import Company
from tablevoice.rules.engine.records import as_key, numbers_named
from tablevoice.rules.engine.referee import ThatWas, WasFirst
from tablevoice.rules.engine.scores import Score, ScorePad, Scores
from tablevoice.rules.engine.steps import Event, Move, Offer, Play, Result, Timer, Wait, ask, offer
from tablevoice.rules.engine.table_game import Left, TableGame
from tablevoice.rules.engine.timers import count_in, last_word

_LATEST_TOLD = 5
_MOST_LISTENED_FOR = 100  # cards, for "have you called it?"


@dataclass
class _Ended(Exception):
    winner: str | None = None


@dataclass
class _Overruled(Exception):
    player: str


def _face(card: Card) -> Face:
    return Face(card.say, card.picture)


@dataclass
class KitGame(TableGame):
    setup: KitSetup
    words_of: WordsOf = field(compare=False)
    tickets: Tickets | None = None
    winners: tuple[str, ...] = ()
    reached: set[int] = field(default_factory=set, compare=False)  # the id of each step that has been played
    _callers: list[str] = field(default_factory=list)  # who won each call whose steps are being played
    _award: tuple[str, int] | None = None  # who won the last call, and the points that it brought them

    def __post_init__(self) -> None:
        self.written = written = self.setup.written
        self.company = Company.of(self.setup, min(written.players), max(written.players))
        decks = {as_key(name): cards for name, cards in (*written.decks.items(), *self.setup.decks)}
        pad = ScorePad(dict.fromkeys(self.setup.players, 0), written.lowest_wins, written.play_to)
        self.memory = Memory(written, self.company, decks, pad)
        self.lines = Lines(self.memory.fill, self._ask)
        self.calling = Calling(self.company, next((each.within for each in written.uses("call") if each.within), None))
        self._has_points = bool(written.uses("score"))

    def _scores(self) -> tuple[Score, ...]:
        return self.memory.pad.ranked(self.company.present) if self._has_points else ()

    def _drawn(self) -> events.DrawnSoFar:
        drawn = self.memory.drawn
        return events.DrawnSoFar(len(drawn), tuple(each.say for each in drawn[-_LATEST_TOLD:]))

    def standing(self) -> Event:
        return Scores(self._scores()) if self._has_points else self._drawn()

    def recap(self) -> Event | None:
        return self.standing() if self.memory.round else None

    def questions(self) -> Iterable[Offer]:
        written = self.written
        how = events.HowToWin(written.about, written.play_to, written.rounds, written.lowest_wins)
        yield offer(WhatIsNeeded).answered(lambda _: how)
        if self.tickets:
            drawn = {each.say for each in self.memory.drawn}
            asking = offer(commands.WasDrawn, card=(each.say for each in self.tickets.deck[:_MOST_LISTENED_FOR]))
            yield offer(commands.AskDrawn).answered(lambda _: self._drawn())
            yield asking.answered(lambda asked: events.DrawnOrNot(asked.card, asked.card in drawn)).spoken_only()

    def welcome(self, player: str) -> Play[None]:
        """Where the lowest score wins, a newcomer would otherwise win by having missed the start."""
        pad = self.memory.pad
        pad.points.setdefault(player, max(pad.points.values()) if pad.lowest_wins else 0)
        yield from [self.tickets.give(player)] if self.tickets and not self.tickets.own else ()

    def picture(self) -> KitPicture:
        written, memory, tickets = self.written, self.memory, self.tickets
        dealt = (
            Ticket(player, tickets.numbers[player], tuple(tuple(map(_face, row)) for row in tickets.grid(player)))
            for player in self.company.present
            if tickets and not tickets.own and player in tickets.numbers
        )
        return KitPicture(
            written.title,
            written.picture,
            memory.round,
            written.rounds,
            _face(memory.card) if memory.card else None,
            len(memory.drawn),
            tuple(Score(*each) for each in memory.pad.of(self.company.present).items() if self._has_points),
            written.play_to,
            tuple(dealt),
            tuple(map(_face, memory.drawn)) if tickets else (),
            self.winners,
        )

    def rules(self) -> Play[Result]:
        written, memory, company = self.written, self.memory, self.company
        winner = None
        try:
            yield from self._part(written.start, None)
            for memory.round in range(1, (written.rounds or MOST_ROUNDS) + 1):
                yield from self._part(written.round, None)
                for player in company.each_seat() if written.turn else ():
                    yield from self._part(written.turn, player) if player in company.present else ()
                # Only now, so that everybody has had as many turns.
                if memory.pad.is_reached(company.present):
                    break
        except _Ended as ended:
            winner = ended.winner
        memory.player = None
        yield from self.lines.finish()
        self.winners = (winner,) if winner else memory.pad.leaders(company.present) if self._has_points else ()
        yield events.GameWon(self.winners, len(self.winners) > 1, len(company.present) == 1, self._scores())
        yield from last_word()
        return events.KitResult(self.winners[0] if len(self.winners) == 1 else None, memory.pad.of(company.present))

    def _ask(self, wait: Wait) -> Play[Move]:
        """Every wait takes a change of pace, and the word that the last call was another player's."""
        while True:
            caller = self._callers[-1] if self._callers else self._award[0] if self._award else None
            others = [each for each in self.company.present if caller and each != caller]
            corrections = [offer(kind, player=others).unlisted() for kind in (WasFirst, ThatWas) if others]
            move = yield from ask(
                replace(wait, turn=self.memory.player).also(*self.calling.pace_offers(), *corrections)
            )
            if changed := self.calling.change_pace(move.command):
                yield changed
            elif not isinstance(move.command, WasFirst | ThatWas):
                return move
            elif self._callers:
                raise _Overruled(move.command.player)
            else:
                yield from self._hand_over_award(move.command.player)

    def _hand_over_award(self, player: str) -> Play[None]:
        """Play has gone on since that call, so only its points can change hands."""
        assert self._award
        (wrong, points), pad = self._award, self.memory.pad
        self._award = player, points
        yield events.CallOverruled(player)
        yield Scores((Score(wrong, pad.add(wrong, -points)), Score(player, pad.add(player, points))))

    def _part(self, steps: tuple[Step, ...], player: str | None) -> Play[None]:
        """Steps that are about one player end early if that player leaves, or is skipped."""
        before, self.memory.player = self.memory.player, player
        try:
            yield from self._steps(steps)
            yield from self.lines.finish() if player else ()
        except Left:
            self.lines.drop()
        finally:
            self.memory.player = before

    def _steps(self, steps: tuple[Step, ...]) -> Play[None]:
        for step in steps:
            if step.each:
                self.reached.add(id(step))
                once = (step.model_copy(update={"each": False}),)
                for player in self.company.present:
                    yield from self._part(once, player)
            elif self.memory.holds(step.if_):
                self.reached.add(id(step))
                yield from self._steps((yield from self._step(step)))
            else:
                self.reached |= {id(step)} if step.else_ else set()
                yield from self._steps(step.else_)

    def _step(self, step: Step) -> Play[tuple[Step, ...]]:
        """Returns the steps that follow from how it turned out."""
        memory, lines = self.memory, self.lines
        match step.kind:
            case "say":
                yield from lines.say(*lines.pieces(lines.one_of(step.say)))
            case "sound":
                yield from lines.say(events.GameSound(step.sound or ""))
            case "draw":
                return (yield from self._draw(step))
            case "deal":
                yield from lines.finish()
                self.tickets = Tickets(memory.decks[as_key(step.deal or "")], step.size)
                yield from self.tickets.hand_out(self.company.present, self._ask)
            case "roll":
                return (yield from self._roll(step))
            case "timer":
                return step.win if (yield from self._beats_timer(step.timer or 0)) else step.lose
            case "call":
                return (yield from self._call(step))
            case "ask":
                return step.win if (yield from self._knows_answer(step)) else step.lose
            case "claim":
                return step.win if (yield from self._claim_holds(full=step.claim == "full")) else step.lose
            case "choose":
                return (yield from self._choose(step))
            case "do":
                yield from self._ask(Wait(events.GameTask((yield from lines.lead_up(step.do or ""))), (offer(ReadOn),)))
            case "score" if memory.player:
                yield from lines.finish()
                points = memory.pad.add(memory.player, int(memory.fill(step.score or "")))
                yield from lines.say(Scores((Score(memory.player, points),)))
            case "remember" | "forget":
                memory.facts = (memory.facts | set(map(as_key, step.remember))) - set(map(as_key, step.forget))
            case "wins" | "end":
                yield from lines.say(*lines.pieces(step.wins or step.end or ""))
                yield from lines.finish()
                raise _Ended(memory.player if step.wins else None)
        return step.then

    def _draw(self, step: Step) -> Play[tuple[Step, ...]]:
        memory, piles = self.memory, self.memory.piles_of(step.draw or "")
        yield from self.lines.finish()
        piles.discard(piles.out)
        if step.empty and not piles.contents:
            return step.empty
        card = yield from piles.draw()
        memory.before, memory.card, memory.taken = None if memory.taken else memory.card, card, False
        memory.drawn.append(card)
        words = self.lines.pieces(self.lines.one_of(step.say or ("{card}",)))
        yield from self.lines.say(*([events.GameSound(card.sound)] if card.sound else []), *words)
        return ()

    def _roll(self, step: Step) -> Play[tuple[Step, ...]]:
        memory, (count, sides), totals = self.memory, self.written.dice_and_sides, self.written.totals
        text, said = (yield from self.lines.lead_up(step.roll or "")), None
        if self.company.dice_of(memory.player or self.company.present[0]) == "table":
            offers = offer(Rolled, number=tuple(totals)), offer(RollForMe).unlisted()
            said = (yield from self._ask(Wait(events.GameRoll(text, count), offers))).command
        else:
            yield events.GameLine(text)
        if isinstance(said, Rolled):
            memory.number = said.number
        else:
            faces: list[int] = []
            for _ in range(count):
                faces.append((yield from pick("die", range(1, sides + 1))))
            memory.number = sum(faces)
            yield from (DieThrown(memory.player, face) for face in faces[:3])
            yield from self.lines.say(events.GameRolled(tuple(faces), memory.number, count))
        return next(
            (steps for named, steps in step.results.items() if memory.number in numbers_named(named, totals)), ()
        )

    def _beats_timer(self, seconds: int) -> Play[bool]:
        yield from self.lines.finish()
        began, player = (yield from count_in(ask=self._ask)), self.memory.player
        timer = Timer(began, self.company.seconds_for(player, seconds) if player else seconds)
        wait = Wait(events.GameTimer(self.lines.last_text), (offer(commands.ImFinished),), timer=timer, quiet=True)
        if not (finished := isinstance((yield from self._ask(wait)).command, commands.ImFinished)):
            yield events.GameTimeUp()
        return finished

    def _call(self, step: Step) -> Play[tuple[Step, ...]]:
        memory, word = self.memory, (step.call or "").casefold()
        if not (player := (yield from self.calling.first_to_call(word, step.within, self.lines, self._ask))):
            return step.lose
        points, facts = dict(memory.pad.points), set(memory.facts)
        while True:
            self._callers.append(player)
            try:
                yield from self._part(step.win, player)
                break
            except _Overruled as overruled:
                memory.pad.points, memory.facts, player = memory.pad.points | points, set(facts), overruled.player
                self.lines.drop()
                yield events.CallOverruled(player)
            finally:
                self._callers.pop()
        gained = memory.pad.points[player] - points.get(player, 0)
        memory.taken, self._award = True, (player, gained) if gained else None
        return ()

    def _knows_answer(self, step: Step) -> Play[bool]:
        """The narrator may mishear, so it never calls an answer wrong without asking."""
        memory, card = self.memory, self.memory.card
        answers = tuple(map(memory.fill, step.answer)) or (card.answers if card else ())
        question = yield from self.lines.lead_up(step.ask or "")
        offers = offer(commands.CheckMyAnswer), offer(NoIdea), offer(Answered)
        said = (yield from self._ask(Wait(events.GameLine(question), offers))).command
        if isinstance(said, NoIdea):
            yield from self.lines.say(*map(events.AnswerWas, answers[:1]))
            return False
        asked = f"{question} {card.say if card else ''}"
        if isinstance(said, Answered) and is_right(said.text, answers, asked, self.words_of):
            return True
        checking = events.WasThatYourAnswer(memory.player, answers[0] if answers else None)
        return isinstance((yield from self._ask(Wait(checking, (offer(Yes), offer(No))))).command, Yes)

    def _claim_holds(self, *, full: bool) -> Play[bool]:
        yield from self.lines.finish()
        tickets, player, drawn = self.tickets, self.memory.player, {each.say for each in self.memory.drawn}
        if not (tickets and player):
            return False
        if tickets.own or player not in tickets.numbers:
            return (yield from tickets.read_out(player, drawn, self._ask, full=full))
        checked = tickets.nearest(player, drawn, full=full)
        yield from self.lines.say(checked)
        return not checked.missing

    def _choose(self, step: Step) -> Play[tuple[Step, ...]]:
        question, options = (yield from self.lines.lead_up(step.choose or "")), {x.words[0]: x for x in step.options}
        named = offer(Choose, option=options).also_called({name: each.words[1:] for name, each in options.items()})
        offers = (named,) if options else (offer(Yes), offer(No))
        wait = Wait(events.GameChoice(question, tuple(options)), offers, free_choice=bool(options))
        said = (yield from self._ask(wait)).command
        return options[said.option].then if isinstance(said, Choose) else step.yes if isinstance(said, Yes) else step.no
