# Finds the tools that the scripts need, and installs those that are missing. Sourced, not run.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

RUST=1.96.0
TRUNK=0.21.14
# Debian 12's wasm-opt, 108, makes modules that don't load, and 115 cannot read the solver.
OLDEST_WASM_OPT=117
WASM_OPT=121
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

has_good_wasm_opt() {
  [[ $(wasm-opt --version 2>/dev/null) =~ version\ ([0-9]+) ]] && ((BASH_REMATCH[1] >= OLDEST_WASM_OPT))
}

need_wasm_opt() {
  local prefix=$TOOLS/binaryen-$WASM_OPT
  if ! has_good_wasm_opt; then
    if [ ! -x "$prefix/bin/wasm-opt" ] && has micromamba; then
      say "Installing wasm-opt $WASM_OPT in $prefix"
      micromamba create -q -y -p "$prefix" -c conda-forge "binaryen=$WASM_OPT" >&2
    fi
    PATH=$prefix/bin:$PATH
  fi
  if has_good_wasm_opt; then
    export TRUNK_OFFLINE=true
  else
    # Given a version, Trunk downloads it rather than take the one on PATH.
    export TRUNK_TOOLS_WASM_OPT=version_$WASM_OPT
  fi
}

# For Trunk run by hand: its hook can stop the build, but cannot change its tools.
refuse_old_wasm_opt() {
  if has wasm-opt && ! has_good_wasm_opt && [ -z "${TRUNK_TOOLS_WASM_OPT:-}" ]; then
    fail "the wasm-opt on PATH is older than version $OLDEST_WASM_OPT, and cannot make working modules." \
      "Use scripts/build, or set TRUNK_TOOLS_WASM_OPT=version_$WASM_OPT for Trunk to download that."
  fi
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
    # Its default feature is TLS for a remote WebDriver, which is a large library in C.
    CARGO_PROFILE_RELEASE_OPT_LEVEL=0 cargo install wasm-bindgen-cli --no-default-features \
      --version "$BINDGEN" --root "$TOOLS/wasm-bindgen-$BINDGEN"
  fi
  cargo fetch --quiet --locked
  need_wasm_opt
  export TRUNK_SKIP_VERSION_CHECK=true
}

need_npm_tools() {
  has npm || fail "Node.js 20 or later is needed, with npm: see https://nodejs.org"
  local installed=node_modules/.installed-lock.json
  if ! cmp -s package-lock.json "$installed" && ! npm ls --include=dev >/dev/null 2>&1; then
    say "Installing the npm tools"
    # Without --ignore-scripts, npm would run `prepare`, which is the build that called us.
    npm ci --ignore-scripts --include=dev --dry-run=false --loglevel=error >&2
  fi
  cp package-lock.json "$installed"
  # Binaryen is here as a library. Its wasm-opt, in JavaScript, would hide the faster native one.
  rm -f node_modules/.bin/wasm-opt
}

. scripts/lib/browsers.sh
