"""The page's view of the game: it posts what happens to the page's state, and passes everything on to the terminal."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from tablevoice.dialogue.output import PromptState, Status, View
from tablevoice.hearing.heard import Heard
from tablevoice.page.buttons import buttons_for
from tablevoice.page.photo_finish import PhotoFinisher
from tablevoice.page.scene import Scene
from tablevoice.page.seats import Seats
from tablevoice.page.state import PageState
from tablevoice.rules.engine.chance import CoinThrown, DieThrown
from tablevoice.rules.engine.company import PlayerRenamed
from tablevoice.rules.engine.interlude import Interlude
from tablevoice.rules.engine.steps import Command, Event, Game, Result, Shown
from tablevoice.rules.engine.table_game import TableGame

_CAPTIONS_KEPT = 40
_THROWS_SHOWN = 3
_LEVEL_STEPS = 4
_JOINING_IN = "Yes"  # any answer does for a game's open question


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


class PageView(View):
    def __init__(
        self, inner: View, state: PageState, phrase: Callable[[Command], str], finisher: PhotoFinisher, phones: Seats
    ) -> None:
        self.scene, self.gauges = Scene(), Gauges()
        self._inner, self._state, self._finisher, self._phones = inner, state, finisher, phones
        self._phrase = lru_cache(maxsize=4096)(phrase)
        self._captions: tuple[Caption, ...] = ()
        self._story: tuple[Shown, ...] = ()
        self._thrown: tuple[DieThrown | CoinThrown, ...] = ()  # since the last move
        self._page_turned = False
        self._game: Game | None = None
        self._asked: object = None
        self._seats: dict[str, int] = {}

    def _show(self, scene: Scene) -> None:
        self.scene = scene
        self._state.post("scene", scene)

    def prompted(self, state: PromptState) -> None:
        self._inner.prompted(state)
        scene, game, wait, suggested = self.scene, state.game, state.wait, state.wait.suggested
        if isinstance(game, TableGame):
            picture, suggested = game.picture(), suggested or (_JOINING_IN,)
            if self._page_turned and scene.picture and scene.picture.hides_story and not picture.hides_story:
                self._story = ()
                self._state.post("story", ())
            scene = replace(scene, winner=scene.winner if game is self._game else None)
            scene = replace(
                scene, kind=type(picture).__name__, picture=picture, players=self._seated(game.company.present)
            )
        elif isinstance(game, Interlude) and (roster := game.roster(wait.prompt)) is not None:
            scene = Scene(scene.question, players=self._seated(roster))
            self._finisher.clear()
        self._game, self._page_turned = game, True
        buttons = buttons_for(state, self._phrase)
        asked = wait.prompt, wait.turn, tuple(each for each in buttons if each.large)
        self._show(
            replace(
                scene,
                question=scene.question + (asked != self._asked),
                prompt=type(wait.prompt).__name__,
                turn=wait.turn,
                buttons=buttons,
                free=state.expected.free,
                suggested=tuple(each for each in suggested if each not in self._seats),
            )
        )
        self._asked = asked

    def _seated(self, players: tuple[str, ...]) -> tuple[tuple[str, int], ...]:
        """Nobody's colour changes when another player leaves."""
        if not players or not set(players) < self._seats.keys():
            self._seats = {player: seat for seat, player in enumerate(players)}
        return tuple((player, self._seats[player]) for player in players)

    def event(self, event: Event, at: float) -> None:
        self._inner.event(event, at)
        self._finisher.event(event)
        if isinstance(event, Shown):
            self._story = (*(() if self._page_turned else self._story), event)
            self._page_turned = False
        elif isinstance(event, DieThrown | CoinThrown):
            self._thrown = (*self._thrown, event)[-_THROWS_SHOWN:]
            self._state.post("thrown", self._thrown)
        elif isinstance(event, PlayerRenamed):
            self._seats = {event.now if name == event.was else name: seat for name, seat in self._seats.items()}
            self._phones.rename(event.was, event.now)
        elif isinstance(event, Result):
            self._story = ()
            self._show(replace(self.scene, winner=event.winner, turn=None, buttons=(), free=False))
        self._state.post("story", self._story)

    def said(self, text: str, at: float) -> None:
        self._inner.said(text, at)
        self._caption(Caption("narrator", text))

    def heard(self, heard: Heard, understood: bool) -> None:
        self._inner.heard(heard, understood)
        if understood:
            self._thrown = ()
            self._state.post("thrown", ())
        if heard.text:
            self._caption(Caption("player" if understood else "talk", heard.text))

    def _caption(self, caption: Caption) -> None:
        self._captions = (*self._captions, caption)[-_CAPTIONS_KEPT:]
        self._state.post("captions", self._captions)

    def status(self, status: Status) -> None:
        self._inner.status(status)
        self._finisher.clock_behind = status.clock_behind
        self._state.post("finish", self._finisher.finish)
        seconds = None if status.seconds_left is None else round(status.seconds_left, 1)
        fraction = self.gauges.fraction if seconds == self.gauges.seconds else round(status.fraction_left, 3)
        level = None if status.loudness is None else round(status.loudness * _LEVEL_STEPS)
        self.gauges = Gauges(seconds, fraction, status.paused, level, status.microphone_open)
        self._state.post("status", self.gauges)
