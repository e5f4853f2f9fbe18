## Continuing

continue = Continue
more-runs = +{ $n } more
unfinished-runs = Unfinished runs
confirm-replace = Unfinished run
confirm-replace-about = You have not finished this run. A new one takes its place.
continue-that-run = Continue it
start-a-new-run = Start a new run
confirm-restart = Restart?
confirm-restart-about = You will not be able to continue this run.
give-up = Give up
give-it-up = Give it up
confirm-give-up = Give up this run?
confirm-give-up-about = You will not be able to continue it. Its score is kept.
catching-up = Catching up
this-run = The run
this-replay = This replay
notice-set-back = The rules have changed since, so this goes on from the start of the stage.
notice-bad-replay = { $file } cannot be opened: { $cause }
lead-ahead = +{ $score }
lead-behind = −{ $score }

## The list

replays = Replays
no-replays = Every run that you play will be here.
replays-hint = The latest 20, the top tens and pinned ones are kept. Drop a replay on the window to watch it.
replay-rank = No. { $n }
pin = Pin
pinned = Pinned
watch = Watch
minutes-ago = { $n ->
        [0] just now
       *[other] { $n } min ago
    }
hours-ago = { $n } h ago
days-ago = { $n } days ago

## The viewer

viewer-rewind = Rewind
viewer-last-mark = ‹ Mark
viewer-step-back = ‹ Step
viewer-step = Step ›
viewer-next-mark = Mark ›
viewer-slower = Slower
viewer-faster = Faster
viewer-take-over = Take over
viewer-clock = { $now } / { $all }   ×{ $speed }
