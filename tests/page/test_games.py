"""Each game, played to its end by taps alone, with axe-core run on each new kind of view."""

import time
from contextlib import suppress

import pytest
from playwright.sync_api import TimeoutError

from tablevoice.games.ubongo.rules.pieces import PIECES, Puzzle, in_corner
from tablevoice.games.ubongo.rules.solver import solution

_MOST_TAPS = 400
_DOUBLE_TAP_SECONDS = 1
sizes = pytest.mark.parametrize("size", ["laptop", "phone"])

_GLANCE = """async () => {
    const { table } = await import("./link.js");
    const shown = [...document.querySelectorAll("#table > :not([hidden]), #answer:not([hidden])")].map(each => each.id);
    const parts = [".danger", ".power-card", ".checklist", ".podium", ".workbench", ".buzzer", ".dozens"];
    return {
        ...table.scene,
        labels: [...document.querySelectorAll("#asked .button:not(.early) .label")].map(each => each.textContent),
        view: [table.scene.kind, ...shown, ...parts.filter(each => document.querySelector(each))].join(),
    };
}"""


def play_out(program, screen, choose):
    """Taps the label that `choose` picks from those on show. No timer runs out, however slow the machine."""
    program.order("hold")
    seen, answered, tapped_at, heard = set(), None, 0, 0

    def step():
        nonlocal answered, tapped_at, heard
        # The page takes two quick taps on one spot for a double tap, and counts only the first.
        if len(program.all("heard")) == heard and time.perf_counter() - tapped_at > _DOUBLE_TAP_SECONDS:
            answered = None
        scene = screen.page.evaluate(_GLANCE)
        asked = scene["question"], scene["picture"]
        if scene["view"] not in seen:
            seen.add(scene["view"])
            screen.check()
        elif scene["labels"] and asked != answered and scene["prompt"] != "WhatNext":
            answered, heard = asked, len(program.all("heard"))
            with suppress(TimeoutError):  # the first tap was only slow, and its button has gone
                screen.page.locator("#asked").get_by_text(choose(scene), exact=True).tap(timeout=5000)
            tapped_at = time.perf_counter()
        elif scene["prompt"] == "LastWord":
            program.order("skip", 1)
        else:
            return False
        return True

    while screen.until(lambda: program.all("result") or step()) is True:
        assert len(program.all("heard")) < _MOST_TAPS
    screen.check()
    return program.all("result")[0], " ".join(seen)


def first_of(*wanted):
    return lambda scene: next((each for each in wanted if each in scene["labels"]), scene["labels"][0])


def race_to_the_center(scene):
    if "Eight" not in scene["labels"]:
        return first_of("We made it", "Nobody")(scene)
    path = next(each for each in scene["picture"]["paths"] if each["player"] == scene["turn"])
    left = len(path["spaces"]) - 1 - path["pawn"]
    return scene["labels"][min(8, left) - 1] if scene["prompt"] == "TurnToRoll" else "Eight"


@sizes
def test_jumanji_is_played_by_taps(start, screen, size):
    program = start("play", "jumanji", "--players", "Maya,Leo", "--board", "virtual", "--seed", "1", "--page")
    result, seen = play_out(program, screen(program.url, size), race_to_the_center)
    assert result["winner"] and ".danger" in seen and "sandglass" in seen


@sizes
def test_ubongo_is_played_by_taps(start, screen, size):
    program = start("play", "ubongo", "--players", "Maya,Leo", "--no-luck", "--boards", "box", "--page")

    def leo_first(scene):
        placed = any(each["place"] for each in scene["picture"]["puzzlers"])
        return first_of("Next round", "Ubongo! Maya" if placed else "Ubongo! Leo")(scene)

    table = screen(program.url, size)
    result, seen = play_out(program, table, leo_first)
    assert result["winner"] == "Leo" and "finish" in seen
    assert "1st Leo" in table.page.locator(".podium li").first.inner_text()


@sizes
def test_a_story_is_played_by_taps(start, screen, size):
    program = start("play", "pokemon", "--players", "Ash", "--seed", "1", "--page")
    _, seen = play_out(program, screen(program.url, size), first_of("Four", "Yellow"))
    assert ".power-card" in seen and ".checklist" in seen


@sizes
def test_a_contest_is_set_up_and_played_with_no_word_typed_or_said(start, screen, size):
    program = start("--page")

    def choose(scene):
        roll = "Four" if scene["turn"] == "Tiger" else "One"
        return (
            first_of("Contest", "Two", "Tiger", "Panda", "Yes", "Nobody")(scene)
            if not scene["kind"]
            else first_of(roll)(scene)
        )

    result, _ = play_out(program, screen(program.url, size), choose)
    assert result["winner"] == "Tiger"


def posed(screen, player):
    """Each placement of a solution, with its piece and whether to flip it, and how often to turn it."""
    screen.page.locator(".mat", has_text=player).locator(".piece[aria-disabled=false]").first.wait_for()  # after "Go!"
    dealt = next(each for each in screen.table("scene")["picture"]["puzzlers"] if each["player"] == player)["puzzle"]
    puzzle = Puzzle(**dealt | {"cells": tuple(map(tuple, dealt["cells"])), "pieces": tuple(dealt["pieces"])})
    for placement in solution(puzzle):
        cells, steps = PIECES[placement.piece], []
        for step in ("Turn", "Turn", "Turn", "Flip", "Turn", "Turn", "Turn"):
            if cells != in_corner(placement.cells):
                cells = in_corner((column, -row) if step == "Turn" else (row, -column) for row, column in cells)
                steps.append(step)
        mat = screen.page.locator(".mat", has_text=player)
        yield placement, mat, mat.locator(f"[data-piece={placement.piece}]"), steps, cells, puzzle


def middle(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def test_a_puzzle_is_solved_by_touch_on_a_phone_and_by_keys_on_the_table(start, screen):
    options = "--boards", "page", "--timer", "600", "--seed", "1", "--lan"
    program = start("play", "ubongo", "--players", "Maya,Leo", *options)
    table, phone = screen(program.url), screen(program.phone_url, "phone").sit("Leo")
    phone.tap("Next round")
    finger = phone.context.new_cdp_session(phone.page)

    def drag(start, end):
        for kind, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
            finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    for placement, mat, piece, steps, cells, puzzle in posed(phone, "Leo"):
        piece.focus()
        for step in steps:
            phone.tap(step, ".handles")
        mat.locator(".workbench > svg").scroll_into_view_if_needed()
        # Cells are drawn in the order in which turning left them, so the top left one is found by its place.
        row, column = cells[0]
        grip = middle(piece.locator(f"rect[x='{48 * column}'][y='{48 * row}']"))
        drag(grip, middle(mat.locator(".hollow rect").nth(puzzle.cells.index(min(placement.cells)))))
    assert program.await_event("placed")["player"] == "Leo"
    phone.check()
    table.check()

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
