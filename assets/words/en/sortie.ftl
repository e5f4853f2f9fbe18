## Ways in

boss-rush = Boss rush
shooter-craft = Weapon
craft-spread = Spread
craft-spread-is = A wide fan
craft-lance = Lance
craft-lance-is = Narrow, strong, piercing
craft-seekers = Seekers
craft-seekers-is = Weak, but they find their mark
practice-about = Whatever you have reached in a run, with no end to your lives.
practice-part = Part
whole-stage = Whole stage
midboss-phase = Midboss, phase { $n }
main-boss-phase = Boss, phase { $n }
notice-bad-pattern = { $file } is not a pattern that can be played: { $cause }

## In play

bombs = Bombs
stage-1-shoals = The Shoals
stage-2-belt = Cinder Belt
stage-3-hive = The Hive
stage-4-storm = Thunderhead
stage-5-fleet = Grand Fleet
stage-6-core = The Dark Core
boss-skate = Skate
boss-manta = Manta
boss-anvil = Anvil
boss-furnace = Furnace
boss-wasp = Hornet
boss-queen = The Queen
boss-kite = Kite
boss-tempest = Tempest
boss-frigate = Frigate
boss-admiral = The Admiral
boss-herald = Herald
boss-umbra = Umbra
# It fires a pattern from a file.
enemy-large = Sparring partner

sortie-legend = Drops
sortie-item-power = A stronger weapon
item-bomb = Bomb
sortie-item-bomb = Turns bullets into score
sortie-item-life = One more ship

## How to play

howto-sortie-1 = Three weapons: a fan, a piercing lance, and seekers.
howto-sortie-2 = Only your core can be hit. Move slowly to see it.
howto-sortie-3 = Bullets that pass close by score, and keep your chain alive.
howto-sortie-4 = A bomb turns bullets into score, and shields you.
howto-sortie-5 = Shoot the gold couriers for power, bombs and lives.
howto-sortie-6 = Break a boss’s parts to silence their guns.
