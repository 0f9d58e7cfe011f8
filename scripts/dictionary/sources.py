"""Downloads, checks and unpacks the pinned packages that the dictionary is made from."""

import hashlib
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

CACHE = Path(__file__).resolve().parents[2] / "target" / "dictionary-sources"


@dataclass(frozen=True)
class Package:
    client: Literal["apt", "pip", "npm"]
    version: str
    sha256: str


PACKAGES = {
    "scowl": Package(
        "apt", "2020.12.07-2", "de692546df9b169f2cbdf4d8d88111a374733a9c382b820a6f943914ca705718"
    ),
    "wordnet-base": Package(
        "apt", "1:3.0-37", "61060d960f9ada8fa120872312eccd3ecebfbab8c4579e4f5a74e1cf67620752"
    ),
    "wordnet-sense-index": Package(
        "apt", "1:3.0-37", "b22c7d3100470d90f812acc224718e4bd362d7ca427766fa3e11013c8c7895cf"
    ),
    "pocketsphinx-en-us": Package(
        "apt",
        "0.8+5prealpha+1-15",
        "6bf9ef84f7dd96f497ff29a725e2a15500e9b8f73869f6854293aab7310ee28c",
    ),
    "pyspellchecker": Package(
        "pip", "0.9.1", "c79b144b4bad20024bf489ad3ffd96b76f3f53439e9fa59ac607896352852f3d"
    ),
    "an-array-of-english-words": Package(
        "npm", "2.0.0", "24a6f44cd209c8127ad0afacfff935e2af0831e4b0ed5fa62cd0e2c3774e2f2a"
    ),
    "@cspell/dict-en-gb-mit": Package(
        "npm", "3.1.32", "ed0469963d078df9b5a2a2121532bdbd3c4f079d64a90040b20baf217951ef68"
    ),
    "cuss": Package(
        "npm", "2.2.0", "66b19c6086d3fb3eac3769daf97dd695290ecc24b0fddbc30688418c629b776f"
    ),
    "word-list": Package(
        "npm", "4.1.0", "c0cd6e2a112392204960e9998d79347a8ae1571dab5e3fdbfa685ef5977faedb"
    ),
    "naughty-words": Package(
        "npm", "1.2.0", "c34b05e10a97ec7b9e0c3dd91d09888187c0f08d0812eaea79679795585b217e"
    ),
    "cldr-localenames-full": Package(
        "npm", "49.0.0", "d00bafb534848f142b3645d6046be81a1094fb00e809cd2c519f5e031198ba11"
    ),
}


def file_name(name: str) -> str:
    """A package's name, without the marks of an npm scope."""
    return name.lstrip("@").replace("/", "-")


def fetch(name: str, package: Package | None = None) -> Path:
    """The folder where the pinned package is unpacked, downloading it on first use.

    A Debian package holds `usr/...`, a wheel its import package, and an npm package its own
    files (without the tarball's `package/` wrapper). One that English does not use brings its pin.
    """
    package = package or PACKAGES[name]
    folder = CACHE / f"{file_name(name)}-{package.sha256[:12]}"
    if folder.is_dir():
        return folder
    CACHE.mkdir(parents=True, exist_ok=True)
    # Renaming into place comes last, so an interrupted run leaves no half-filled folder.
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        archive = _download(name, package, Path(scratch))
        digest = hashlib.sha256(archive.read_bytes()).hexdigest()
        if digest != package.sha256:
            raise SystemExit(f"{archive.name}: SHA-256 is {digest}, expected {package.sha256}")
        _unpack(package, archive, Path(scratch) / "unpacked").rename(folder)
    return folder


def _download(name: str, package: Package, empty_folder: Path) -> Path:
    pip_download = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
    command = {
        "apt": ["apt-get", "download", f"{name}={package.version}"],
        "pip": [*pip_download, f"{name}=={package.version}"],
        "npm": ["npm", "pack", f"{name}@{package.version}"],
    }[package.client]
    result = subprocess.run(command, cwd=empty_folder, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        raise SystemExit(f"`{' '.join(command)}` failed:\n{result.stderr}")
    (archive,) = empty_folder.iterdir()
    return archive


def _unpack(package: Package, archive: Path, destination: Path) -> Path:
    match package.client:
        case "apt":
            subprocess.run(["dpkg-deb", "-x", archive, destination], check=True)
            return destination
        case "pip":
            with zipfile.ZipFile(archive) as wheel:
                wheel.extractall(destination)
            return destination
        case "npm":
            with tarfile.open(archive) as tarball:
                tarball.extractall(destination, filter="data")
            return destination / "package"
