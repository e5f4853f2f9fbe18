## Worlds

world-map = World map
endless = Endless
world-1 = Geode Fields
world-1-idea = Armour and walls
world-2 = Ember Forge
world-2-idea = Bombs
world-3 = Living Reef
world-3-idea = Bricks that heal and grow
world-4 = Clockwork
world-4-idea = Moving rows, keys and locks
world-5 = Event Horizon
world-5-idea = Portals and hidden bricks
world-locked = Beat the boss before it

## In play

level = Level { $n }
level-label = Level
bend = Bend
time-and-par = Time / par
time-of-par = { $time } / { $par }
running-effects = Effects
boss-warning = Warning
medal-gold = Gold
medal-gold-for = Within par, and no life lost
medal-silver = Silver
medal-silver-for = Gold needs both par and no life lost
medal-bronze = Bronze
medal-bronze-for = Beat par, or lose no life, for silver

## Level sets

level-sets = Level sets
no-level-sets = No level sets were found.
level-sets-hint = Drop a Prismfall or LBreakout set on the window, or put it in { $folder }
page = Page
set-levels = { $n ->
        [one] 1 level
       *[other] { $n } levels
    }
set-authors = { $others ->
        [0] by { $names }
       *[other] by { $names } and { $others } more
    }
notice-bad-levels = { $file } is not a level set that can be played: { $cause }

## How to play

howto-campaign-1 = Break every brick. Aim by where the ball meets the paddle.
howto-campaign-2 = Hold the second button to bend the ball towards the paddle.
howto-campaign-3 = Bricks broken between two touches of the paddle multiply the score.
howto-campaign-4 = Catch drops, but let the spiked red ones fall.
howto-campaign-5 = Bombs take their neighbours, keys open locks, and portals come in pairs.
howto-campaign-6 = When a level drags, each return sends wisps over the walls.

drops = Drops
bad-drops = Bad drops
drop-item-ball = Extra ball
drop-item-wide = Wider paddle
drop-item-life = Extra life
drop-item-catch = Sticky paddle
drop-item-energy = Piercing ball
drop-item-blast = Explosive ball
drop-item-gun = Gun: hold fire
drop-item-floor = Floor
drop-item-slow = Slow ball
drop-item-magnet = Draws good drops
drop-item-gold = Bricks drop gold
drop-item-joker = Good drops, twice
drop-item-time = Effects last 7 s more
drop-item-random = Any other drop
drop-item-points-200 = 200 points
drop-item-points-500 = 500 points
drop-item-points-1000 = 1,000 points
drop-item-points-2000 = 2,000 points
drop-item-points-5000 = 5,000 points
drop-item-points-10000 = 10,000 points
drop-item-narrow = Narrower paddle
drop-item-freeze = Frozen paddle
drop-item-fast = Fast ball
drop-item-dark = Darkness
drop-item-chaos = Wild rebounds
drop-item-ghost = Paddle fades at rest
drop-item-lure = Draws bad drops
drop-item-weak = Weak ball
drop-item-cancel = Ends all effects
