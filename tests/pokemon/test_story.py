import pytest

from tests.sitting import Sitting

SIX = "Maya,Leo,Sam,Nina,Omar,Ruth"


@pytest.fixture
def story(tmp_path):
    def begin(players, scenes, **how):
        (tmp_path / "story.yaml").write_text(f"title: A test\nscenes:\n{scenes}")
        return Sitting("pokemon", players, episode=str(tmp_path / "story.yaml"), **how)

    return begin


def fight(foes, extra=""):
    return f"""
  start:
    - contest: {{foes: {foes}, win: won, lose: lost{extra}}}
  won: [end: Won.]
  lost: [end: Lost.]
"""


def to_the_starters(players):
    table = Sitting("pokemon", players)
    table.say("a sandwich", "come out, little ones")
    return table


def test_episode_one_from_the_doorstep_to_the_badges():
    table = to_the_starters("Maya")
    table.say("the fire one", "play football", "the apple tree", *["scratch", "six"] * 3, "it roared")
    assert table.finish().teams == {"Maya": ("Charmander",)}
    told = " ".join(text for _, text in table.spoken)
    assert "Pidgey floats down" in told and "Maya, you and Charmander are a team now." in told


def test_episode_one_offers_two_bulbasaur_two_pikachu_charmander_and_squirtle():
    table = to_the_starters(SIX)
    table.say("Bulbasaur", "Bulbasaur")
    assert "Bulbasaur has a Trainer already" in table.say("Bulbasaur")
    table.say("Pikachu", "Pikachu", "Charmander", "Squirtle")
    powers = [team[0].powers[0].name for team in table.game.teams.values()]
    assert powers == ["Tackle", "Vine Whip", "Thunder Shock", "Thunderbolt", "Scratch", "Bubble"]


def test_gameplay_notes_are_never_spoken(story):
    table = story("Maya", "  start: [note: Secret., end: Aloud.]")
    assert [text for _, text in table.spoken] == ["A test.", "Aloud."]


def test_silence_is_a_fine_answer_to_a_story_question(story):
    table = story("Maya", "  start: [ask: Why?, end: Done.]".replace("Why?", '"Why?"'))
    assert table.wait(16) == "That's all right. Done."


def test_talk_does_not_cut_a_passage_short(story):
    table = story("Maya", '  start: [ask: "Why?", say: One two. Three four. Five six., end: Done.]')
    table.blurt("because")
    table.wait(2)
    assert table.say("is there any juice").endswith("Five six. Done.")


def test_a_wild_pokemon_that_faints_is_caught_by_everyone_who_took_part(story):
    table = story("Maya:Bulbasaur,Leo:Poliwag", fight("{pokemon: Pidgey, hit_points: 4}", ", catch: yes"))
    table.say("tackle", "bubble", "four", "one")
    assert table.finish().teams == {"Maya": ("Bulbasaur", "Pidgey"), "Leo": ("Poliwag", "Pidgey")}


def test_a_foe_runs_away_at_its_number_of_hits_and_is_not_caught(story):
    table = story("Maya:Bulbasaur", fight("{pokemon: Onix, flees_at: 4}", ", catch: yes"))
    assert "runs away" in table.say("tackle", "four")
    assert (table.finish().ending, table.run.result.teams) == ("won", {"Maya": ("Bulbasaur",)})


def test_an_obstacle_only_needs_hits_and_grows_with_the_party(story):
    table = story("Maya:Bulbasaur,Leo:Poliwag", fight("{obstacle: the log, hit_points: 4, extra_per_trainer: 3}"))
    assert "You cleared the log!" in table.say("tackle", "bubble", "four", "four")
    assert table.last("Entered").hit_points == 7 and not table.all("FoeAttacks")


BIG_FOE = "{pokemon: Onix, hit_points: 50, powers: Boulder Bash, target: first}"
ALWAYS_SIX = {"die": [5] * 20}


def test_a_child_whose_pokemon_fainted_rolls_for_the_foe(story):
    table = story("Maya:Caterpie,Leo:Poliwag", fight(BIG_FOE), draws=ALWAYS_SIX)
    assert "Maya, you roll for Onix" in table.say("bug bite", "bubble", "one", "one", "bubble", "one")


def rematch(between):
    return f"""
  start:
    - contest: {{foes: {BIG_FOE}, lose: again}}
    - go: again
  again:
    - {between}
    - contest: {{foes: Pidgey, lose: over}}
    - go: over
  over: [end: Done.]
"""


def test_a_fainted_pokemon_cannot_be_used_until_it_has_been_to_the_center(story):
    table = story("Maya:Caterpie+Pikachu", rematch("say: Onward."), draws=ALWAYS_SIX)
    assert "Caterpie has fainted" in table.say("bug bite", "one", "switch to Caterpie")
    assert "Caterpie has fainted" in table.say("bug bite")
    table = story("Maya:Caterpie+Pikachu", rematch("center: Rest."), draws=ALWAYS_SIX)
    assert "Maya sends out Caterpie" in table.say("bug bite", "one")


def test_an_episode_ends_when_every_pokemon_of_every_trainer_has_fainted(story):
    table = story("Maya:Caterpie", rematch("say: Onward."), draws=ALWAYS_SIX)
    assert "all worn out" in table.say("bug bite", "one")
    assert table.finish()


def test_names_and_story_text_are_never_markup(story):
    table = story("<drums>{x}", '  start: [end: "<fanfare> Hello {trainers}"]')
    assert table.spoken[-1][1] == "<fanfare> Hello <drums>{x}"
