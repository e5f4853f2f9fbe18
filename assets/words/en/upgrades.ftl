# Each `-does` line has at most 60 characters, and states the numbers of upgrades.ron.

## The ball

upgrade-twin = Twin
upgrade-twin-does = Every third return adds a ball for 9 s, and a short shield.
upgrade-bombard = Bombard
upgrade-bombard-does = Every eighth brick explodes and hits its neighbours.
upgrade-arc = Arc
upgrade-arc-does = Returning the ball zaps the nearest enemy.
upgrade-comet = Comet
upgrade-comet-does = The ball damages the enemies that it flies through.
upgrade-halo = Halo
upgrade-halo-does = The ball reaches further, and its wipes charge the Prism.
upgrade-drill = Drill
upgrade-drill-does = Every fourth return sends the ball straight through bricks.
upgrade-net = Net
upgrade-net-does = A Star makes a floor, wipes bullets, and counts as a Heart.
upgrade-recall = Recall
upgrade-recall-does = A lost ball is back sooner, and you keep your chain.
upgrade-kickback = Kickback
upgrade-kickback-does = Every second kick splits the ball, and briefly shields you.

## The gun

upgrade-fan = Fan
upgrade-fan-does = Two more barrels, which spread your shots.
upgrade-lance = Lance
upgrade-lance-does = Shots pierce two enemies and do 40% more damage.
upgrade-seekers = Seekers
upgrade-seekers-does = Your shots steer towards enemies.
upgrade-rapid = Rapid Fire
upgrade-rapid-does = Your gun fires 60% faster.
upgrade-heavy = Heavy Shot
upgrade-heavy-does = Your shots do 70% more damage.
upgrade-salvo = Salvo
upgrade-salvo-does = Returning the ball fires a fan of 11 shots.
upgrade-shrapnel = Shrapnel
upgrade-shrapnel-does = Each enemy you kill bursts into a ring of 10 shots.
upgrade-scuttle = Scuttle
upgrade-scuttle-does = Wrecks explode, and hit the bricks and enemies nearby.
upgrade-flak = Flak
upgrade-flak-does = Each kill turns the bullets around it into score.

## Shards

upgrade-magnet = Magnet
upgrade-magnet-does = Good shards drift towards your bow.
upgrade-temper = Temper
upgrade-temper-does = Shots pass through good shards, so you never spoil one.
upgrade-quicksilver = Quicksilver
upgrade-quicksilver-does = Shards turn 5 times, even up close, and charge the Prism.
upgrade-alchemy = Alchemy
upgrade-alchemy-does = Returning the ball turns the nearest bad shard good.
upgrade-starfall = Starfall
upgrade-starfall-does = Every second kill drops a Star.
upgrade-antidote = Antidote
upgrade-antidote-does = Venom no longer hurts you, and Drag no longer slows you.
upgrade-detonator = Detonator
upgrade-detonator-does = Every third shard you turn sets off an explosion.
upgrade-bastion = Bastion
upgrade-bastion-does = Every eighth kill drops a Ward, and a Ward lasts 8 s.
upgrade-tonic = Tonic
upgrade-tonic-does = Two Hearts restore a point of hull, instead of three.

## The ship and the Prism

upgrade-wings = Wings
upgrade-wings-does = Your bow is 35% wider. Your core stays as small.
upgrade-plating = Plating
upgrade-plating-does = Gain 3 hull, and room for 3 more.
upgrade-thorns = Thorns
upgrade-thorns-does = Being hit wipes out all bullets and charges the Prism by 4.
upgrade-lens = Lens
upgrade-lens-does = Eight good shards fill the Prism.
upgrade-afterglow = Afterglow
upgrade-afterglow-does = The Prism lasts 12 s and shields for 6. Every second use restores 1 hull.
upgrade-daredevil = Daredevil
upgrade-daredevil-does = A bad shard that grazes your bow feeds Prism and chain.
upgrade-mender = Mender
upgrade-mender-does = Every twentieth brick drops a Heart. Each stage mends 1 hull.

## Combinations

upgrade-cascade = Cascade
upgrade-cascade-does = Every eleventh brick explodes as well.
upgrade-tesla = Tesla
upgrade-tesla-does = Each broken brick zaps the nearest enemy.
upgrade-swarm = Swarm
upgrade-swarm-does = Each broken brick lets out 4 seeking shots.
upgrade-railgun = Railgun
upgrade-railgun-does = Enemies explode when killed, and hit all that is nearby.
upgrade-lifeline = Lifeline
upgrade-lifeline-does = Being hit turns the 3 nearest bad shards into Hearts.
upgrade-nova = Nova
upgrade-nova-does = Returning the ball wipes out the bullets around you.
upgrade-whitelight = White Light
upgrade-whitelight-does = The Prism's balls go straight through bricks for 2 s.
upgrade-snakeoil = Snake Oil
upgrade-snakeoil-does = Venom on your core scores, and charges the Prism by 3.
upgrade-citadel = Citadel
upgrade-citadel-does = Being hit shields you for 6 s.
upgrade-midas = Midas
upgrade-midas-does = Each kill turns the nearest bad shard into a Star.
