"""The table's tools and the games that are written in YAML, by taps alone."""

import pytest

from tests.page.browsing import SIZES
from tests.page.tapping import first_of, play_out

EIGHT = "Maya,Leo,Ana,Sam,Annabelle,Christopher,Tiger,Panda"


def test_every_tool_is_used_by_taps(start, screen):
    program = start("--page")
    table = screen(program.url)
    program.order("hold")
    table.tap_in_sheet("Tools", "Timers", "2 minutes")
    table.page.locator("#sheet-panel .dial").wait_for()
    table.check("timers", SIZES)
    for name in ("Dice", "5 dice"):
        table.tap(name, "#drawer")
    table.page.locator("#sheet-panel .held").nth(4).wait_for()
    table.wait_a_moment()
    table.page.locator("#sheet-panel .held").first.tap()
    table.tap("Roll the rest", "#drawer")
    table.check("dice", SIZES)
    for name in ("Cards", "Draw a card"):
        table.tap(name, "#drawer")
    table.button("Draw (51 left)", "#drawer").wait_for()
    table.check("cards", SIZES)
    for name in ("Scores", "Keep score"):
        table.tap(name, "#drawer")
    answer = first_of("2 players", "Tiger", "Panda", "Yes", "Nobody")
    play_out(program, table, answer, done=lambda scene: scene["tools"]["scores"] and "workshop" in scene["view"])
    table.tap("+5 for Panda", "#stage")
    table.page.locator("#stage .scores li", has_text="Panda").locator(".dial", has_text="5").wait_for()
    table.tap_in_sheet("Tools", "Turns", "Take turns")
    table.tap("Next turn", "#drawer")
    table.page.locator("#sheet-panel", has_text="Panda").wait_for()
    table.check("turns", SIZES)
    table.tap("Close")
    table.check("all", SIZES)
    table.tap_in_sheet("Tools", "Who was first", "Snap")
    table.tap("Snap! Tiger", "#asked")
    table.until(lambda: {"player": "Tiger", "points": 1} in table.table("scene")["tools"]["tally"])
    table.check("calls", SIZES)


def test_a_timer_stays_in_sight_during_a_game(start, screen):
    program = start("play", "jumanji", "--players", "Maya,Leo", "--page")
    table = screen(program.url)
    table.tap_in_sheet("Tools", "Timers", "5 minutes")
    table.tap("Close")
    table.page.locator("#timers .dial").wait_for()
    table.check("timer", SIZES)


def eager(scene):
    buzzers = [each for each in scene["labels"] if each.endswith("! Maya")]
    return first_of(*buzzers, "Done!", "Was I right?", "Yes")(scene)


@pytest.mark.parametrize(("game", "players"), [("quiz", EIGHT), ("name-three-things", "Maya,Leo")])
def test_a_game_in_yaml_is_played_by_taps(start, screen, game, players):
    program = start("play", game, "--players", players, "--seed", "1", "--page")
    play_out(program, screen(program.url), lambda scene: (first_of("No") if scene["turn"] == "Leo" else eager)(scene))
    assert program.all("result")[0]["winner"] == "Maya"


def test_snap_is_played_by_taps(start, screen):
    program = start("play", "snap", "--players", "Maya,Leo", "--seed", "1", "--page")

    cards = {}

    def on_a_pair(scene):
        draws = scene["picture"]["draws"]
        cards[draws] = scene["picture"]["card"]
        return eager(scene) if "buzzer" not in scene["view"] or cards[draws] == cards.get(draws - 1) else None

    play_out(program, screen(program.url), on_a_pair)
    assert program.all("result")[0]["winner"] == "Maya"


def test_bingo_is_played_on_cards_that_are_on_the_screen(start, screen):
    program = start("play", "bingo", "--players", "Maya,Leo,Ana,Sam", "--seed", "1", "--page")

    def on_a_line(scene):
        if "buzzer" not in scene["view"]:
            return first_of("Pictures")(scene)
        drawn, rows = scene["picture"]["drawn"], scene["picture"]["tickets"][0]["rows"]
        return "Bingo! Maya" if any(all(each in drawn for each in row) for row in rows) else None

    assert ".ticket" in play_out(program, screen(program.url), on_a_line)
    assert program.all("result")[0]["winner"] == "Maya"
