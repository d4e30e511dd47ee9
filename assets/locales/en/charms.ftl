# The charms. A sentence's variables are the keys of its charm's numbers in assets/charms.toml.

float-charm-gems =
    { $gems ->
        [one] +{ $gems } GEM
       *[other] +{ $gems } GEMS
    }

charm-family-gaps = Gaps
charm-family-chains = Chain reactions
charm-family-colours = Colours
charm-family-powers = Power-ups
charm-family-shooter = The shooter
charm-family-risk = Risk
charm-family-burden = Burden

## Parts of the sentences

charm-every =
    { $every ->
        [1] Every
        [2] Every second
        [3] Every third
        [4] Every fourth
        [5] Every fifth
        [6] Every sixth
        [7] Every seventh
        [8] Every eighth
        [9] Every ninth
        [10] Every tenth
       *[other] Every { $every }th
    }
charm-every-within =
    { $every ->
        [1] every
        [2] every second
        [3] every third
        [4] every fourth
        [5] every fifth
        [6] every sixth
        [7] every seventh
        [8] every eighth
        [9] every ninth
        [10] every tenth
       *[other] every { $every }th
    }
charm-gems =
    { $gems ->
        [one] a gem
       *[other] { $gems } gems
    }
charm-push =
    { $push-back ->
        [one] one ball
       *[other] { $push-back } balls
    }
charm-surge =
    { $surge ->
        [one] one ball
       *[other] { $surge } balls
    }
charm-darts =
    { $darts ->
        [one] a dart
       *[other] { $darts } darts
    }
charm-stop =
    { $stop ->
        [one] a second
       *[other] { $stop } seconds
    }
charm-burn =
    { $burn ->
        [one] one ball
       *[other] { $burn } balls
    }
charm-hunt =
    { $hunt ->
        [one] one more ball
       *[other] { $hunt } more balls
    }

## Gaps

charm-needle-eye = Needle Eye
charm-needle-eye-text = A ball that flies through a gap turns wild, and { charm-every-within } burst ahead of a gap wipes out its colour.
charm-keystone = Keystone
charm-keystone-text = While the chain has a gap, it rolls { $tempo-with-gap }% slower.
charm-prism = Prism
charm-prism-text = { charm-every } burst ahead of a gap or through one throws { $shards } piercing shards.
charm-toll-gate = Toll Gate
charm-toll-gate-text = { charm-every } burst past a gap earns { charm-gems }. Any gem stops the chain for { charm-stop }.
charm-geode = Geode
charm-geode-text = { charm-every } gap that snaps shut plants a power-up.
charm-chisel = Chisel
charm-chisel-text = Every { $every } seconds, it cuts a gap of { $cut } balls in the row in front of you.
charm-wasp-nest = Wasp Nest
charm-wasp-nest-text = { charm-every } burst ahead of a gap or through one sends { charm-darts } at the head of the chain.
charm-castanets = Castanets
charm-castanets-text = { charm-every } gap that snaps shut pushes the chain back by { charm-push }.

## Chain reactions

charm-battering-ram = Battering Ram
charm-battering-ram-text = { charm-every } link of a chain reaction pushes the chain back by { charm-push }.
charm-storm-bell = Storm Bell
charm-storm-bell-text = { charm-every } link of a chain reaction loads lightning.
charm-domino = Domino
charm-domino-text = When a gap closes, two balls of one colour are enough to burst.
charm-lodestone = Lodestone
charm-lodestone-text = Every gap snaps shut, and { charm-every-within } one pushes the chain back by { charm-push }.
charm-woodpecker = Woodpecker
charm-woodpecker-text = { charm-every } burst pecks out a lone ball, so that its neighbours start a chain reaction.
charm-powder-keg = Powder Keg
charm-powder-keg-text = { charm-every } link of a chain reaction explodes, { $blast } balls far.
charm-abacus = Abacus
charm-abacus-text = { charm-every } link of a chain reaction earns { charm-gems }. Any gem sends { charm-darts } at the head of the chain.
charm-echo-shell = Echo Shell
charm-echo-shell-text = { charm-every } link of a chain reaction loads a wild ball, and wild bursts push the chain back by { charm-push }.

