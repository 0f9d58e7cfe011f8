# shellcheck shell=bash
# What scripts/test, scripts/lint and scripts/bench share. Each runs from the project's root.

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
