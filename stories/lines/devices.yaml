# What the narrator says when something happens to the laptop. The game is paused meanwhile.
version: 1

lines:
  DeviceLost:
    - when: {device: microphone}
      say: I can't hear you, so the game is paused. Ask a grown-up to plug the microphone back in.
    - say: I've lost my voice, so the game is paused. Plug the speaker back in.
  DeviceBack:
    - when: {device: microphone}
      say: I can hear you again! Say go on, when you're ready.
    - say: I have my voice back! Say go on, when you're ready.
  Slept: I fell asleep! The game is just as we left it. Say go on, when you're ready.

  # `tablevoice doctor --hearing`
  HearingCheckBegan: Let's see how well I hear you. Sit where you sit to play. I'll say some words, and you say them back.
  SayAfterMe:
    - when: {player: none}
      say: Say, {words}.
    - say: "{player}, it's your turn. Say, {words}."
  HearingScore:
    - when: {player: none}
      say: I understood {understood} of {tried}.
    - say: "{player}, I understood {understood} of {tried}."
  HearingAdvice:
    - when: {advice: unmute}
      say: I heard nobody. Ask a grown-up to check that the microphone is on.
    - when: {advice: clipping}
      say: Your voice is too loud for the microphone. Turn the microphone down, in the laptop's sound settings.
    - when: {advice: closer}
      say: The room is nearly as loud as you are. Move the laptop closer to you, and away from any fan or music.
    - when: {advice: volume}
      say: I'm much louder than you. Turn my volume down, and I'll hear you better while I'm talking.
    - when: {advice: microphone}
      say: You're loud enough, but the words aren't clear to me. Uncover the microphone, or try another one.
    - say: That's a good place to sit!
