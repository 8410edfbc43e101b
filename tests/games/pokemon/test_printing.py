import json

import pypdfium2
import pytest

from tablevoice.games.pokemon.card_box import power_cards
from tablevoice.games.pokemon.emblems import emblem_of
from tablevoice.printing import lettering
from tablevoice.printing.sheet import Sheet
from tests.conftest import need
from tests.pdf import MM, boxes, margin, printed, run, words


def keep(home, group, **teams):
    home.mkdir(exist_ok=True)
    checklists = {name: {"pokemon": team} for name, team in teams.items()}
    (home / "campaigns.json").write_text(json.dumps({"version": 1, "groups": {group: {"checklists": checklists}}}))


def ticked(page):
    """The names beside which the box, 8 mm square, has ink in it."""
    ink = page.render(scale=2 / MM, grayscale=True).to_numpy().squeeze()[::-1] < 100  # two dots a millimetre
    text, names = page.get_textpage(), []
    for left, low, right, top in boxes(page):
        inside = ink[round(2 * low) + 4 : round(2 * top) - 4, round(2 * left) + 4 : round(2 * right) - 4]
        if all(8.8 < side < 9 for side in (right - left, top - low)) and inside.any():  # with its outline
            names.append(text.get_text_bounded(MM * (left - 30), MM * low, MM * left, MM * top).strip())
    return names


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_every_power_card_is_printed_with_its_figures(tmp_path, paper):
    pdf = printed(tmp_path, "cards", "--paper", paper)
    text = " ".join(map(words, pdf))
    assert all(f"{card.name} {card.hit_points} Hit Points {card.powers[0].name}" in text for card in power_cards())
    assert "Tackle 4 hits Leech Seed 1 hit + heal 1" in text
    assert min(map(margin, pdf)) > 8


@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_face_is_drawn_as_that_many_pips(face):
    sheet = Sheet("a4", "Die")
    sheet.new_page()
    sheet.die((20, 20), 10, face)
    assert len(set(boxes(pypdfium2.PdfDocument(sheet.finish())[0]))) == 1 + face


def test_a_child_who_cannot_read_can_tell_the_pokemon_apart_by_shape():
    cards = power_cards()
    assert len({emblem_of(card).outlines for card in cards}) == len({card.name for card in cards})


def test_a_familys_own_cards_are_printed_and_stay_on_the_card(tmp_path, home):
    (home / "stories/pokemon").mkdir(parents=True)
    power = "{name: %s, faces: 1-5, hits: 99, heal: 99, attack again: yes}"
    card = f"{{name: {'Wiggly' * 6}, hit points: 99, powers: [{power % ('Zap' * 13)}, {power % '<b>Nap</b>'}]}}"
    (home / "stories/pokemon/cards.yaml").write_text(f"cards: [{card.replace('Wiggly' * 6, 'Filler')}, {card}]")
    page = printed(tmp_path, "cards")[3]  # ours and the filler take up three whole pages
    assert "<b>Nap</b> 99 hits, heal 99, attack again" in words(page)
    assert not [box for box in boxes(page) if box[0] < 70 and box[2] > 74]


def test_each_trainer_of_a_group_gets_a_page_ticked_as_far_as_they_have_come(tmp_path, home):
    keep(home, "Cousins", Zoë=["Pikachu 2", "Pidgey", "Gone"], Leo=[])
    pdf = printed(tmp_path, "checklists", "--group", "cousins")
    assert ["Trainer Zoë" in words(pdf[0]), "Trainer Leo" in words(pdf[1]), len(pdf)] == [True, True, 2]
    assert [ticked(page) for page in pdf] == [["Pikachu", "Pidgey"], []]


def test_a_blank_checklist_has_every_pokemon_once(tmp_path, home):
    keep(home, "home", Leo=["Pikachu"])
    (page,) = printed(tmp_path, "checklists", "--blank", "--paper", "letter")
    assert words(page).split("Trainer ")[1].split() == list(dict.fromkeys(card.name for card in power_cards()))
    assert not ticked(page) and margin(page) > 8


def test_an_unknown_group_is_named(tmp_path, home):
    keep(home, "Cousins", Leo=[])
    assert "did you mean 'Cousins'" in str(
        run("checklists", "--group", "Cusins", "--output", tmp_path / "a.pdf").exception
    )


@pytest.mark.parametrize(("name", "spelt"), [("李明", "LiMing"), ("Иван", "Ivan"), ("שרה", "srh")])
def test_a_name_that_no_font_can_print_is_respelt_and_it_says_so(tmp_path, home, monkeypatch, caplog, name, spelt):
    monkeypatch.setattr(lettering, "system_fonts", tuple)
    lettering.lettered.cache_clear()
    keep(home, "home", **{name: []})
    assert f"Trainer {spelt} " in words(printed(tmp_path, "checklists")[0])
    assert caplog.messages == [f"No font here can print {name}, so it is spelt {spelt}."]


def test_a_name_that_a_system_font_can_print_is_printed_as_it_is(tmp_path, home):
    need("fonts-dejavu-core", found=any("DejaVuSans" in each for each in lettering.system_fonts()))
    keep(home, "home", Наташа=[])
    assert "Trainer Наташа" in words(printed(tmp_path, "checklists")[0])
