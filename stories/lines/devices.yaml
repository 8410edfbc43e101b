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
