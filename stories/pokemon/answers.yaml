# How a child's free answer is tidied before a story says it back. Write the words in lower case.
# To change them, copy this file to the same place in your own folder.
version: 1

# With only these, the child is still thinking, and gets more time.
thinking: [um, umm, uh, uhh, er, erm, hmm, hm, mm, mmm, ah, oh, well, so, let me think, let me see, i'm thinking, i think]

# The same as silence.
passing: [i don't know, don't know, i dunno, dunno, no idea, i have no idea, i'm not sure, pass, i don't want to]

# Dropped from the start, so that "I would bring a rope" becomes "a rope".
before: [i, we, i'd, we'd, i'll, we'll, i'm, we're, will, would, am, are, is, it, it's, its, that's, he's, she's, they're,
  was, be, should, can, could, want, wanna, like, love, to, going to, gonna, let's, maybe, probably, okay, ok, "yes", yeah,
  and, bring, take, pack, put in, put, have, got, choose, pick, see, say, eat, make, give it, give him, give her,
  call it, call him, call her, call us, call them, name it, name him, name her, called, named, how about, what about,
  name is, his name is, her name is, its name is, our name is, my favorite is, my favourite is]
after: [please, i think, i guess, of course, maybe, too, in it, in mine]

# An answer with one of these left in it is a sentence or a grumble, not a thing.
not things: [i, i'm, we, you, he, she, it, they, me, is, are, was, don't, can't, not, "no", nope, nothing, nobody, because,
  what, why, where, who, how, when, thanks, thank, bye, that, this, there, which, do, does, did, need, needs, stop, wait,
  help, scared, frightened, afraid, wee, loo, toilet, bathroom, potty, thirsty, tired]

# Whether an answer that ends in a question mark may be kept.
questions: no

# Said from the Narrator's side.
turned: {my: your, our: your, mine: yours}

# An answer that is too long is cut before one of these: "a big dragon that eats cake" becomes "a big dragon".
joins: [that, which, who, with, and, because, so, for, from, but, in, "on", when, then, until, called]

# The same two steps for an idea, so that "we could throw my hat" becomes "throw your hat".
before a plan: [i, we, i'd, we'd, i'll, we'll, i'm, we're, you, will, would, could, should, can, must, might, want to, wanna,
  need to, have to, going to, gonna, try to, try and, let's, lets, maybe, just, okay, ok, "yes", yeah, and, i know, i say,
  what if, how about, what about, why don't we]
turned in a plan: {my: your, our: your, mine: yours, i: you, we: you, me: you, us: you, myself: yourself,
  ourselves: yourselves, i'm: you're, we're: you're, i'll: you'll, we'll: you'll, am: are}

# Never said back. A star stands for any letters, and plurals count too.
rude: ["*fuck*", "*shit*", "*bitch*", "*cunt*", "bastard*", "bollock*", "bugger*", "wank*", "piss*", "crap*", "damn*",
  "goddam*", dammit, ass, "asshole*", "*dumbass", jackass, arse, "arsehole*", dick, "dickhead*", cock, prick, twat, tit, titties,
  "boob*", penis, vagina, willy, willies, pussy, "testicle*", "nipple*", anus, "sex*", "porn*", naked, nude, "slut*", "whore*",
  "rape*", rapist, "nigg*", "fag*", "retard*", spastic, spaz, dyke, tranny, chink, spic, kike, paki, coon, "nazi*", hitler,
  bloody, hell, "idiot*", "stupid*", dumb, "dummy", moron, loser, ugly, fatty, fatso, "shut up", "hate*", "suck*", "kill*",
  "murder*", dead, die, suicide, poo, "poop*", poopoo, pooey, pee, peepee, "wee wee", weewee, fart, "farty*", "farting", "turd*",
  butt, "butthole*", "butthead*", "buttface*", buttock, bum, "bumhole*", booty, "booger*", "snot*", "puke*", "vomit*", "diarrh*",
  cocaine, heroin]

# What the page offers a child to tap, where a step has no `suggest`: for an answer that is remembered, for any other
# answer, and for joining in.
things: [a ball, an apple, a teddy]
replies: ["yes", "no", a hug]
joining in: [hooray]
