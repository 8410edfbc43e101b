"""Ubongo on the page, by taps alone."""

import signal
import time

import pytest

from tablevoice.games.ubongo.rules.pieces import PIECES, Puzzle, in_corner
from tablevoice.games.ubongo.rules.solver import solution
from tests.page.browsing import SIZES, middle
from tests.page.program import PATIENCE_SECONDS
from tests.page.tapping import first_of, play_out
from tests.page.visitor import Visitor, socket_to

FOUR = "Maya,Leo,Annabelle,Christopher"
ON_SCREEN = "play", "ubongo", "--boards", "page", "--seed", "1"


def test_ubongo_is_played_by_taps(start, screen):
    program = start("play", "ubongo", "--players", FOUR, "--no-luck", "--boards", "box", "--page")

    def leo_first(scene):
        waiting = [each["player"] for each in scene["picture"]["puzzlers"] if not each["place"]]
        return first_of("Start the round", *(f"Ubongo! {each}" for each in ("Leo", *waiting) if each in waiting))(scene)

    table = screen(program.url, "phone")
    seen = play_out(program, table, leo_first)
    assert program.all("result")[0]["winner"] == "Leo" and "finish" in seen
    assert "1st Leo" in table.page.locator(".podium li").first.inner_text()


@pytest.mark.parametrize("boards", ["printed", "page"])
def test_four_players_fit_on_every_screen(start, screen, boards):
    program = start("play", "ubongo", "--players", FOUR, "--boards", boards, "--level", "expert", "--page")
    table = screen(program.url)
    play_out(program, table, first_of(), done=lambda scene: "Puzzling" in scene["prompt"])
    table.check("puzzling", SIZES)
    table.tap_in_sheet("More", "Skip this puzzle")
    table.tap("Yes", "#sure")
    play_out(program, table, first_of("Yes"), done=lambda scene: "Start the round" in scene["labels"])


def puzzle_of(screen, player):
    dealt = next(each for each in screen.table("scene")["picture"]["puzzlers"] if each["player"] == player)["puzzle"]
    return Puzzle(**dealt | {"cells": tuple(map(tuple, dealt["cells"])), "pieces": tuple(dealt["pieces"])})


def posed(screen, player):
    """Each placement of a solution, with its piece and whether to flip it, and how often to turn it."""
    screen.page.locator(".mat", has_text=player).locator(".piece[aria-disabled=false]").first.wait_for()  # after "Go!"
    puzzle = puzzle_of(screen, player)
    for placement in solution(puzzle):
        cells, steps = PIECES[placement.piece], []
        for step in ("Turn", "Turn", "Turn", "Flip", "Turn", "Turn", "Turn"):
            if cells != in_corner(placement.cells):
                cells = in_corner((column, -row) if step == "Turn" else (row, -column) for row, column in cells)
                steps.append(step)
        mat = screen.page.locator(".mat", has_text=player)
        yield placement, mat, mat.locator(f"[data-piece={placement.piece}]"), steps, cells, puzzle


def test_a_puzzle_is_solved_by_touch_on_a_phone_that_the_table_follows_and_by_keys_on_the_table(start, screen):
    options = "--boards", "page", "--timer", "600", "--seed", "1", "--lan"
    program = start("play", "ubongo", "--players", "Maya,Leo", *options)
    table, phone = screen(program.url), screen(program.phone_url, "phone").sit("Leo")
    phone.tap("Start the round")
    for laid, (placement, mat, piece, steps, cells, puzzle) in enumerate(posed(phone, "Leo")):
        mirrored = table.page.locator(".mat", has_text="Leo").locator("[aria-label$=fits]")
        table.until(lambda: mirrored.count() == laid)  # noqa: B023
        piece.focus()
        for step in steps:
            phone.tap(step, ".handles")
        # Cells are drawn in the order in which turning left them, so the top left one is found by its place.
        row, column = cells[0]
        phone.touch("Start", middle(piece.locator(f"rect[x='{48 * column}'][y='{48 * row}']")))
        phone.touch("Move", middle(mat.locator(".hollow rect").nth(puzzle.cells.index(min(placement.cells)))))
        phone.touch("End")
    assert program.await_event("placed")["player"] == "Leo"
    phone.check("phone")
    table.check("table")

    for placement, _, piece, steps, _, _ in posed(table, "Maya"):
        piece.focus()
        top, left = (min(cell[axis] for cell in placement.cells) for axis in (0, 1))
        for key in (
            *("r" if step == "Turn" else "f" for step in steps),
            "ArrowUp",
            *["ArrowDown"] * top,
            *["ArrowRight"] * left,
        ):
            table.page.keyboard.press(key)
    assert program.await_event("placed", 2)["player"] == "Maya"


