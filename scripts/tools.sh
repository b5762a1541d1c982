# shellcheck shell=bash
# Finds each tool that the scripts need, and installs a pinned one where the user's will not do.
#
# A script first says what it needs, and then calls install_tools. So everything that cannot be
# installed is reported together, before anything is compiled.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
cache=${LOCKS_AND_ROCKETS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/locks-and-rockets}
wasm=wasm32-unknown-unknown
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}

# Lines of words: what is missing for good, and the crates that are still to be compiled.
missing=""
crates=""

say() { printf '==> %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }
lack() { missing+="  - $*"$'\n'; }

die() {
  say "$*"
  exit 1
}

# at_least TOOL VERSION
at_least() {
  has "$1" && { echo "$2" && "$1" --version | grep -oE '[0-9][0-9.]+' | head -1; } | sort -CV
}

# first_of COMMAND_OR_PATH...
first_of() {
  local candidate
  for candidate; do
    command -v "$candidate" && return
  done
  return 1
}

# from_conda NAME=VERSION...: puts the packages on PATH, installing them the first time. It fails
# where there is no conda.
from_conda() {
  local prefix=$cache/${1/=/-} conda
  if [ ! -e "$prefix/.complete" ]; then
    conda=$(first_of micromamba mamba conda) || return 1
    say "Installing $* from conda-forge into $prefix"
    rm -rf "$prefix"
    "$conda" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2 ||
      return 1
    touch "$prefix/.complete"
  fi
  PATH=$prefix/bin:$PATH
}

# from_crates NAME VERSION: puts the crate's programs on PATH, for install_tools to compile.
from_crates() {
  [ -d "$cache/$1-$2/bin" ] || crates+="$1 $2"$'\n'
  PATH=$cache/$1-$2/bin:$PATH
}

# from_debian PACKAGE...: it fails for all but root, as these scripts never call sudo.
from_debian() {
  if [ "$(id -u)" != 0 ] || ! has apt-get; then
    return 1
  fi
  say "Installing $* with apt-get"
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

# need NAME VERSION: a program that conda-forge has under the same name.
need() {
  has "$1" || from_conda "$1=$2" || lack "$1, or micromamba so that this script can install it"
}

need_rust() {
  local pinned=1.96.0
  cc --version >/dev/null 2>&1 || lack "a C compiler, which Rust links with (Debian: build-essential; macOS: xcode-select --install)"
  if at_least rustc 1.88; then
    [ -d "$(rustc --print sysroot)/lib/rustlib/$wasm" ] && return
    if has rustup && [ ! -d "$cache/rust-$pinned" ]; then
      say "Adding the WebAssembly target with rustup"
      rustup target add $wasm && return
    fi
  fi
  from_conda rust=$pinned rust-std-$wasm=$pinned ||
    lack "Rust 1.88 or later with its WebAssembly target: rustup update && rustup target add $wasm"
  # Unless this folder is on PATH, Cargo prefers its clippy, which belongs to another compiler.
  PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
}

need_linters() {
  cargo clippy --version >/dev/null 2>&1 && cargo fmt --version >/dev/null 2>&1 && return
  rustup component add clippy rustfmt || lack "clippy and rustfmt"
}

need_build_tools() {
  local version
  need_rust
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/[^0-9.]//g;p;}' Cargo.lock)
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] ||
    from_crates wasm-bindgen-cli "$version"
  at_least wasm-opt 121 || from_conda binaryen=121 ||
    say "Without wasm-opt 121 or later (binaryen), the page works but is larger."
}

need_node_packages() {
  local home
  if ! at_least node 20 && ! from_conda nodejs=22.22.3; then
    lack "Node.js 20 or later, or micromamba so that this script can install it"
    return
  fi
  home=$cache/npm-$(cksum <package-lock.json | cut -d' ' -f1)
  if [ ! -e "$home/.complete" ]; then
    say "Installing the npm packages into $home"
    mkdir -p "$home"
    cp package.json package-lock.json "$home"
    npm ci --prefix "$home" --no-audit --no-fund --loglevel=error >&2 ||
      die "Could not install the npm packages. Check the network connection, and run this script again."
    touch "$home/.complete"
  fi
  if [ -L node_modules ] || [ ! -d node_modules ]; then
    ln -sfn "$home/node_modules" node_modules
  fi
}

find_chromium() {
  first_of "${CHROMIUM:-google-chrome}" chromium chromium-browser \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" \
    "/Applications/Chromium.app/Contents/MacOS/Chromium"
}

find_firefox() {
  first_of "${FIREFOX:-firefox}" firefox-esr "/Applications/Firefox.app/Contents/MacOS/firefox"
}

# Sets CHROMIUM to the browser's path.
need_chromium() {
  find_chromium >/dev/null || from_debian chromium fonts-dejavu-core || lack "Chrome or Chromium"
  CHROMIUM=$(find_chromium || true)
  export CHROMIUM
}

# Sets FIREFOX to the browser's path.
need_firefox() {
  find_firefox >/dev/null || from_debian firefox-esr || lack "Firefox"
  FIREFOX=$(find_firefox || true)
  export FIREFOX
}

# WebKitGTK is Safari's engine. It has no headless mode, so it gets a virtual display.
has_webkit() { has WebKitWebDriver && has xvfb-run && has xauth; }

need_webkit() {
  has_webkit || from_debian webkit2gtk-driver xvfb xauth ||
    lack "WebKitWebDriver and xvfb-run (Debian: webkit2gtk-driver, xvfb and xauth)"
}

# The interpreter follows one version of Java to the letter, so no other will do.
need_jdk() {
  [[ $(javac --version 2>/dev/null) == "javac 25"* ]] || from_conda openjdk=25.0.2 ||
    lack "JDK 25, or micromamba so that this script can install it"
}

install_tools() {
  local name version install
  [ -z "$missing" ] || die "Install the following, and run this script again:"$'\n'"$missing"
  while read -r name version; do
    [ -n "$name" ] || continue
    say "Compiling $name $version into $cache. This takes a few minutes, once."
    install=(cargo install --quiet --debug "$name" --version "$version" --root "$cache/$name-$version")
    # The newest dependencies may need a newer Rust, and a registry may lack the locked ones.
    "${install[@]}" || "${install[@]}" --locked ||
      die "Could not compile $name. Check the network connection, and run this script again."
  done <<<"$crates"
}
