"""The numbers in hearing that are set by hand, stage by stage. What is learnt is in weights/.

Times are in seconds. A column is 10 ms of a spectrogram, and a frame is 32 ms of sound.
"""

from typing import Final

from tablevoice.sound import RATE

# What is done with a judge's probability. Each was chosen on the `choose` split, for the errors named beside it.
ASK: Final = 0.3  # a question is better than silence from here on
ACT: Final = 0.7  # under 2% of commands are taken for others, and under 4% of other words are obeyed
RULE: Final = 0.75  # a caller is named; about 2.5% of races between enrolled voices are then ruled wrongly
CALL_IN_TALK: Final = 0.93  # a call is picked out of other words; an hour of talk then gives about one false call
ASK_IN_A_RACE: Final = 0.1  # lower, since a call that goes unnoticed gives its place to somebody else


class Echo:
    """WebRTC's canceller, and the check for the echo that it leaves."""

    TAIL_BLOCKS: Final = 60  # after this long with a silent speaker there is no echo, and the raw signal is better
    BACKLOG_CHECK_BLOCKS: Final = 200
    MAX_DELAY_SECONDS: Final = 0.5
    MIN_WORD_SECONDS: Final = 0.25  # echo ends as soon as the narrator stops for it, but a player goes on
    ECHO_LOSS_DB: Final = -15  # a person speaking over the narrator loses less than this to the canceller
    CLEAN_SIMILARITY: Final = 0.6  # to what was played; above this, what the canceller left is echo
    RAW_SIMILARITY: Final = 0.85  # and above this, the microphone's own sound is


class DoubleTalk:
    """Letting a player through while the narrator speaks. A block is 10 ms."""

    VOICE: Final = slice(0, 20)  # up to 4 kHz
    DELAYS: Final = 50  # blocks
    JITTER: Final = 4  # blocks by which the delay wanders
    FORGETTING: Final = 0.997  # for each block; a time constant of about three seconds
    WARM_UP_BLOCKS: Final = 80
    DECAY: Final = 0.8  # of the echo's power, for each block
    ABOVE_ECHO: Final = 4
    ABOVE_NOISE: Final = 12
    SPEAKING_SHARE: Final = 0.12
    SPEAKING_BLOCKS: Final = 4
    HANGOVER_BLOCKS: Final = 35


class EchoFit:
    """Subtracting the echo from finished speech."""

    TAPS: Final = 14  # frames of the filter, which is about a tenth of a second
    EARLY_TAPS: Final = 2  # of those, the ones before the measured delay
    FIT_SECONDS: Final = 1.6
    MIN_FIT_SECONDS: Final = 0.6
    MAX_RESIDUAL: Final = 10**-1.5  # share of the power; more means that the path changed or somebody spoke
    RIDGE: Final = 1e-4
    LEAKAGE: Final = 0.03  # share of the echo's power that the Wiener post-filter presumes is left
    ECHO_CORRELATION: Final = 0.45  # the narrator exceeds this even when the fit has slipped


class Vad:
    """The energy gate in front of Silero."""

    WARM_UP_FRAMES: Final = 6  # skipped frames that Silero is given when the gate opens
    GATE_RATIO: Final = 2.5  # 4 dB over a band's noise floor, which steady noise passes in 1 frame of 500
    FLOOR_RATE: Final = 0.03
    HANGOVER_FRAMES: Final = 16


class Endpointing:
    """Where speech begins and ends."""

    START_PROBABILITY: Final = 0.4
    END_PROBABILITY: Final = 0.3
    MIN_SPEECH_SECONDS: Final = 0.06
    TENTATIVE_SECONDS: Final = 0.064
    PAUSE_SECONDS: Final = 0.15
    SILENCE_SECONDS: Final = 0.7  # children stop for nearly this long in the middle of a sentence
    PROGRESS_SECONDS: Final = 0.25  # unfinished speech is reported this often


class Utterances:
    """How segments of speech are cut out and joined."""

    PRE_ROLL_SECONDS: Final = 0.4  # the VAD is late to notice a soft start
    POST_ROLL_SECONDS: Final = 0.15
    ECHO_LAG_SECONDS: Final = 0.15  # the VAD is later still while the narrator speaks
    MAX_COMMAND_SECONDS: Final = 8
    MAX_DICTATION_SECONDS: Final = 5  # anything longer is not said to the narrator
    MAX_EARLY_SECONDS: Final = 2.5  # longer speech is not recognised at a tentative endpoint
    MAX_OPENING_SECONDS: Final = 1.2  # amid talk, anything longer before a pause does not begin a command
    SCAN_SECONDS: Final = 3.5  # the sliding window over unbroken talk
    SCAN_EVERY_SECONDS: Final = 2  # the windows overlap by more than a call lasts
    SETTLED_SECONDS: Final = 0.3  # a more recent call may not be over
    DISTINCT_LETTERS: Final = 6  # a command this long is not a stray word in somebody's sentence
    ANSWER_GAP_SECONDS: Final = 0.2  # sets a short answer apart from the talk before it


