import pytest

from grammar.phrases import PhraseIndex, PhraseReader, find_all
from grammar.sentence import Sentence

READER = PhraseReader({"pet": "cat; guinea pig"})


@pytest.mark.parametrize(
    ("phrase", "text", "found"),
    [
        ("snake case", "Use snake_case.", True),
        ("write test", "Start by writing the tests.", True),
        ("tab|space key", "Press the space key.", True),
        ("(unit test|spec) file", "Add unit test files.", True),
        ("add failing? test", "Add a test.", True),
        ("ask ... question", "Ask one short question.", True),
        ("ask ... question", "Ask when a question is open.", False),
        ("~commit", "Commit the work.", True),
        ("~commit", "Commit messages should be short.", False),
        ("^black", "Format with Black.", True),
        ("^black", "Use black text.", False),
        ("&any", "Never use `any`.", True),
        ("&any", "Any change counts.", False),
        ("=types", "Use a type.", False),
        ("feed $pet", "Feed the guinea pigs.", True),
        (r"unwrap\(", "Avoid `unwrap()`.", True),
    ],
)
def test_the_phrase_language(phrase, text, found):
    phrases, passage = READER.read(phrase), Sentence(text).passage
    index = PhraseIndex()
    index.add(phrases, "tag")
    assert bool(find_all(phrases, passage)) == bool(index.find(passage)) == found


@pytest.mark.parametrize("phrase", ["(open", "shut)", "(a|)", "... late", "only?", "$unknown", "| a"])
def test_a_malformed_phrase_is_quoted_in_the_error(phrase):
    with pytest.raises(ValueError, match="in '"):
        READER.read(phrase)
