"""`make docs`: writes the API reference."""

from tools.api_docs import FOLDER, pages

made = pages()
FOLDER.mkdir(exist_ok=True)
for stale in FOLDER.glob("*.md"):
    stale.unlink()
for name, text in made.items():
    (FOLDER / name).write_text(text, encoding="utf-8", newline="\n")
