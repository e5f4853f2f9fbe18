# shellcheck shell=bash
# Sourced by the scripts that drive the real window. It starts the script again on a virtual screen
# of the size in SCREEN, and gives it a scratch folder and ways to open, drive and close the game.
# PROFILE names a Cargo profile to use in place of the default.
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
  xdotool windowactivate --sync "$window"
  await_picture
}

await_picture() {
  for _ in {1..240}; do
    has_picture && return
    sleep 0.25
  done
  fail "the picture is blank"
}

close_game() {
  kill -0 "$pid" || fail "the game has stopped"
  xdotool key alt+F4
  await_exit
}

await_exit() {
  timeout 20 tail --pid "$pid" -s 0.1 -f /dev/null || fail "the window does not close"
  wait "$pid" || fail "the game exited with an error"
  ! grep -q -e "after a fault" -e ERROR "$scratch/log" || fail "the game reported an error"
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

# These arguments and settings start Classic Breaker on a black full screen, for `steer_the_paddle`.
# shellcheck disable=SC2034
paddle_game=(play breaker --classic --practice --seed 1)
write_paddle_settings() {
  mkdir -p "$scratch/data"
  rm -f "$scratch"/data/settings.toml*
  printf '[picture]\nfull_screen = true\n[comfort]\nbackdrop = 0\nshake = 0\n' >"$scratch/data/settings.toml"
}

# The middle of the longest bright stretch in the row of the screen that the paddle moves along.
paddle_x() {
  local width height
  read -r width height < <(xdotool getdisplaygeometry)
  import -window root -crop "${width}x1+0+$((height * 775 / 1000))" -colorspace gray -depth 8 gray:- |
    od -An -v -tu1 -w1 | awk -v from=$((width / 5)) -v to=$((width * 4 / 5)) '
      { run = NR > from && NR < to && $1 > 70 ? run + 1 : 0 }
      run > longest { longest = run; end = NR }
      END { print int(end - longest / 2) }'
}

# Waits until the paddle is within 12 px of a place on the screen.
await_paddle() {
  local found
  for _ in {1..40}; do
    found=$(paddle_x)
    ((found > $1 - 12 && found < $1 + 12)) && return
    sleep 0.2
  done
  fail "$2: the paddle is at $found, and not at $1"
}

# Moves the real pointer and presses real keys, and fails unless the paddle follows them.
steer_the_paddle() {
  local width height x before
  read -r width height < <(xdotool getdisplaygeometry)
  for x in $((width * 35 / 100)) $((width * 70 / 100)) $((width * 60 / 100)); do
    xdotool mousemove $((x - 20)) $((height / 2)) sleep 0.3 mousemove "$x" $((height / 2))
    await_paddle "$x" "the mouse does not steer"
  done
  xdotool click 1
  press Escape
  xdotool mousemove $((width * 30 / 100)) $((height / 4)) sleep 0.7
  press Escape
  sleep 2.5
  xdotool mousemove_relative 20 0
  await_paddle $((x + 20)) "the paddle jumps after a pause"
  before=$(paddle_x)
  hold Left 0.3
  sleep 0.3
  (($(paddle_x) < before - 40)) || fail "the keys do not steer"
}