## Colours

charm-chameleon = Chameleon
charm-chameleon-text = After every { $every } balls comes a wild one, and wild bursts take { charm-hunt } of their colour.
charm-hot-pepper = Hot Pepper
charm-hot-pepper-text = { charm-every } red burst burns { charm-burn } on each side.
charm-frost-lily = Frost Lily
charm-frost-lily-text = { charm-every } blue burst stops the chain for { charm-stop }.
charm-sun-coin = Sun Coin
charm-sun-coin-text = { charm-every } yellow burst earns { charm-gems }. Any gem bursts { $hunt } balls of the colour that you hold.
charm-ivy = Ivy
charm-ivy-text = { charm-every } green burst turns { $paint } balls on each side green.
charm-rainbow = Rainbow
charm-rainbow-text = Up to { $times } times a level, burst { $every } different colours in a row to wipe out the last.
charm-twin-cherries = Twin Cherries
charm-twin-cherries-text = Burst one colour twice in a row, and you take { charm-hunt } of it.
charm-loom = Loom
charm-loom-text = The chain comes in longer runs of one colour.

## Power-ups

charm-seed-pod = Seed Pod
charm-seed-pod-text = { charm-every } power-up that goes off plants two new ones.
charm-firecracker = Firecracker
charm-firecracker-text = { charm-every } burst of { $big-clear } balls or more plants a bomb.
charm-clover = Clover
charm-clover-text = Power-ups appear { $power-rate }% more often.
charm-war-drum = War Drum
charm-war-drum-text = { charm-every } power-up that goes off pushes the chain back by { charm-push }.
charm-sky-rocket = Sky Rocket
charm-sky-rocket-text = { charm-every } power-up that goes off throws { $shards } piercing shards.
charm-magpie = Magpie
charm-magpie-text = Every { $every } balls that power-ups and charms destroy earn { charm-gems }. Any gem plants a power-up.
charm-tuning-fork = Tuning Fork
charm-tuning-fork-text = Every { $every } seconds, it sets off a power-up on the chain for you.
charm-quiver = Quiver
charm-quiver-text = Every { $every } balls that power-ups and charms destroy load the cannon.

## The shooter

charm-juggler = Juggler
charm-juggler-text = You hold a third ball, and { charm-every-within } burst with a swapped ball pushes the chain back by { charm-push }.
charm-silver-mirror = Silver Mirror
charm-silver-mirror-text = Balls bounce off the field's edges and turn wild, and { charm-every-within } wild burst burns its neighbours.
charm-boomerang = Boomerang
charm-boomerang-text = { charm-every } shot that bursts nothing comes back wild, and wild bursts send { charm-darts } at the head of the chain.
charm-falcon-feather = Falcon Feather
charm-falcon-feather-text = Your shots fly { $shot-speed }% faster, and { charm-every-within } burst pushes the chain back by { charm-push }.
charm-metronome = Metronome
charm-metronome-text = { $every } bursts in a row, with no wasted shot, load the cannon.
charm-spyglass = Spyglass
charm-spyglass-text = { charm-every } burst from { $far-clear } balls away or more explodes.
charm-javelin = Javelin
charm-javelin-text = { charm-every } shot that bursts balls flies on, and pierces all that lies behind.
charm-two-faced-mask = Two-Faced Mask
charm-two-faced-mask-text = { charm-every } burst with a swapped ball sends { charm-darts } at the head of the chain.

## Risk