class Bursts:
    """Finding a short answer inside other talk."""

    DROP_DB: Final = 11  # below its peak, a burst of speech is over
    GAP_COLUMNS: Final = 17
    MIN_SECONDS: Final = 0.12
    MAX_SECONDS: Final = 1.2
    MIN_REST_SECONDS: Final = 0.5  # with less round it, a burst is no different from the whole
    LAST_COLUMNS: Final = 60  # the last burst peaks within these
    SOFT_EDGE_SECONDS: Final = 0.08


class Talk:
    """The memory of table talk."""

    MEMORY_SECONDS: Final = 10  # older talk fades with this time constant
    AMID_TALK_SECONDS: Final = 5  # for this long after talk, a short word may only be the start of more


class Shouts:
    """Commands that any voice will do for."""

    SHOUT_SECONDS: Final = 0.75  # unbroken shouting counts once in this time
    DETECTION_SECONDS: Final = 0.3  # the longest that a voice lasts before it is first reported
    MAX_COMMAND_SECONDS: Final = 1.6  # a short segment, such as "pause", is still recognised
    # The VAD stops firing after 4 to 6 s of one repeated word. So a sound nearly as loud as the last shout is one too.
    AS_LOUD_DB: Final = 6


class Onsets:
    """Placing the moment that a call began."""

    CLEAN_ERROR: Final = 0.1  # seconds by which an onset after silence may be off
    MASKED_ERROR: Final = 0.2  # and one amid speech
    OPENS_WITHIN_SECONDS: Final = 0.3  # a call spotted this near the start of a segment is what it began with
    OPENS_WITHIN_SHARE: Final = 0.3  # or within this share of its own length
    VOICE_BANDS: Final = slice(3, 62)  # about 130 Hz to 4 kHz: above mains hum, and below the timer's ticks
    VOWEL_BANDS: Final = slice(3, 25)  # up to about 1 kHz
    VOICE_BAR_BANDS: Final = slice(2, 8)  # about 100 to 300 Hz
    VOICE_BAR_COLUMNS: Final = 3
    NOISE_COLUMNS: Final = 25
    ABOVE_NOISE: Final = 1.2  # natural log of the power ratio at which a band counts
    SHARE_OF_PEAK: Final = 0.12
    SEARCHED_COLUMNS: Final = 100
    QUIETEST_VOICE: Final = 0.02  # as a share of the loudest column
    SOFT_START_SECONDS: Final = 0.25  # the longest hiss or hum that a word begins with
    DIP_COLUMNS: Final = 4  # the longest gap within a syllable
    CLOSURE_COLUMNS: Final = 13  # and within a stop consonant
    MIN_SYLLABLE: Final = 1.2  # total energy, in columns of the peak's level


class PhoneSearch:
    """The search for sentences by their sound alone."""

    BEAM: Final = 24
    MAX_WORDS: Final = 20
    FRAME_BONUS: Final = 0.15  # for each frame covered, or the shortest prefix would always look best
    PRUNING_MARGIN: Final = 30  # behind the best whole sentence


class Decoding:
    """The decoder's beam search."""

    BEAM: Final = 8
    BEHIND_BEST: Final = 9.0  # a branch is pruned this far behind the best, in log probability
    BEHIND_GREEDY: Final = 22.0  # or this far behind the unconstrained decoder
    TOKENS_A_SECOND: Final = 7  # more than anyone says; it stops a decoder that loops
    PROMPT_TOKENS: Final = 120
    N_BEST: Final = 10  # from the decoder's beam
    # These only choose which sentences go before the judge.
    PHONE_WEIGHT: Final = 0.5  # the decoder's is 1
    WORD_BONUS: Final = 0.9  # offsets the decoder's bias towards short sentences


class Shortlist:
    """Which sentences go before the judge of commands."""

    PHONE_SEARCH_N_BEST: Final = 3
    FAINTEST_PHONE: Final = 2.0  # behind silence, in log probability; with none nearer, the sound was no speech
    # Decoding is the slow part, so amid talk it is left out for speech that is plainly no command.
    MAX_COST: Final = 22.0
    MAX_COST_CUT: Final = 7.0
    COST_A_PHONE: Final = 1.5
    MAX_PHONES_LEFT_OVER: Final = 6
    MAX_BEHIND_GREEDY: Final = 16.0
    JUDGED: Final = 4  # sentences
    JUDGED_WITHIN: Final = 12.0  # of the best one's score
    LONGEST_GAP_SECONDS: Final = 4
    # Set between synthetic calls with 26 names and with 24 other words after them.
    NAME_MARGIN: Final = 4.0
    NAME_BEHIND_GREEDY: Final = 0.8
    NAME_BEHIND_CTC: Final = 2.0


class Spotting:
    """Which places go before the judge of calls."""

    MAX_PHONE_COST: Final = 2.4
    MAX_CALL_SECONDS: Final = 2.5
    MAX_SHOUT_SECONDS: Final = 1.5
    BEFORE_SECONDS: Final = 0.25  # kept round a proposed place
    AFTER_SECONDS: Final = 0.35
    MAX_NAME_SECONDS: Final = 1.05  # anything longer after a call may hold another
    TIE: Final = 0.5
    FIRST_PHONE_FRAMES: Final = 3  # a word can begin this long before its first phone is emitted
    RACE_LOG_ODDS: Final = 3.0  # how much likelier a call is within moments of another
    WEAK: Final = -14.0  # counts only in an enrolled voice or at a seat


