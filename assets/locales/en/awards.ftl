# Marathons, statistics and achievements.

## Marathons

marathons = Marathons
boss-rush = Boss Rush
gauntlet = Gauntlet
boss-rush-rule =
    All six bosses in a row, against the clock.
    A lost fight is fought again, and its time counts.
gauntlet-rule =
    Ten levels on one life.
    Go as far as you can, and score as you go.
marathon-locked = Win the Adventure's last level to enter
marathon-start = New run
marathon-continue = Continue at { $number }
marathon-fight-again = Fight again
marathon-ends-run = Your run ends here, and a new one begins at the first stage.
marathon-best = Best runs
marathon-no-best = Your best runs will stand here.
marathon-to-beat = To beat
marathon-previous-best = Previous best
marathon-losses =
    { $losses ->
        [0] No losses
        [one] One loss
       *[other] { $losses } losses
    }
marathon-distance = { $won } of { $all } levels
boss-rush-complete = All six are beaten!
gauntlet-complete = You ran the Gauntlet!
continue-boss-rush = Boss Rush { $number }
continue-gauntlet = Gauntlet { $number }
hud-best-split = Best { $time }

## Statistics

statistics = Statistics
stat-percent = { $percent }%
stat-wins = games won
stat-losses = and { $losses } lost
stat-accuracy = of shots burst balls
stat-shots = of { $shots } fired
stat-balls = balls burst
stat-marbles = As marbles, a row { $metres } m long
stat-duration = { $hours } h { $minutes } min
stat-time = holding back the chain
stat-swaps = Changes of mind: { $swaps }
stat-colours = By colour
stat-powers = Power-ups
stat-records = Records
stat-totals = In all
stat-best-score = Highest score
stat-longest-game = Longest game
stat-longest-chain = Longest chain reaction
stat-streak = Bursting shots in a row
stat-balls-at-once = Balls burst at once
stat-gaps-in-a-shot = Gaps in one shot
stat-gem-streak = Gems in a row
stat-powers-at-once = Power-ups at once
stat-top-multiplier = Longest stay at ×5
stat-best-accuracy = Most accurate win
stat-stars = Stars
stat-bosses = Bosses beaten
stat-escapes = Escapes from danger
stat-chains = Chain reactions
stat-gap-shots = Gap shots
stat-bank-shots = Bank shots
stat-gems = Gems
stat-stones = Stones broken
stat-ice = Ice cracked
stat-fuses = Fuses put out
stat-nemesis =
    Your nemesis is { $number } { $title }, which has beaten you { $losses ->
        [one] once
       *[other] { $losses } times
    }.
stat-since = Counted since { $date }
stat-empty = Play a game, and this page begins to fill.

## Achievements

awards = Awards
achievements = Achievements
achievements-earned = { $earned } / { $all }
achievements-count = { $earned } of { $all } earned
earned-on = Earned on { $date }
earned-nearly = Your best: { $best } of { $target }
earned-not-yet = Not earned yet

## Each achievement of assets/achievements.toml. A sentence must fit on a toast: about 50 letters.

achievement-magnet = Magnet
how-to-earn-magnet = Burst balls by letting a gap snap shut.
achievement-domino = Dominoes
how-to-earn-domino = Set off a chain reaction of three bursts.
achievement-needle = Eye of the Needle
how-to-earn-needle = Burst balls with a shot through a gap.
achievement-hot-hand = Hot Hand
how-to-earn-hot-hand = Burst balls with twenty shots in a row.
achievement-two-needles = Two Needles
how-to-earn-two-needles = Burst balls with a shot through two gaps.
achievement-avalanche = Avalanche
how-to-earn-avalanche = Set off a chain reaction of five bursts.
achievement-full-sun = Full Sun
how-to-earn-full-sun = Raise the multiplier to ×5.
achievement-fireworks = Fireworks
how-to-earn-fireworks = Set off two power-ups at once.
achievement-clean-sweep = Clean Sweep
how-to-earn-clean-sweep = Burst 20 balls at once.
achievement-toolbox = Full Toolbox
how-to-earn-toolbox = Use six different power-ups in one game.
achievement-jeweller = Jeweller
how-to-earn-jeweller = Shoot four gems in a row before they fade.
achievement-high-noon = High Noon
how-to-earn-high-noon = Hold the multiplier at ×5 for a minute.
achievement-close-shave = Close Shave
how-to-earn-close-shave = Win after the chain has reached the pit's rim.
achievement-purist = Bare Hands
how-to-earn-purist = Win with five power-ups offered and none used.
achievement-as-they-come = As They Come
how-to-earn-as-they-come = Beat a boss without swapping balls.
achievement-swift = Swift
how-to-earn-swift = Win a level in half of its par time.
achievement-sharpshooter = Sharpshooter
how-to-earn-sharpshooter = Win with nine shots in ten bursting balls.
achievement-arms-length = At Arm's Length
how-to-earn-arms-length = Beat a boss on Hard without being in danger.
achievement-rockslide = Rockslide
how-to-earn-rockslide = Break four stones at once.
achievement-icebreaker = Icebreaker
how-to-earn-icebreaker = Crack the ice on three balls at once.
achievement-leapfrog = Leapfrog
how-to-earn-leapfrog = Hop and burst balls, three times in a row.
achievement-last-spark = Last Spark
how-to-earn-last-spark = Put out a fuse in its last second.
achievement-trick-shot = Trick Shot
how-to-earn-trick-shot = Burst balls off a mirror and through a gap.
achievement-clear-mind = Clear Mind
how-to-earn-clear-mind = Meet a puzzle's par of 7 or more, with no Undo or hint.
achievement-untangled = Untangled
how-to-earn-untangled = Hurt Madam Tangle from inside her own web.
achievement-twin-strike = Twin Strike
how-to-earn-twin-strike = Hit both dragons within two seconds.
achievement-long-river = Long River
how-to-earn-long-river = Last five minutes in Endless.
achievement-six-in-a-row = Six in a Row
how-to-earn-six-in-a-row = Finish the Boss Rush.
achievement-unbeaten = Unbeaten
how-to-earn-unbeaten = Finish the Boss Rush without a loss.
achievement-one-life = One Life
how-to-earn-one-life = Win all ten levels of the Gauntlet.
