# The quiz's questions. `tablevoice new quiz` gives you them as a spreadsheet, to change.
version: 1
deck:
  - say: What colour is a ripe banana?
    answer: yellow
  - say: How many legs does a spider have?
    answer: eight
  - say: Which animal has a long trunk?
    answer: an elephant
  - say: What do bees make for us to eat?
    answer: honey
  - say: What is a baby dog called?
    answer: a puppy / a pup
  - say: What is a baby cat called?
    answer: a kitten
  - say: What does a caterpillar turn into?
    answer: a butterfly / a moth
  - say: What does a tadpole grow into?
    answer: a frog / a toad
  - say: Which animal has the longest neck?
    answer: a giraffe
  - say: How many days are there in a week?
    answer: seven
  - say: Which day comes after Friday?
    answer: Saturday
  - say: What do we call frozen water?
    answer: ice
  - say: What colour do you get when you mix blue and yellow?
    answer: green
  - say: What colour do you get when you mix red and yellow?
    answer: orange
  - say: What colour do you get when you mix red and white?
    answer: pink
  - say: How many sides does a triangle have?
    answer: three
  - say: How many wheels does a bicycle have?
    answer: two
  - say: How many toes are on one foot?
    answer: five
  - say: Which planet do we live on?
    answer: Earth
  - say: What is the big bright star that we see in the daytime?
    answer: the sun
  - say: What do pandas eat all day?
    answer: bamboo
  - say: Which animal carries its baby in a pouch, and hops?
    answer: a kangaroo / a wallaby
  - say: Which animal looks like a horse with black and white stripes?
    answer: a zebra
  - say: What do we get from a sheep's coat, to make warm clothes?
    answer: wool
  - say: What do hens lay?
    answer: eggs
  - say: What drink do we get from cows?
    answer: milk
  - say: What does a spider spin?
    answer: a web / a cobweb
  - say: Where does a bird lay its eggs?
    answer: a nest
  - say: Which sea animal has eight arms?
    answer: an octopus
  - say: What is the biggest animal in the sea?
    answer: the blue whale / a whale
  - say: Which big cat has a mane?
    answer: a lion
  - say: Which bird hoots at night?
    answer: an owl
  - say: Which slow little animal carries a curly shell?
    answer: a snail
  - say: Which desert animal has a hump on its back?
    answer: a camel
  - say: What is a baby sheep called?
    answer: a lamb
  - say: What is a baby cow called?
    answer: a calf
  - say: What do you hold over your head to stay dry in the rain?
    answer: an umbrella / a brolly
  - say: What has many colours, and shows in the sky when the sun shines through rain?
    answer: a rainbow
  - say: What loud noise comes after lightning?
    answer: thunder
  - say: Which season comes after winter?
    answer: spring
  - say: Which season is the coldest?
    answer: winter
  - say: How many months are there in a year?
    answer: twelve
  - say: Which is the first month of the year?
    answer: January
  - say: What is two plus two?
    answer: four
  - say: What is three plus three?
    answer: six
  - say: What is ten take away one?
    answer: nine
  - say: What number comes after nineteen?
    answer: twenty
  - say: How many corners does a square have?
    answer: four
  - say: What shape is a wheel?
    answer: a circle / round
  - say: What is the opposite of heavy?
    answer: light
  - say: What is the opposite of empty?
    answer: full
  - say: Which part of your body do you smell with?
    answer: your nose / nose
  - say: Which part of your body pumps your blood?
    answer: your heart / heart
  - say: What do you call the bend in the middle of your arm?
    answer: your elbow / elbow
  - say: Who looks after your teeth?
    answer: a dentist
  - say: Who looks after sick animals?
    answer: a vet / a veterinarian
  - say: Who flies a plane?
    answer: a pilot
  - say: What do we call a person who travels into space?
    answer: an astronaut / a cosmonaut
  - say: What do you use to cut paper?
    answer: scissors
  - say: What do you use to hit a nail?
    answer: a hammer
  - say: What do you put in a lock, to open it?
    answer: a key
  - say: Which instrument has black and white keys?
    answer: a piano / a keyboard
  - say: Which instrument do you hit with two sticks?
    answer: a drum
  - say: Which orange vegetable are rabbits said to love?
    answer: a carrot
  - say: Which vegetable are chips and fries made from?
    answer: potatoes / a potato
  - say: Which fruit is dried to make raisins?
    answer: grapes
  - say: Which sour fruit is yellow?
    answer: a lemon
  - say: Which red fruit is ketchup made from?
    answer: tomatoes / a tomato
  - say: What does an acorn grow into?
    answer: an oak tree / an oak / a tree
  - say: What do we call a mountain that can pour out lava?
    answer: a volcano
  - say: What do we call land with water all the way round it?
    answer: an island
  - say: Who lost a glass slipper at the ball?
    answer: Cinderella
  - say: Whose wooden nose grew when he told a lie?
    answer: Pinocchio
  - say: How many bears did Goldilocks visit?
    answer: three
  - say: Who blew down the little pigs' houses?
    answer: the wolf / the big bad wolf
  - say: What did Jack climb, to reach the giant?
    answer: a beanstalk
  - say: Which make-believe horse has one horn?
    answer: a unicorn
  - say: Which make-believe animal has wings, and breathes fire?
    answer: a dragon
  - say: What does a king wear on his head?
    answer: a crown
  - say: What do we call a house made of blocks of snow?
    answer: an igloo
  - say: Which black and white bird swims in the icy sea, but cannot fly?
    answer: a penguin
  - say: What do fish breathe with?
    answer: gills
  - say: Which furry animal flies at night, and sleeps upside down?
    answer: a bat
  - say: Which colour on a traffic light means that you must wait?
    answer: red
  - say: What travels on rails, and stops at stations?
    answer: a train / a tram
  - say: How many minutes are there in an hour?
    answer: sixty
  - say: Which planet is known as the red planet?
    answer: Mars
  - say: Which planet is famous for its rings?
    answer: Saturn
  - say: What is the fastest animal on land?
    answer: a cheetah
  - say: In which country are the great pyramids and the Nile?
    answer: Egypt
