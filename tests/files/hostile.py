"""Files that are made to take all the time or memory there is. Each must be refused."""


def _intent(template):
    return f'intents:\n  Undo:\n    data:\n      - sentences: ["{template}"]\n'


def _many(count, line):
    return "".join(line.format(n=n, next=n + 1) for n in range(count))


HOSTILE = {
    "too large": "#" * 300_000,
    "too deep": "a: " + "[" * 100_000,
    "aliases of aliases": "a0: &a0 [x, x, x]\n" + _many(12, "a{next}: &a{next} [" + "*a{n}, " * 9 + "]\n"),
    "aliases of long text": f"cards:\n  - &a {'x' * 100_000}\n" + "  - *a\n" * 19_000,
    "unknown keys": "cards: []\n" + _many(19_000, "k{n}: x\n"),
    "empty cards": "cards:\n" + "  - {}\n" * 19_000,
    "unknown events": "lines:\n" + _many(12_000, "  Even{n}: x\n"),
    "unknown scenes": "title: T\nscenes:\n" + _many(4000, "  scene{n}: [go: scena{n}]\n"),
    "a long loop of scenes": "title: T\nscenes:\n" + _many(4000, "  s{n}: [go: s{next}]\n") + "  s4000: [go: s0]\n",
    "any order": _intent("(" + ";".join("abcdefghijklmnop") + ")"),
    "choices within a word": _intent("(a|b|c|d)" * 40),
    "rules of rules": "expansion_rules:\n" + _many(4, "  r{n}: " + "<r{next}> " * 55 + "\n") + "  r4: x\n",
    "wide ranges": "lists:\n" + _many(500, "  l{n}: {{range: {{from: 0, to: 1000}}}}\n"),
    "long templates": "intents:\n  Undo:\n    data:\n      - sentences:\n"
    + _many(16, "        - (" + "a|" * 900 + "b{n}) <none>\n"),
}
