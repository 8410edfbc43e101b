"""Games of Jumanji on small boards, with rigged dice."""

from tablevoice.games.jumanji.rules.cards import RESCUE_FACES, DangerCard
from tablevoice.games.jumanji.rules.layout import Layout
from tests.sitting import Sitting, setup_of

COLORS = ("red", "blue", "green", "yellow")
THREE = "Maya,Leo,Sam"


def table_of(players=THREE, *, number=3, rolls=(), faces=None, changes=None, **flags):
    """Every card shows the raft and `number`. `rolls` are the number die's, and `faces` each seat's rescue die's."""
    card = DangerCard(riddle="Look out!", symbol="raft", number=number)
    setup = setup_of("jumanji", players, **flags).model_copy(update={"dangers": (card,) * 12, **(changes or {})})
    draws = {f"rescue {seat}": [RESCUE_FACES.index(each) for each in shown] for seat, shown in (faces or {}).items()}
    return Sitting("jumanji", setup=setup, draws=draws | {"die": [each - 1 for each in rolls]})


def board_of(players=THREE, *, at=None, spaces=20, marked=None, crossings=(), **options):
    """A virtual board whose paths are alike, with the pawns put where `at` says."""
    paths = [{"color": color, "spaces": spaces, **(marked or {})} for color in COLORS]
    layout = Layout.model_validate({"paths": paths, "crossings": crossings})
    assert not list(layout.faults())
    table = table_of(players, changes={"layout": layout}, **options)
    table.game.board.pawns.spaces |= at or {}
    return table


def pawns(table):
    return [path.pawn for path in table.game.picture().paths if path.player]


def grid(table):
    return len(table.game.picture().grid)
