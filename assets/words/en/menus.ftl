game-name = Prismfall

## Numbers

digit-separator = ,
time = { $minutes }:{ $seconds }
percent = { $n }%
one-of = { $one } / { $all }

## Title

mode-fusion = Fusion
mode-fusion-pitch = Ball, gun and shards, all at once
mode-fusion-about = Your ship is the paddle. The ball breaks bricks, shots kill ships, and every broken brick falls as a shard to catch, dodge or shoot into something better.
mode-breaker = Breaker
mode-breaker-pitch = Five worlds, sixty levels
mode-breaker-about = Break every brick with paddle and ball, through twelve levels and a boss to a world.
mode-dodge = Dodge
mode-dodge-pitch = Twelve waves, seven colours
mode-dodge-about = Slip through twelve waves of falling shards. Pass close to the bad ones to build your chain, catch the good ones, and dash when there is no gap.
mode-shooter = Shooter
mode-shooter-pitch = Six stages, twelve bosses
mode-shooter-about = Thread the bullets with your tiny core. Graze them for score, and bomb when there is no way through.

rules-classic = Classic
rules-easy = Easy
rules-normal = Normal
rules-hard = Hard
rules-expert = Expert
rules-practice = Practice

play = Play
difficulty = Difficulty
how-to-play = How to play
top-ten = Top ten
options = Options
credits = Credits
quit = Quit
choose = Choose
back = Back

## Pause and results

paused = Paused
resume = Resume
restart = Restart
quit-to-title = Quit to title
won-wall = Wall cleared
won-set = Set cleared
won-world = World cleared
won-campaign = All worlds cleared
won-run = Victory
won-drill = Cleared
next-world = Next world
lost = Run over
new-best = New best score
placed = Number { $n } in the top ten
not-scored = No score is kept for this run
result-time = Time
result-stages = Stages cleared
result-bricks = Bricks broken
result-kills = Enemies shot down
result-catches = Pickups caught
result-chain = Longest chain
result-grazes = Close passes
result-hits = Hits taken
graph-caption = Score over time. Red marks a hit.
ended-by = { $cause } · { $place }
cause-Blow = Struck down
cause-Shot = Shot down
cause-Bullet = Shot down
cause-Ram = Rammed
cause-Beam = Burnt by a beam
cause-Shard = Hit by a bad shard
cause-Breach = Overrun by bricks
cause-Floor = An enemy reached the floor
cause-ball = Out of balls
play-again = Play again
sign = Sign your score
signed = Signed: { $name }

## Names and scores

name-title = Your name
# The keys on screen, ten to a row.
name-letters = ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-!?
name-space = Space
name-erase = Erase
name-done = Done
unsigned = Pilot
entry-won = Cleared
entry-speed = { $n }% speed

## Options

on = On
off = Off
sound = Sound
master-volume = Master volume
music-volume = Music
effects-volume = Effects
picture = Picture
full-screen = Full screen
vsync = Vsync
frame-cap = Frame cap
no-cap = None
frames-a-second = { $n } a second
effects = Effects
effects-auto = Automatic
effects-low = Low
effects-full = Full
bloom = Bloom
comfort = Comfort
shake = Shake
flashes = Flashes
backdrop-brightness = Backdrop brightness
high-contrast = High contrast
show-core = Always outline the hit core
game-speed = Game speed
game-speed-note = A score made below full speed is marked in the top ten.
controls = Controls
dead-zone = Stick dead zone
autofire = Autofire
autofire-note = Autofire shoots only when an enemy is first in line.

bindings = Keys and buttons
binding-key = Key
binding-other-key = Other key
binding-mouse = Mouse
binding-pad = Pad
binding-none = —
binding-waiting = Press…
binding-advice = Choose a place, then press what you want there.
binding-advice-listening = Press the new input, or the present one to remove it. Wait to leave it as it is.
binding-conflict = { $input } is bound to both { $first } and { $second }.
binding-reserved = { $input } already has another use, so it cannot be bound.
reset-bindings = Reset all
confirm-reset = Reset all bindings?
confirm-reset-about = Every key and button goes back to its default.

## Credits

credit-game = Prismfall
credit-game-for = Code, art, music and levels
credit-game-licence = MIT or Apache-2.0
credit-bevy = Bevy
credit-bevy-for = Engine
credit-bevy-licence = MIT or Apache-2.0
credit-rapier = Rapier
credit-rapier-for = Rigid bodies
credit-rapier-licence = Apache-2.0
credit-kira = Kira
credit-kira-for = Mixing
credit-kira-licence = MIT or Apache-2.0
credit-fundsp = FunDSP
credit-fundsp-for = Synthesis
credit-fundsp-licence = MIT or Apache-2.0
credit-resvg = resvg
credit-resvg-for = Drawing SVG
credit-resvg-licence = MIT or Apache-2.0
credit-fluent = Fluent
credit-fluent-for = Words
credit-fluent-licence = MIT or Apache-2.0
credit-inter = Inter
credit-inter-for = Typeface, © The Inter Project Authors
credit-inter-licence = SIL Open Font License 1.1
credits-note = Version { $version }. With thanks to the authors of these, and of every crate that they stand on.
