# Things that a child might say to "What do you do?" in our episodes, model-written and model-labelled.
# Each key is an episode and the first idea of one of its questions. A number is the place of the idea that is
# meant, from 1, and 0 is for an idea that is none of them.
1 call them kindly:
  1: ["it's okay little guys you can come out now", I'll say hi really nicely, tell them not to be frightened]
  2: [put some cookies on the floor, maybe they want some apples to eat]
  3: [we should be really really quiet, I'm going to stay still like a statue]
  0: [do a cartwheel, turn off the sun, dress up as a cabbage]
2 pull Monty out:
  1: [we have to help the boy, I yank him out by his feet, get Monty unstuck]
  2: [run run run after the hat, forget Monty get the hat]
  3: [I hop on his scooter, can we use the scooter]
  0: [call an ambulance, throw a banana, water the flowers]
2 have a contest:
  1: [Pikachu attack it, I wanna catch Oddish, let's do a battle]
  2: [get it a different pot, we could make a little house for it]
  3: [it can come and live with me, say please can we have the map]
  0: [sing a song about cheese, dig a big hole, paint it blue]
3 knit a long sock:
  1: [put a big blanket on him, make a really really long sock, get him a jumper]
  2: [give the snake a hot bath, put him in the tub]
  3: [make a fire, Charmander can warm him with his flame]
  0: [send him to the desert, make him do jumping jacks, give him hot chocolate]
4 climb on the roof:
  1: [I climb up the side of the train, we chase after them]
  2: [sneak up behind them, we go really quietly]
  3: [tell the driver to stop, slam the brakes on]
  4: [we can fly, Pidgey flies us up]
  0: [throw a sandwich, phone my grandma, use a magnet]
4 give it to Noodle:
  1: [Noodle can have it, give the duck to the sad man]
  2: [I think Rattata should get it, give it to the little rat]
  3: [I want to keep it for myself, bring it home for my bath]
  0: [paint it green, bury it]
5 roll it outside:
  1: [take Jigglypuff outside, we push her out the back door]
  2: [go and tell Mister Tiptoe, ask the old man if she can sing]
  3: [she could sing really quietly, just whisper the song]
  0: [pop it with a pin, give everyone earmuffs, feed it a carrot]
7 squash it flat:
  1: [stomp on it, we all punch the dough]
  2: [get a rolling pin, chop it up with a knife]
  3: [stick a pin in it, poke it so the air comes out]
  4: [I'm gonna eat it all, chomp it]
  0: [run away, put it in the freezer, tell it a story]
8 fetch some moss:
  1: [some nice soft grass, rose petals]
  2: [fluffy feathers, get a feather off a bird]
  3: [it can have my blankie, use my teddy, a pillow]
  0: [a marshmallow, a cloud, spaghetti]
9 tickle it:
  1: [tickle tickle tickle, we fight Onix]
  2: [excuse me please can you move, ask him politely]
  3: [we can climb over the top of him, go underneath]
  0: [give him a sandwich, blow up the cave, wait until tomorrow]
11 stamp our feet:
  1: [we all stomp really loud, bang the saucepans]
  2: [Pikachu does thunderbolt, make lightning]
  3: [pour water everywhere, get a hose and make rain]
  4: [try to repair the machine]
  0: [wait for a real one, wear a cape, draw a picture]
12 look under the coat:
  1: [pull his coat off, we catch him and search him]
  2: [tickle his belly, make him bounce up and down]
  3: [tell him he won't be in trouble, say please tell us the truth]
  0: [use an x-ray, get a big magnet, call his mother]
13 pick him up:
  1: [we stop and rescue Monty, he can come in our car]
  2: [put the wheel back on, repair the scooter]
  3: [keep racing, we go and win the race]
  0: [honk the horn, call a helicopter]
14 make funny faces:
  1: [I do a funny dance, stick my tongue out and be silly]
  2: [sing twinkle twinkle little star, cuddle them]
  3: [get them some toys to play with, shake a rattle]
  4: [they need a bottle, give them something to eat]
  0: [change their diapers, put the television on, blow bubbles]
15 build a bridge:
  1: [we make a bridge out of wood, chop down a tree and walk over]
  2: [fly over the gap, Zubat can carry us in the air]
  3: [swing across like Tarzan on a vine, throw a rope]
  4: [do a really big jump]
  0: [fill it with snow, use a cannon, teleport]
16 let him smell the pie:
  1: [put the pie under his nose, give him something yummy to eat]
  2: [everybody scream really loud, play the trumpet and drums]
  3: [tickle his toes, pour cold water on his head]
  0: [give him a kiss, pull off the mitten, cast a spell]
