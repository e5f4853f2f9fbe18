editor = Editor
new-Levels = New Breaker levels
new-Formation = New Fusion formation
untitled-Levels = My levels
untitled-Formation = My formation
workshop-hint = Drop a level set or a formation on the window to edit it.
back-to-editor = Back to the editor

## The panels

editor-no-changes = No changes to save
editor-unsaved = Unsaved, and kept as a draft
editor-set-title = Title of the set
editor-level-title = Title of the level
editor-author = Author
editor-add = New
editor-copy = Copy
editor-remove = Delete
editor-earlier = Earlier
editor-later = Later
editor-save = Save
editor-export = Export to LBreakout
editor-close = Close
editor-paint = Paint
editor-fill = Fill
editor-mirror = Mirror
editor-flip = Flip
editor-undo = Undo
editor-redo = Redo
editor-cursor = Draw with keys or pad
editor-test = Test play
editor-trial = Time it with the bot
editor-advice = The left button paints, and the right erases. Page Up and Page Down leaf through the levels.
editor-cursor-advice = Move the cursor, and paint with fire. Go back for another brush.
trial-running = The bot is playing…
trial-time = The average bot clears it in { $time }.
trial-failed = The average bot needs over ten minutes.

## Notices

notice-saved = Saved as { $file }
notice-saved-over = Saved. The file held changes that this version lacks, so it is kept as { $file }
notice-exported = Exported as { $file }
notice-cannot-open = { $file } cannot be opened: { $cause }
notice-cannot-test = This cannot be played yet: { $cause }
notice-draft-restored = Your unsaved work is back. Undo shows the file as it was saved.
notice-misfits = { $n ->
        [one] Level { $levels } was
       *[other] Levels { $levels } were
    } not exported: { $cause }
misfit-Size = LBreakout's grid is 14 wide and 18 high.
misfit-OwnBricks = LBreakout has no keys, locks or portals.
misfit-Sways = LBreakout has no moving rows.
misfit-Boss = LBreakout has no bosses.

## Brushes. $n is the hits that a brick takes.

eraser-Bricks = Erase bricks
eraser-Drops = Erase drops
brick-red = Red
brick-amber = Amber
brick-green = Green
brick-blue = Blue
brick-yellow = Yellow
brick-magenta = Magenta
brick-light = Light
brick-dark = Dark
brick-armoured = Armoured: { hits }
brick-unseen = Hidden until it is hit: { hits }
brick-regen = Healing: { hits }
brick-bomb = Bomb, which takes its neighbours
brick-seed = Seed, which fills the cells around it
brick-steel = Steel, which only a piercing ball breaks
brick-chaos = Steel that turns the ball at random
brick-adamant = A wall that nothing breaks
brick-key = Key, the last of which opens the locks
brick-lock = Lock
portal-a = Portal, one of a pair
portal-b = Portal, one of a second pair
brick-void = Void
brick-heart = Heart: { hits }
brick-venom = Venom
brick-boost = Boost
brick-drag = Drag
brick-ward = Ward
brick-star = Star: { hits }
enemy-turret = Turret
armour = Armoured turret
hits = { $n ->
        [one] 1 hit
       *[other] { $n } hits
    }
