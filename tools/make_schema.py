"""Writes the JSON Schemas of an episode and of a game, which let an editor suggest keys and underline mistakes.

Run it after changing a format or the tables of its page of the manual, from which the descriptions come.
"""

import json
import re
from pathlib import Path

from pydantic.json_schema import GenerateJsonSchema

from tablevoice.games.kit.rules.game_file import GameFile
from tablevoice.games.pokemon.story.episode import Episode

ROOT = Path(__file__).parent.parent
SCHEMA = ROOT / "stories/pokemon/episode.schema.json"
GAME_SCHEMA = ROOT / "stories/kit/game.schema.json"
TEXT = {"type": "string"}
SCALAR = {"type": ["string", "number", "boolean"]}
# The other ways of writing a value that each of the loader's tidying functions allows.
SHORT_FORMS = {
    "_one_or_more": lambda schema: [schema["items"]],
    "_scene_or_steps": lambda schema: [schema["items"]],
    "_facts": lambda _: [TEXT, {"type": "array", "items": TEXT}],
    "_numbered": lambda _: [TEXT],
    "_seconds_in": lambda _: [TEXT],
    "_seats_in": lambda _: [SCALAR],
    "faces_in": lambda _: [SCALAR, {"type": "array", "items": SCALAR}],
}


class AsWritten(GenerateJsonSchema):
    def function_before_schema(self, schema):
        plain = super().function_before_schema(schema)
        short = SHORT_FORMS.get(schema["function"]["function"].__name__)
        return {"anyOf": [plain, *short(plain)]} if short else plain

    def str_schema(self, schema):
        return super().str_schema(schema) | SCALAR

    def bool_schema(self, schema):
        return {"enum": ["yes", "no", True, False]}

    def nullable_schema(self, schema):
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema):
        return self.generate_inner(schema["schema"])

    def field_title_should_be_set(self, schema):
        return False


def descriptions(page):
    """For each of the manual's tables, the keys in its first column and the words in its second."""
    tables = re.findall(r"(?m)^\| ([^|]+) \|.*\n\|-.*\n((?:\|.*\n)+)", (ROOT / "docs" / page).read_text("utf-8"))
    found = {}
    for heading, rows in tables:
        for keys, meaning, *_ in (row[2:-2].split(" | ") for row in reversed(rows.splitlines())):
            found.setdefault(heading, {}).update(
                dict.fromkeys(
                    (key.replace(" ", "_") for key in re.findall(r"`([a-z_]+(?: (?:to|wins))?)", keys)), meaning
                )
            )
    return found


def described(model, page, tables, may_be_words):
    """`tables` has the part of the schema that each table is about, by its first heading. None is the top."""
    whole, told = model.model_json_schema(schema_generator=AsWritten), descriptions(page)
    for heading, name in tables.items():
        part = whole["$defs"][name] if name else whole
        for key, meaning in told[heading].items():
            part["properties"].get(key, {})["description"] = meaning
    for name in may_be_words:
        whole["$defs"][name]["type"] = ["object", "string"]
    return {"$schema": AsWritten.schema_dialect} | whole


def as_text(whole):
    return json.dumps(whole, indent=1, ensure_ascii=False) + "\n"


def schema():
    tables = {"at the top": None, "step": "Step", "key": "StoryContest", "a foe's key": "Foe"}
    whole = described(Episode, "episodes.md", tables, ("Step", "Foe", "Option"))
    whole["$defs"]["Step"]["additionalProperties"] = TEXT  # a character's line
    return as_text(whole)


def game_schema():
    tables = {"at the top": None, "step": "Step", "a card's key": "Card"}
    whole = described(GameFile, "your-own-games.md", tables, ("Step", "Option", "Card"))
    whole["$defs"]["Card"]["type"].append("number")
    top = whole["properties"]
    top |= {key.replace("_", " "): top[key] for key in top if "_" in key}
    return as_text(whole)


if __name__ == "__main__":
    SCHEMA.write_text(schema(), "utf-8")
    GAME_SCHEMA.write_text(game_schema(), "utf-8")
