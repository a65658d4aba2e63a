"""The English that the task grammar knows."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _phrases(text: str) -> tuple[str, ...]:
    return tuple(" ".join(phrase.split()) for phrase in text.split(","))


_SPEAKERS = ("i", "we", "you", "i also", "we also", "you also", "i will", "i'll", "you will", "you'll")
_DESIRES = ("want", "need", "would like", "would also like", "would love", "require", "wish")
_WANTS = (
    *(f"{speaker} {desire}" for speaker in _SPEAKERS for desire in _DESIRES),
    *_phrases("i'd like, we'd like, i'd also like, i'd love"),
)
_MOODS = tuple(
    f"{speaker} {also}{mood}"
    for speaker in ("i am", "i'm", "we are", "we're")
    for also in ("", "also ")
    for mood in ("interested in", "curious about", "looking for", "looking to", "trying to", "wondering")
)

CUES: dict[str, tuple[str, ...]] = {
    "THEN": _phrases("""then, next, finally, lastly, afterward, afterwards, after that, after this, later,
        subsequently, following that, following this, thereafter, second, secondly, third, thirdly,
        at the end, in the end, once done, when done, upon completion, otherwise, last but not least"""),
    "ALSO": _phrases("""also, additionally, in addition, furthermore, moreover, meanwhile, besides, plus,
        at the same time, in parallel, separately, simultaneously, first, firstly, to start, to begin, now,
        specifically"""),
    "FRAME": (
        *(f"{want}{helper} to" for want in _WANTS for helper in ("", " you", " your help", " help")),
        *_phrases("""please, kindly, can you, could you, would you, will you, can i, help me, help me to,
            help us, help us to, assist me in, assist me with, let's, go ahead and, try to, you should,
            you must, you have to, i have to, we have to, your task is to, your job is to, your goal is to,
            the task is to, the goal is to, how do i, how can i, how to, just, proceed to"""),
    ),
    "WANT": (*_WANTS, *_MOODS, "let me know"),
    "ASK": _phrases("what, what's, which, who, where, how, why, is there, are there"),
    "GIVEN": _phrases("once, after, if, when, based on, using, given, since, as soon as, with, for"),
    "BEFORE": _phrases("before, prior to"),
    "LIMIT": _phrases("make sure, ensure, be sure, keep, only, note, remember, assume, be careful"),
    "NEVER": _phrases("""do not, don't, dont, never, avoid, without, no, not, skip, you must not, you mustn't,
        you should not, you shouldn't, you cannot, you can't, i don't want, i do not want, we don't want,
        we do not want, i don't need, i do not need, you don't need, you do not need, there is no need,
        there's no need, refrain from, under no circumstances"""),
    "THANKS": _phrases("thanks, thank you, hi, hello, hey, cheers, i appreciate"),
    "MODAL": _phrases("should, must, shall, cannot, has to, needs to"),
    "AND": _phrases("and, but, as well as, along with, &"),
    "COMMA": (",", ";", ":"),
}

# What a verb does to its object. A step that deletes is not served by a skill that creates.
EFFECTS: dict[str, frozenset[str]] = {
    "read": _words("""get retrieve fetch find search look lookup list show display obtain provide give tell
        know learn see view read query gather collect locate browse describe discover explore access
        inquire check download pull inspect research recommend suggest"""),
    "compute": _words("""calculate compute estimate analyze analyse evaluate assess measure predict forecast
        determine compare count classify detect identify verify validate simulate summarize summarise
        convert translate transform extract parse review audit diagnose rank transcribe"""),
    "create": _words("""create add make generate build write insert register compose draft design draw save
        store record produce schedule book reserve buy purchase order plot append export"""),
    "change": _words("""update modify change edit set adjust rename move replace configure fix refactor
        patch upgrade correct revise"""),
    "delete": _words(
        "delete remove cancel drop erase clear revoke destroy uninstall purge discard reset revert"
    ),
    "send": _words("send post publish share notify email submit upload forward push broadcast reply"),
    "start": _words("start begin launch open enable activate run execute play resume initiate deploy"),
    "stop": _words("stop end close disable deactivate pause terminate kill halt"),
}
EFFECT_OF = {verb: effect for effect, verbs in EFFECTS.items() for verb in verbs}

VERBS = frozenset(EFFECT_OF) | _words("""
    aggregate align allocate annotate answer apply approve archive arrange ask assemble assign attach
    authenticate automate back backup benchmark block calibrate call capture categorize choose clean click
    clone cluster combine commit compile complete compress conduct confirm connect control copy crawl crop
    debug decode decrypt deduplicate define deliver derive develop disconnect divide do document embed
    encode encrypt enroll enter establish examine explain figure fill filter finalize finish fit flag
    format go grant group handle highlight implement import improve index inform initialize install
    integrate interpret investigate invite join label link lint load lock log manage map mark match merge
    migrate minimize maximize model monitor multiply navigate normalize optimize optimise organize
    organise output pay perform pick place plan prepare present print process profile prove provision put
    rate rebase reduce refresh release remind render repair report request reset resize resolve restart
    restore return rewrite roll rotate round scale scan scrape select sell separate ship sign solve sort
    specify split study sum switch sync tag take test track train transfer triage trigger trim tune turn
    understand unlock use visit visualize visualise watch""")

# After "and", a verb that can also be a noun needs one of these next, or a word that is not a noun's.
OBJECT_OPENERS = _words("""a an the this that these those my our your their its his her me us it them all
    any each every some both up out if whether how what another one two three""")
DETERMINERS = _words("a an the my our your these those it them all each every")
PREPOSITIONS = _words("""in on at of to by for from with into onto over under about between among through
    during within across against around near per via""")
NEVER_VERBS = (OBJECT_OPENERS | PREPOSITIONS).union(
    _words("""i we you he she they there here am is are was were be has have had can could will would may
        might not like than so or nor while because although though unless until either neither such even
        today tomorrow yesterday""")
)
NOUN_FOLLOWERS = _words("of and or is are was were has have in as at by , . ; : ) ? ! = -")
ALSO_NOUNS = _words("""access answer archive back benchmark block book browse call capture change check
    cluster commit control copy count crop design display document draft drop email end estimate export
    figure filter fit flag forecast format grant group import index label launch link list load lock log
    map mark match measure model open order output patch pay place plan play plot post present print process
    profile purchase query rank rate record release reply report request research return review roll round
    run scale schedule set share ship sign sort split start stop store study sum switch tag test track
    train transfer trigger turn use view visit watch clean close complete correct clear separate""")

PRONOUNS = _words("it them its their they those these")
# Words that point at an earlier step's result.
POINTERS = _words("""result results resulting above previous previously earlier aforementioned
    obtained retrieved returned found""")
# With a result that is already there as their object, these ask only to be told of it.
TELLING = _words("provide give tell show return report present include share output display")
