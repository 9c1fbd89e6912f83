# Sourced by the other tools: makes sure that this machine can build and run the project.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build_packages=(build-essential pkg-config libasound2-dev libudev-dev)
window_packages=(libgl1 libegl1 libgl1-mesa-dri libx11-xcb1 libxcursor1 libxi6 libxrandr2 libxkbcommon-x11-0)
windows=x86_64-pc-windows-gnu

fail() {
  echo "$*" >&2
  exit 1
}

refuse_usage() {
  echo "usage: $0 $1" >&2
  exit 2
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

require_windows_target() {
  command -v x86_64-w64-mingw32-gcc >/dev/null || require_packages gcc-mingw-w64-x86-64-win32
  command -v x86_64-w64-mingw32-gcc >/dev/null || fail "Install MinGW-w64's gcc for x86-64, and run this again."
  [ -d "$(rustc --print target-libdir --target $windows)" ] || rustup target add $windows ||
    fail "Install Rust's standard library for $windows in the way that Rust itself was installed, and run this again."
}

# Gives Wine a Windows folder of its own, so that the user's is left alone.
require_wine() {
  command -v wine >/dev/null || require_packages wine wine64
  command -v wine >/dev/null || fail "Install Wine, and run this again."
  WINEPREFIX=$(target_folder)/wine
  export WINEPREFIX WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml=' LC_ALL=C.UTF-8
  export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine
  unset DISPLAY WAYLAND_DISPLAY
  mkdir -p "$WINEPREFIX"
  [ -d "$WINEPREFIX/drive_c" ] || wine wineboot --init
  # Rust's standard library takes random bytes from a library that Wine 8 lacks. An older function does the same.
  local library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives
  if [ ! -e "$library.dll" ]; then
    printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$library.def"
    x86_64-w64-mingw32-gcc -shared -o "$library.dll" "$library.def"
  fi
}

run_cargo() {
  cargo "$1" --manifest-path "$root/Cargo.toml" --locked "${@:2}"
}

target_folder() {
  run_cargo metadata --format-version 1 --no-deps | sed 's/.*"target_directory":"\([^"]*\)".*/\1/'
}

# So that the tools find the checkout's data from any folder.
export BORESIGHT_DATA=$root/data
