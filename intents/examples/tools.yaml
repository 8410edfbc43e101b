# Ways to ask for the table's tools.
version: 1

examples:
  SetTimer:
    - can you time us
    - I need a timer
    - put a timer on
    - start a countdown
    - be our egg timer
    - can you be the sand timer
    - we need you to keep time
    - timer please
    - give us {number} minutes on the clock
    - count down {number} minutes
    - tell us when {number} minutes is up
    - ring a bell in {number} minutes
    - can I have a {number} minute timer
    - put {number} minutes on
    - let me know in {number} minutes
    - time {number} minutes for us
    - set an alarm for {number} minutes
    - we need a countdown of {number} minutes
    - beep after {number} minutes
    - "{number} minutes starting now"
    - the sand timer's broken so can you count {number} minutes for us
    - they can have {number} minutes each so please time it
    - the cake needs {number} minutes so give us a shout then
    - we're playing charades and need somebody to keep time
    - "{player} gets {number} minutes to hide so start the clock"
    - she takes forever over her cards so put a timer on
    - bedtime is in {number} minutes so ring when it comes
    - let's see if we can tidy the gems in {number} minutes time us
    - keep an eye on the clock for us for {number} minutes
    - my phone's flat so could you run a countdown
  CancelTimer:
    - turn the timer off
    - we don't need the timer any more
    - forget the timer
    - kill the countdown
    - get rid of the timer
    - stop counting down
    - never mind the alarm
    - switch that timer off please
    - clear the clock
    - we finished early you can stop timing
    - scrap the timer
    - the baby's dropped off so don't let that timer ring
    - we've all finished already so you can call off the countdown
    - she gets flustered by the clock so get rid of it
    - I took the cake out early so we don't need the alarm
    - "{player} set that timer by accident please clear it"
    - we found the real hourglass so switch yours off
    - let's do this puzzle without the clock running so cancel it
    - there's no point timing us now so drop the countdown
    - we've changed our minds about the timer knock it off
    - dinner came early so that alarm can be scrapped
  RollDice:
    - can you roll a dice for us
    - give me a dice roll
    - we need a dice
    - we've lost our dice can you be one
    - throw a dice please
    - chuck a dice
    - do a roll
    - shake the dice
    - roll me a number
    - be the dice for our game
    - I need {number} dice rolled
    - can you throw {number} dice for me
    - give us a roll of {number} dice
    - roll me {number} dice please
    - "{number} dice please"
    - shake {number} dice and tell us the total
    - let's have {number} dice
    - roll again for us
    - we're playing snakes and ladders and need you to throw a dice
    - the baby's hidden ours so roll {number} dice for us
    - she needs a dice roll for her own board game
    - our ludo set has no dice so can you give us a throw
    - "{player} wants {number} dice thrown to see how far he goes"
    - let's settle who washes up with a roll of the dice
    - I'm fighting a dragon in another game so roll {number} dice
    - be a sport and shake a dice for our game of monopoly
    - the dog swallowed the real one so throw a pretend dice
    - we need {number} dice rolling and we've none in the box
  FlipCoin:
    - can you toss a coin for us
    - do a coin flip
    - coin toss please
    - let's flip for it
    - we need a coin
    - settle it with a coin
    - is it heads or is it tails
    - spin a coin
    - throw a penny in the air
    - flip a quarter
    - toss up for us
    - give me a heads or tails
    - let's leave it to a coin
    - they both want the red pawn so toss a coin for it
    - nobody has any change so could you flip a coin
    - we can't decide between pizza and pasta so do heads or tails
    - "{player} is calling heads so throw a coin up for us"
    - the fairest way to share the last gem is a coin toss
    - she wants a coin flipped to see who sits by the window
    - let's leave bath or story to the toss of a coin
    - I've got the baby in my arms so spin a coin for us
    - before we fall out over this just flip a coin
    - the football's starting in the garden and we need a toss
  WhoGoesFirst:
    - who gets to start
    - choose who begins
    - decide who goes first for us
    - which of us should start
    - we can't agree who's first
    - pick one of us
    - choose somebody at random
    - who gets the first turn
    - tell us who starts
    - who's going to begin
    - do eeny meeny for us
    - who kicks off
    - can you pick the starting player
    - who should have first go
    - draw a name to go first
    - they all want to start so you'd better pick somebody
    - the pawns are lined up but who should lead off
    - she went first yesterday so choose fairly who starts today
    - to save a squabble tell us who has the opening turn
    - "{player} says youngest starts but we'd rather you picked"
    - we're playing cards and need someone chosen to begin
    - pull a name out of the hat to get us started
    - who gets the ball rolling in this game
    - the snacks are out so all we need is who goes first
    - nobody wants to be first so please volunteer one of us
  CancelAllTimers:
    - get rid of every timer
    - switch all the timers off
    - we don't need any of the timers
    - scrap both of those timers
  PauseTimer:
    - freeze the countdown
    - can you hold the timer for a bit
    - put the timer on hold
    - pause my countdown please
  ResumeTimer:
    - start the timer up again from where it was
    - let the timer run again
    - keep counting down
    - you can carry on with the countdown
  RestartTimer:
    - restart the timer from the top
    - reset the clock
    - begin the countdown all over again
    - same timer again please
    - run that timer from the beginning
  AddTime:
    - add {number} minutes to the timer
    - put another {number} minutes on
    - give us {number} more minutes
    - "{number} more minutes please"
    - we need {number} more seconds
    - extend the timer by {number} minutes
    - make the timer {number} minutes longer
    - make the timer a bit longer
    - can we have an extra {number} seconds
  TakeTime:
    - take {number} seconds off the timer
    - knock {number} minutes off the countdown
    - make the timer {number} minutes shorter
    - shorten the countdown
  AskTimer:
    - how's the timer doing
    - when does the timer go off
    - is the timer still running
    - how long until it rings
  KeepDice:
    - I'll keep the {number}
    - hold on to the {number}
    - save the {number} for me
    - leave the {number} where it is
  RollTheRest:
    - now roll the other dice
    - throw the ones that are left
    - roll the remaining dice
    - do the rest of them
  ShuffleDeck:
    - give the cards a good shuffle
    - mix the cards up
    - put all the cards back in the pack
    - start with a fresh pack
    - can you shuffle for us
  DrawFromDeck:
    - draw a card from the deck
    - deal us some cards
    - can I have a card
    - give me a card please
    - flip the top card
    - what's the next card
    - give us {number} cards
    - I'll take {number} cards
    - hit me with another card
  DiscardCard:
    - throw that card away
    - put it on the discard pile
    - get rid of that card
    - bin the {choice}
  CountDeck:
    - how big is the pile
    - are there many cards to go
    - what's left in the pack
    - how many cards have we used
    - how many are on the discard pile
  TellAnswer:
    - what was the answer
    - give us the answer
    - we give up what is it
    - read the back of the card
  KeepScore:
    - keep score for us
    - can you be the scorekeeper for darts
    - make a scoreboard for yahtzee
    - keep track of our points
    - add up these scores for me
    - will you do the scoring
    - we need a score sheet
  AddPoints:
    - add {number} points to {player}
    - that's {number} for {player}
    - put {player} down for {number}
    - "{player} just made {number}"
    - write down {number} for {player}
    - "{player} earned {number} that round"
    - add {number} to {player}'s score
    - another {number} to {player}
    - "{player} wins {number} points"
    - score {number} for {player}
  TakePoints:
    - knock {number} off {player}
    - dock {player} {number} points
    - deduct {number} from {player}'s score
    - "{player} goes down by {number}"
    - that's a {number} point penalty for {player}
    - remove {number} points from {player}
  SetPoints:
    - put {player} on {number} points
    - "{player} should be on {number}"
    - make {player}'s total {number}
    - start {player} off with {number}
  AskPoints:
    - what's {player} on
    - tell me {player}'s total
    - how is {player} doing for points
  WhoWins:
    - say: [in this game you want the fewest points, low score is best, it's like golf so the smallest total wins]
      slots: {best: lowest}
    - say: [whoever gets the most points wins, high score is best, the biggest total is the winner]
      slots: {best: highest}
  PlayTo:
    - the game ends at {number}
    - you need {number} points to win
    - we'll stop when somebody reaches {number}
    - set the target to {number}
  ClearScores:
    - set everybody's points to nothing
    - start the scores from zero
    - new game so wipe the points
    - rub out the scores
  TakeTurns:
    - remember whose go it is for us
    - can you track the turn order
    - keep the turns for us
    - we're up to {player}'s go
  PassTurn:
    - on to the next player
    - I've finished my go
    - pass the turn along
    - that's my turn done
  ReverseTurns:
    - go round the other way now
    - play goes backwards
    - flip the turn order
    - that's a reverse card
  ClockEachTurn:
    - limit every turn to {number} seconds
    - nobody gets more than {number} minutes for a go
    - time each turn at {number} seconds
  ClockEachPlayer:
    - everybody has {number} minutes for the whole game
    - we want a chess clock with {number} minutes a side
  AskTally:
    - who has been first the most
    - how many has everybody won
    - read out the tally
  PutToolsAway:
    - pack up the timers and the scores
    - forget all the scores and cards and timers
    - clear the table and start afresh
