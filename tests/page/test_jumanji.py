"""Jumanji on the page, by taps alone."""

from tests.page.browsing import SIZES
from tests.page.tapping import first_of, glance, play_out

FOUR = "play", "jumanji", "--players", "Maya,Leo,Annabelle,Christopher", "--seed", "1", "--page"


def race_to_the_center(scene):
    if "8" not in scene["labels"]:
        return first_of("We made it", "Nobody")(scene)
    path = next(each for each in scene["picture"]["paths"] if each["player"] == scene["turn"])
    left = len(path["spaces"]) - 1 - path["pawn"]
    return scene["labels"][min(8, left) - 1] if scene["prompt"] == "TurnToRoll" else "8"


def test_jumanji_is_won_by_taps_and_the_winner_is_shown(start, screen):
    program = start(*FOUR, "--board", "virtual")
    table = screen(program.url, "phone")

    def watching_the_sand(scene):
        if "We made it" in scene["labels"]:
            table.page.locator("#sandglass").wait_for()
            rescues.append(scene["question"])
        return race_to_the_center(scene)

    rescues = []
    seen = play_out(program, table, watching_the_sand)
    assert program.all("result")[0]["winner"] and ".danger" in seen and rescues
    assert table.page.locator(".won .title").inner_text() == program.all("result")[0]["winner"]


def test_the_jungles_win_looks_like_a_loss_and_the_page_stays_for_another_game(start, screen):
    program = start(*FOUR, "--challenge", "6")
    table = screen(program.url)
    play_out(program, table, first_of("Jungle", "We missed"))
    table.page.get_by_text("The jungle wins", exact=True).wait_for()
    assert not table.page.locator(".crowned, #players .turn").count()
    program.order("skip", 600)
    table.tap("Another game")
    table.button("Ubongo").wait_for()


def test_the_center_is_in_sight_at_the_familys_own_board(start, screen):
    program = start(*FOUR)
    table = screen(program.url, "phone")
    table.tap("I reached the center", "#asked")
    table.check("who", SIZES)
    table.tap("Maya is there", "#asked")
    play_out(program, table, first_of("Jumanji! Maya", "Yes"))
    assert program.all("result")[0]["winner"] == "Maya"


def test_a_pawns_move_is_seen_before_the_danger_card_covers_it(start, screen):
    program = start(*FOUR, "--board", "virtual")
    table = screen(program.url)
    spaces = table.table("scene")["picture"]["paths"][0]["spaces"]
    roll = spaces.index("blank", 1)
    program.order("hold")
    table.button(str(roll), "#asked").wait_for()
    program.order("stall", True)
    table.tap(str(roll), "#asked")
    table.until(lambda: table.table("scene")["picture"]["paths"][0]["pawn"] == roll)
    assert not table.page.locator(".danger").count() and not glance(table)["labels"]
    program.order("stall", False)
    table.page.locator(".danger").wait_for()


def test_several_fingers_roll_at_once(start, screen):
    program = start(*FOUR, "--board", "virtual", "--dice", "virtual")
    table = screen(program.url)
    play_out(program, table, first_of(), done=lambda scene: "Roll! Leo" in scene["labels"])
    rollers = [each for each in table.labels() if each.startswith("Roll!")]
    heard = len(program.all("heard"))
    table.tap_at(*(table.spot(each, "#asked") for each in rollers))
    program.await_event("heard", heard + len(rollers))
    assert sorted(each["text"] for each in program.all("heard")[heard:]) == sorted(rollers) and rollers[1:]
