# Everyday wordings for benchmarks/wordings.py. They are model-written and model-labelled, apart from the examples.
- args: ''
  before: []
  same:
    i think we fancy a bit of jumanji tonight: jumanji
    the jungle one with the rhino in it: jumanji
    Um, the one where you fit the shapes together.: ubongo
    Ubongo, no, hang on, the kids want Pokémon.: pokemon
    i wanna do the pikachu story: pokemon
    we'd better have ubongo because it's nearly bedtime: ubongo
    not pokemon and not ubongo the other one: jumanji
    Could we just have our Pokémon fight each other, without the story?: a contest
    what sort of games have you got then: what can you do
    Sorry, dear, what were the three again?: repeat
    let us know when five minutes are up would you: set a timer for five minutes
    toss a coin for us so we can settle this: flip a coin
    We can't agree, so you decide which game.: you choose
    You're awfully faint, I can barely make you out.: louder
    None of us has ever played Ubongo, can you show us how?: teach us ubongo
    Give us a sec, we're still clearing the table.: pause
  reply:
  - Have you got Monopoly?
  - are you a real person in there
  - Which one's quickest to play?
  - Can you put some music on for us?
  - is jumanji all right for a four year old
  talk:
  - we saw jumanji at the cinema when i was about twelve
  - omar get those pokemon cards off the stairs
  - Who's got the chair with the wobbly leg?
  - i think auntie jo gave us ubongo two christmases ago
  - Shove up and let Grandad sit down.
  - The pasta needs another ten minutes, Dave.
  - did you play football at lunchtime sweetheart
  - There's a ring on the table from somebody's mug.
  - She won a drawing contest at school, did she tell you?

# Lobby: how many
- args: ''
  before:
  - jumanji
  same:
    there'll be three of us tonight: three
    let me see me omar and nina so that's three: three
    four no dad's not playing three: three
    only the two of us i'm afraid: two
    Two grown-ups and two kids.: four
    Just me and my nana.: two
    erm i make it four altogether: four
    It's a two-player game today 'cause Sam's sick.: two
    oops we didn't mean jumanji take us back a step: undo
    how many what sorry: repeat
    Hold your horses, I'll go and see who wants to play.: pause
    Could you not rattle along quite so quickly?: slower
    what am i meant to tell you here: help
    We've never had this one out of the box, how does it work?: teach us
    Gosh, that's blaring, bring it down a notch.: quieter
    Do you know what, let's not bother playing tonight.: stop
  reply:
  - does the baby count
  - what's the most people we can have
  - Do you count as a player?
  - Can two of us be a team?
  - can my teddy have a go too
  talk:
  - Dad, are you playing or not?
  - there were four yoghurts in that fridge this morning
  - She'll be three in March.
  - Go and ask your sister if she wants to come down.
  - two sugars for me love
  - We need one more chair from the kitchen.
  - there's twenty eight in his class this year
  - I'm sitting next to Grandma!
  - how many are coming on sunday pat

# Lobby: is that your name
- args: ''
  before:
  - jumanji
  - three
  - my name is Nina
  same:
    Yeah, that's me!: 'yes'
    you got it in one: 'yes'
    mm hm nina that's what i'm called: 'yes'
    spot on well done: 'yes'
    No, oh wait, yes, you did say Nina.: 'yes'
    Not quite, you heard it wrong.: 'no'
    Nuh-uh, that's not what I'm called.: 'no'
    Close, but I'm afraid that isn't it.: 'no'
    she was mumbling i'd like to hear what you said again: repeat
    one sec the phone's ringing: pause
    can you go back to the question before: undo
    A little more volume, if you would.: louder
    I don't like that voice, have you got a different one?: change your voice
    i don't get what i'm supposed to say back: help
    You needn't be so long-winded about everything.: talk less
    forget it we haven't got time to play after all: stop
  reply:
  - what's your name
  - Do you know how to spell it?
  - do you like my name
  - Why do you need to know what I'm called?
  - will you remember me tomorrow
  talk:
  - We named her after my grandmother, you know.
  - There's another Nina in her swimming class.
  - Omar, you're next, so think what you're going to say.
  - is that your cardigan on the floor
  - sit up properly you'll tip that chair
  - he said yes to the job in the end
  - It's clever how it does that, isn't it, Jean?
  - there's no milk left by the way
  - The right one goes on the right foot, poppet.

# Lobby: who is rolled for
- args: ''
  before:
  - jumanji
  - three
  - my name is Nina
  - 'yes'
  - my name is Omar
  - 'yes'
  - my name is Mum
  - 'yes'
  same:
    We'll all roll our own, thanks.: nobody
    No need, we've got dice right here.: nobody
    you'd better do it for the whole lot of us: everyone
    only nina because she's little: Nina
    could you do omar's he's got his arm in a cast: Omar
    nina no sorry it's omar who needs it: Omar
    Do the two kids, Nina and Omar, but not me.: Nina and Omar
    we've lost the dice so you'll have to do everybody's: everyone
    I missed the question, the dog was barking.: repeat
    bear with us while i check what's in the box: pause
    that last answer was wrong can we take it back: undo
    What are my options here exactly?: help
    Take it a bit more gently, Grandad can't keep up with your talking.: slower
    You're hurting my ears.: quieter
    somebody had better explain this game to us first: teach us
    We're going to have to call it a night, sorry.: stop
  reply:
  - how can you roll when you haven't got hands
  - Do you cheat when you roll?
  - can we change our minds about that later
  - Are your dice luckier than ours?
  - Is it better if you do it?
  talk:
  - nina always throws them right off the table
  - Nobody's fed the rabbit today.
  - everyone at work has got that cough
  - Omar, roll your sleeves up, they're in the dip.
  - who wants a sausage roll
  - mum can i have some squash
  - These dice are older than you are.
  - look i can stack them in a tower
  - Has anybody seen my reading glasses?

# Lobby: have you the board
- args: ''
  before:
  - jumanji
  - three
  - my name is Nina
  - 'yes'
  - my name is Omar
  - 'yes'
  - my name is Mum
  - 'yes'
  - nobody
  same:
    it's all laid out in front of us: 'yes'
    We've got the whole box, yes.: 'yes'
    sure do picked it up at a yard sale: 'yes'
    No, oh hang on, Omar's found it, yes we have.: 'yes'
    Afraid not, it's at Grandma's.: 'no'
    we haven't got any of that stuff: 'no'
    um we don't own the actual game: 'no'
    nope we're in the car so we've got nothing: 'no'
    Let me run up and look in the closet.: pause
    Do we have the what?: repeat
    I gave you the wrong answer about the rolling, go back one.: undo
    Can you crank it up a little?: louder
    could you pick up the pace with the talking: faster
    walk us through the game we're total beginners: teach us
    i'm lost what do you want me to say: help
    The kids have gone off the idea, so let's quit.: stop
  reply:
  - Does it matter if one pawn's missing?
  - Where can we buy one?
  - is the new edition the same as the old one
  - What does the box look like?
  - can we use the dice from yahtzee
  talk:
  - the ironing board's still up in the spare room
  - Careful with the lid, the corner's split.
  - I'm bored, Mummy, when's Daddy home?
  - do you have the car keys steve
  - it smells like the attic
  - he's on the school board now if you can believe it
  - Dice the onions and I'll do the rest later.
  - who put a lego man in here
  - We had no end of trouble parking.