def puzzling(start, screen, *options):
    program = start(*ON_SCREEN, *options)
    table = screen(program.url)
    program.order("hold")
    table.tap("Start the round")
    table.page.locator(".piece[aria-disabled=false]").first.wait_for()
    return program, table


def solve(screen, player):
    for placement, mat, piece, steps, _, _ in posed(screen, player):
        piece.focus()
        top, left = (min(cell[axis] for cell in placement.cells) for axis in (0, 1))
        screen.wait_a_moment()
        for name in (*steps, "Up", *["Down"] * top, *["Right"] * left):
            mat.get_by_role("button", name=name, exact=True).tap()


def test_a_pause_hides_the_puzzles_and_a_hint_stops_nobody(start, screen):
    program, table = puzzling(start, screen, "--players", "Maya,Leo", "--page")
    table.tap("Pause")
    table.page.locator("#state", has_text="Paused").wait_for()
    assert not any(each.is_visible() for each in table.page.locator(".hollow, .piece").all())
    table.check("paused", SIZES)
    table.tap("Go on")
    spot = table.spot("Hint", ".mat")
    table.tap_at(spot)
    table.tap_at(spot)
    table.page.locator("[aria-label$=fits]").wait_for()
    solve(table, "Leo")
    assert program.await_event("placed")["player"] == "Leo"
    assert table.page.locator(".mat", has_text="Maya").locator("[aria-label$=fits]").count() == 1


def test_a_dead_heat_with_boards_on_the_screen_is_raced_again_with_buzzers(start, screen):
    program, table = puzzling(start, screen, "--players", "Maya,Leo", "--page")
    with socket_to(program.url) as socket:
        both, now = Visitor(socket), time.perf_counter()
        for player in ("Maya", "Leo"):
            pieces = {each.piece: each.cells for each in solution(puzzle_of(table, player))}
            both.send("solve", player=player, pieces=pieces, at=now)
        table.button("Race again").wait_for()
    table.check("dead heat", SIZES)
    table.tap("Race again")
    table.until(lambda: table.table("scene")["prompt"] == "CallNow")
    table.tap("Ubongo! Maya")
    assert program.await_event("placed")["player"] == "Maya"


def test_giving_up_asks_first_and_a_player_with_no_timer_sees_no_countdown(start, screen):
    program = start(*ON_SCREEN, "--players", "Maya,Leo", "--timers", "Maya=0,Leo=600", "--lan")
    maya, leo = (screen(program.phone_url, "phone").sit(each) for each in ("Maya", "Leo"))
    maya.tap("Start the round")
    leo.page.locator("#sandglass.running").wait_for()
    maya.tap("Give up")
    assert not maya.page.locator("#sandglass").is_visible()
    maya.check("asked")
    maya.tap("No", "#sure")
    leo.tap("Give up")
    leo.tap("Yes", "#sure")
    puzzlers = maya.until(lambda: [each for each in maya.table("scene")["picture"]["puzzlers"] if not each["puzzling"]])
    assert [each["player"] for each in puzzlers] == ["Leo"]


def test_solo_shows_its_clock_and_a_best_that_is_kept_at_once(start, screen):
    options = "--players", "Maya", "--solo-puzzles", "1", "--page"
    program, table = puzzling(start, screen, *options)
    program.order("skip", 65)
    table.page.locator(".rounds .dial", has_text="1:0").wait_for()
    solve(table, "Maya")
    table.page.locator(".podium").wait_for()
    table.check("podium", SIZES)
    table.page.close()
    program.process.send_signal(signal.SIGINT)
    program.process.wait(PATIENCE_SECONDS)
    _, table = puzzling(start, screen, *options)
    table.page.locator(".best", has_text="Best: 1:0").wait_for()
    table.check("best", SIZES)


def test_the_photo_finish_follows_a_correction(start, screen):
    program = start("play", "ubongo", "--players", "Maya,Leo", "--boards", "box", "--page")
    table = screen(program.url)
    program.order("hold")
    table.tap("Start the round")
    table.page.locator("#sandglass.running").wait_for()
    program.order("skip", 5)
    program.order("shout", "Leo", "Maya")
    table.page.locator("#finish li:first-child", has_text="Leo").wait_for()
    table.tap_in_sheet("More", "Somebody else was first", "Maya was first")
    table.page.locator("#finish li:first-child", has_text="Maya").wait_for()
    table.check("corrected", SIZES)


def test_a_button_for_everybody_changes_everybody(start, screen):
    program = start(*ON_SCREEN, "--players", "Maya,Leo", "--timers", "Maya=600,Leo=300", "--page")
    table = screen(program.url)
    table.tap_in_sheet("More", "Change the timer", "Everybody", "No timer for anybody")
    play_out(program, table, first_of(), done=lambda scene: scene["prompt"] == "Puzzling")
    assert [each["deadline"] for each in table.table("scene")["picture"]["puzzlers"]] == [None, None]
