# Sourced by the other tools: makes sure that this machine can build and run the project.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build_packages=(build-essential pkg-config libasound2-dev libudev-dev)
window_packages=(libgl1 libegl1 libgl1-mesa-dri libx11-xcb1 libxcursor1 libxi6 libxrandr2 libxkbcommon-x11-0)

fail() {
  echo "$*" >&2
  exit 1
}

require_rust() {
  PATH=$PATH:$HOME/.cargo/bin
  command -v cargo >/dev/null || fail "Rust is missing. Install it from https://rustup.rs and run this again."
}

# Takes Debian's package names.
require_packages() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    [ "$(uname)" != Linux ] || pkg-config --exists alsa 2>/dev/null ||
      fail "Install your system's equivalents of these Debian packages, and run this again: $*"
    return
  fi
  local package missing=() as_root=()
  for package; do
    [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) == *"ok installed"* ]] || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  echo "Installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}" >&2 ||
    fail "Could not install them. As root, run: apt-get install ${missing[*]}"
}

run_cargo() {
  cargo "$1" --manifest-path "$root/Cargo.toml" --locked "${@:2}"
}

target_folder() {
  run_cargo metadata --format-version 1 --no-deps | sed 's/.*"target_directory":"\([^"]*\)".*/\1/'
}

# So that the tools find the checkout's data from any folder.
export BORESIGHT_DATA=$root/data