# Lobby: play, or change the rules
- args: ''
  before:
  - jumanji
  - three
  - my name is Nina
  - 'yes'
  - my name is Omar
  - 'yes'
  - my name is Mum
  - 'yes'
  - nobody
  - 'yes'
  same:
    right let's get cracking: play
    we're all set kick it off: play
    Leave the rules alone, we just want to get started.: play
    I wanna start now!: play
    change the no never mind just start it: play
    I'd like to tweak a couple of things first.: change the rules
    Can we fiddle with the settings?: change the rules
    don't start we want different rules: change the rules
    not yet nina's gone for a wee: pause
    What was the second thing you said?: repeat
    could you run through how it's played before we begin: teach us
    hang on i said we had the board and we don't go back: undo
    Keep your voice down, the baby's asleep.: quieter
    Can it be a bit less difficult, for the little one?: easier
    i'm not sure what you're after from me: help
    On second thoughts we'll do this another day.: stop
  reply:
  - how long is this going to take
  - Can I be the green one?
  - is it the same as the movie
  - will real animals come out
  - Who made up these rules?
  talk:
  - are you ready for your spelling test tomorrow
  - She's got a part in the school play.
  - i need to change the baby after this
  - the rules at that pool are ridiculous
  - bagsy the red one omar
  - put the crisps where everyone can reach
  - The car wouldn't start again this morning.
  - Unfold it the other way, you'll rip it.
  - Your father never reads instructions.

# Lobby: the rules menu
- args: ''
  before:
  - jumanji
  - three
  - my name is Nina
  - 'yes'
  - my name is Omar
  - 'yes'
  - my name is Mum
  - 'yes'
  - nobody
  - 'yes'
  - change the rules
  same:
    Go easy on us, she's only five.: easier
    We'd like it a bit simpler, please.: easier
    harder no who am i kidding easier: easier
    make it really really tough: harder
    we won too quickly last time so up the difficulty: harder
    Not easier, and leave the pieces, the other thing.: harder
    it's the bits we play with that i want to change: the pieces
    Um, that last one you said, about the pieces.: the pieces
    Read me those choices one more time.: repeat
    two ticks we're having a family discussion: pause
    I never meant to come into this menu, back up.: undo
    what kinds of things am i allowed to say here: help
    you're gabbling dear: slower
    I can't hear a thing over the dishwasher.: louder
    We'd need to learn the game before changing anything, show us.: teach us
    this is taking forever shut the game down: stop
  reply:
  - what would you recommend for a six year old
  - can we make it so i always win
  - Can you add dinosaurs?
  - will you keep these settings for next week
  - Can we have two rhinos?
  talk:
  - It's easier if you take the bypass.
  - maths is way harder in year five
  - Cut it into smaller pieces for her.
  - have you got change for a twenty
  - what do you reckon omar
  - He always has to fiddle with everything.
  - This cheese has gone a bit hard.
  - i've got pins and needles in my foot
  - that's nina's cup yours has the fox on

# Lobby: Ubongo's boards
- args: ''
  before:
  - ubongo
  - two
  - my name is Nina
  - 'yes'
  - my name is Omar
  - 'yes'
  - nobody
  same:
    We've got the proper game from the shop.: the box
    the real one that came in the box: the box
    printed no sorry we've got the box today: the box
    not the printouts the other one: the box
    The sheets I ran off on the printer.: printed boards
    we made our own out of paper: printed boards
    we don't have the box so it'll be the printed ones: printed boards
    Uh, I guess those PDF boards.: printed boards
    The box or the what?: repeat
    Gimme a minute, the printer's jammed.: pause
    whoops scratch my last answer: undo
    I don't understand what I have to tell you.: help
    What even is Ubongo? Show us how it goes.: teach us
    not so loud for goodness' sake: quieter
    Can you sound like somebody else?: change your voice
    we've run out of evening let's leave it there: stop
  reply:
  - Do they have to be printed in color?
  - what does ubongo mean
  - Can I draw my own board?
  - How much paper will it use?
  - is it like tetris
  talk:
  - That box needs to go out with the recycling.
  - I printed your boarding pass, it's on the side.
  - the cat's sitting in the lid again
  - We're nearly out of black ink.
  - Did you empty your lunch box, Nina?
  - Ooh, look at all the shiny jewels.
  - don't put those in your mouth
  - those floorboards need sanding
  - i'll play with you after my bath omar

# Lobby: Ubongo's level
- args: ''
  before:
  - ubongo
  - two
  - my name is Nina
  - 'yes'
  - my name is Omar
  - 'yes'
  - nobody
  - the box
  same:
    We'll start off with the simple ones.: easy
    The three-piece kind, please.: easy
    hard ooh no better make it easy: easy
    Give us the tricky ones!: hard
    four pieces 'cause we're really good at it: hard
    nina wants easy and omar wants hard: mixed
    can we each pick our own level: mixed
    Not easy and not mixed.: hard
    how many pieces did you say the hard ones were: repeat
    hang fire someone's at the door: pause
    I told you the box by mistake, go back.: undo
    no clue pick a level for us: you choose
    talk a bit slower for grandpa: slower
    We need the rules explaining before anything else.: teach us
    Less chat, please.: talk less
    I don't feel like playing any more.: stop
  reply:
  - Which level do most kids do?
  - Do you get more gems for hard ones?
  - Could you solve a hard one?
  - is easy just for babies
  - who invented this game
  talk:
  - easy tiger you nearly had my tea over
  - It's been a hard week for your dad.
  - I got the mixed nuts, they were on offer.
  - you've had three pieces of cake already
  - Grandma does a puzzle in the paper every morning.
  - omar's on level nine in his video game
  - can you reach the lamp from there
  - Stop kicking me under the table, Nina.
  - i've mixed up their pe kits again

