"""The page's view of the game: it posts what happens to the page's state, and passes everything on to the terminal."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from tablevoice.dialogue.output import PromptState, Status, TimerStatus, View
from tablevoice.hearing.heard import Heard
from tablevoice.page.buttons import buttons_for
from tablevoice.page.labels import Labels
from tablevoice.page.pacing import Beat, Pacer
from tablevoice.page.photo_finish import PhotoFinisher
from tablevoice.page.scene import Scene
from tablevoice.page.seats import Seats
from tablevoice.page.state import PageState
from tablevoice.rules.engine.chance import CoinThrown, DieThrown
from tablevoice.rules.engine.company import PlayerRenamed
from tablevoice.rules.engine.interlude import Interlude
from tablevoice.rules.engine.steps import Event, Game, Result, Shown
from tablevoice.rules.engine.table_game import Picture, TableGame
from tablevoice.rules.engine.timers import LastWord

_CAPTIONS_KEPT = 40
_THROWS_SHOWN = 3
_LEVEL_STEPS = 4


@dataclass(frozen=True)
class Caption:
    by: Literal["narrator", "player", "talk"]
    text: str


@dataclass(frozen=True)
class Gauges:
    """A status, rounded so that it changes no oftener than the eye needs."""

    seconds: float | None = None
    fraction: float = 0
    paused: bool = False
    level: int | None = None
    listening: bool = True
    timers: tuple[TimerStatus, ...] = ()
    reading: int = 0  # of the game's clock


class PageView(View):
    draws_pictures = True

    def __init__(self, inner: View, state: PageState, labels: Labels, finisher: PhotoFinisher, phones: Seats) -> None:
        self.scene, self.gauges, self.labels = Scene(), Gauges(), labels
        self._inner, self._state, self._finisher, self._phones = inner, state, finisher, phones
        self._label, self._pacer = lru_cache(maxsize=4096)(labels.of), Pacer()
        self._latest = Scene()  # where the game is, which the narrator may not have reached yet
        self._captions: tuple[Caption, ...] = ()
        self._story: tuple[Shown, ...] = ()
        self._thrown: tuple[DieThrown | CoinThrown, ...] = ()  # since the last move
        self._outcome: tuple[str, ...] | None = None
        self._page_turned = False
        self._game: Game | None = None
        self._asked: object = None
        self._seats: dict[str, int] = {}

    def _show(self, scene: Scene) -> None:
        self.scene = scene = replace(scene, outcome=self._outcome)
        self._state.post("scene", scene)

    def prompted(self, state: PromptState) -> None:
        self._inner.prompted(state)
        scene, game, wait = self._latest, state.game, state.wait
        if isinstance(game, TableGame):
            picture = game.picture()
            if self._page_turned and scene.picture and scene.picture.hides_story and not picture.hides_story:
                self._show_story(())
            if game is not self._game:
                self._outcome = self._outcome if isinstance(wait.prompt, LastWord) else None
            players = self._seated(game.company.present)
            scene = replace(scene, kind=type(picture).__name__, picture=picture, players=players)
        elif isinstance(game, Interlude) and (roster := game.roster(wait.prompt)) is not None:
            scene, self._outcome = Scene(scene.question, players=self._seated(roster)), None
            self._finisher.clear()
            self._show_story(())
        self._game, self._page_turned = game, True
        buttons = buttons_for(state, self._label)
        asked = wait.prompt, wait.turn, tuple(each for each in buttons if each.large)
        self._latest = replace(
            scene,
            question=scene.question + (asked != self._asked),
            prompt=type(wait.prompt).__name__,
            turn=wait.turn,
            buttons=buttons,
            free=state.expected.free,
            suggested=tuple(each for each in wait.suggested if each not in self._seats),
            tools=state.tools,
            quiet=wait.quiet,
        )
        self._asked = asked
        # Nobody may lose time in a race because the narrator is still talking.
        self._keep_pace(self._pacer.catch_up() if wait.timer and wait.timer.audible else [])

    def _keep_pace(self, reached: Sequence[Beat]) -> None:
        shown, latest = self.scene, self._latest
        for beat in reached:
            self._show_event(beat.event)
            if picture := beat.picture:
                shown = replace(shown, tools=picture) if picture.beside else replace(shown, picture=picture)
        if not self._pacer.is_behind or shown.kind != latest.kind:
            self._show(latest)
            return
        # The next question's answers would give away what has happened. A buzzer that is still live stays.
        buttons = tuple(each for each in latest.buttons if not each.large or (each.buzzer and each in shown.buttons))
        self._show(replace(shown, players=latest.players, buttons=buttons, free=False))

    def _seated(self, players: tuple[str, ...]) -> tuple[tuple[str, int], ...]:
        """Nobody's colour changes when another player leaves."""
        if not players or not set(players) < self._seats.keys():
            self._seats = {player: seat for seat, player in enumerate(players)}
        return tuple((player, self._seats[player]) for player in players)

    def event(self, event: Event, at: float) -> None:
        self._inner.event(event, at)
        if isinstance(event, Shown):
            self._show_story((*(() if self._page_turned else self._story), event))
            self._page_turned = False
        elif isinstance(event, PlayerRenamed):
            self._seats = {event.now if name == event.was else name: seat for name, seat in self._seats.items()}
            self._phones.rename(event.was, event.now)
        elif isinstance(event, Result):
            self._show_story(())
            self._latest = replace(self._latest, turn=None, buttons=(), free=False)
            self._keep_pace(self._pacer.catch_up())

    def will_say(self, event: Event, sentences: tuple[str, ...], picture: Picture | None) -> None:
        self._pacer.add(Beat(event, sentences, picture))

    def _show_event(self, event: Event) -> None:
        self._finisher.event(event)
        self._outcome = self._outcome if event.outcome is None else event.outcome
        if isinstance(event, DieThrown | CoinThrown):
            self._thrown = (*self._thrown, event)[-_THROWS_SHOWN:]
            self._state.post("thrown", self._thrown)

    def _show_story(self, story: tuple[Shown, ...]) -> None:
        self._story = story
        self._state.post("story", story)

    def said(self, text: str, at: float) -> None:
        self._inner.said(text, at)
        self._caption(Caption("narrator", text))
        if reached := self._pacer.reach(text):
            self._keep_pace(reached)

    def heard(self, heard: Heard, understood: bool) -> None:
        self._inner.heard(heard, understood)
        if understood:
            self._keep_pace(self._pacer.catch_up())
            self._thrown = ()
            self._state.post("thrown", ())
        if heard.text:
            self._caption(Caption("player" if understood else "talk", heard.text))

    def _caption(self, caption: Caption) -> None:
        self._captions = (*self._captions, caption)[-_CAPTIONS_KEPT:]
        self._state.post("captions", self._captions)

    def status(self, status: Status) -> None:
        self._inner.status(status)
        if not status.narrating and self._pacer.has_more:
            self._keep_pace(self._pacer.catch_up())
        self._finisher.clock_behind = status.clock_behind
        self._state.post("finish", self._finisher.finish)
        seconds = None if status.seconds_left is None else round(status.seconds_left, 1)
        fraction = self.gauges.fraction if seconds == self.gauges.seconds else round(status.fraction_left, 3)
        level = None if status.loudness is None else round(status.loudness * _LEVEL_STEPS)
        clocks = status.timers, int(status.reading)
        self.gauges = Gauges(seconds, fraction, status.paused, level, status.microphone_open, *clocks)
        self._state.post("status", self.gauges)
