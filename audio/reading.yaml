# How written shorthand is read aloud. A copy in your own folder adds to this one.
version: 1

# The full stop after one of these does not end a sentence. A title is read like this only before a name.
titles: {Mr: Mister, Mrs: Missus, Ms: Miz, Dr: Doctor, Prof: Professor, Capt: Captain, Sgt: Sergeant, Lt: Lieutenant,
  Gen: General, Col: Colonel, Rev: Reverend, St: Saint, Mt: Mount, Ft: Fort}
# The full stop after one of these ends a sentence only before a capital.
abbreviations: {Jr: Junior, Sr: Senior, St: Street, Rd: Road, Ave: Avenue, Dr: Drive, vs: versus, etc: et cetera,
  approx: about, e.g: for example, i.e: that is, a.m: A-M, p.m: P-M}

# After a number: the word for one, and for several.
units: {km: [kilometer, kilometers], cm: [centimeter, centimeters], mm: [millimeter, millimeters], kg: [kilogram, kilograms],
  ml: [milliliter, milliliters], ft: [foot, feet], lb: [pound, pounds], lbs: [pound, pounds], oz: [ounce, ounces],
  mph: [mile an hour, miles an hour], min: [minute, minutes], mins: [minute, minutes], sec: [second, seconds],
  secs: [second, seconds], hr: [hour, hours], hrs: [hour, hours], HP: [hit point, hit points], p: [penny, pence],
  ¢: [cent, cents]}
# One and several of the whole coin, and then of its hundredth part.
money:
  $: [dollar, dollars, cent, cents]
  £: [pound, pounds, penny, pence]
  €: [euro, euros, cent, cents]
  ¥: [yen, yen, sen, sen]
  ₹: [rupee, rupees, paisa, paise]

# Noises, and words that are drawn out. Write each with no doubled letter: `sh` stands for Shh and Shhhh too.
respellings: {sh: shush, br: burr, gr: gurr, z: snore, pst: hist, pft: puff, tsk: tut, m: hmm, hm: hmm, "no": "no", so: so,
  go: go, helo: hello, long: long, slow: slow, oh: oh, wow: wow, ow: ow, stop: stop, help: help, very: very, yes: "yes",
  "#": number, 1/2: a half, ½: a half, 1/4: a quarter, ¼: a quarter, 3/4: three quarters, ¾: three quarters}
# Other words in capitals are shouted, not spelt, if they have a vowel.
initials: [OK, UK, USA, UFO, ID, EU, AI, VIP, SOS, ABC, FBI, DIY, USB, PE, IOU, ASAP, ATM]
# After one of these, a Roman numeral is a plain number. After any other name, it is "the Eighth".
numbered: [chapter, part, episode, act, scene, book, level, round, stage, volume, war, room, route, gym]

patterns:
  hour: "{hour} o'clock"
  minutes: "{hour} oh {minute}"
  monarch: the {ordinal}
  range: "{first} to {last}"
  money: "{whole} and {part}"
