"""`make docs`: writes the API reference."""

from tools.api_docs import FOLDER, pages

FOLDER.mkdir(exist_ok=True)
for stale in FOLDER.glob("*.md"):
    stale.unlink()
for name, text in pages().items():
    (FOLDER / name).write_text(text, encoding="utf-8", newline="\n")
