# shellcheck shell=bash
# Sourced by the scripts that drive the real window. It starts the script again on a virtual screen
# of the size in SCREEN, and gives it a scratch folder and ways to open, drive and close the game.
# PROFILE=release uses the optimised build.
set -euo pipefail
cd "$(dirname "$(realpath "$0")")/.."

if [[ -z ${ON_VIRTUAL_SCREEN:-} ]]; then
  scripts/install-packages build run virtual
  cargo build --locked --profile "${PROFILE:-dev}"
  ON_VIRTUAL_SCREEN=1 exec env -u WAYLAND_DISPLAY \
    xvfb-run -a -s "-screen 0 ${SCREEN:-1600x900}x24" "scripts/$(basename "$0")" "$@"
fi

game=${CARGO_TARGET_DIR:-target}/${PROFILE:-debug}/prismfall
scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$scratch"' EXIT
openbox >/dev/null 2>&1 &
sleep 0.5

fail() {
  echo "FAILED: $*" >&2
  cat "$scratch/log" >&2
  exit 1
}

# Saves the window's picture under the given name.
shoot() {
  timeout 20 import -window "$window" "$1" || fail "the window cannot be captured"
}

has_picture() {
  shoot "$scratch/probe.png"
  (($(identify -format %k "$scratch/probe.png") > 2000))
}

# Starts the game with the given arguments, and waits until it has drawn its field.
open_game() {
  "$game" --data-dir "$scratch/data" "$@" 2>"$scratch/log" &
  pid=$!
  window=$(timeout 60 xdotool search --sync --onlyvisible --pid "$pid" --name Prismfall) ||
    fail "no window opened"
  xdotool windowmove "$window" 0 0 windowactivate --sync "$window"
  for _ in {1..60}; do
    has_picture && return
    sleep 0.25
  done
  fail "the picture is blank"
}

close_game() {
  kill -0 "$pid" || fail "the game has stopped"
  xdotool key alt+F4
  timeout 20 tail --pid "$pid" -s 0.1 -f /dev/null || fail "the window does not close"
  wait "$pid" || fail "the game exited with an error"
  ! grep -q -e panicked -e ERROR "$scratch/log" || fail "the game reported an error"
}

press() {
  for key in "$@"; do
    xdotool key "$key"
    sleep 0.3
  done
}

# Holds a key for some seconds.
hold() {
  xdotool keydown "$1" sleep "$2" keyup "$1"
}
