# shellcheck shell=bash
# Sourced by the other scripts: checks Rust, installs missing packages, and announces a first build.
# All the scripts run on macOS's bash 3.2 and on Git Bash too.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
manifest=$root/Cargo.toml

# To build, and to open a window with or without a graphics card.
packages=(gcc libc6-dev pkg-config libasound2-dev libudev-dev
  libvulkan1 mesa-vulkan-drivers libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0)
# To run the tests: virtual displays, real clicks, video, and compilers for the judge.
# shellcheck disable=SC2034 # The scripts that source this file use it.
test_packages=(xvfb xdotool x11-utils xprintidle weston dbus-daemon dbus-bin ffmpeg procps python3
  g++ fp-compiler mono-mcs default-jdk-headless golang-go)

case $(uname -s) in
  Darwin) system=macos ;;
  MINGW* | MSYS* | CYGWIN*) system=windows ;;
  *) system=linux ;;
esac

say() { printf '%s\n' "$*" >&2; }

require_rust() {
  local needed found
  needed=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$manifest")
  if ! found=$(rustc --version 2>/dev/null | cut -d' ' -f2) || [ -z "$found" ]; then
    say "Zuma needs Rust $needed or later, and there is none: see https://rustup.rs"
    exit 2
  fi
  if [ "$(printf '%s\n' "$needed" "$found" | sort -V | head -n 1)" != "$needed" ]; then
    say "Zuma needs Rust $needed or later, and this is $found: run \`rustup update\`."
    exit 2
  fi
}

install_packages() {
  local package missing=() sudo=()
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    if [ "$system" = linux ]; then
      say "This is not Debian or Ubuntu, so nothing is installed for you. Zuma needs your"
      say "system's versions of: $*"
    fi
    return
  fi
  for package in "$@"; do
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep 'ok installed' >/dev/null || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  if [ "$(id -u)" != 0 ]; then
    if ! command -v sudo >/dev/null; then
      say "Some packages are missing. As root, run: apt-get install ${missing[*]}"
      exit 2
    fi
    sudo=(sudo)
  fi
  say "Installing with apt-get: ${missing[*]}"
  # One unreachable source fails the update, though the others may have all that is needed.
  "${sudo[@]}" apt-get update -qq >&2 </dev/null || true
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# On macOS and Windows nothing is installed for the user, so this names a missing program, and fails.
# Arguments: the program, the start of the message that says what needs it, and its name for winget.
ask_for() {
  ! command -v "$1" >/dev/null || return 0
  case $system in
    macos) say "$2 $1, which is not on the PATH: run \`brew install $1\`." ;;
    windows) say "$2 $1, which is not on the PATH: run \`winget install $3\`, and open a new terminal." ;;
    *) say "$2 $1, which is not on the PATH." ;;
  esac
  return 1
}

# Checks Rust and installs what is missing. Arguments: packages that are needed besides the usual ones.
prepare() {
  require_rust
  if ! compgen -G "${CARGO_TARGET_DIR:-$root/target}/release/deps/libbevy_render-*" >/dev/null; then
    say "The first build compiles Bevy: about 18 minutes on two cores, less on more. Later ones are quick."
  fi
  install_packages "${packages[@]}" "$@"
}
