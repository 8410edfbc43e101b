"""What holds for every button: its picture, its words, and which taps count."""

from tests.page.browsing import SIZES, labelled
from tests.page.tapping import first_of, glance, play_out

CONTEST = "play", "contest", "--players", "Ash:Bulbasaur,Misty:Poliwag", "--page"
UBONGO = "play", "ubongo", "--players", "Maya,Leo", "--boards", "box", "--no-luck", "--page"


def heard(program):
    return [each["text"] for each in program.all("heard")]


def test_every_command_and_pokemon_has_a_picture_of_its_own(start, screen):
    table = screen(start(*CONTEST).url)
    own = """names => import("./commands.js").then(it => names.map(each => {
        const given = [it.ownPictures(each)].flat()[0];
        return [each, typeof given === "function" ? each : given];
    }))"""
    pictures = dict(table.page.evaluate(own, sorted(labelled())))
    assert [name for name, each in pictures.items() if not each] == []
    assert [name for name, each in pictures.items() if list(pictures.values()).count(each) > 1] == []
    emblems = "names => import('./emblems.js').then(it => names.map(it.pictureNameIn))"
    names = table.table("scene")["picture"]["checklist"]
    assert len(set(table.page.evaluate(emblems, names)) - {None}) == len(names) > 20


def test_a_button_is_heard_without_being_pressed(start, screen):
    program = start(*CONTEST)
    table = screen(program.url)
    said = lambda text: any(text in each["text"] for each in table.table("captions"))  # noqa: E731
    table.tap("Hear", "#tools")
    table.tap("Tackle", "#asked")
    table.until(lambda: said("This uses Tackle."))
    table.touch("Start", table.spot("Undo"))
    table.until(lambda: said("This takes back the last move."))
    table.touch("End")
    table.tap("Again")
    assert program.await_event("heard")["text"] == "Say it again"


def test_a_second_tap_never_presses_what_has_appeared_under_the_finger(start, screen):
    program = start(*UBONGO)
    table = screen(program.url)
    program.order("hold")
    spot = table.spot("Start the round")
    table.tap_at(spot)
    table.page.locator(".buzzer:not(.early)").first.wait_for()
    table.wait_a_moment(500)
    table.tap_at(spot)
    table.tap("Ubongo! Leo")
    table.page.locator(".mat .place").wait_for()
    spot = table.spot("Ubongo! Maya")
    table.tap_at(spot)
    table.button("Start the round").wait_for()
    table.wait_a_moment(500)
    table.tap_at(spot)
    spot = table.spot("Undo")
    for _ in range(2):
        table.page.mouse.click(**spot)
    table.tap("Again")
    program.await_event("heard", 5)
    assert heard(program) == ["Start the round", "Ubongo! Leo", "Ubongo! Maya", "Undo", "Say it again"]


def test_more_is_short_and_leaving_and_freeing_a_seat_ask_first(start, screen):
    program = start("play", "jumanji", "--players", "Maya,Leo,Ana,Sam", "--board", "virtual", "--lan")
    table, phone = screen(program.url), screen(program.phone_url, "phone").sit("Leo")
    table.check("invitation", SIZES)
    table.tap("More")
    for tab in table.labels("#tabs"):
        table.tap(tab, "#tabs")
        assert len(table.labels("#sheet-buttons")) <= 12
        table.check(tab, SIZES)
    for name in ("Players", "Somebody is leaving", "Sam is leaving"):
        table.tap(name, "#drawer")
    table.check("asked", SIZES)
    assert not heard(program)
    table.tap("Yes", "#sure")
    table.until(lambda: len(table.table("scene")["players"]) == 3)
    table.tap_in_sheet("More", "Phones", "Free Leo's seat")
    assert table.table("seats") == ["Leo"]
    table.tap("Yes", "#sure")
    phone.page.get_by_text("Who are you?").wait_for()
    phone.check("seats")


def test_captions_never_move_the_board(start, screen):
    program = start("play", "jumanji", "--players", "Maya,Leo", "--board", "virtual", "--page")
    table = screen(program.url, "phone")
    before = table.page.locator(".board").bounding_box()
    for words in ("help", "how do I win", "where is everybody"):
        program.say(words)
        table.until(lambda: words in [each["text"] for each in table.table("captions")][:-1])  # noqa: B023
        assert table.page.locator(".board").bounding_box() == before


def test_home_leads_back_from_a_game_and_from_set_up_and_a_resumed_game_stays_open(start, screen):
    program = start(*CONTEST)
    table = screen(program.url)
    table.tap("Tackle", "#asked")
    table.tap("Home")
    play_out(program, table, first_of("Yes"), done=lambda scene: "Jumanji" in scene["labels"])
    table.tap("Jumanji")
    table.until(lambda: glance(table)["labels"] and "Ubongo" not in glance(table)["labels"])
    table.tap("Home")
    table.button("Ubongo").wait_for()
    program.close()

    program = start("resume", "--page")
    table = screen(program.url)
    play_out(program, table, first_of("4"))
    program.order("skip", 600)
    table.tap("Play again")
    table.until(lambda: not glance(table)["outcome"] and glance(table)["labels"])
