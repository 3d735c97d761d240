# shellcheck shell=bash
# Sourced by the other scripts, from the top of the project. Each need_* function uses the tools that are
# there, and installs the missing ones into a cache folder, never over the user's own.

RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
NOSTR_SDK_VERSION=0.45.1
BINDGEN_VERSION=$(sed -n 's/^wasm-bindgen = "=\(.*\)".*/\1/p' Cargo.toml)
OLDEST_RUST=$(sed -n 's/^rust-version = "\(.*\)".*/\1/p' Cargo.toml)
WASM=wasm32-unknown-unknown

TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/blox-battle-line
export PATH=$TOOLS/cargo/bin:$TOOLS/conda/bin:$TOOLS/rust/bin:$TOOLS/npm/node_modules/.bin:$TOOLS/node/bin:$PATH

say() { echo "==> $*" >&2; }
fail() { echo "error: $*" >&2; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }

# Runs a command for at most $1 seconds, since a download can hang. macOS has perl, and no timeout.
within() {
  if has timeout; then timeout --foreground "$@"; else perl -e 'alarm shift; exec @ARGV' "$@"; fi
}

# Whether program $1 is there, in version $2 or later.
has_version() {
  local found
  found=$("$1" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | head -n 1) || true
  [ -n "$found" ] && [ "$(printf '%s\n' "$2" "$found" | sort -V | head -n 1)" = "$2" ]
}

has_rust() {
  has cargo && has_version rustc "$OLDEST_RUST" && [ -d "$(rustc --print target-libdir --target $WASM)" ]
}
# wasm-opt 116 cannot read the module, and an older Trunk would download that version.
has_trunk() { has_version trunk $TRUNK_VERSION; }
has_wasm_opt() { has_version wasm-opt 117; }
has_bindgen() { [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $BINDGEN_VERSION" ]; }

# Installs packages into the cache's folder $1. Fails if there is no conda-family installer.
conda_create() {
  local folder=$TOOLS/$1 installer
  shift
  for installer in micromamba mamba conda; do
    has $installer || continue
    say "Installing $* into $folder"
    within 900 $installer create -q -y -p "$folder" --override-channels -c conda-forge "$@" >&2 || return
    hash -r
    return
  done
  return 1
}

rustup_install() {
  has rustup || return
  say "Installing Rust $RUST_VERSION into $TOOLS/rustup"
  RUSTUP_HOME=$TOOLS/rustup within 600 rustup toolchain install $RUST_VERSION --no-self-update \
    --profile minimal --component clippy,rustfmt --target $WASM || return
  ln -sfn "$(RUSTUP_HOME=$TOOLS/rustup rustup run $RUST_VERSION rustc --print sysroot)" "$TOOLS/rust"
  hash -r
}

# Unoptimised, which takes a fraction of the time to compile.
cargo_install() {
  say "Compiling $1 $2 into $TOOLS/cargo. This takes a few minutes, once."
  CARGO_PROFILE_DEV_DEBUG=false within 1800 \
    cargo install "$1" --version "$2" --bin "$3" --locked --debug --force --root "$TOOLS/cargo" || return
  hash -r
}

# Debian's packages are the one thing that cannot go into the cache folder.
apt_install() {
  has apt-get || return
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || { sudo -n true 2>/dev/null && as_root=(sudo -n "${as_root[@]}"); } || return
  say "Installing $* with apt-get"
  within 300 "${as_root[@]}" apt-get -qq update &&
    within 600 "${as_root[@]}" apt-get -qq install --no-install-recommends "$@" >/dev/null
}

need_node() {
  has_version node 20.6 || conda_create node nodejs=22 || fail "install Node.js 20.6 or later"
}

need_build_tools() {
  need_node
  if ! { has_rust && has_trunk && has_wasm_opt; }; then
    conda_create conda rust=$RUST_VERSION rust-std-$WASM=$RUST_VERSION trunk=$TRUNK_VERSION \
      binaryen=$BINARYEN_VERSION || true
  fi
  has_rust || rustup_install || fail "install Rust $OLDEST_RUST or later with the $WASM target"
  has_trunk || cargo_install trunk $TRUNK_VERSION trunk || fail "install Trunk $TRUNK_VERSION"
  has_wasm_opt || within 600 npm install --no-audit --no-fund --prefix "$TOOLS/npm" binaryen@$BINARYEN_VERSION ||
    fail "install Binaryen $BINARYEN_VERSION, for wasm-opt"
  has_bindgen || cargo_install wasm-bindgen-cli "$BINDGEN_VERSION" wasm-bindgen ||
    fail "install wasm-bindgen-cli $BINDGEN_VERSION"
}

need_node_modules() {
  need_node
  [ node_modules/.package-lock.json -nt package-lock.json ] ||
    within 600 npm ci --no-audit --no-fund --loglevel=error || fail "npm ci could not install the test tools"
}

need_browser() {
  need_node_modules
  node scripts/chromium.js >/dev/null || apt_install chromium-headless-shell || apt_install chromium ||
    within 600 npx playwright install chromium ||
    fail "install Chromium or Chrome, or set CHROMIUM to its path"
  # Only Linux comes without Chinese fonts.
  [ "$(uname)" != Linux ] || [ -n "$(fc-list :lang=zh 2>/dev/null)" ] || apt_install fontconfig fonts-noto-cjk ||
    fail "install a Chinese font, such as Noto Sans CJK"
}

# The relay that play apart is tested against: rust-nostr's, which comes ready built in a Python package.
need_relay() {
  local folder=$TOOLS/relay-$NOSTR_SDK_VERSION
  export RELAY_PYTHON=$folder/bin/python
  "$RELAY_PYTHON" -c 'import nostr_sdk' 2>/dev/null && return
  say "Installing nostr-sdk $NOSTR_SDK_VERSION into $folder"
  { has_version python3 3.9 && python3 -m venv --clear "$folder"; } ||
    { rm -rf "$folder" && conda_create "relay-$NOSTR_SDK_VERSION" python=3.12 pip; } ||
    fail "install Python 3.9 or later, with its venv module"
  within 600 "$RELAY_PYTHON" -m pip install --quiet --disable-pip-version-check --only-binary :all: \
    nostr-sdk==$NOSTR_SDK_VERSION || fail "pip could not install nostr-sdk $NOSTR_SDK_VERSION"
}
