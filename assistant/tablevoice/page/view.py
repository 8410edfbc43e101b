"""The page's view of the game: it posts what happens to the bulletin, and passes everything on to the terminal."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from tablevoice.conversation.announcer import Outlook, Status, View
from tablevoice.hearing.heard import Heard
from tablevoice.page.bulletin import Bulletin
from tablevoice.page.buttons import buttons_for
from tablevoice.page.photo_finish import Camera
from tablevoice.page.scene import Scene
from tablevoice.rules.engine.answers import Answered
from tablevoice.rules.engine.chance import CoinThrown, DieThrown
from tablevoice.rules.engine.steps import Command, Event, Game, Result, Shown
from tablevoice.rules.engine.table_game import Picture, TableGame
from tablevoice.rules.errands import PlayerRenamed
from tablevoice.rules.lobby import WhatName, WhatNext
from tablevoice.rules.names import SayNameAgain
from tablevoice.rules.pokemon.picture import PokemonPicture

_CAPTIONS_KEPT = 40
_THROWS_SHOWN = 3
_LEVEL_STEPS = 4
_JOINING_IN = "Yes"  # any answer does for a story's open question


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


def _in_contest(picture: Picture | None) -> bool:
    return isinstance(picture, PokemonPicture) and bool(picture.contest)


class PageView:
    def __init__(
        self,
        inner: View,
        bulletin: Bulletin,
        phrase: Callable[[Command], str],
        camera: Camera,
        nicknames: tuple[str, ...],
    ) -> None:
        self.scene, self.gauges = Scene(), Gauges()
        self.on_rename: Callable[[str, str], object] = lambda was, now: None
        self._inner, self._bulletin, self._camera, self._nicknames = inner, bulletin, camera, nicknames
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
        self._bulletin.post("scene", scene)

    def outlook(self, outlook: Outlook) -> None:
        self._inner.outlook(outlook)
        scene, game = self.scene, outlook.game
        if isinstance(game, TableGame):
            if game is not self._game:
                scene = replace(scene, winner=None)
            picture = game.picture()
            if self._page_turned and _in_contest(scene.picture) and not _in_contest(picture):
                self._story = ()  # its notes are spent
                self._bulletin.post("story", ())
            scene = replace(scene, kind=type(picture).__name__, picture=picture)
            scene = replace(scene, players=self._seated(game.company.present))
        elif isinstance(names := getattr(game, "players", None), list) and not isinstance(outlook.prompt, WhatNext):
            # The lobby, which is still taking names. The last game's winner stays up until another is wanted.
            scene = Scene(scene.question, players=self._seated(tuple(names)))
            self._camera.clear()
        self._game, self._page_turned = game, True
        buttons, prompt = buttons_for(outlook, self._phrase), type(outlook.prompt).__name__
        asked = outlook.prompt, outlook.turn, tuple(each for each in buttons if each.large)
        self._show(
            replace(
                scene,
                question=scene.question + (asked != self._asked),
                prompt=prompt,
                turn=outlook.turn,
                buttons=buttons,
                free=any(each.kind is Answered for each in outlook.expected.offers),
                suggested=self._suggestions(outlook),
            )
        )
        self._asked = asked

    def _suggestions(self, outlook: Outlook) -> tuple[str, ...]:
        if isinstance(outlook.prompt, WhatName | SayNameAgain):
            return tuple(each for each in self._nicknames if each not in self._seats)
        return (_JOINING_IN,) if isinstance(outlook.game, TableGame) else ()

    def _seated(self, players: tuple[str, ...]) -> tuple[tuple[str, int], ...]:
        """Nobody's colour changes when another player leaves."""
        if not players or not set(players) < self._seats.keys():
            self._seats = {player: seat for seat, player in enumerate(players)}
        return tuple((player, self._seats[player]) for player in players)

    def event(self, event: Event, at: float) -> None:
        self._inner.event(event, at)
        self._camera.event(event)
        if isinstance(event, Shown):
            self._story = (*(() if self._page_turned else self._story), event)
            self._page_turned = False
        elif isinstance(event, DieThrown | CoinThrown):
            self._thrown = (*self._thrown, event)[-_THROWS_SHOWN:]
            self._bulletin.post("thrown", self._thrown)
        elif isinstance(event, PlayerRenamed):
            self._seats = {event.now if name == event.was else name: seat for name, seat in self._seats.items()}
            self.on_rename(event.was, event.now)
        elif isinstance(event, Result):
            self._story = ()
            self._show(replace(self.scene, winner=event.winner, turn=None, buttons=(), free=False))
        self._bulletin.post("story", self._story)

    def said(self, text: str, at: float) -> None:
        self._inner.said(text, at)
        self._caption(Caption("narrator", text))

    def heard(self, heard: Heard, understood: bool) -> None:
        self._inner.heard(heard, understood)
        if understood:
            self._thrown = ()
            self._bulletin.post("thrown", ())
        if heard.text:
            self._caption(Caption("player" if understood else "talk", heard.text))

    def _caption(self, caption: Caption) -> None:
        self._captions = (*self._captions, caption)[-_CAPTIONS_KEPT:]
        self._bulletin.post("captions", self._captions)

    def status(self, status: Status) -> None:
        self._inner.status(status)
        self._camera.status(status)
        self._bulletin.post("finish", self._camera.finish)
        seconds = None if status.seconds_left is None else round(status.seconds_left, 1)
        fraction = self.gauges.fraction if seconds == self.gauges.seconds else round(status.fraction_left, 3)
        level = None if status.loudness is None else round(status.loudness * _LEVEL_STEPS)
        self.gauges = Gauges(seconds, fraction, status.paused, level, status.microphone_open)
        self._bulletin.post("status", self.gauges)
