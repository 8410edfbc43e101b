"""The cards that a game's `deal` step hands out, to print."""

from tablevoice.games.kit.rules.tickets import Grid
from tablevoice.printing.pictures import Pictures
from tablevoice.printing.sheet import FAINT, GREY, INK, Box, Sheet

_ACROSS, _DOWN = 2, 2
_GAP, _HEADING = 4, 16  # mm


def print_tickets(sheet: Sheet, title: str, grids: dict[int, Grid], pictures: Pictures) -> None:
    room = sheet.printable
    width, height = room.width / _ACROSS, room.height / _DOWN
    for index, (number, grid) in enumerate(grids.items()):
        row, column = divmod(index % (_ACROSS * _DOWN), _ACROSS)
        if not (row or column):
            sheet.new_page()
        place = Box(room.x + column * width, room.y + row * height, width, height)
        sheet.box(place, edge=FAINT)
        _ticket(sheet, place.inset(_GAP), title, number, grid, pictures)


def _ticket(sheet: Sheet, place: Box, title: str, number: int, grid: Grid, pictures: Pictures) -> None:
    sheet.text((place.x, place.y + 10), title, 8, bold=True, room=place.width * 0.55)
    sheet.text((place.x + place.width, place.y + 10), f"Card {number}", 8, bold=True, align="right")
    width, height = place.width / len(grid), (place.height - _HEADING) / len(grid)
    for row, cards in enumerate(grid):
        for column, card in enumerate(cards):
            cell = Box(place.x + column * width, place.y + _HEADING + row * height, width, height)
            (x, y), room = cell.middle, width - 3
            sheet.box(cell, edge=INK, weight=0.4)
            if card.picture and card.picture in pictures:
                pictures.draw(sheet, card.picture, (x, y - 2), min(width, height) * 0.75)
                sheet.text((x, cell.y + height - 2.5), card.say, 3.2, ink=GREY, align="centre", room=room)
            else:
                sheet.text((x, y + 3.2), card.say, 9, bold=True, align="centre", room=room)
