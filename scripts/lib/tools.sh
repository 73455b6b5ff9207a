# Finds the tools that the scripts need, and installs those that are missing. Sourced, not run.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

RUST=1.96.0
TRUNK=0.21.14
BINDGEN=$(sed -n 's/^wasm-bindgen = "=\(.*\)"$/\1/p' Cargo.toml)
# Outside the checkout, so that every clone shares one installation.
TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/quarterturn
PATH=$PWD/node_modules/.bin:$TOOLS/wasm-bindgen-$BINDGEN/bin:$PATH:$TOOLS/trunk-$TRUNK/bin

has() { command -v "$1" >/dev/null; }
say() { printf '==> %s\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }

has_wasm_target() {
  has rustc && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null)" ]
}

need_rust() {
  has_wasm_target && return
  local prefix=$TOOLS/rust-$RUST
  if [ ! -x "$prefix/bin/trunk" ] && has micromamba; then
    say "Installing Rust $RUST with the wasm target, Trunk and wasm-opt in $prefix"
    micromamba create -q -y -p "$prefix" -c conda-forge \
      "rust=$RUST" "rust-std-wasm32-unknown-unknown=$RUST" trunk binaryen >&2
  fi
  if [ -x "$prefix/bin/rustc" ]; then
    PATH=$prefix/bin:$PATH
  elif has rustup; then
    # Last, because it hangs without the internet.
    say "Adding the wasm target with rustup"
    rustup target add wasm32-unknown-unknown
  fi
  has_wasm_target || fail "Rust is needed, with the target wasm32-unknown-unknown: see https://rustup.rs"
}

need_wasm_tools() {
  need_rust
  if ! has trunk; then
    say "Installing Trunk $TRUNK (several minutes, once)"
    cargo install trunk --version "$TRUNK" --locked --root "$TOOLS/trunk-$TRUNK"
  fi
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $BINDGEN" ]; then
    say "Installing wasm-bindgen $BINDGEN (a few minutes, once)"
    # It runs for a second in each build, so compiling it quickly matters more than its speed.
    CARGO_PROFILE_RELEASE_OPT_LEVEL=1 \
      cargo install wasm-bindgen-cli --version "$BINDGEN" --root "$TOOLS/wasm-bindgen-$BINDGEN"
  fi
  cargo fetch --quiet --locked
  # Trunk downloads wasm-opt where there is none. Otherwise it has no need of the network.
  if has wasm-opt; then export TRUNK_OFFLINE=true; fi
  export TRUNK_SKIP_VERSION_CHECK=true
}

need_npm_tools() {
  has npm || fail "Node.js 20 or later is needed, with npm: see https://nodejs.org"
  local installed=node_modules/.installed-lock.json
  cmp -s package-lock.json "$installed" && return
  if ! npm ls --include=dev >/dev/null 2>&1; then
    say "Installing the npm tools"
    # Without --ignore-scripts, npm would run `prepare`, which is the build that called us.
    npm ci --ignore-scripts --include=dev --dry-run=false --loglevel=error >&2
  fi
  cp package-lock.json "$installed"
}

need_browsers() {
  local missing=() sudo=
  has chromium || has chromium-browser || has google-chrome || missing+=(chromium)
  has chromedriver || missing+=(chromium-driver)
  has firefox-esr || has firefox || missing+=(firefox-esr)
  [ "$(uname)" != Linux ] || has xvfb-run || missing+=(xvfb xauth)
  [ ${#missing[@]} -eq 0 ] && return
  has apt-get || fail "please install these, and put them on PATH: ${missing[*]}"
  say "Installing ${missing[*]}"
  [ "$(id -u)" -eq 0 ] || sudo=sudo
  $sudo apt-get update -qq >&2
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends \
    "${missing[@]}" libegl1 libgl1 libgl1-mesa-dri >/dev/null
}