charm-dragon-hoard = Dragon Hoard
charm-dragon-hoard-text = Near the pit, { charm-every-within } burst earns { charm-gems }. Any gem pushes the chain back by { charm-push }.
charm-hare = Hare
charm-hare-text = Two balls are enough for a burst, but the chain rolls { $tempo }% faster.
charm-phoenix = Phoenix
charm-phoenix-text = Once a level, a chain at the brink of the pit is blasted, and thrown back by { charm-push }.
charm-tiger-claw = Tiger Claw
charm-tiger-claw-text = While the chain is near the pit, { charm-every-within } burst explodes.
charm-eclipse = Eclipse
charm-eclipse-text = The chain has one colour fewer, but rolls { $tempo }% faster.
charm-glass-dagger = Glass Dagger
charm-glass-dagger-text = { charm-every } burst sends { charm-darts } at the head of the chain, but a wasted shot makes it leap forward.
charm-gorgon = Gorgon
charm-gorgon-text = The chain rolls { $tempo }% slower, but { $stone }% of its balls are stones.
charm-lion-tamer = Lion Tamer
charm-lion-tamer-text = { charm-every } burst among the chain's foremost { $head-clear } balls pushes it back by { charm-push }.

## Totems

totem-needs = wakes at { $charms } charms
totem-wakes = this wakes it!
charm-gaps-totem = Gap Totem
charm-gaps-totem-text = { charm-every } burst cuts a new gap of { $cut } balls.
charm-great-gaps-totem = Great Gap Totem
charm-great-gaps-totem-text = { charm-every } burst past a gap pushes the chain back by { charm-push }. One through a gap loads lightning.
charm-chains-totem = Chain Totem
charm-chains-totem-text = { charm-every } link of a chain reaction pecks out a lone ball, which starts another.
charm-great-chains-totem = Great Chain Totem
charm-great-chains-totem-text = { charm-every } link of a chain reaction throws { $shards } shards, and stops the chain for { charm-stop }.
charm-colours-totem = Colour Totem
charm-colours-totem-text = After every { $every } balls comes a wild one, and your charms count wild bursts as any colour.
charm-great-colours-totem = Great Colour Totem
charm-great-colours-totem-text = { charm-every } burst that repeats the last colour wipes that colour out.
charm-powers-totem = Power Totem
charm-powers-totem-text = { charm-every } burst plants a power-up.
charm-great-powers-totem = Great Power Totem
charm-great-powers-totem-text = { charm-every } power-up that goes off sets off another.
charm-shooter-totem = Shooter Totem
charm-shooter-totem-text = { charm-every } burst with a swapped ball loads a wild ball, and wild bursts burn their neighbours.
charm-great-shooter-totem = Great Shooter Totem
charm-great-shooter-totem-text = { $every } bursts in a row, with no wasted shot, load lightning.
charm-risk-totem = Risk Totem
charm-risk-totem-text = While the chain is near the pit, { charm-every-within } burst stops it for { charm-stop }.
charm-great-risk-totem = Great Risk Totem
charm-great-risk-totem-text = While the chain is near the pit, { charm-every-within } burst wipes out its colour.

## Burden

charm-haste = Haste
charm-haste-text = The chain rolls { $tempo }% faster.
charm-rubble = Rubble
charm-rubble-text = Another { $stone }% of the balls are stones.
charm-frostbite = Frostbite
charm-frostbite-text = Another { $frost }% of the balls are frozen.
charm-short-fuse = Short Fuse
charm-short-fuse-text = Another { $fuse }% of the balls have a fuse.
charm-motley = Motley
charm-motley-text = The chain has one more colour.
charm-drought = Drought
charm-drought-text = The level brings no power-ups.
charm-stiff-arm = Stiff Arm
charm-stiff-arm-text = You cannot swap your balls.
charm-tremor = Tremor
charm-tremor-text = Every { $every } seconds, the chain leaps forward by { charm-surge }.
charm-lead-shot = Lead Shot
charm-lead-shot-text = Your shots fly { $shot-speed }% slower.
charm-jitters = Jitters
charm-jitters-text = { charm-every } shot that bursts nothing makes the chain leap forward.
charm-confetti = Confetti
charm-confetti-text = The chain comes in shorter runs of one colour.
charm-poverty = Poverty
charm-poverty-text = Gems come { $gem-rate }% less often.
