"""Power Cards for a family with no box, and each Trainer's checklist."""

import math
from collections.abc import Collection, Iterator, Sequence

from tablevoice.games.pokemon import emblems
from tablevoice.games.pokemon.contest.cards import Effect, Power, PowerCard
from tablevoice.games.pokemon.emblems import ARROW, BURST, HEART, Outline, emblem_of, symbol
from tablevoice.printing.lettering import lettered
from tablevoice.printing.sheet import FAINT, GREY, INK, WHITE, Box, Point, Sheet, paler

_CARD_WIDTH, _CARD_HEIGHT = 63, 86  # mm: the width of a playing card, and short enough for nine on Letter paper
_HIT, _HEAL, _AGAIN, _COIN = "#f08a3c", "#ef6f8b", "#8cc152", "#f9d648"
_MOST_SYMBOLS = 6  # more hits than this are one symbol and a number
_LIST_COLUMNS, _LIST_ROWS = 3, 8


def _places(sheet: Sheet) -> Iterator[Box]:
    """Nine to a page, edge to edge, so that one cut serves two cards."""
    left, top = (sheet.width - 3 * _CARD_WIDTH) / 2, (sheet.height - 3 * _CARD_HEIGHT) / 2
    while True:
        sheet.new_page()
        for row, column in (divmod(index, 3) for index in range(9)):
            yield Box(left + column * _CARD_WIDTH, top + row * _CARD_HEIGHT, _CARD_WIDTH, _CARD_HEIGHT)


def print_cards(sheet: Sheet, cards: Sequence[PowerCard]) -> None:
    places = _places(sheet)
    for card in cards:
        _card(sheet, next(places), card)
    _key(sheet, next(places))


def _card(sheet: Sheet, place: Box, card: PowerCard) -> None:
    emblem = emblem_of(card)
    sheet.box(place, edge=FAINT, weight=0.2)
    sheet.box(place.inset(1.8), paler(emblem.colour, 0.75), INK, 0.35, 3)
    emblems.draw(sheet, (place.x + 12.5, place.y + 12.5), 8.2, emblem)
    sheet.text((place.x + 23, place.y + 11), card.name, 5, bold=True, room=35.5)
    symbol(sheet, (place.x + 25.7, place.y + 16.6), 2.9, HEART, _HEAL)
    sheet.text((place.x + 30, place.y + 18), f"{card.hit_points} Hit Points", 3.7, room=29)
    for index, power in enumerate(card.powers):
        _power(sheet, Box(place.x + 4, place.y + 23 + index * 30, _CARD_WIDTH - 8, 28.6), power)


def _power(sheet: Sheet, panel: Box, power: Power) -> None:
    sheet.box(panel, WHITE, radius=2)
    left, room = panel.x + 2.5, panel.width - 5
    sheet.text((left, panel.y + 5.6), power.name, 4, bold=True, room=room)
    for index, face in enumerate(power.faces):
        sheet.die((left + index * 8.5, panel.y + 7.8), 7.2, face)
    _effect(sheet, (left, panel.y + 19), room, power)
    if power.yellow:
        _coin(sheet, (left + 2.3, panel.y + 24.8))
        sheet.text((left + 5.4, panel.y + 26), "+", 3.4, bold=True)
        _effect(sheet, (left + 9, panel.y + 24.8), room - 9, power.yellow)


def _coin(sheet: Sheet, middle: Point) -> None:
    sheet.disc(middle, 2.3, _COIN, INK)
    sheet.disc(middle, 1.4, None, INK, 0.15)


def _effect(sheet: Sheet, at: Point, room: float, effect: Effect) -> None:
    """Symbols to count, for a child who cannot read, and then the same in words."""
    parts: list[tuple[int, Outline, str, str]] = [
        (effect.hits, BURST, _HIT, f"{effect.hits} hit{'s' * (effect.hits != 1)}"),
        (effect.heal, HEART, _HEAL, f"heal {effect.heal}"),
        (effect.attack_again, ARROW, _AGAIN, "attack again"),
    ]
    parts = [part for part in parts if part[0]]
    x, few = at[0], sum(part[0] for part in parts) <= _MOST_SYMBOLS
    for count, outline, colour, _ in parts:
        for _ in range(count if few else 1):
            symbol(sheet, (x + 2.3, at[1]), 2.3, outline, colour)
            x += 5
    sheet.text((x + 0.8, at[1] + 1.1), ", ".join(part[3] for part in parts), 3.2, room=room - (x + 0.8 - at[0]))