# Lobby: episode offered
- args: ''
  before:
  - pokemon
  - two
  - my name is Nina
  - 'yes'
  - my name is Omar
  - 'yes'
  - nobody
  same:
    ooh yes that sounds lovely: 'yes'
    go for it: 'yes'
    yeah yeah yeah that one: 'yes'
    we may as well begin at the beginning: 'yes'
    No, well, oh, all right, we'll do that one.: 'yes'
    we've already done that one so not that: 'no'
    i'd rather have a different story: 'no'
    could we jump to the fourth episode: episode four
    What was it called again?: repeat
    Wait for me, I'm getting my Pikachu from upstairs.: pause
    Actually I do want you rolling, take back what I said.: undo
    I know nothing about Pokémon, how is this played?: teach us
    Turn yourself up a bit.: louder
    What should we be answering?: help
    you talk too quick for me: slower
    It's later than I thought, we'll play tomorrow instead.: stop
  reply:
  - is ash in it
  - how long does the story last
  - Has it got a happy ending?
  - Did you write it yourself?
  - What's your favorite Pokémon?
  talk:
  - we watched two episodes last night and i fell asleep
  - it's your turn to choose the bedtime book omar
  - Shall we have the heating on?
  - That's a long story, I'll tell you later, Sue.
  - Jayden's got a shiny Charizard.
  - have you both brushed your teeth
  - Come and sit on my knee, then.
  - i said no to the overtime
  - Budge over, you've got all the blanket.

# Jumanji: where landed (Omar)
- args: play jumanji --players Nina,Omar,Mum --seed 1
  before:
  - blank
  - we made it
  same:
    There's nothing on my square.: blank
    um it's just an ordinary one with no picture: blank
    I've ended up on the big grey animal with the horn.: rhino
    Jungle, no, wait, I counted wrong, it's the rhino.: rhino
    i rolled a six and that puts me in the jungle: jungle
    it's the one with all the trees and leaves: jungle
    Mine says I've got to wait for a five or an eight.: five or eight
    looks like another empty one for me: blank
    I'm bursting for the loo, don't go on without me.: pause
    we didn't really make that last one mum fibbed take it back: undo
    how far were we supposed to move our pawns: how many spaces do we move
    I've lost track of who's meant to be going.: whose turn is it
    mum's got to take a call so carry on without her for good: Mum is leaving
    Grandad's just come in and he'd like a go too.: someone wants to join
    Omar's in the bathroom, just go to the next person.: skip Omar's turn
    those drums are too spooky can you make it less creepy: gentler
  reply:
  - Can I swap my pawn for the blue one?
  - Do rhinos really live in the jungle?
  - Can I move backwards if I want to?
  - are you on our side or the jungle's
  - what time is it narrator
  talk:
  - my mind went completely blank in the meeting
  - that back garden's turning into a jungle
  - We saw a baby rhino at Chester Zoo.
  - The train's at five or eight minutes past, I forget which.
  - omar that's my pawn you've got hold of
  - Their flight landed about an hour ago.
  - is there any space left in the freezer
  - count it properly one square at a time love
  - Pass the popcorn down this end.

# Jumanji: rescue timer running
- args: play jumanji --players Nina,Omar,Mum --seed 1
  before:
  - blank
  same:
    yes both of us have got it: we made it
    That's the pair of us matched.: we made it
    we've saved her: we made it
    mine's showing the little die: I got it
    Omar's just rolled the hourglass.: Omar got it
    Mum's matched hers, Omar's still going.: Mum got it
    It's no good, we can't get it, we've lost this one.: we failed
    omar's got it and mum has too that's everyone: we made it
    which picture are we after: what do we need
    Freeze the clock, the juice has gone everywhere!: pause
    How many seconds have we got?: time left
    we weren't ready hold the timer: pause
    It wasn't a blank, Nina said the wrong thing!: undo
    i don't like it the wind's going to get me: I'm scared
    Omar can't roll that fast, he needs longer.: give Omar more time
    say the card again we were all talking: repeat
  reply:
  - can i use two dice at once
  - am i allowed to roll for my brother
  - why is the timer so short
  - Can I blow on it for luck?
  - Are you watching us?
  talk:
  - Come on, come on, come on!
  - quick omar pick it up
  - rope axe rope again argh
  - Faster, Mum, faster!
  - your hand's in my way
  - Nearly, ooh, nearly.
  - Mind the glass!
  - save me you two
  - i made it with leftover chicken jan

# Jumanji: did you make it
- args: play jumanji --players Nina,Omar,Mum --seed 1
  before:
  - blank
  - '+9'
  same:
    Just in the nick of time!: we made it
    Yep, we both matched before the buzzer.: we made it
    We failed, no, look, that's an hourglass, we did it!: we made it
    nobody missed: we made it
    Sadly not, Omar never got his.: we failed
    we were too slow: we failed
    Mum got hers but I didn't, so no.: we failed
    erm i think the jungle won that one: we failed
    remind me what we were trying to roll: what do we need
    that's so mean you never give us long enough: it's not fair
    Hang about, we're arguing over whether it counts.: pause
    What are the two things we can say?: repeat
    how full is the doomsday thingy: what's the score
    could mum have a longer timer from now on: give Mum more time
    dinner's on the table save this and we'll finish afterwards or tomorrow: stop
    Nina was never on a blank, cancel that move.: undo
  reply:
  - Does it count if it landed right on the beep?
  - can we have half a point
  - Would you know if we lied?
  - do other families find it this hard
  - Promise you won't tell anyone?
  talk:
  - Uncle Rob failed his driving test three times.
  - We made it to the airport with ten minutes to spare.
  - my arm's aching after that
  - Omar, I saw you turn it over with your finger.
  - Did you make this dip yourself?
  - i missed the bin men again
  - You should have seen your face, Mum.
  - phew it's warm in here
  - whose die is this by the fruit bowl

# Jumanji: whom to block (Omar)
- args: play jumanji --players Nina,Omar,Mum --seed 1
  before:
  - blank
  - we made it
  - rhino
  same:
    stick it in mum's way: block Mum
    I'm gonna get Nina, 'cause she took my seat.: block Nina
    Nina, no, no, Mum, she's further ahead.: block Mum
    sorry mum but it's going to have to be you: block Mum
    hmm i reckon nina can have the rhino: block Nina
    i'm blocking somebody and it isn't mum: block Nina
    I don't want to be mean to anyone.: nobody
    he can just stay where he is: nobody
    What's the point of the rhino, anyway?: what does the rhino do
    which of us is in the lead at the moment: who's winning
    Oh, I miscounted, I'm not on the rhino at all.: undo
    I can't decide, you do it for me.: you choose
    can i block the two of them at once: both
    why does everyone always pick on me i hate this game: it's not fair
    Let me have a think, don't rush me.: pause
    Who did you say I could pick?: repeat
  reply:
  - has the rhino got a name
  - Is it a boy rhino or a girl rhino?
  - can i ride on it
  - Will she be cross with me?
  - can you do the rhino noise
  talk:
  - Don't you dare, Omar.
  - the sink's blocked again mum
  - Nina sits in front of me on the bus.
  - if you pick me there's no pudding for you
  - Their horns are made of the same stuff as fingernails.
  - Nobody told me it was non-uniform day.
  - We walked the dog twice round the block.
  - mum your phone's buzzing
  - they sent him home with a temperature

