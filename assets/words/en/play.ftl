## Panels

run-name = { $mode } · { $rules }
run-name-for-two = { $mode } · { $rules } · 2P
score = Score
best = Best { $score }
chain = Chain
multiplier = ×{ $n }
links = { $n ->
        [one] 1 link
       *[other] { $n } links
    }
hull = Hull
health = Health
lives = Lives
power = Power
power-reading = { $barrels } × { $damage }
speed = Speed
stage-label = Stage
stage = Stage { $n }
stage-cleared = Cleared
bricks-left = Bricks left
dodge-warning =
    The first shards are all Void.
    Do not touch one.
debug-times =
    Tick { $tick } µs
    Frame { $frame } ms
    Particles { $particles }
pool-Balls = Balls
pool-Shards = Shards
pool-Enemies = Enemies
pool-Shots = Shots
pool-Bullets = Bullets
pool-Items = Items
pool-Wrecks = Wrecks
pool-Wisps = Wisps
pool-Rubble = Rubble

## Shards and drops

shard-void = Void
shard-heart = Heart
shard-venom = Venom
shard-boost = Boost
shard-drag = Drag
shard-ward = Ward
shard-star = Star

fusion-legend = A shot turns a shard
fusion-shard-void = Hull −2
fusion-shard-heart = Three mend 1 hull
fusion-shard-venom = Hull −1
fusion-shard-boost = Fly and fire faster
fusion-shard-drag = Fly and fire slower
fusion-shard-ward = Shield for 3 s
fusion-shard-star = Score, chain +1

dodge-legend = Each landing turns it
dodge-shard-void = Ends the run
dodge-shard-heart = Health +1
dodge-shard-venom = Health −1
dodge-shard-boost = Speed +1
dodge-shard-drag = Speed −1
dodge-shard-ward = Shield for 3 s
dodge-shard-star = Score +100

breaker-legend = Drops
item-ball = Extra ball
breaker-item-ball = One more in play
item-wide = Widen
breaker-item-wide = A longer paddle
item-catch = Catch
breaker-item-catch = Hold the next ball

shooter-legend = Drops
item-power = Power
shooter-item-power = Barrels, then damage
item-speed = Speed
shooter-item-speed = Fly and fire faster
item-life = Life
shooter-item-life = One more ship

## How to play: one caption for each picture of that name in assets/art

howto-fusion-1 = Return the ball with your bow. It breaks bricks and armour; shots cannot.
howto-fusion-2 = Shots kill ships and turrets, and pass over bricks.
howto-fusion-3 = Broken bricks fall as shards. Catch the ones with a ring.
howto-fusion-4 = A shot turns a shard to its next colour, twice at most. Know when to stop.
howto-fusion-5 = Only your core can be hurt. Bullets pass through the wings.
howto-fusion-6 = Shoot a falling ball to kick it back up. Losing it costs your chain.
howto-breaker-1 = Aim by where the ball meets the paddle.
howto-breaker-2 = Each brick shows the hits that it has left. Clear them all.
howto-breaker-3 = Catch drops for another ball, a wider paddle or a catch.
howto-dodge-1 = Move left and right among the falling shards. Time is score.
howto-dodge-2 = Shards with a ring are good. Void ends the run.
howto-dodge-3 = A shard that lands comes back as the next colour.
howto-shooter-1 = Fly anywhere. Hold fire, or tap it to shoot faster.
howto-shooter-2 = Any hit takes a life, and so does an enemy that reaches the floor.
howto-shooter-3 = Drops bounce until you take them: power, speed and lives.