def _key(sheet: Sheet, place: Box) -> None:
    sheet.box(place, edge=FAINT, weight=0.2)
    sheet.box(place.inset(1.8), None, INK, 0.35, 3)
    sheet.text((place.middle[0], place.y + 11), "How to read a card", 4.4, bold=True, align="centre")
    x, rows = place.x + 9, [place.y + 20 + 12 * index for index in range(5)]
    sheet.die((x - 3, rows[0] - 3), 6, 5)
    for y, outline, colour in ((rows[1], BURST, _HIT), (rows[2], HEART, _HEAL), (rows[3], ARROW, _AGAIN)):
        symbol(sheet, (x, y), 3, outline, colour)
    _coin(sheet, (x, rows[4]))
    meanings = (
        ("Roll one of these faces,", "and the power works."),
        ("A hit on the foe. Count", "hits with buttons or beans."),
        ("Heal: take a hit off", "your own Pokémon."),
        ("Attack again: roll once", "more, straight away."),
        ("Flip a coin. On yellow, or", "heads, you get this too."),
    )
    for y, lines in zip(rows, meanings, strict=True):
        for index, line in enumerate(lines):
            sheet.text((x + 6, y - 0.7 + 4 * index), line, 3.1, room=44)
    sheet.text((place.middle[0], place.y + 80.5), "Unofficial cards by Tablevoice", 2.4, ink=GREY, align="centre")


def print_checklist(sheet: Sheet, cards: Sequence[PowerCard], trainer: str | None, caught: Collection[str]) -> None:
    """One of each Pokémon, with a tick for those that are caught. With no Trainer, there is a line for a name."""
    firsts = [card for index, card in enumerate(cards) if card.name not in (each.name for each in cards[:index])]
    a_page, left = _LIST_COLUMNS * _LIST_ROWS, (sheet.width - 186) / 2
    for page in range(math.ceil(len(firsts) / a_page)):
        sheet.new_page()
        _heading(sheet, left, trainer)
        for index, card in enumerate(firsts[page * a_page :][:a_page]):
            row, column = divmod(index, _LIST_COLUMNS)
            _entry(sheet, Box(left + column * 63, 48 + row * 27, 60, 24), card, caught=card.name in caught)


def _heading(sheet: Sheet, left: float, trainer: str | None) -> None:
    sheet.text((left, 22), "My Pokémon checklist", 8.5, bold=True)
    sheet.text((left, 38), "Trainer", 4.5, ink=GREY)
    sheet.lines([((left + 20, 40), (left + 186, 40))], GREY)
    if trainer:
        # A name that had to be respelt leaves most of the line free, to be written properly by hand.
        respelt = lettered(trainer, bold=True)[0] != trainer
        sheet.text((left + 22, 38), trainer, 5 if respelt else 9, bold=True, room=162)


def _entry(sheet: Sheet, box: Box, card: PowerCard, *, caught: bool) -> None:
    emblem, (_, y) = emblem_of(card), box.middle
    sheet.box(box, paler(emblem.colour, 0.75) if caught else None, INK if caught else FAINT, 0.35, 3)
    emblems.draw(sheet, (box.x + 10, y), 7.2, emblem)
    sheet.text((box.x + 19.5, y + 1.4), card.name, 4, bold=True, room=27.5)
    x = box.x + 49
    sheet.box(Box(x, y - 4, 8, 8), WHITE, INK, 0.45, 1.2)
    if caught:
        sheet.lines([((x + 1.7, y), (x + 3.5, y + 2.2)), ((x + 3.5, y + 2.2), (x + 6.5, y - 2.3))], weight=1)