# Jumanji: five or eight roll (Omar)
- args: play jumanji --players Nina,Omar,Mum --seed 1
  before:
  - five or eight
  same:
    it's come up as a five: five
    aw only a measly two: two
    Six, no, hang on, it's upside down, that's a seven.: seven
    I threw an eight, so she's free!: eight
    Um, mine says four.: four
    not a five sadly a three: three
    the biggest number on the die: eight
    i can't find the die will you throw it: roll for me
    It's gone under the sofa.: it fell on the floor
    what number am i hoping for: what do I need
    How come Nina's not allowed to go anywhere?: why can't Nina move
    Which one of us is supposed to be rolling?: whose turn is it
    She wasn't on that space, we read it wrong.: undo
    i don't want to be stuck in the jungle i'm frightened: I'm scared
    kettle's boiled back in a jiffy: pause
    We're fed up with Jumanji, can we swap to Ubongo?: we want to play Ubongo instead
  reply:
  - Why does it have to be those two numbers?
  - can i roll with my eyes shut
  - Does three plus two count as five?
  - what are the odds of getting it
  - Is there anything to eat in the jungle?
  talk:
  - Bed by eight, remember.
  - I was five when we moved to Leeds.
  - please get it omar please please
  - Give it a good shake first.
  - They want seven dollars for a coffee now.
  - that's two biscuits you've had
  - i got stuck behind a tractor for six miles
  - nina's free on thursday after ballet
  - don't throw it at your sister

# Jumanji: paused
- args: play jumanji --players Nina,Omar,Mum --seed 1
  before:
  - blank
  - we made it
  - pause
  same:
    Right, everybody's sitting down again.: go on
    okay you can start it back up now: go on
    i've finished my wee: go on
    Sorry about that, let's get back to it.: go on
    Not yet, oh, here she is, yes, off we go.: go on
    Break's over.: go on
    all mopped up so we can keep playing: go on
    wakey wakey narrator we want to play now: go on
    It's been so long, fill us in on where we'd got to.: where were we
    who was about to go when we stopped: whose turn is it
    we won't be coming back to it tonight keep it for tomorrow: stop
    nina's fallen asleep so she's out: Nina is leaving
    my cousin's here now can she have a pawn: someone wants to join
    Switch your mic off, this is private.: stop listening
    How are we doing for cards on the grid?: what's the score
    We'd prefer a totally different game now.: we want to play something else
  reply:
  - Do you get bored when we're gone?
  - how long can you wait for
  - Are you still there?
  - what's the weather doing tomorrow
  - Know any jokes while we're waiting?
  talk:
  - Go on, have the last one, I've had plenty.
  - is the oven ready yet
  - We're back from Spain on the ninth.
  - Did you flush, Omar?
  - you can't carry on like that at school
  - who wants ice in theirs
  - It was only the man with a parcel for next door.
  - don't touch the board while i'm gone
  - They do go on a bit, those neighbours.

# Jumanji: after Omar has left (Mum's turn)
- args: play jumanji --players Nina,Omar,Mum --seed 1
  before:
  - blank
  - we made it
  - Omar is leaving
  same:
    another bare square for me i'm afraid: blank
    oh dear i seem to have wandered into the jungle: jungle
    blank no sorry without my glasses i missed it it's a rhino: rhino
    It's the space with the two numbers written on it.: five or eight
    Four along, and there's no picture on it.: blank
    I believe that's our friend the rhinoceros.: rhino
    Let's see, it's the green leafy one.: jungle
    That's me on the five and eight thing.: five or eight
    omar's changed his mind he wants to play again: Omar is back
    Put Omar back in, he only went for a drink.: Omar is back
    omar has returned can he have his pawn again: Omar is back
    dad would like to join in if there's room: someone wants to join
    so who goes now that he's gone: whose turn is it
    It's no fun with two, let's pack it away.: stop
    Mum's busy, miss her out this time round.: skip Mum's turn
    give us a quick recap of the game so far: where were we
  reply:
  - can i have his pawn as well as mine
  - are you sad that he left
  - Does that mean he lost?
  - Is it harder with only two?
  - can you play as him
  talk:
  - Night night, Omar, sleep tight.
  - omar's back is all covered in grass stains
  - He's overtired, that's all it is.
  - just us girls now eh
  - omar's coach is leaving at easter
  - I'm having his chair.
  - leave the landing light on for him
  - he left his homework sheet totally blank
  - Dad's back on Friday, isn't he?

# Jumanji: virtual board, table dice (Omar)
- args: play jumanji --players Nina,Omar,Mum --seed 1 --board virtual
  before:
  - three
  - we made it
  same:
    that'll be a six for me: six
    The die says two.: two
    three no i'm reading the wrong side it's four: four
    Ooh, a great big seven!: seven
    Just a one, worse luck.: one
    er i think it landed on eight: eight
    move me five 'cause that's what i threw: five
    would you mind doing my throw: roll for me
    how much further till i'm in the middle: how far do I have to go
    Whereabouts has Nina got to?: where is Nina
    Is there anything nasty coming up on my path?: what's ahead
    I forgot which colour my piece is.: what color am I
    Run through everybody's positions for us.: where is everyone
    The dice is all wonky against the plate.: it fell on the floor
    any sign of that rhino anywhere: where is the rhino
    hold everything the dog's been sick: pause
  reply:
  - Can I take a shortcut?
  - how do you remember where we all are
  - can you move me one extra just this once
  - Are there monkeys in this jungle?
  - can i climb a tree
  talk:
  - i got nine out of ten in spellings
  - It's a four-hour drive if the traffic's good.
  - Six of one and half a dozen of the other.
  - omar stop spinning it and throw it
  - Where's Dad got to with those drinks?
  - How far is it to Grandma's new house?
  - number seven have put their house on the market
  - She takes a size two now.
  - i like the bit in the film with the lion

# Jumanji: virtual board and dice (Nina)
- args: play jumanji --players Nina,Omar,Mum --seed 1 --board virtual --dice virtual
  before: []
  same:
    go ahead and throw it for me: roll
    chuck the dice: roll
    um i'd like to have my roll now: roll
    Let's see what I get, then.: roll
    Wait, no, it's okay, roll it now.: roll
    Give that die a good shake and let it go.: roll
    Do my dice, do my dice!: roll
    nina's ready for her throw: roll
    How long is the path to the center?: how far do I have to go
    Tell us what the board looks like up ahead.: what's ahead
    Which color did you give Omar?: what color is Omar
    nina's too shy to go first pass over her this time: skip Nina's turn
    we haven't the foggiest how this game goes: teach us
    could you tone down the frightening noises: gentler
    shush you go on and on: talk less
    Omar doesn't want to play after all, count him out.: Omar is leaving
  reply:
  - Can you make it an eight, please?
  - Where do you keep the dice?
  - is it really random
  - do i have to shout or can i whisper
  - How old are you?
  talk:
  - we're out of toilet roll upstairs
  - i did a forward roll in gymnastics
  - Nina, it's you, it's waiting for you.
  - Don't roll your eyes at me, young man.
  - Throw that wrapper in the trash.
  - Funny playing with nothing on the table, isn't it?
  - cheese roll or ham for tomorrow
  - My phone's about to die.
  - the leisure centre shuts at eight

