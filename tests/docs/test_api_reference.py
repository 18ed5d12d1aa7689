"""docs/api is what the docstrings give today."""

from tools import api_docs


def test_the_reference_is_current():
    stored = {page.name: page.read_text("utf-8") for page in api_docs.FOLDER.glob("*.md")}
    made = api_docs.pages()
    stale = sorted(name for name in stored | made if stored.get(name) != made.get(name))
    assert not stale, "run `make docs`"