class Transcripts:
    """When free speech is clear enough to use."""

    ANSWER_TOKEN_SCORE: Final = -0.5  # of a free answer that is fit to be spoken back
    ANSWER_PHONE_COST: Final = 2.0
    TRANSCRIPT_TOKEN_SCORE: Final = -0.8  # of a transcript that is clear enough to act on
    TRANSCRIPT_PHONE_COST: Final = 3.0
    DICTATION_PHONE_COST: Final = 5.5  # anything worse was made up by the decoder
    NAMES_TOKENS: Final = 60
    SURE_CONFIDENCE: Final = 0.85  # of Vosk's least certain word; not tuned, for want of an English model


class SpeakerChange:
    """Two commands with no pause between them."""

    MAX_PHONE_COST: Final = 3.0
    MIN_GAIN: Final = 3.0  # in CTC score, of the pair over any single command
    MIN_LLR: Final = -1.0  # of the second command alone, or "five more" would be two rolls


class Races:
    """Which calls belong to one race."""

    MAX_SHOUT_SECONDS: Final = 2.5
    MASKED_SECONDS: Final = 0.8
    RACE_SECONDS: Final = 2.0
    REPEAT_SECONDS: Final = 2.5
    CALLED_SECONDS: Final = 6  # for this long, a player who has called is less likely to be the next caller
    NEXT_WORD_SECONDS: Final = 0.4  # after a call's onset
    PRINTS_A_PLAYER: Final = 3
    SAME_RACE_SECONDS: Final = 3.0
    MAX_REPLAY_SECONDS: Final = 6


class NamedCalls:
    """Calls that are shouted with the caller's name."""

    MIN_CALL_SECONDS: Final = 0.45
    MAX_NAMED_CALL_SECONDS: Final = 2.0
    MIN_NAME_SECONDS: Final = 0.5  # from the end of a detection to the end of the name after it
    RETRY_OFFSETS: Final = 0.6, 0.95  # the same, for a typical short name and a long one
    MIN_RETRY_SECONDS: Final = 0.6
    MAX_RETRY_SECONDS: Final = 1.3
    DETECTION_LAG_SECONDS: Final = 0.06


class Voices:
    """Making and comparing voice prints."""

    BACKGROUND_COLUMNS: Final = 25
    FADED: Final = 10**-1.6  # the share of the peak power at which the call is over
    PAUSE_COLUMNS: Final = 15
    MASKING: Final = 1.5  # differences below this many times the background are ignored
    LEVEL_NORMALISATION: Final = 0.7  # the share of each column's mean level that is subtracted
    DIFFERENCE_LIMITS: Final = -3, 2  # natural log of power; capped, since a clatter can add any amount
    WARP_COST: Final = 0.05
    SAME_VOICE_RATIO: Final = 0.75
    VOCAL_TRACT_WARPS: Final = 0.88, 1.14
    ALIKE_RATIO: Final = 1.15
    OPENING_COLUMNS: Final = 20  # the start of a call is usually over before another's begins


class Overlaps:
    """A second voice under a call."""

    MIN_SECONDS: Final = 0.3
    MAX_SECONDS: Final = 1.6
    # Set between real calls made alone and the races of benchmarks/races.py.
    LIKELY: Final = 0.55
    ALONE_SECONDS: Final = 0.11  # a voice must be alone this long to be identified


class Seats:
    """Finding who made a sound, with a microphone at each seat."""

    MAX_OFFSET: Final = RATE // 4  # samples between two separate microphones
    MAX_TRAVEL: Final = RATE // 100  # an offset under 10 ms is only the sound crossing the table
    PEAK_RATIO: Final = 2  # a larger offset is believed if it correlates this many times better
    MASK_POWER: Final = 1.5
    QUIET_COLUMNS: Final = 25
    MIN_LEAD: Final = 0.45  # natural log of power; reverberation alone seldom makes one microphone lead by more
    KNOCK_RATIO: Final = 25  # only a knock on a microphone is this much louder there than elsewhere
    PERHAPS_SPEAKING: Final = 0.018
    ONSET_LEVELS: Final = 0.055, 0.04  # the first lead marks the onset, and the second gives its error
    MIN_ERROR_SECONDS: Final = 0.035
    HUM_BANDS: Final = 14  # a hum is below about 1 kHz
    HUM_RATIO: Final = 2  # and has this many times the power of the other microphones
    HUM_SHARE: Final = 0.02  # its least share of the seat's peak
    HUM_COLUMNS: Final = 3  # its least length
    HUM_SECONDS: Final = 0.5  # the furthest that it begins before the rest of the call
    CALL_COLUMNS: Final = 30
    MAX_RISE_COLUMNS: Final = 100
    MIXED_WITHIN_SECONDS: Final = 0.5
    RIVAL_STRENGTH: Final = 0.03  # a weaker lead is too often only an echo
