import numpy as np
import pytest

from compiler.embedding import TOKENIZER, WEIGHTS, ModelUnavailable, load_encoder


def test_a_vector_does_not_depend_on_its_neighbours():
    try:
        encoder = load_encoder()
    except ModelUnavailable as error:
        pytest.skip(str(error))
    vectors = encoder.encode(["a kitten", "a cat", "tax law", "", "\ud800", *["filler " * 300] * 40])
    assert np.allclose(np.linalg.norm(vectors, axis=1), 1)
    assert np.array_equal(vectors[1], encoder.encode(["a cat"])[0])
    assert vectors[0] @ vectors[1] > vectors[0] @ vectors[2]


@pytest.mark.parametrize(("files", "message"), [([], "no such file"), ([TOKENIZER, WEIGHTS], "cannot load")])
def test_a_missing_or_damaged_model_is_named(write, project, monkeypatch, files, message):
    for name in files:
        write(name, "damaged")
    monkeypatch.setenv("SKILLC_MODEL_DIR", str(project))
    with pytest.raises(ModelUnavailable, match=message):
        load_encoder()