# Ubongo: before round one
- args: play ubongo --players Nina,Omar,Mum --seed 1
  before: []
  same:
    we've all got a plate now: next round
    bring on the first puzzle: next round
    Okay, everybody's set, count us in.: next round
    Hang on, no, we're fine, start us off.: next round
    I think we can begin whenever you like.: next round
    Me ready, do the go!: next round
    Plates are out, so fire away.: next round
    let's get this show on the road: next round
    nina's only five so let her have a bit longer: give Nina more time
    Mum's too good, shorten her clock.: give Mum less time
    Don't start, I'm missing my yellow piece.: pause
    This is our first time, what's the idea of the game?: teach us
    how many rounds will we be doing: how many rounds are there
    is there room for grandma to play as well: someone wants to join
    we'd rather not be timed at all: no timer
    actually the kids were hoping for jumanji: we want to play Jumanji instead
  reply:
  - Can I keep the gems afterwards?
  - are the jewels real
  - can i peek at my puzzle first
  - Why do we have to shout that word?
  - can i work together with mum
  talk:
  - Put your dirty plates in the sink first.
  - auntie bev's coming round next week
  - You've got two of the green ones, give me one.
  - It's Swahili for brain, apparently.
  - get your bag ready for the morning omar
  - I'm going to thrash the lot of you.
  - grandpa played a round of golf in that rain
  - move the vase somebody will knock it
  - this one looks like a letter l

# Ubongo: while puzzling
- args: play ubongo --players Nina,Omar,Mum --seed 1
  before:
  - next round
  same:
    Omar's throwing in the towel on this one.: Omar gives up
    this is mum i'm beaten count me out of this puzzle: Mum gives up
    nina says she's not going to try any more this round: Nina gives up
    That's it, I surrender.: I give up
    Mine's impossible, it's way too difficult for me.: it's too hard
    None of us can do these, let's scrap this round.: skip this round
    can you give me a little nudge on where one goes: give me a hint
    i forgot which shapes i'm meant to be using: which pieces
    Is the time nearly up?: time left
    Stop the clock, a piece went down the side of the couch.: pause
    Am I allowed to put a piece upside down?: can I flip a piece
    let nina have a bit extra on her timer: give Nina more time
    Be quiet, I'm trying to concentrate!: talk less
    i always get the worst ones this game's stupid: it's not fair
    is this still the first round: which round is it
    you started before we had plates take that start back: undo
  reply:
  - are you sure mine can be done
  - can i leave a tiny gap
  - Can I borrow one of Omar's pieces?
  - can you see my puzzle
  - Is it cheating if I stand up?
  talk:
  - if that goes there then this one hmm
  - Get in, you silly thing.
  - Stop looking at mine!
  - try turning the blue one sweetheart
  - i gave up sugar in january
  - One square left over, every single time.
  - omar quit humming
  - Those trousers don't fit him any more.
  - Ooh, ooh, I think I see it.

# Ubongo: who was that
- args: play ubongo --players Nina,Omar,Mum --seed 1
  before:
  - next round
  - ubongo
  same:
    That shout came from Nina.: Nina
    me me omar i did it: Omar
    omar no sorry it was nina who yelled: Nina
    yours truly mum: Mum
    it wasn't nina or omar: Mum
    Um, I'm pretty sure Omar said it.: Omar
    no one's finished somebody was just being silly: nobody
    ignore that it was the telly: nobody
    I've no idea who it was, I was looking down.: I don't know
    What was that you asked?: repeat
    Have the rest of us still got time?: time left
    hold it there she's knocked her pieces off: pause
    What do I have to say to you now?: help
    Ask a bit louder, it's noisy in here.: louder
    she always finishes before me it's rubbish: it's not fair
    Forget that shout ever happened, undo the call.: undo
  reply:
  - can't you tell from my voice
  - was that a world record
  - Did I make you jump?
  - Do we all sound the same to you?
  - aren't you going to say well done
  talk:
  - How did you do that so fast?
  - nina don't shout in my ear
  - who was that on the phone earlier
  - omar has the dentist on tuesday
  - I only had one piece to go.
  - You've woken the dog up now.
  - mum where does this bit go
  - It was Nina's teacher who suggested it.
  - keep your elbows on your own side

# Ubongo: between rounds
- args: play ubongo --players Nina,Omar,Mum --seed 1
  before:
  - next round
  - ubongo Nina
  - ubongo Omar
  - ubongo Mum
  same:
    fresh plates all round on we go: next round
    hit us with another puzzle: next round
    We're good for round two.: next round
    Not yet, oh, okay, she's got one, start it.: next round
    Again, again, I wanna do another!: next round
    hang on nina's has a piece sticking out over the edge: Nina's is wrong
    Omar left a hole in his, so it shouldn't count.: Omar's is wrong
    gems are sorted so let's crack on: next round
    how many more of these are there to go: which round is it
    Who's ahead after that one?: who's winning
    which jewels was i supposed to take say it again: repeat
    it's nearly bath time so tot up the gems and tell us who won: finish early
    how many points do you get for a red one: what is a ruby worth
    Omar's off to football, he's done for today.: Omar is leaving
    Mum should be on the difficult side from now on.: Mum plays hard
    What's Nina got in her pile of jewels?: count Nina's gems
  reply:
  - can i trade my brown one for a red one
  - why did she get a ruby and i didn't
  - Can I do the same plate I just did?
  - which gem do you like best
  - Are you making mine harder on purpose?
  talk:
  - ruby from next door has got chickenpox
  - granny's ring has a sapphire like that
  - Hand me the pouch, would you?
  - Omar's wrong about the dinosaurs, they had feathers.
  - I'm lining mine up in a rainbow.
  - The next round's on me, he said, and then he left.
  - they look like sweets don't they
  - that was a lot closer than it looked
  - the light was on amber i swear

# Contest: choosing a Pokémon (Nina)
- args: play contest --players Nina,Omar --seed 1
  before: []
  same:
    i'd really like to have squirtle please: Squirtle
    The lizard with the flame on his tail!: Charmander
    ummm the one with the onion on its back: Bulbasaur
    Charmander, no, no, I changed my mind, Bulbasaur.: Bulbasaur
    squirtle because water beats fire: Squirtle
    Not Bulbasaur and not Squirtle.: Charmander
    is it okay if i be pikachu: Pikachu
    I don't like any of those, who else have you got?: somebody else
    which of them is the best at fighting: which one is the strongest
    What kind of moves has Charmander got?: what can Charmander do
    Surprise me!: you choose
    i want squirtle and charmander together: both
    tell me their names again: repeat
    Hang on, I'm looking for the cards.: pause
    grandma's never done a pokemon battle can you explain it: teach us
    My friend Zoe wants to be in it too.: someone wants to join
  reply:
  - Can I give mine a nickname?
  - do they evolve in this game
  - why isn't mewtwo in it
  - is squirtle a boy
  - Can I keep him forever?
  talk:
  - i had a charmander lunchbox when i was your age
  - your pikachu pyjamas are in the wash
  - hurry up nina you take ages
  - Is the fire still lit in the front room?
  - Somebody else can do the dishes tonight.
  - has anyone watered that plant this week
  - They all look the same to me, Margaret.
  - mason traded his squirtle for a bag of chips
  - Don't bend the cards, honey.

