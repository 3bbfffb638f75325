# Sourced by the other scripts: installs and builds whatever is missing or out of date.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

fail() {
  echo "$1" >&2
  exit 1
}

# once_for STAMP INPUT COMMAND...: runs COMMAND unless it last succeeded on the same INPUT.
once_for() {
  local stamp=$1 input=$2
  shift 2
  [ "$(cat "$stamp" 2>/dev/null)" = "$input" ] && return
  "$@"
  echo "$input" >"$stamp"
}

install_python() {
  if [ ! -x .venv/bin/pip ]; then
    local python
    for python in python3 python3.14 python3.13 python3.12 python3.11 ""; do
      [ -n "$python" ] || fail "Blockyard needs Python 3.11 or later: https://www.python.org/downloads/"
      "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && break
    done
    "$python" -m venv .venv || fail "Python could not make an environment. On Debian or Ubuntu, install python3-venv."
  fi
  once_for ".venv/$1.installed" "$(cksum <"$1")" pip_install "$1"
}

pip_install() {
  echo "Installing the Python packages..."
  .venv/bin/pip install --quiet --disable-pip-version-check -r "$1"
}

build_client() {
  node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)' 2>/dev/null ||
    fail "Blockyard needs Node.js 20 or later to build its client: https://nodejs.org/"
  once_for node_modules/.installed "$(cksum <package-lock.json)" npm_install
  local sources
  sources=$(find frontend/client frontend/bundling vite.config.ts package-lock.json requirements.txt -type f -not -path '*/generated/*' -exec cksum {} + | sort | cksum)
  once_for frontend/static/client/.built "$sources" vite_build
}

npm_install() {
  echo "Installing the client's packages..."
  npm ci --no-audit --no-fund --loglevel=error
}

vite_build() {
  echo "Building the client..."
  PYTHON=.venv/bin/python npx vite build --logLevel warn
}

# need_system PROGRAM DEBIAN_PACKAGE BREW_PACKAGE
need_system() {
  command -v "$1" >/dev/null || compgen -G "/usr/lib/postgresql/*/bin/$1" >/dev/null && return
  echo "Installing $2..."
  if command -v apt-get >/dev/null; then
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$2" >/dev/null
  elif command -v brew >/dev/null; then
    brew install "$3"
  else
    fail "Install $2 with your system's package manager, and run this again."
  fi
}
