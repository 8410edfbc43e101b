"""`--page` and `--lan`: joins the table page to the loop, as one more source and one more view."""

from contextlib import ExitStack

from tablevoice.cli.choices import Choices
from tablevoice.cli.equipment import Equipment
from tablevoice.conversation.announcer import View
from tablevoice.language.dispatcher import Dispatcher
from tablevoice.problems import Problem


def with_page(
    choices: Choices, equipment: Equipment, view: View, dispatcher: Dispatcher, stack: ExitStack
) -> tuple[Equipment, View]:
    raise Problem("The table page is not built yet.")
