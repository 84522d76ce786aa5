"""Writes each language's public.txt from the archive that `npm pack naughty-words@1.2.0` gives."""

import json
import sys
import tarfile
from pathlib import Path

from spellers import LANGUAGES

HEADING = """\
# The single words of the List of Dirty, Naughty, Obscene, and Otherwise Bad Words, \
by Shutterstock and
# its contributors, under CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/).
# https://github.com/LDNOOBW/List-of-Dirty-Naughty-Obscene-and-Otherwise-Bad-Words
# Written by derive/public_block_lists.py. blocked.txt adds to it, and spares its harmless words.
"""


def main(archive: Path, output: Path) -> None:
    with tarfile.open(archive) as package:
        for code in LANGUAGES:
            file = package.extractfile(f"package/{code}.json")
            assert file, f"{archive} has no list for {code}"
            words = sorted({entry.lower() for entry in json.load(file) if entry.isalpha()})
            (output / code).mkdir(exist_ok=True)
            (output / code / "public.txt").write_text(HEADING + "\n".join(words) + "\n", "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
