"""The flags and commands of Pokémon Jr."""

from pathlib import Path
from typing import Any

import click

from tablevoice.cli import extensions
from tablevoice.cli.flags import json_option
from tablevoice.cli.printing import open_sheet, paper_options, save_sheet
from tablevoice.problems import Problem

_group_option = click.option(
    "--group", metavar="NAME", help="Pokémon: whose campaign it is, if several share this one."
)

extensions.PLAY_OPTIONS += (
    click.option("--episode", metavar="NUMBER|FILE", help="Pokémon: the episode to play. Default: the group's next."),
    _group_option,
    click.option("--parent-reads", is_flag=True, default=None, help="Pokémon: show the story for a grown-up to read."),
    click.option("--sums/--no-sums", default=None, help="Pokémon: let the children add up the hits."),
)


extensions.PLAY_NOTES.append("Pokémon may follow a name in --players: Ash:Bulbasaur+Pikachu.")
extensions.simulate.default = "episode"


@click.command()
@_group_option
@json_option
def episodes(group: str | None, as_json: bool) -> None:
    """List the Pokémon episodes."""
    from tablevoice.games.pokemon import episodes

    episodes.list_all(group, as_json=as_json)


extensions.COMMANDS.append(episodes)


@extensions.new.command("episode")
@click.argument("name")
@json_option
def new_episode(name: str, as_json: bool) -> None:
    """Start a Pokémon episode in your own folder."""
    from tablevoice.games.pokemon import episodes

    episodes.start(name, as_json=as_json)


@extensions.new.command("cards")
@json_option
def new_cards(as_json: bool) -> None:
    """Start a file for the Power Cards in your own box."""
    advice = "Your cards are added to ours, and one with the name of ours takes its place."
    extensions.start_file("stories/pokemon/starter-cards.yaml", "stories/pokemon/cards.yaml", advice, as_json=as_json)


@extensions.simulate.command("episode")
@click.argument("episode", metavar="NUMBER|FILE")
@click.option("--trainers", type=click.IntRange(1, 6), help="Default: each number from 1 to 6.")
@click.option("--games", type=click.IntRange(1, 10_000), default=100, help="For each number of Trainers. Default: 100.")
@click.option("--dice", type=click.Choice(["table", "virtual"], False), default="table", help="Whose dice are rolled.")
@click.option("--seed", type=int, default=0, help="The same seed gives the same games.")
@click.option("--transcript", is_flag=True, help="Print the words of one game in place of the figures.")
@json_option
def simulate_episode(
    episode: str, trainers: int | None, games: int, dice: Any, seed: int, transcript: bool, as_json: bool
) -> None:
    """Play an episode with simulated children, and report its length and how often they win."""
    from tablevoice.games.pokemon.report import Simulator, print_figures, print_transcript

    if transcript:
        print_transcript(Simulator(episode, dice), trainers or 3, seed, as_json=as_json)
    else:
        print_figures(Simulator(episode, dice), [trainers] if trainers else range(1, 7), games, seed, as_json=as_json)


@extensions.print_.command()
@paper_options
def cards(output: Path, paper: str, as_json: bool) -> None:
    """The Power Cards, for playing Pokémon Jr. with no box."""
    from tablevoice.games.pokemon.card_box import power_cards
    from tablevoice.games.pokemon.printing import print_cards

    sheet = open_sheet(output, paper, "Power Cards")
    print_cards(sheet, power_cards())
    save_sheet(sheet, output, as_json, "Print it on one side of the paper.")


@extensions.print_.command()
@paper_options
@click.option("--group", metavar="NAME", help="Whose checklists. Default: those who play with no --group.")
@click.option("--blank", is_flag=True, help="One with no name and no ticks.")
def checklists(output: Path, paper: str, as_json: bool, group: str | None, blank: bool) -> None:
    """Each Trainer's checklist of Pokémon, ticked as far as they have come."""
    from tablevoice.files.document import did_you_mean
    from tablevoice.games.pokemon import campaign
    from tablevoice.games.pokemon.card_box import power_cards
    from tablevoice.games.pokemon.contest.cards import find_card
    from tablevoice.games.pokemon.entry import group_named
    from tablevoice.games.pokemon.printing import print_checklist

    if blank and group is not None:
        raise click.UsageError("Give --group or --blank, not both.")
    sheet, box = open_sheet(output, paper, "Pokémon checklists"), power_cards()
    kept = {} if blank else campaign.store().read().of(group_named(group)).checklists
    if group and not kept:
        known = campaign.stored().groups
        cure = did_you_mean(group, known) if known else "nobody has finished an episode yet, so try --blank"
        raise Problem(f"There is no group {group!r}: {cure}")
    for trainer, checklist in kept.items():
        caught = {card.name for label in checklist.pokemon if (card := find_card(box, label))}
        print_checklist(sheet, box, trainer, caught)
    if not kept:
        print_checklist(sheet, box, None, ())
    notes = [] if kept or blank else ["It is blank, as no checklist is kept yet. For a named group, add --group."]
    save_sheet(sheet, output, as_json, *notes, trainers=list(kept))
