## Ways in

daily = Daily run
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

## Lessons

lesson-label = Lesson
lesson-1 = The ball breaks bricks
lesson-1-task = Return it with your bow.
lesson-2 = Shots kill ships and turrets
lesson-2-task = Shoot both. Their bullets hurt only your red core.
lesson-3 = Bricks fall as shards
lesson-3-task = Catch the ones with a ring. Dodge the rest.
lesson-4 = A shot turns a shard
lesson-4-task = Shoot a black Void once, then catch the Heart.
lesson-5 = Good shards fill the Prism
lesson-5-task = Catch two more, then spend it.
lesson-6 = A shot kicks the ball
lesson-6-task = Shoot it as it falls. Losing it costs only your chain.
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
