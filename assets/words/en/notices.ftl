notice-damaged = { $file } was damaged, so the last good copy is in use, if there was one. The damaged file is kept as { $kept }.
notice-crashed = Prismfall stopped after a fault last time. Continue takes up the run, if one was going on. The log is { $file }
notice-newer = { $file } is from a newer Prismfall. It is left as it is, and changes will not be saved.
notice-cannot-read = { $file } cannot be read, so changes will not be saved: { $cause }
notice-cannot-save = { $file } cannot be saved: { $cause }
notice-bad-setting = The setting { $name } is back at its default: { $cause }
notice-unknown-setting = There is no setting named { $name }, so it is ignored.
notice-bad-line = Line { $number } of settings.toml is not valid TOML, so it is ignored: { $text }
notice-pad-lost = The pad was disconnected.

## Printed in the terminal when there is no window

no-display = no display was found. Start the game from a desktop, or set DISPLAY or WAYLAND_DISPLAY. If there is one, install its client libraries; scripts/play does so. `prismfall simulate` needs no display.
no-display-library = the keyboard library libxkbcommon-x11 is missing. Install it (libxkbcommon-x11-0 on Debian and Ubuntu); scripts/play does so.
graphics-fault = the graphics driver failed. Your run is saved: start the game again and choose Continue. The cause is in crash.log.
no-adapter = no usable graphics adapter was found. Install or update your graphics driver. On Linux the game needs Vulkan: install mesa-vulkan-drivers and libvulkan1, which also work without a graphics card.
