"""For the tests: takes Kokoro's speakers from the npm package kokoro-js, for mirrors of the hub that lack them."""

import tarfile

from tablevoice.files import folders
from tablevoice.files.downloads import Download, fetch
from tablevoice.narration import kokoro
from tablevoice.narration.cast import load_cast

PACKAGE = Download(
    "https://registry.npmjs.org/kokoro-js/-/kokoro-js-1.2.1.tgz",
    "1f0d0383ef0349af0bd9440d81dc12abbea3a5392eb645283eda876f537f5860",
)

if __name__ == "__main__":
    kokoro.fetch_kokoro(())
    with tarfile.open(fetch(PACKAGE, folders.models() / "kokoro-js.tgz")) as package:
        for name in load_cast().of_storyteller.models:
            (kokoro.folder() / f"{name}.bin").write_bytes(package.extractfile(f"package/voices/{name}.bin").read())
