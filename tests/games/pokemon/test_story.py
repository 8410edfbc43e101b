"""The rulebook's rules for contests in a story."""

from tests.games.pokemon.children import SIX, told
from tests.sitting import Sitting


def fight(foes, extra=""):
    return f"""
  start:
    - contest: {{foes: {foes}, win: won, lose: lost{extra}}}
  won: [end: Won.]
  lost: [end: Lost.]
"""


def test_episode_one_offers_two_bulbasaur_two_pikachu_charmander_and_squirtle():
    table = Sitting("pokemon", SIX, episode="1")
    while table.asking != "PickPokemon":
        table.say("skip")
    table.say("Bulbasaur", "Bulbasaur")
    assert "Bulbasaur has a Trainer already" in table.say("Bulbasaur")
    table.say("Pikachu", "Pikachu", "Charmander", "yes")
    powers = [team[0].powers[0].name for team in table.game.teams.values()]
    assert powers == ["Tackle", "Vine Whip", "Thunder Shock", "Thunderbolt", "Scratch", "Bubble"]


def test_a_wild_pokemon_that_faints_is_caught_by_everyone_who_took_part(story):
    table = story("Maya:Bulbasaur,Leo:Poliwag", fight("{pokemon: Pidgey, hit_points: 4}", ", catch: yes"))
    table.say("tackle", "bubble", "four", "one", "gotcha")
    assert table.finish().teams == {"Maya": ("Bulbasaur", "Pidgey"), "Leo": ("Poliwag", "Pidgey")}


def test_a_foe_runs_away_at_its_number_of_hits_and_is_not_caught(story):
    table = story("Maya:Bulbasaur", fight("{pokemon: Onix, flees_at: 4}", ", catch: yes"))
    assert "runs away" in table.say("tackle", "four")
    table.say("hooray")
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
    assert "Caterpie has fainted" in table.say("bug bite", "one", "poor you", "switch to Caterpie")
    assert "Caterpie has fainted" in table.say("bug bite")
    table = story("Maya:Caterpie+Pikachu", rematch("center: Rest."), draws=ALWAYS_SIX)
    table.say("bug bite", "one", "poor you")
    assert table.last("NamePower").pokemon == "Caterpie"


def test_an_episode_ends_when_every_pokemon_of_every_trainer_has_fainted(story):
    table = story("Maya:Caterpie", rematch("say: Onward."), draws=ALWAYS_SIX)
    assert "all worn out" in table.say("bug bite", "one", "poor you")
    assert not table.finish().finished


def test_a_trainer_with_only_fainted_pokemon_sits_out_and_catches_nothing(scene):
    first = f"contest: {{foes: {BIG_FOE}, rounds: 1, lose: [On.]}}"
    second = "contest: {foes: {pokemon: Pidgey, hit_points: 3}, catch: yes, lose: [No.]}"
    table = scene("Maya:Caterpie,Leo:Poliwag", first, second, draws=ALWAYS_SIX)
    assert "Maya, your Pokémon are resting" in table.say("bug bite", "bubble", "one", "one", "oh")
    table.say("bubble", "four", "one", "gotcha")
    assert table.finish().teams == {"Maya": ("Caterpie",), "Leo": ("Poliwag", "Pidgey")}


def test_a_contest_is_lost_when_its_rounds_run_out(story):
    table = story("Maya:Bulbasaur", fight("{obstacle: the gate}", ", rounds: 2"))
    assert "You have 2 rounds." in told(table)
    assert "Last round!" in table.say("tackle", "one")
    table.say("tackle", "one", "oh")
    assert table.finish().ending == "lost"


def test_an_obstacle_with_no_way_to_lose_takes_as_long_as_it_takes(scene):
    table = scene("Maya:Bulbasaur", "contest: {foes: {obstacle: the gate}}")
    table.say(*["tackle", "one"] * 8)
    assert table.last("ContestRound").number == 9


def test_both_sides_fainting_takes_the_draw_branch(story):
    foe = "{pokemon: Onix, hit_points: 3, powers: Boulder Bash}"
    table = story("Maya:Caterpie", fight(foe, ", draw: [end: Drawn.]"), draws=ALWAYS_SIX)
    assert table.say("bug bite", "six", "oh") == "Drawn."


def test_a_foe_faced_one_at_a_time_meets_each_trainer_in_turn_and_keeps_its_hits(story):
    table = story("Maya:Bulbasaur,Leo:Poliwag", fight(BIG_FOE, ", style: one at a time"), draws={"die": [0, 5]})
    table.say("tackle")
    assert (table.asking, table.run.wait.turn) == ("RollForPower", "Maya")
    table.say("four", "bubble", "four")
    assert [each.pokemon.hits for each in table.game.contest.contestants] == [0, 6, 7]


def test_in_a_duel_trainers_pair_up_the_odd_one_meets_the_foe_and_nobody_stays_fainted(scene):
    table = scene("Maya:Onix,Leo:Caterpie,Sam:Pikachu", "contest: {foes: Eevee, style: duel}")
    assert "Caterpie faints. Onix wins" in table.say("boulder bash", "bug bite", "six")
    assert [each.name for each in table.game.contest.contestants] == ["Sam", "Eevee"]
    assert not table.game.teams["Leo"][0].fainted


def test_hits_pass_to_the_next_villain_once_the_first_has_enough(story):
    foes = "[{pokemon: Ekans, hit_points: 4}, {pokemon: Koffing, hit_points: 9}]"
    table = story("Maya:Bulbasaur,Leo:Poliwag", fight(foes, ", owner: the twins"))
    assert "The twins will use Ekans, with 4 hit points. And Koffing, with 9." in told(table)
    assert "Koffing takes 3 hits" in table.say("tackle", "bubble", "four", "four")


def test_a_character_speaks_between_rounds(story):
    contest = fight("{obstacle: the gate, hit_points: 9}", ", between: [Gus: One., Two.]")
    table = story("Maya:Bulbasaur", contest, "cast: {Gus: giant}")
    assert "One. Round 2" in table.say("tackle", "one") and table.last("Passage").voice == "giant"
    assert "Two. Round 3" in table.say("tackle", "one")


def test_a_child_may_leave_in_the_middle_of_a_contest_and_keeps_her_team(story):
    table = story("Maya:Bulbasaur,Leo:Poliwag", fight("{pokemon: Pidgey, hit_points: 3}", ", catch: yes"))
    table.say("tackle", "bubble", "Maya is leaving")
    assert (table.run.wait.turn, table.all("Hit")) == ("Leo", [])
    table.say("four", "gotcha")
    assert table.finish().teams["Leo"] == ("Poliwag", "Pidgey") and "Bulbasaur" in table.run.result.teams["Maya"]


def test_with_virtual_dice_a_long_run_of_throws_is_broken_by_a_child_calling_one(story):
    players = ",".join(f"{name}:Onix" for name in SIX.split(","))
    table = story(players, fight(BIG_FOE), dice="virtual")
    assert table.say(*["squeeze"] * 6).endswith("Omar, I have the die. Say, roll!")
    assert len(table.all("PowerRolled")) == 4
    assert "Round 2" in table.say("roll")