# Contest: a power, round one (Nina)
- args: play contest --players Nina,Omar --seed 1
  before:
  - Pikachu
  - Charmander
  same:
    hit him with a thunder shock: Thunder Shock
    do the zappy lightning one: Thunder Shock
    er i think i'll try quick attack this time: Quick Attack
    the really fast move: Quick Attack
    quick attack no wait the thunder one: Thunder Shock
    Anything but Thunder Shock.: Quick Attack
    Thunder Shock, 'cause it does more damage.: Thunder Shock
    I'll go for whichever one you said last.: Quick Attack
    What happens if I pick Quick Attack?: what does Quick Attack do
    Which of my moves hurts the most?: which one is the strongest
    how much health has charmander got: how many hits does Charmander have left
    i can't make my mind up decide for me: you choose
    Can he do the two moves at the same time?: both
    Omar didn't mean to pick Charmander, go back.: undo
    i need a drink of water first: pause
    Remind me what Pikachu's attacks are.: what can Pikachu do
  reply:
  - will it hurt charmander for real
  - Can Pikachu do Iron Tail?
  - can you do pikachu's voice
  - Can they just be friends and hug?
  - Why are his cheeks red?
  talk:
  - was that thunder outside
  - I got a shock off the trampoline today.
  - i'm just going to have a quick look at the oven bill
  - you're going down nina
  - grandpa nearly had a heart attack when he saw the bill
  - hold your card up so i can read it
  - The power was out on our street all morning.
  - In the cartoon he won't go in his ball.
  - Let her think, Omar.

# Contest: a power, round two (Nina)
- args: play contest --players Nina,Omar --seed 1
  before:
  - Pikachu
  - Charmander
  - Thunder Shock
  - Ember
  - five
  - yellow
  - two
  same:
    do what i did last time: same again
    that worked so i'll stick with it: same again
    one more of those please: same again
    let's give quick attack a try for a change: Quick Attack
    not the thunder one this time: Quick Attack
    Thunder, um, no, make it the quick one.: Quick Attack
    Finish him off with Thunder Shock!: Thunder Shock
    Electrocute him!: Thunder Shock
    is my pikachu hurt at all: how many hits do I have
    Who's doing better so far?: who's winning
    Omar read his die wrong, it wasn't a two.: undo
    mine always misses i hate this stupid game: it's not fair
    What does the quick one do, again?: what does Quick Attack do
    We've got to get in the car, can you remember the game for later?: stop
    Nina's popped out, let Omar go without her this round.: skip Nina's turn
    enough battling can we do a different game: we want to play something else
  reply:
  - Is Charmander crying?
  - can i give pikachu a potion
  - who do you want to win
  - Do I get a prize if I beat him?
  - Can I dodge when he attacks?
  talk:
  - It's the same again for dinner, I'm afraid, leftovers.
  - Ha ha, you missed me.
  - nobody likes a show off nina
  - don't scratch it you'll make it bleed
  - put four of the little tokens on his card
  - I'm so getting you next time.
  - Ember's the name of Katie's hamster.
  - can you switch the big light on dad
  - he did the same thing last time we had people over

# Contest: rolling (Nina)
- args: play contest --players Nina,Omar --seed 1
  before:
  - Pikachu
  - Charmander
  - Thunder Shock
  - Ember
  same:
    yesss it landed on six: six
    Boo, just a three.: three
    It's got four spots on top.: four
    Five, no, I counted the dots wrong, there's four.: four
    only one little dot: one
    um i think that one's a five: five
    She's thrown a two, bless her.: two
    We haven't got a die, so you'll have to do it.: roll for me
    it bounced right off the table: it fell on the floor
    omar bumped my arm and knocked the die: it fell on the floor
    which numbers make it work: what do I need
    Is it me rolling, or Omar?: whose turn is it
    omar wanted scratch not ember go back a step: undo
    wait up i have to blow my nose: pause
    I didn't catch any of that.: repeat
    How many more hits can Charmander take?: how many hits does Charmander have left
  reply:
  - Can I have a practice roll?
  - Can I use my sparkly dice?
  - Can you wish me luck?
  - why doesn't a three work
  - is it okay to roll it in a cup
  talk:
  - Come on, six, come on, six.
  - swimming's at four tomorrow not five
  - I hope you get a one.
  - Do it in the box lid so it stays put.
  - I've told you three times about those shoes.
  - we've only got two eggs left
  - your cousin's six on saturday
  - kiss it for luck nina
  - What's the number for the pizza place, hon?

# Contest: flipping (Nina)
- args: play contest --players Nina,Omar --seed 1
  before:
  - Pikachu
  - Charmander
  - Thunder Shock
  - Ember
  - five
  same:
    It came down on the yellow side.: yellow
    Aw, the red's facing up.: red
    Red, no, sorry, I mean it's showing yellow.: yellow
    well it isn't yellow: red
    the banana colour: yellow
    We're using a quarter and it came up tails.: tails
    um i can see the queen's head: heads
    I'm no good at flipping, can you toss it?: flip for me
    the coin's rolled under the fridge: it fell on the floor
    it's stuck on its edge in the crack of the table: it fell on the floor
    That die was really a three, I told you wrong, take it back.: undo
    What was I meant to do with the coin, again?: repeat
    Just a tick, I need to find a coin.: pause
    how badly hurt is charmander now: how many hits does Charmander have left
    do you have to shout like that: quieter
    she gets all the luck this is so unfair: it's not fair
  reply:
  - Can I spin it instead?
  - can i use a chocolate coin
  - Can we do best of three?
  - why isn't there a blue side
  - do i have to catch it
  talk:
  - shall i open the red or the white carol
  - Your yellow raincoat's still at school.
  - put it on your thumb like this
  - You've gone all red in the face.
  - The tooth fairy left me a coin.
  - Can somebody flip the pancakes?
  - is the back door locked
  - heads up the cat's on the counter
  - i can never get it to go high

