## In play

dash = Dash
spectrum = Spectrum
wave = Wave { $n }
wave-label = Wave
wave-01-rain = Rain
wave-02-walls = Walls
wave-03-zigzag = Zigzag
wave-04-comets = Comets
wave-05-wind = Wind
wave-06-canyon = Canyon
wave-07-avalanche = Avalanche
wave-08-ricochet = Ricochet
wave-09-clusters = Clusters
wave-10-gates = Gates
wave-11-doors = Doors
wave-12-prismfall = Prismfall
wave-remix = Remix

storm-legend = Catch the ringed ones
storm-shard-void = Hull −2
storm-shard-heart = Three mend 1 hull
storm-shard-venom = Hull −1
storm-shard-boost = Faster for a while
storm-shard-drag = Slower for a while
storm-shard-ward = Shield for 3 s
storm-shard-star = Score, chain +1

## How to play

howto-storm-1 = There is always a way through. Look for the gap.
howto-storm-2 = A dash passes through shards, and is ready again in a second.
howto-storm-3 = Passing close to a bad shard builds your chain.
howto-storm-4 = Catch all four good colours without a hit for a bonus.
howto-storm-5 = A red mark at the top announces a fast shard.
howto-storm-6 = Pegs and gates turn each shard to its next colour.
