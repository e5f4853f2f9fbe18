action-left = Left
action-right = Right
action-up = Up
action-down = Down
action-fire = Fire
action-second = Special
action-focus = Slow
action-pause = Pause

prompt-move = Move
prompt-launch = Launch
prompt-bomb = Bomb
prompt-fire-and-launch = Fire, launch
prompt-focus = Move slowly
prompt-form = Circle, box

device-Keyboard = Keyboard
device-Mouse = Mouse
device-Pad = Pad

## An input without a message here is called by Bevy's name for it.

key-ArrowLeft = ←
key-ArrowRight = →
key-ArrowUp = ↑
key-ArrowDown = ↓
key-Enter = Enter
key-Escape = Esc
key-Space = Space
key-ShiftLeft = Left Shift
key-ShiftRight = Right Shift
key-ControlLeft = Left Ctrl
key-ControlRight = Right Ctrl
key-AltLeft = Left Alt
key-AltRight = Right Alt
key-CapsLock = Caps Lock
key-PageUp = Page Up
key-PageDown = Page Down
key-BracketLeft = { "[" }
key-BracketRight = { "]" }
key-Semicolon = { ";" }
key-Quote = { "'" }
key-Comma = { "," }
key-Period = { "." }
key-Slash = { "/" }
key-Backslash = { "\\" }
key-Minus = { "-" }
key-Equal = { "=" }
key-Backquote = { "`" }

mouse-pointer = Mouse
mouse-Left = Left click
mouse-Right = Right click
mouse-Middle = Middle click

pad-stick = Stick
pad-South = A / ✗
pad-East = B / ○
pad-West = X / □
pad-North = Y / △
pad-DPadLeft = D-pad ←
pad-DPadRight = D-pad →
pad-DPadUp = D-pad ↑
pad-DPadDown = D-pad ↓
pad-LeftTrigger = LB / L1
pad-RightTrigger = RB / R1
pad-LeftTrigger2 = LT / L2
pad-RightTrigger2 = RT / R2
pad-LeftThumb = Left stick
pad-RightThumb = Right stick
pad-Start = Start
pad-Select = Select
