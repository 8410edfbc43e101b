version: 1
dangers:
  - riddle: The cat is cross. She wants her tea!
    symbol: rope
    number: 1
    sound: roar
  - riddle: The tap is on. The bath's a sea!
    symbol: raft
    number: 3
  - riddle: A sock has gone. It took its friend!
    symbol: die
    number: 5
  - riddle: The stairs go up. They never end!
    symbol: axe
    number: 1
  - riddle: A moth is here. It likes your hat!
    symbol: racquet
    number: 3
  - riddle: The door is stuck. Now fancy that!
    symbol: open door
    number: 5
  - riddle: The weeds are tall. They hide the shed!
    symbol: saber
    number: 1
  - riddle: A frog is damp. It's in your bed!
    symbol: raft
    number: 3
  - riddle: The kite is loose. It's off to Spain!
    symbol: rope
    number: 5
  - riddle: The sky is grey. Here comes the rain!
    symbol: open door
    number: 1
