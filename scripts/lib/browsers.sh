# Installs the browsers that the tests drive: chromium, firefox and webkit. Sourced by tools.sh.

has_browser() {
  node --input-type=module --eval '
    import { findBrowser } from "./scripts/lib/browsers.js";
    process.exitCode = findBrowser(process.argv[1]) ? 0 : 1;' "$1"
}

as_root() {
  if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# install_with_apt BROWSER PACKAGE [PACKAGE THAT IT RUNS WITH...]
install_with_apt() {
  local browser=$1 package=$2 missing= other
  shift 2
  for other in "$@"; do
    [[ $(dpkg-query -W -f '${Status}' "$other" 2>/dev/null) == *"ok installed"* ]] || missing+=" $other"
  done
  if has_browser "$browser"; then package=; fi
  [ -n "$package$missing" ] || return 0

  as_root apt-get update -qq >&2
  if [ -n "$package" ] && [ -z "$(apt-cache show "$package" 2>/dev/null)" ]; then
    package=
    # Ubuntu has these two only as snaps. In a container snap may be there, and not work.
    if [ "$browser" != webkit ] && has snap; then
      say "Installing the snap $browser"
      as_root snap install "$browser" >&2 || true
    fi
    has_browser "$browser" || return 0
  fi
  [ -n "$package$missing" ] || return 0
  say Installing $package $missing
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq -y --no-install-recommends $package $missing >/dev/null
}

# Installs the named browsers, or all three, where the system can. Only Chromium is a must.
need_browsers() {
  # Firefox and WebKit have WebGL2 only with a display and Mesa.
  local browser graphics=(xvfb xauth libegl1 libgl1 libgl1-mesa-dri)
  for browser in ${*:-chromium firefox webkit}; do
    if [ "$(uname)" = Linux ] && has apt-get; then
      case $browser in
        chromium) install_with_apt chromium chromium ;;
        firefox) install_with_apt firefox firefox-esr "${graphics[@]}" ;;
        webkit) install_with_apt webkit webkit2gtk-driver "${graphics[@]}" libgles2 dbus-x11 ;;
      esac
    fi
    [ "$browser" != chromium ] || has_browser chromium ||
      fail "please install Chromium or Google Chrome, on PATH or in /Applications"
  done
}

# Prints why a browser's tests cannot run here, or nothing if they can.
reason_to_skip() {
  if [ "$1" = webkit ] && [ "$(uname)" != Linux ]; then
    echo "they need WebKitGTK, which is for Linux"
  elif ! has_browser "$1"; then
    echo "it is not installed"
  elif [ "$(uname)" = Linux ] && ! has xvfb-run && [ -z "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ]; then
    echo "they need a display, or xvfb-run"
  fi
}

with_display() {
  if [ "$(uname)" = Linux ] && has xvfb-run; then
    # Without -noreset, Xvfb starts again when one browser leaves, and may refuse the next.
    xvfb-run --auto-servernum --server-args="-screen 0 1280x1024x24 -noreset" "$@"
  else
    "$@"
  fi
}
