# The voices of the narrator and of a story's characters: two Piper voices, made larger, smaller, slower or quicker.
version: 1
narrators: [narrator, woman]

voices:
  narrator: {piper: en_US-john-medium}
  woman: {piper: en_US-ljspeech-medium}
  man: {piper: en_US-john-medium, pitch: 1.18, pace: 1.1}
  boy: {piper: en_US-john-medium, pitch: 1.45, pace: 1.05}
  girl: {piper: en_US-ljspeech-medium, pitch: 1.32, pace: 1.05}
  grandma: {piper: en_US-ljspeech-medium, pitch: 0.94, pace: 0.86, tremble: 0.035}
  grandpa: {piper: en_US-john-medium, pitch: 1.06, pace: 0.85, tremble: 0.04}
  giant: {piper: en_US-john-medium, pitch: 0.8, pace: 0.85}
  sly: {piper: en_US-ljspeech-medium, pitch: 0.82, pace: 0.95}
  squeaky: {piper: en_US-ljspeech-medium, pitch: 1.6, pace: 1.1}
  ghost: {piper: en_US-ljspeech-medium, pitch: 1.1, pace: 0.75, tremble: 0.07}

# With `--voice kokoro`, each part in a story has a speaker of its own.
storyteller:
  narrator: {kokoro: af_heart, pace: 0.92}
  woman: {kokoro: bf_emma}
  man: {kokoro: am_michael}
  boy: {kokoro: am_puck, pitch: 1.25}
  girl: {kokoro: af_bella, pitch: 1.15}
  grandma: {kokoro: bf_isabella, pace: 0.88, tremble: 0.015}
  grandpa: {kokoro: bm_george, pace: 0.88}
  giant: {kokoro: am_onyx, pitch: 0.9, pace: 0.85}
  sly: {kokoro: af_kore, pitch: 0.95, pace: 0.9}
  squeaky: {kokoro: af_aoede, pitch: 1.4}
  ghost: {kokoro: af_nicole, tremble: 0.04}

# `check` suggests the voice on the right to an author who writes what is on the left.
hints: {old man: grandpa, grandad: grandpa, grandfather: grandpa, wizard: grandpa, old woman: grandma, old lady: grandma,
  granny: grandma, grandmother: grandma, lady: woman, mom: woman, mum: woman, mother: woman, queen: woman, female: woman,
  dad: man, father: man, king: man, male: man, robot: man, child: boy, kid: boy, princess: girl, monster: giant,
  dragon: giant, deep: giant, big: giant, witch: sly, villain: sly, evil: sly, baby: squeaky, mouse: squeaky,
  high: squeaky, tiny: squeaky, spooky: ghost, scary: ghost}
