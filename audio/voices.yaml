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
