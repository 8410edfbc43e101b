"""Files as people really save them, and files that are wrong."""

import io

import pytest

from tablevoice.app import phrasebook
from tablevoice.cli.checking import check_file, files_under
from tablevoice.devices.typed import read_script
from tablevoice.files import folders
from tablevoice.files.document import read_document
from tablevoice.files.text import read_lines
from tablevoice.games.pokemon.card_box import power_cards
from tablevoice.games.pokemon.contest.cards import CardBox
from tablevoice.problems import FileProblem
from tests.sitting import Sitting

EPISODE = folders.shipped() / "stories/pokemon/episodes/01-i-choose-you.yaml"
SHIPPED = [path for folder in ("stories", "intents", "audio") for path in files_under(folders.shipped() / folder)]
# One episode stands for the book, which has tests of its own.
SAMPLES = [
    path
    for path in SHIPPED
    if path.suffix == ".yaml" and path.name != "demo.yaml" and (path.parent != EPISODE.parent or path == EPISODE)
]


@pytest.fixture
def saved(tmp_path):
    def save(content, name="file.yaml"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return save


def faults(path):
    with pytest.raises(FileProblem) as raised:
        check_file(path)
    return [f"{line}: {cause}" for line, cause in raised.value.faults]


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: f"{path.parent.name}-{path.name}")
def test_our_own_files_have_no_faults(path):
    assert check_file(path)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_ending_reads_the_same(saved, encoding, newline):
    other = saved(EPISODE.read_text("utf-8").replace("\n", newline).encode(encoding))
    assert read_document(other).data == read_document(EPISODE).data


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("words", ["Zoë", "Björn", "ÀÉÎÕÜ", "it’s £5…"])
def test_a_short_file_or_piped_line_reads_the_same_in_any_encoding(saved, words, encoding):
    data = f"+1 {words}\r\n".encode(encoding)
    assert read_script(saved(data)) == [(1, words)]
    assert list(read_lines(io.BytesIO(data).read)) == [f"+1 {words}"]


def test_a_piped_line_is_given_as_soon_as_it_is_whole():
    pieces = iter([b"Zo\xc3", b"\xab\n", b"five"])
    lines = read_lines(lambda _: next(pieces, b""))
    assert (next(lines), next(pieces), list(lines)) == ("Zoë", b"five", [])


def test_an_example_pasted_with_its_code_fence_reads_the_same(saved):
    assert read_document(saved("```yaml\na: b\n```\n")).data == {"a": "b"}


def test_an_author_means_text(saved):
    data = read_document(saved("a: yes\nb: 1:30\nc: 010\nd: “Hi there”\nno: null")).data
    assert data == {"a": "yes", "b": "1:30", "c": "010", "d": "Hi there", "no": "null"}


def card(faces="4-6", extra=""):
    return f"""Cards:
  - Name: Mew
    Hit Points: 8
    powers:
      - name: Zap
        faces: {faces}
        hits: 2{extra}
      - {{name: Nap, faces: 1, heal: 1}}
"""


@pytest.mark.parametrize("faces", ["4-6", "4, 5, 6", "[4, 5, 6]", "4 – 6", "4 to 6", "4 5 or 6", "[4-5, 6]"])
def test_faces_can_be_written_in_many_ways(saved, faces):
    assert read_document(saved(card(faces))).as_record(CardBox).cards[0].powers[0].faces == (4, 5, 6)