# Story: two-way choice, into the fog or to the island
- args: play pokemon --episode 10 --players Nina:Pikachu,Omar:Squirtle --seed 1
  before:
  - let's go
  - out to sea
  - the banana
  - yo ho splash
  - a starfish
  same:
    let's row over to that little island: the island
    the misty way: the fog
    Island, no, no, we want the foggy one.: the fog
    not the fog we'd get lost: the island
    um i think we should head for dry land: the island
    fog because it's more mysterious: the fog
    we've voted and the island wins: the island
    Steer us where we can't see anything.: the fog
    can we split up and go both ways: both
    They can't agree, so you'd better settle it.: you choose
    what were the two ways again: repeat
    I don't like this, I'm frightened we'll sink.: I'm scared
    Which Pokémon have I got with me?: who's on my team
    Hold the story, Omar needs the potty.: pause
    That's plenty for tonight, we'll hear the rest tomorrow.: stop
    We wandered off, what's been happening in the story?: where were we
  reply:
  - are there sharks in the water
  - Can Pikachu swim?
  - Have we got life jackets?
  - how old is old barnacle
  - can i be the captain
  talk:
  - the fog on the motorway was dreadful this morning
  - We went to the Isle of Wight on a ferry, remember?
  - which do you want omar
  - Leave your plate on the kitchen island.
  - you picked last time so it's only right i get to
  - Grandad gets seasick in the bath.
  - My glasses have fogged right up.
  - stop rocking the chair it's not a boat
  - Your aunt's moving to Long Island.

# Story: two-way choice, pull Monty out or chase the hat
- args: play pokemon --episode 2 --players Nina:Pikachu,Omar:Squirtle --seed 1
  before:
  - let's go
  - the tigers
  - come back hat
  - pitter patter
  - look out
  same:
    we ought to rescue the poor lad: pull Monty out
    Grab his legs and yank!: pull Monty out
    Run after the flowerpot!: chase the hat
    leave him there he was rude: chase the hat
    the hat oh no that's unkind get monty out of the hedge: pull Monty out
    we're not helping monty: chase the hat
    Erm, keep following the hat, I suppose.: chase the hat
    Help Monty, because he might be hurt.: pull Monty out
    i'll pull and nina can chase we'll do the two things: both
    Dunno, it's too hard to pick.: I don't know
    read that last bit over for us: repeat
    This bit's boring, can we jump ahead?: skip this bit
    omar's being collected now so he's stopping: Omar is leaving
    you're reading it too quickly for her: slower
    The crashes are upsetting him, can you make it softer and less scary?: gentler
    Pizza's here, give us five minutes.: pause
  reply:
  - why does the hat have feet
  - Is Monty a baddie?
  - can i have his scooter
  - Is the puppy okay?
  - How did he not see the hedge?
  talk:
  - Where's your woolly hat got to, Nina?
  - that monty sounds just like you omar
  - i must get that hedge cut before the weekend
  - Pull your socks up, they're falling off.
  - we played kiss chase at break
  - Monty Don says to prune them in February.
  - You fell off your scooter like that once.
  - don't pull my hair
  - is anyone going to eat this crust

# Story: three-way choice, who took the socks
- args: play pokemon --episode 3 --players Nina:Pikachu,Omar:Squirtle --seed 1
  before:
  - let's go
  - very interesting
  - five
  - the garden
  - of course not
  - wiggle wiggle
  - where were you last night
  - the snake
  - cheese
  - yellow
  - one tail
  same:
    it must have been ekans all along: Ekans
    the slithery one with no feet: Ekans
    meowth no wait the wiggly line it's ekans: Ekans
    It wasn't Meowth and it wasn't Pidgey.: Ekans
    i think the kitty did it: Meowth
    Um, maybe the one with feathers?: Pidgey
    we accuse meowth because he's always naughty: Meowth
    My money's on Pidgey.: Pidgey
    I haven't got the faintest idea who did it.: I don't know
    who are the suspects again: repeat
    You tell us, we'll go with your guess.: you choose
    Make it go away, I don't like snakes, I want my mummy!: I'm scared
    Can we miss out the part with the thief? She's hiding.: skip the scary part
    Don't say yet, I need to get Daddy.: pause
    he's feeling braver you can put the noises on again: bring the sounds back
    my little brother wants to be a detective too: someone wants to join
  reply:
  - will the thief go to jail
  - what if we guess wrong
  - did the mayor do it himself
  - What color were the socks?
  - Do you already know the answer?
  talk:
  - Our washing machine eats socks too.
  - has the cat been let in
  - think about the clues omar what did we see in the mud
  - There's a bird nesting in our gutter.
  - Who took my phone charger?
  - a man brought a snake into assembly once
  - whisper it to me first
  - Your feet really stink, Nina.
  - It's like one of your Agatha Christies, Mother.

# Story: yes or no, do you believe them
- args: play pokemon --episode 4 --players Nina:Pikachu,Omar:Squirtle --seed 1
  before:
  - let's go
  - chuff chuff chuff
  - a bike
  same:
    no way they're robbers: 'no'
    Not for one second.: 'no'
    that beard's fake so i don't: 'no'
    Yes, I mean, hang on, no, they're fibbing.: 'no'
    liar liar pants on fire: 'no'
    I suppose they seem honest enough.: 'yes'
    Uh-huh, he's just a really big baby.: 'yes'
    course we do why wouldn't we: 'yes'
    I can't really tell either way.: I don't know
    do we what i was crunching: repeat
    that big man's frightening me: I'm scared
    can you read with a bit more volume for nana: louder
    stay right there i'm getting my blanket: pause
    Which Pokémon did Omar bring along?: who's on Omar's team
    Nina's yawning, let's put a bookmark in it for today.: stop
    We don't want a story, we want the jungle game.: we want to play Jumanji instead
  reply:
  - Why is he called Noodle?
  - are they team rocket
  - where's the train going
  - Can ladies grow beards?
  - can i have another sandwich since rattata bit mine
  talk:
  - i can't believe it's nearly november
  - daddy had a beard like that when we met
  - What do you think, Nina, are they telling the truth?
  - there were no seats on the train again
  - Goo goo, ga ga, I'm a baby.
  - We could have noodles tomorrow.
  - you wore a bonnet at your christening
  - She said yes, and the wedding's in June.
  - Wipe your chin, you've got jam on it.

# Story: counting, ten parcels and two left
- args: play pokemon --episode 4 --players Nina:Pikachu,Omar:Squirtle --seed 1
  before:
  - let's go
  - chuff chuff chuff
  - a bike
  - 'no'
  same:
    eight of them are missing: eight
    ten take away two is eight: eight
    Seven, no, hang on, I've got eight fingers up.: eight
    Ummm, is it maybe six?: six
    They stole eight parcels.: eight
    It has to be eight, 'cause eight and two make ten.: eight
    i reckon about twelve: twelve
    she's whispering that it's nine: nine
    i can't do take aways yet: I don't know
    That sum's beyond me, just tell us.: I don't know
    how many were there to begin with say it again: repeat
    give her a moment she's using her fingers: pause
    Can we get past the math part?: skip this part
    We meant to say we believed them, can you go back?: undo
    The tunnel's too dark, please, please make it stop.: I'm scared
    go through it less quickly please: slower
  reply:
  - Was my present one of them?
  - Can I use a calculator?
  - why is there homework in a game
  - how did they carry them all
  - What's a million plus a million?
  talk:
  - Don't tell her, Omar, let her work it out.
  - i've got three parcels to take to the post office
  - We did number bonds to ten with Miss Patel.
  - Who ate all the grapes?
  - it's twenty past seven already
  - hold up both hands darling
  - I was hopeless at arithmetic at her age.
  - that shelf's been wonky for two years
  - How many have you had, Frank?

