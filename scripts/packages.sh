# shellcheck shell=bash
# The system packages that Cinderlock needs, and how to get them. The other scripts source this.

# shellcheck disable=SC2034 # The lists are used by those scripts.
{
  build_packages=(gcc libc6-dev pkg-config libasound2-dev libudev-dev)
  draw_packages=(libvulkan1 mesa-vulkan-drivers libegl1 libegl-mesa0 libgl1-mesa-dri)
  window_packages=(libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 libwayland-client0)
  test_packages=(xvfb xdotool x11-xkb-utils dbus-daemon procps python3 libsdl2-dev libgles2)
}

say() { echo "$(basename "$0"): $*" >&2; }

# Runs a command until it succeeds, and fails after a minute: until_true WHAT_THAT_SHOWS COMMAND...
until_true() {
  local deadline=$((SECONDS + 60))
  until "${@:2}" >/dev/null 2>&1; do
    ((SECONDS < deadline)) || { say "never saw that $1" && exit 1; }
    sleep 0.2
  done
  say "$1"
}

need_rust() {
  if ! command -v cargo >/dev/null; then
    say "Rust 1.95 or later is needed, and cargo is not on the PATH. See https://rustup.rs"
    exit 1
  fi
}

# Installs those of the named Debian packages that are missing. Elsewhere it says what is needed and goes on.
install_packages() {
  if [[ $(uname) != Linux ]]; then
    say "on this system only Rust, its linker and a graphics driver are needed"
    return
  fi
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    say "this is not Debian or Ubuntu; if what follows fails, install your system's equivalents of: $*"
    return
  fi

  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Abbrev}' "$package" 2>/dev/null) == *ii* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      say "packages are missing and there is no sudo. As root, run: apt-get install ${missing[*]}"
      exit 1
    fi
    as_root=(sudo)
  fi
  say "installing ${missing[*]}"
  # One stale third-party source fails the update, though the packages can be had.
  "${as_root[@]}" apt-get update -qq >&2 || say "could not refresh every package list; trying with what there is"
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# Sets `standard_library` to the options that let cargo build for the named target.
need_target() {
  standard_library=()
  if [[ ! -d $(rustc --print target-libdir --target "$1") ]] && ! rustup target add "$1"; then
    say "rustup cannot give $1, so its standard library is built from the rust-src component"
    export RUSTC_BOOTSTRAP=1
    standard_library=(-Zbuild-std)
  fi
}

# Prints the path of a release build, or of the program that CINDERLOCK names.
find_game() {
  if [[ -z ${CINDERLOCK-} ]]; then
    need_rust
    install_packages "${build_packages[@]}" "${draw_packages[@]}" "${window_packages[@]}"
    cargo build --release --locked
  fi
  realpath "${CINDERLOCK:-target/release/cinderlock}"
}
