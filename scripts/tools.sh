# shellcheck shell=bash
# Finds each tool that the scripts need, and installs a pinned one where the user's will not do.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
cache=${LOCKS_AND_ROCKETS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/locks-and-rockets}
wasm=wasm32-unknown-unknown
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}

say() { printf '==> %s\n' "$*" >&2; }
die() { say "$*" && exit 1; }
has() { command -v "$1" >/dev/null; }

# at_least TOOL VERSION
at_least() {
  has "$1" && { echo "$2" && "$1" --version | grep -oE '[0-9][0-9.]+' | head -1; } | sort -CV
}

find_conda() { command -v micromamba || command -v mamba || command -v conda; }

# from_conda NAME=VERSION...: puts the packages on PATH, installing them the first time.
from_conda() {
  local prefix=$cache/${1/=/-} conda
  if [ ! -e "$prefix/.complete" ]; then
    conda=$(find_conda) || die "Install ${1/=/ }, or micromamba so that this script can, and run it again."
    say "Installing $* from conda-forge into $prefix"
    rm -rf "$prefix"
    "$conda" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2 ||
      die "Could not install $*. Check the network connection, and run this script again."
    touch "$prefix/.complete"
  fi
  PATH=$prefix/bin:$PATH
}

# from_crates NAME VERSION
from_crates() {
  local root=$cache/$1-$2
  if [ ! -d "$root/bin" ]; then
    say "Compiling $1 $2 into $root. This takes a few minutes, once."
    cargo install --quiet --debug "$1" --version "$2" --root "$root" --target-dir "$root/build" ||
      die "Could not compile $1. Install a C compiler, and run this script again."
    rm -rf "$root/build"
  fi
  PATH=$root/bin:$PATH
}

# from_debian PACKAGE...: only root installs system packages, as these scripts never call sudo.
from_debian() {
  if [ "$(id -u)" != 0 ] || ! has apt-get; then
    die "Install $* (those are Debian's names for them), and run this script again."
  fi
  say "Installing $* with apt-get"
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

need_rust() {
  local pinned=1.96.0
  if at_least rustc 1.88; then
    [ -d "$(rustc --print sysroot)/lib/rustlib/$wasm" ] && return
    if has rustup && [ ! -d "$cache/rust-$pinned" ]; then
      say "Adding the WebAssembly target with rustup"
      rustup target add $wasm 2>/dev/null && return
      say "rustup could not add it"
    fi
  fi
  from_conda rust=$pinned rust-std-$wasm=$pinned
  # Unless this folder is on PATH, Cargo prefers its clippy, which belongs to another compiler.
  PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
}

need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/[^0-9.]//g;p;}' Cargo.lock)
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] ||
    from_crates wasm-bindgen-cli "$version"
}

need_node_packages() {
  at_least node 20 || from_conda nodejs=22.22.3
  local home
  home=$cache/npm-$(cksum <package-lock.json | cut -d' ' -f1)
  if [ ! -e "$home/.complete" ]; then
    say "Installing the npm packages into $home"
    mkdir -p "$home" && cp package.json package-lock.json "$home"
    npm ci --prefix "$home" --no-audit --no-fund --loglevel=error >&2 ||
      die "Could not install the npm packages. Check the network connection, and run this script again."
    touch "$home/.complete"
  fi
  [ -d node_modules ] && [ ! -L node_modules ] || ln -sfn "$home/node_modules" node_modules
}

need_build_tools() {
  need_rust
  need_wasm_bindgen
  need_node_packages
  has xz || from_conda xz=5
  if at_least wasm-opt 121; then
    return
  elif find_conda >/dev/null; then
    from_conda binaryen=121
  else
    say "Without wasm-opt 121 or later (binaryen), the page works but is larger."
  fi
}

# Sets CHROMIUM to the browser's path.
need_chromium() {
  CHROMIUM=${CHROMIUM:-$(command -v google-chrome || command -v chromium || command -v chromium-browser || true)}
  if [ -z "$CHROMIUM" ]; then
    from_debian chromium fonts-dejavu-core
    CHROMIUM=$(command -v chromium)
  fi
  export CHROMIUM
}

# release PATH CARGO_ARGUMENT...: compiles what Cargo leaves at PATH in its release folder, and
# puts it with its glue into $CARGO_TARGET_DIR/bound.
release() {
  local path=$1 name=${1##*/} bound=$CARGO_TARGET_DIR/bound
  shift
  # Panic messages would otherwise carry the paths of the machine that built the page. The stack
  # lies below the data, so a smaller one shortens every address in the code.
  RUSTFLAGS="--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src= -C link-arg=-zstack-size=262144" \
    cargo build --locked --release --target $wasm "$@"
  wasm-bindgen --target web --no-typescript --omit-default-module-path --remove-producers-section \
    --out-dir "$bound" "$CARGO_TARGET_DIR/$wasm/release/$path.wasm"
  at_least wasm-opt 121 || return 0
  # Chosen for the size after compression, which rewards regular code over short code.
  wasm-opt --flatten --rereloop -Oz --flatten -Oz --gufa-optimizing -Oz --reorder-functions-by-name \
    --skip-pass merge-similar-functions --skip-pass local-cse --low-memory-unused --strip-debug \
    --one-caller-inline-max-function-size 200 "$bound/${name}_bg.wasm" -o "$bound/${name}_bg.wasm"
}
