## Ways in

daily = Daily run
daily-of = Daily run · { $date }
daily-undated = Daily run · Earlier days
lessons = Lessons
lessons-first = Six short lessons first
loop = Loop { $n }
loop-label = Loop
next-loop = A harder loop
players = Players
players-count = { $n ->
        [one] One
       *[other] Two
    }
fusion-craft = Ship
craft-lumen = Lumen
craft-lumen-is = Good at everything
craft-bulwark = Bulwark
craft-bulwark-is = Wide, slow, splits the ball
craft-bulwark-feat = Beat the first boss
craft-wasp = Wasp
craft-wasp-is = Quick, frail, piercing shots
craft-wasp-feat = Make a chain of { $n }
notice-new-ship = A new ship is yours: { $ship }.

## In play

prism = Prism
prism-ready = Ready
prism-burns = Burning
sector-stage = Sector { $sector }, stage { $n }
sector-1-quartz = Quartz Reach
sector-2-verdigris = Verdigris
sector-3-vault = Crimson Vault
boss-keeper = The Keeper
boss-hydra = The Hydra
boss-monarch = The Monarch
guard-plates = Break its plates with the ball
guard-seal = { $n ->
        [one] Catch 1 good shard to break its seal
       *[other] Catch { $n } good shards to break its seal
    }

formation-lost = Too much of that formation got through. It does not count.

## Lessons

lesson-label = Lesson
lesson-1 = The ball breaks bricks
lesson-1-task = Return it with your bow. Catch it left of centre to send it left.
lesson-1-hint = Stay under the ball. The whole width of the ship returns it.
lesson-2 = Shots kill ships and turrets
lesson-2-task = Shoot both. Their bullets hurt only your red core.
lesson-2-hint = Fly under a turret and hold fire. Shots pass over bricks.
lesson-3 = Bricks fall as shards
lesson-3-task = Catch the ones with a ring. Dodge the rest.
lesson-3-hint = Break a brick, then fly under the shard that falls from it.
lesson-4 = A shot turns a shard
lesson-4-task = Shoot a black Void once, then catch the Heart.
lesson-4-hint = Tap fire, then let go: a second shot turns the Heart bad again.
lesson-5 = Good shards fill the Prism
lesson-5-task = Catch two more, then spend it.
lesson-5-hint = Hold your fire, so that the Stars reach you as they are.
lesson-6 = A shot kicks the ball
lesson-6-task = Shoot it as it falls. Losing it costs only your chain.
lesson-6-hint = Wait under the ball while it falls, and hold fire.
skip-hint = Pause to skip the lessons.
skip-lessons = Skip the lessons
won-lessons = Lessons learnt
lessons-over = Now all at once: three sectors, three bosses, and an upgrade after each stage.
begin-run = Begin the run

## Upgrades

draft = Choose an upgrade
hint-completes = With your { $other }, this makes { $whole }
hint-makes = With { $other }, it makes { $whole }
hint-pairs = With { $other }, it makes something new
collection = Collection
upgrades = Upgrades
combinations = Combinations
not-found = Not found yet
upgrade-clue = Pick it after a stage.
recipe = { $first } + { $second }
recipe-clue = Have { $first } and { $second } in one run.
