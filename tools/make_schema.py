"""Writes the episode format's JSON Schema, which lets an editor suggest keys and underline mistakes.

Run it after changing the format or the tables of docs/episodes.md, from which the descriptions come.
"""

import json
import re
from pathlib import Path

from pydantic.json_schema import GenerateJsonSchema

from tablevoice.games.pokemon.story.episode import Episode

ROOT = Path(__file__).parent.parent
SCHEMA = ROOT / "stories/pokemon/episode.schema.json"
TEXT = {"type": "string"}
SCALAR = {"type": ["string", "number", "boolean"]}
# The other ways of writing a value that each of the loader's tidying functions allows.
SHORT_FORMS = {
    "_one_or_more": lambda schema: [schema["items"]],
    "_scene_or_steps": lambda schema: [schema["items"]],
    "_facts": lambda _: [TEXT, {"type": "array", "items": TEXT}],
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


def descriptions():
    """For each of the manual's tables, the keys in its first column and the words in its second."""
    tables = re.findall(r"(?m)^\| ([^|]+) \|.*\n\|-.*\n((?:\|.*\n)+)", (ROOT / "docs/episodes.md").read_text("utf-8"))
    found = {}
    for heading, rows in tables:
        for keys, meaning, *_ in (row[2:-2].split(" | ") for row in reversed(rows.splitlines())):
            found.setdefault(heading, {}).update(dict.fromkeys(re.findall(r"`([a-z_]+)", keys), meaning))
    return found


def schema():
    whole, told = Episode.model_json_schema(schema_generator=AsWritten), descriptions()
    parts = whole["$defs"]
    tables = {"at the top": whole, "step": parts["Step"], "key": parts["StoryContest"], "a foe's key": parts["Foe"]}
    for heading, part in tables.items():
        for key in part["properties"].keys() & told[heading].keys():
            part["properties"][key]["description"] = told[heading][key]
    for name in ("Step", "Foe", "Option"):
        parts[name]["type"] = ["object", "string"]
    parts["Step"]["additionalProperties"] = TEXT  # a character's line
    return json.dumps({"$schema": AsWritten.schema_dialect} | whole, indent=1, ensure_ascii=False) + "\n"


if __name__ == "__main__":
    SCHEMA.write_text(schema(), "utf-8")