def episode(steps, more=""):
    return f"title: T\nscenes:\n  start:\n{steps}\n{more}"


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (card("4-7"), "6: '4-7' is not on the die"),
        (card(extra="\n        heel: 1"), "8: unknown key 'heel': did you mean 'heal'?"),
        (card(extra="\n        hits: 3"), "8: 'hits' is already on line 7"),
        (card("1-6", "\n        attack again: yes"), "5: a power that attacks again on every face"),
        (card().replace("    powers", "\tpowers"), "4: there is a tab here"),
        ("version: 2\n" + card(), "1: this is format version 2"),
        (episode("    - end: She said: hello"), "4: a colon inside text needs straight quotes"),
        (episode("    - say: {trainers} wave"), "4: "),
        (episode("    - say: Hi\n    - go: strat"), "5: there is no scene 'strat': did you mean 'start'?"),
        (episode("    - say: Hi"), "4: 'start' is a dead end"),
        (episode("    - go: start"), "3: from 'start' the story goes round for ever"),
        (episode("    - end: Bye\n    - say: Hi"), "5: this step is never reached"),
        (episode("    - end: Bye", "  cave: [end: Bye]"), "5: no step leads to 'cave'"),
        (episode("    - end: Hi {snack}"), "4: {snack} has no value here"),
        (episode("    - contest: {foes: Onix}\n    - end: Bye"), "4: the Trainers can lose this contest"),
        (
            episode("    - starters: Pikachoo\n    - end: Bye"),
            "4: there is no card 'Pikachoo': did you mean 'Pikachu'?",
        ),
        (episode("    - say: Hi\n      end: Bye"), "4: end and say are steps of their own"),
        ("intents:\n  Undo:\n    data:\n      - sentences: [(oops]", "4: the brackets in '(oops' do not pair up"),
        ("intents:\n  Undoo:\n    data:\n      - sentences: [oops]", "2: unknown intent 'Undoo': did you mean 'Undo'?"),
        ('intents:\n  Undo:\n    data:\n      - sentences: ["{what}"]', "4: unknown list {what}"),
        ("expansion_rules:\n  x: a <x>", "2: the rule <x> uses itself"),
        ("lines:\n  Go: Run, {who}!", "2: Go has no 'who'"),
        ("lines:\n  Go: <drum> Run!", "2: there is no sound 'drum': did you mean 'drums'?"),
        ("dangers:\n  - {riddle: Boo, symbol: rope, number: 1}", "1: dangers: should have at least 10 items"),
        (episode("    - Hello\n      if: rain\n    - end: Bye"), "5: to add a key to the line of words above"),
        (episode("    - sound: ../../secret\n    - end: Bye"), "4: "),
        ("game: chess\nlesson: [say: Hi]", "1: there is no game 'chess'"),
        ("dangres: []", "1: cannot tell what this is from its keys: did you mean 'dangers'?"),
        ("", "1: the file is empty"),
        ("a: !!python/object/apply:os.getcwd []", "1: text that starts with ! must be in quotes"),
        ("a: " + "[" * 50 + "]" * 50, "1: this is nested more than 20 deep"),
        (
            "a: &a [x, x, x]\n"
            + "".join(f"{'a' * (n + 1)}: &{'a' * (n + 1)} [{', '.join(['*' + 'a' * n] * 9)}]\n" for n in range(1, 12)),
            "5: the file holds more than",
        ),
        ("#" * 300_000, "None: it is over the limit"),
    ],
    ids=lambda value: value[:30],
)
def test_a_fault_is_named_with_its_line(saved, text, fault):
    (found,) = faults(saved(text))
    assert found.startswith(fault)


def test_a_script_reads_with_comments_blank_lines_and_decimal_commas(saved):
    assert read_script(saved("# a game\n\n+1,5 five\r\n 2\tsix  # lucky\n", "s.txt")) == [(1.5, "five"), (3.5, "six ")]
    assert faults(saved("+1 five\nsix\n", "s.txt")) == ["2: write each line as `+SECONDS words`, such as `+12 five`"]


def test_the_users_own_intents_and_lines_add_to_ours_and_replace_them(home):
    for name, text in (
        ("intents", "intents: {Undo: {data: [sentences: whoopsie]}}"),
        ("stories/lines", "lines: {Go: Run!}"),
    ):
        (home / name).mkdir(parents=True)
        (home / name / "mine.yaml").write_text(text)
    assert len(phrasebook.templates().intents["Undo"]) == len(phrasebook.templates(own=False).intents["Undo"]) + 1
    assert Sitting("ubongo", "Maya").say("next round").endswith("Set! Run!")


def test_the_users_files_are_found_in_any_case_and_with_notepads_ending(home):
    (home / "Stories/Pokémon").mkdir(parents=True)
    (home / "Stories/Pokémon/Cards.YAML.txt").write_text(card())
    assert power_cards()[-1].name == "Mew"


def test_the_users_cards_add_to_ours_and_one_with_our_name_takes_its_place(home):
    ours = power_cards()
    (home / "stories/pokemon").mkdir(parents=True)
    (home / "stories/pokemon/cards.yaml").write_text(card().replace("Mew", ours[0].name.upper()))
    cards = power_cards()
    assert (cards[0].powers[0].name, cards[1:]) == ("Zap", ours[1:])


def test_a_refused_intents_file_leaves_no_trace(home):
    (home / "intents").mkdir(parents=True)
    (home / "intents/mine.yaml").write_text("expansion_rules: {lead_in: <lead_in> er}\nskip_words: [like]")
    assert phrasebook.templates() == phrasebook.templates(own=False)


def test_with_every_kind_of_file_broken_each_is_named_once_and_the_games_still_play(home, tablevoice):
    broken = [home / path.relative_to(folders.shipped()) for path in SAMPLES]
    for path in (*broken, home / "audio/drums.wav"):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("title: [")
    for game in ("jumanji", "pokemon"):
        done = tablevoice("play", game, "--players", "Maya,Leo", "--type")
        assert (done.returncode, "The game is saved" in done.stdout) == (0, True), done.stderr
        named = done.stderr.splitlines()
        assert len(named) == len(set(named)) > 5 and all(each.endswith("(this file is left out)") for each in named)
