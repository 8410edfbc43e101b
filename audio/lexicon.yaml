# How names are said and heard.
#   phonemes   American IPA, for the Piper voice and for hearing
#   spoken_as  a respelling, for the system's voice
#   heard_as   ordinary words that sound like it, for the recognisers
version: 1

words:
  Jumanji: {phonemes: dʒuːmˈɑːndʒi, spoken_as: joo-mahn-jee, heard_as: [jew man g, jumangi, jumanjee]}
  Ubongo: {phonemes: uːbˈɒŋɡoʊ, spoken_as: oo-bongo, heard_as: [oo bongo, you bongo, oh bongo, who bongo]}
  Pokémon: {phonemes: pˈoʊkeɪmˌɒn, spoken_as: poh-kay-mon, heard_as: [poke a man]}
  Bulbasaur: {phonemes: bˈʌlbəsˌɔːɹ, spoken_as: bulba-sore, heard_as: [bulb a sore]}
  Charmander: {phonemes: tʃˈɑːɹmændɚ, spoken_as: char-mander, heard_as: [char man der]}
  Squirtle: {phonemes: skwˈɜːɾəl, spoken_as: squirt-ul, heard_as: [squirt all]}
  Pikachu: {phonemes: pˈiːkətʃˌuː, spoken_as: peeka-choo, heard_as: [peek a chew, pikachoo]}
  Poliwag: {phonemes: pˈɒliwˌæɡ, spoken_as: polly-wag, heard_as: [polly wag]}
  Pidgey: {phonemes: pˈɪdʒi, spoken_as: pidjee, heard_as: [pitchy]}
  Caterpie: {phonemes: kˈæɾɚpˌiː, spoken_as: catter-pee, heard_as: [cat or pea]}
  Butterfree: {phonemes: bˈʌɾɚfɹˌiː, spoken_as: butter-free, heard_as: [butter free]}
  Rattata: {phonemes: ɹətˈæɾə, spoken_as: ra-tatta, heard_as: [rat at a]}
  Meowth: {phonemes: miːˈaʊθ, spoken_as: me-outh, heard_as: [me mouth]}
  Jigglypuff: {phonemes: dʒˈɪɡlipˌʌf, spoken_as: jiggly-puff, heard_as: [jiggly puff]}
  Psyduck: {phonemes: sˈaɪdʌk, spoken_as: sigh-duck, heard_as: [sigh duck]}
  Geodude: {phonemes: dʒˈiːoʊdˌuːd, spoken_as: jee-oh-dood, heard_as: [gee oh dude]}
  Onix: {phonemes: ˈɒnɪks, spoken_as: onnix, heard_as: [onyx]}
  Zubat: {phonemes: zˈuːbæt, spoken_as: zoo-bat, heard_as: [zoo bat]}
  Oddish: {phonemes: ˈɒdɪʃ, spoken_as: odd-ish, heard_as: [odd dish]}
  Vulpix: {phonemes: vˈʌlpɪks, spoken_as: vull-picks, heard_as: [full picks]}
  Growlithe: {phonemes: ɡɹˈaʊlɪθ, spoken_as: growl-ith, heard_as: [growl with]}
  Eevee: {phonemes: ˈiːvi, spoken_as: ee-vee, heard_as: [evie]}
  Staryu: {phonemes: stˈɑːɹjuː, spoken_as: star-you, heard_as: [star you]}
  Ekans: {phonemes: ˈɛkənz, spoken_as: eckens, heard_as: [eck ends]}
  Koffing: {phonemes: kˈɒfɪŋ, spoken_as: coughing, heard_as: [coughing]}
  Gastly: {phonemes: ɡˈæstli, spoken_as: gastlee, heard_as: [ghastly]}
  Snorlax: {phonemes: snˈɔːɹlæks, spoken_as: snore-lax, heard_as: [snore lacks]}
