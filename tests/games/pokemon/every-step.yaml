version: 1
title: Every Kind of Step
recap: Last time, you packed {snack}.
cast: {Granny: grandma}
keep: [snack, brave]
earlier: {old friend: no}
scenes:
  start:
    - note: Lay out the cards.
    - Hello, {trainers}. <knock> Come in.
    - Granny: Welcome back.
      if: old friend
    - starters: [Pikachu, Eevee, Squirtle, Charmander]
    - {ask: "{trainer}, what did you pack?", remember: snack, fallback: a bun, reply: "Ah, {snack}.", each: yes}
    - {do: Roar!, reply: Loud.}
    - {count: "How many feet have you all got?", per_trainer: 2}
    - choose: Will you go in?
      yes: [remember: brave]
      no: [sound: wind]
    - choose: "{trainer}, which way?"
      options: [{words: the bridge, go: luck}, {words: the tunnel, then: [It is dark.]}, {words: upstairs, if: brave}]
    - forget: brave
    - go: luck
  luck:
    - {roll: Jump!, each: yes, results: {1-3: [Short.], 4-5: [Long.]}}
    - {flip: "Is it raining?", yellow: [It is sunny.]}
    - {search: Look about., needs: 2, good: A clue., lose: [No luck.]}
    - {hazard: Rocks!, bad: Bump.}
    - roll_off: Who goes first?
    - {roll_off: Granny races you., against: Granny, win: ["{trainer} wins."]}
    - give: [Oddish, Zubat]
    - contest: {foes: Eevee, style: duel, rounds: 1}
    - contest: {foes: Pidgey, catch: yes, rounds: 2, between: [Granny: Keep going!], lose: [It flies off.]}
    - {if: fainted, then: [center: You rest.]}
    - contest: {foes: [Ekans, Koffing], owner: Granny, style: one at a time, rounds: 1, lose: home}
    - give: Meowth
    - end: You won.
  home:
    - {end: You go home., lost: yes}
