"""Stories and contests on the page, by taps alone."""

import time

from tests.page.browsing import SIZES
from tests.page.tapping import first_of, glance, play_out

SIX = "Ash:Bulbasaur,Misty:Poliwag,Brock:Geodude,Annabelle:Pikachu,Christopher:Charmander,Tiger:Squirtle"
THREE = "play", "contest", "--players", "Ash:Bulbasaur+Pikachu,Misty:Poliwag,Brock:Geodude", "--seed", "1"


def own_story(folder, *steps, players="Ash:Pikachu"):
    episode = folder / "tale.yaml"
    episode.write_text("title: Tale\nscenes:\n  start:\n" + "".join(f"    - {each}\n" for each in steps))
    return "play", "pokemon", "--players", players, "--episode", episode, "--page"


def test_a_story_is_played_by_taps_with_pictures_for_its_scenes_and_open_questions(start, screen):
    program = start("play", "pokemon", "--players", "Ash,Panda", "--seed", "1", "--page")
    open_questions = []

    def choose(scene):
        open_questions.extend([scene["labels"] + [scene["prompt"]]] * scene["free"])
        return first_of("4", "Yellow")(scene)

    table = screen(program.url, "phone")
    seen = play_out(program, table, choose)
    assert all(each in seen for each in (".power-card", ".checklist", ".scenery"))
    assert any(len(each) > 1 for each in open_questions)
    assert [each for each in open_questions if "Yes" in each] == []


def test_a_contest_is_set_up_and_played_with_no_word_typed_or_said(start, screen):
    program = start("--page")

    def choose(scene):
        if not scene["kind"]:
            return first_of("Pokémon contest", "2 players", "Tiger", "Panda", "Yes", "Nobody")(scene)
        return first_of("4" if scene["turn"] == "Tiger" else "1")(scene)

    table = screen(program.url)
    play_out(program, table, choose)
    assert program.all("result")[0]["winner"] == "Tiger"
    emblems = [each.get_attribute("href") for each in table.page.locator("#players .tag use, .parade use").all()]
    assert emblems == ["#picture-tiger", "#picture-panda", "#picture-tiger"]


def test_six_trainers_fit_on_every_screen_and_a_parents_text_leaves_the_cards_alone(start, screen, tmp_path):
    program = start("play", "contest", "--players", SIX, "--page")
    screen(program.url).check("contest", SIZES)
    steps = f"say: {'The path goes on and on. ' * 12}", "contest: {foes: Eevee, style: duel}", "end: Good night."
    program = start(*own_story(tmp_path, *steps, players=SIX), "--parent-reads")
    table = screen(program.url)
    play_out(program, table, first_of(), done=lambda scene: "Tackle" in scene["labels"])
    assert not table.page.locator("#table > #story").is_visible()


def test_a_phone_shows_its_opponents_and_aims_and_switches(start, screen):
    program = start(*THREE, "--lan")
    phone = screen(program.phone_url, "phone").sit("Ash")
    program.order("hold")
    phone.button("Another Pokémon").wait_for()
    assert phone.page.locator(".power-card h3").all_inner_texts() == ["Bulbasaur", "Poliwag", "Geodude"]
    phone.check("turn")
    phone.tap("Tackle", "#asked")
    phone.button("Aim at Misty").wait_for()
    phone.check("aim")
    phone.tap("Back")
    phone.tap("Another Pokémon")
    phone.tap("Pikachu", "#asked")
    phone.page.locator(".power-card h3", has_text="Pikachu").wait_for()
    program.say("undo")
    phone.tap("Tackle", "#asked")
    phone.tap("Aim at Brock")

    def hit(scene):
        return [each["trainer"] for each in scene["picture"]["contest"] if each["card"]["hits"]]

    phone.until(lambda: glance(phone)["turn"] != "Ash")
    table = screen(program.url)
    play_out(program, table, lambda scene: first_of("4" if scene["turn"] == "Ash" else "1")(scene), done=hit)
    assert hit(glance(table)) == ["Brock"]


def test_the_deciding_hit_is_seen_before_the_winner(start, screen):
    program = start("play", "contest", "--players", "Ash:Bulbasaur,Misty:Poliwag", "--seed", "1", "--page")
    table = screen(program.url)
    table.page.evaluate("""import("./link.js").then(({ table }) => {
        window.seen = [];
        const note = () => seen.push([document.querySelector(".power-card.down"), table.scene.outcome].map(Boolean));
        new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
    })""")
    play_out(program, table, lambda scene: first_of("4" if scene["turn"] == "Ash" else "1")(scene))
    seen = table.page.evaluate("seen")
    assert seen.index([True, False]) < [won for _, won in seen].index(True)


def test_an_answer_that_is_being_typed_is_waited_for(start, screen, tmp_path):
    program = start(*own_story(tmp_path, "ask: What do you see?", "end: Good night."))
    table = screen(program.url)
    program.order("hold")
    table.page.get_by_label("Type it").fill("a very small")
    for _ in range(4):
        time.sleep(1.2)  # the page says once a second that somebody is typing
        program.order("skip", 6)
    table.page.get_by_label("Type it").fill("a very small dragon")
    table.tap("Send")
    assert program.await_event("heard")["text"] == "a very small dragon"


def test_undo_turns_a_parents_page_back(start, screen, tmp_path):
    steps = "say: First page.", "ask: What do you see?", "say: Second page.", "ask: And now?", "end: Good night."
    program = start(*own_story(tmp_path, *steps), "--parent-reads")
    table = screen(program.url)
    story = table.page.locator("#story")
    play_out(program, table, first_of(), done=lambda _: "Second page." in story.inner_text())
    table.tap("Undo")
    table.until(lambda: "Second page." not in story.inner_text() and glance(table)["labels"])
    assert "What do you see?" in story.inner_text()
