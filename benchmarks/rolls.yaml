# What `hear` listens for when die rolls are measured.
language: en
intents:
  Rolled:
    data:
      - sentences: ["[I rolled [a|an]] {roll}"]
lists:
  roll:
    range: {from: 1, to: 8}
