"""Games that are written in YAML (docs/your-own-games.md): ours in stories/games/, and the family's."""

ORDER = 4
