"""The flags and commands of Pokémon Jr. Each command imports what it needs, so `--help` is quick."""

from typing import Any

import click

from tablevoice.cli import groups
from tablevoice.cli.flags import all_of, choices_from, json_option

_group_option = click.option(
    "--group", metavar="NAME", help="Pokémon: whose campaign it is, if several share this one."
)

# Flags of `play`. Each must be None when it is left out.
play_options = all_of(
    click.option("--episode", metavar="NUMBER|FILE", help="Pokémon: the episode to play. Default: the group's next."),
    _group_option,
    click.option("--parent-reads", is_flag=True, default=None, help="Pokémon: show the story for a grown-up to read."),
    click.option("--sums/--no-sums", default=None, help="Pokémon: let the children add up the hits."),
)


@click.command()
@_group_option
@json_option
def episodes(group: str | None, **flags: Any) -> None:
    """List the Pokémon episodes."""
    from tablevoice.cli import episodes

    episodes.list_all(choices_from(flags), group)


@groups.new.command("episode")
@click.argument("name")
@json_option
def new_episode(name: str, **flags: Any) -> None:
    """Start a Pokémon episode in your own folder."""
    from tablevoice.cli import episodes

    episodes.start(choices_from(flags), name)


@groups.simulate.command("episode")
@click.argument("episode", metavar="NUMBER|FILE")
@click.option("--trainers", type=click.IntRange(1, 6), help="Default: each number from 1 to 6.")
@click.option("--games", type=click.IntRange(1, 10_000), default=100, help="For each number of Trainers. Default: 100.")
@click.option("--dice", type=click.Choice(["table", "virtual"], False), default="table", help="Whose dice are rolled.")
@click.option("--seed", type=int, default=0, help="The same seed gives the same games.")
@click.option("--transcript", is_flag=True, help="Print the words of one game in place of the figures.")
@json_option
def simulate_episode(
    episode: str, trainers: int | None, games: int, dice: Any, seed: int, transcript: bool, **flags: Any
) -> None:
    """Play an episode with simulated children, and report its length and how often they win."""
    from tablevoice.cli import rehearsing

    stage = rehearsing.Rehearsals(episode, dice)
    if transcript:
        rehearsing.print_transcript(choices_from(flags), stage, trainers or 3, seed)
    else:
        rehearsing.report(choices_from(flags), stage, [trainers] if trainers else range(1, 7), games, seed)


COMMANDS: tuple[click.Command, ...] = (episodes,)