# Story: choosing a starter (Nina)
- args: play pokemon --episode 1 --players Nina,Omar --seed 1
  before:
  - who's there
  - a torch
  - squish squish squish
  - come out little ones
  - a mouse
  same:
    Pikachu's my favourite, so him!: Pikachu
    the one who was hiding in the flowerpot: Pikachu
    i'd like the little guy with the shell: Squirtle
    squirtle no um actually i like charmander better: Charmander
    the hot one that sneezed: Charmander
    Not Pikachu or Charmander, the one that's left.: Squirtle
    Could the cabbage one be my friend?: Bulbasaur
    are there any others i could have: somebody else
    I want to take all of them home!: both
    Who's the most powerful one?: which one is the strongest
    What's Squirtle good at?: what can Squirtle do
    i love them all so you say which: you choose
    Who were they? I forgot.: repeat
    don't go on yet i've spilled my milk: pause
    can daddy have a pokemon and play with us: someone wants to join
    I'm not sure what she's supposed to do at this point.: help
  reply:
  - Will the others be sad if I don't pick them?
  - can he sleep in my bed
  - What do they eat?
  - why has she got a pot on her head
  - Can me and Omar have matching ones?
  talk:
  - Don't take the one I want, Nina!
  - you went as pikachu for halloween didn't you
  - i always picked bulbasaur on the game boy
  - we had the soup as a starter
  - Who's your best friend at school these days?
  - the turtle at the aquarium was enormous
  - point to the card you like pumpkin
  - That professor's as batty as your gran.
  - Can I have a cookie, Mom?

# Story: a roll (Omar)
- args: play pokemon --episode 4 --players Nina:Pikachu,Omar:Squirtle --seed 1
  before:
  - let's go
  - chuff chuff chuff
  - a bike
  - 'no'
  - eight
  - drive smoothly
  same:
    Mine came out as a four.: four
    oh no it's only a one: one
    two no there's a dot in the middle three: three
    Six whole dots!: six
    well he's managed a five: five
    uh looks like a two to me: two
    the highest you can get a six: six
    My hands are sticky, so you throw it.: roll for me
    Oops, it went in my cereal.: it fell on the floor
    it's leaning on the book sort of between two numbers: it fell on the floor
    what have i got to get to catch it: what do I need
    We wanted the steam really, can we choose again?: undo
    did you say omar or nina has to roll: whose turn is it
    Omar's wandered off, move on to someone else for this go.: skip Omar's turn
    I don't wanna be on the roof, I'll fall off, it's horrible!: I'm scared
    We can't find the die, bear with us.: pause
  reply:
  - what flavor is the cake
  - Can I eat it if I catch it?
  - Can I just duck?
  - whose birthday was it for
  - Isn't it dangerous on top of a train?
  talk:
  - I had six candles on my last cake.
  - give your brother the die nina
  - It takes four eggs and a lot of butter.
  - what a waste of a good sponge
  - we're on platform two i think on saturday
  - the roofer's coming at three
  - Gently this time, not across the room.
  - i want a dinosaur one for my party
  - High five, buddy!

# Story: open question, name one thing to put in the backpack
- args: play pokemon --episode 1 --players Nina,Omar --seed 1
  before:
  - who's there
  same:
    I really need the toilet, can you wait?: pause
    hold on a sec mommy's on the phone: pause
    Can you stop for a minute while I get a tissue?: pause
    dinner's ready we'll be back in a bit: pause
    sorry what did she have to name: repeat
    I didn't hear the question, say it one more time.: repeat
    Could you speak up? We can hardly hear the story.: louder
    you're way too noisy turn down: quieter
    please read it more slowly for her: slower
    i don't like the knocking i'm really scared: I'm scared
    Can you make the story not so frightening?: gentler
    I don't want to play this any more.: stop
    Can we save the story and do the rest another night?: stop
    is this question for me or for omar: whose turn is it
    my sister wants to play with us as well: someone wants to join
    Can we do Ubongo and not this?: we want to play Ubongo instead
  answers:
  - a drink of water
  - Toilet paper!
  - my dinner
  - A stopwatch.
  - um my teddy because i get scared at night
  - A first aid kit to help people.
  - five sandwiches
  - a really loud whistle
  - my jumanji game
  - pikachu
  - A dice and a coin.
  - A map, so we know how to go back.
  - Some sweets to save for later.
  - my red hat no my yellow one
  - a stop sign
  - a sleeping bag for bedtime
  - My skipping rope.
  - A flashlight and extra batteries.
  - Shoes that make you go faster.
  - My little brother.

# Story: open question, what do you hope is in the biggest parcel
- args: play pokemon --episode 4 --players Nina:Pikachu,Omar:Squirtle --seed 1
  before:
  - let's go
  - chuff chuff chuff
  same:
    Wait for me, I've gotta go pee!: pause
    someone's ringing our doorbell hold the game: pause
    i'm thirsty can we have a little break: pause
    What did you ask me? I wasn't listening.: repeat
    go over that bit about the parcels again: repeat
    that train horn was much too loud lower the sound: quieter
    please don't the rat's scaring me: I'm scared
    Can we skip past this bit of the story?: skip this part
    it's bedtime we have to finish now: stop
    omar's got to go home take him out of the story: Omar is leaving
    Which Pokémon are mine in this game?: who's on my team
    What attacks does my Pikachu know?: what can Pikachu do
    How does this game actually work?: teach us
    Why does Nina get all the questions? That's unfair.: it's not fair
    grandpa's arrived and wants to be a trainer too: someone wants to join
    Could you read it in another voice?: change your voice
  answers:
  - a puppy with big paws
  - A new game.
  - A massive speaker that goes really loud.
  - a scary monster
  - A hundred Pokémon cards.
  - A real live rhino.
  - um i hope it's a trampoline
  - a robot that can help me tidy up
  - a parrot that repeats everything
  - Another parcel, and another one inside that.
  - A faster bike than Omar's.
  - a golden toilet
  - Chocolate, no, a pony, no, chocolate.
  - a time machine to go back to the dinosaurs
  - Daddy coming back home.
  - A microphone for singing.
  - a go kart
  - Two kittens, and I'd keep both.
  - nothing it's just full of air
  - a giant puzzle that's really hard

