# shellcheck shell=bash
# What the scripts share. Each runs from the project's root.

# Tools that are slow to install are kept outside the checkout, so that a fresh one has them too.
tool_cache=${XDG_CACHE_HOME:-$HOME/.cache}/wordtwirl-tools

last_release=53d21d2

stop() {
  echo "$1" >&2
  exit 2
}

command -v cargo >/dev/null || stop "Rust is missing. Install 1.95 or later from https://rustup.rs."

# Installs the Debian packages that are missing, or says which to install.
need_debian() {
  local missing=() package
  for package in "$@"; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ ${#missing[@]} -eq 0 ] && return
  local as_root=()
  [ "$(id -u)" -eq 0 ] || as_root=(sudo)
  if ! command -v apt-get >/dev/null || ! "${as_root[@]}" true 2>/dev/null; then
    stop "Some Debian packages are missing. As root, run: apt-get install ${missing[*]}"
  fi
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}"
}

# Puts the pinned Python tools on the PATH.
need_python_tools() {
  local tools=target/python-tools
  if ! cmp -s scripts/requirements.txt $tools/installed.txt; then
    python3 -c 'import ensurepip' 2>/dev/null || need_debian python3-venv
    python3 -m venv $tools
    $tools/bin/pip install --quiet --requirement scripts/requirements.txt
    cp scripts/requirements.txt $tools/installed.txt
  fi
  PATH=$PWD/$tools/bin:$PATH
}

# Installs the pinned Node tools, which only the checks use.
need_node_tools() {
  node --eval 'process.exit(Number(parseInt(process.versions.node) < 20))' 2>/dev/null ||
    stop "The checks need Node.js 20 or later, with npm. Install it from https://nodejs.org."
  if ! cmp -s package-lock.json node_modules/installed.json; then
    npm ci --no-audit --no-fund
    cp package-lock.json node_modules/installed.json
  fi
}

need_last_release() {
  git cat-file -e "$last_release^{commit}" 2>/dev/null ||
    stop "This clone lacks the last release, $last_release. Run: git fetch --unshallow"
}

# Names the last release's program in WORDTWIRL_LAST_RELEASE, unless that already names one.
need_last_release_program() {
  local tools=$tool_cache/wordtwirl-$last_release sources
  export WORDTWIRL_LAST_RELEASE=${WORDTWIRL_LAST_RELEASE:-$tools/bin/wordtwirl}
  [ -x "$WORDTWIRL_LAST_RELEASE" ] && return
  need_last_release
  sources=$(mktemp -d)
  git archive $last_release | tar --extract --directory "$sources"
  # Most of its dependencies are already built there.
  cargo install --locked --path "$sources" --root "$tools" --target-dir target
  rm -r "$sources"
}

# Puts the pinned cargo-semver-checks on the PATH. It must know the rustdoc JSON of the Rust in use.
need_semver_checks() {
  local version=0.51.0
  local tools=$tool_cache/cargo-semver-checks-$version
  if [ ! -x "$tools/bin/cargo-semver-checks" ]; then
    # Unoptimised, it compiles several times sooner, and is quick enough for an API of this size.
    nice -n 19 cargo install --locked --debug --root "$tools" "cargo-semver-checks@$version" \
      --config 'profile.dev.package."*".opt-level=0' \
      --config profile.dev.debug=false --config profile.dev.incremental=false
  fi
  PATH=$tools/bin:$PATH
}

# Puts cargo-audit on the PATH.
need_cargo_audit() {
  local tools=$tool_cache/cargo-audit
  PATH=$PATH:$tools/bin
  command -v cargo-audit >/dev/null || cargo install --locked --root "$tools" cargo-audit
}

# Puts actionlint on the PATH. Debian has none.
need_actionlint() {
  local version=1.7.12
  local tools=$tool_cache/actionlint-$version
  command -v actionlint >/dev/null && return
  if [ ! -x "$tools/bin/actionlint" ]; then
    command -v micromamba >/dev/null ||
      stop "actionlint is missing. Install it, or install micromamba, to get it from conda-forge."
    rm -rf "$tools"
    micromamba create --quiet --yes --prefix "$tools" --channel conda-forge "actionlint=$version"
  fi
  PATH=$PATH:$tools/bin
}

# Puts first on the PATH a cargo that has the standard library of each of these targets.
need_rust_for() {
  local version=1.96.0 target missing=() libraries=()
  for target in "$@"; do
    [ -d "$(rustc --print sysroot)/lib/rustlib/$target" ] || missing+=("$target")
    libraries+=("rust-std-$target=$version")
  done
  [ ${#missing[@]} -eq 0 ] && return
  local tools=$tool_cache/rust-$version-$1 remedy="rustup target add ${missing[*]}"
  # The marker is written last, so an install that was cut short is made again.
  if [ "$(cat "$tools/installed" 2>/dev/null)" != "$*" ]; then
    RUSTUP_MAX_RETRIES=0 RUSTUP_DOWNLOAD_TIMEOUT=15 rustup target add "${missing[@]}" && return
    command -v micromamba >/dev/null ||
      stop "Rust cannot build for ${missing[*]}. Run: $remedy. Or install micromamba, to get that from conda-forge."
    echo "Taking Rust for $* from conda-forge instead." >&2
    rm -rf "$tools"
    micromamba create --quiet --yes --prefix "$tools" --channel conda-forge "rust=$version" "${libraries[@]}" ||
      stop "Neither rustup nor conda-forge gave Rust for $*. Check the network, then run: $remedy"
    echo "$*" >"$tools/installed"
  fi
  PATH=$tools/bin:$PATH
}
