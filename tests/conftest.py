import pytest


@pytest.fixture(autouse=True, scope="session")
def only_the_books_inputs(tmp_path_factory):
    """Keep a reader's own inputs out of every test."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("AOC_INPUTS", str(tmp_path_factory.mktemp("no-inputs")))
        yield
