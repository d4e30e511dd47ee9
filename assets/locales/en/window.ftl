### The text of the menus, the puzzles, the results and the replay viewer.

## Everywhere

number = { $number }
decimal = { $whole }.{ $tenths }
points = +{ $points }
percent = { $percent }%
back = Back
quit = Quit
balls =
    { $balls ->
        [one] 1 ball
       *[other] { $balls } balls
    }
shots =
    { $shots ->
        [one] 1 shot
       *[other] { $shots } shots
    }

## The titles of the levels that are derived from the campaign's

title-easier = Easier: { $name }
title-hard = Hard: { $name }
title-challenge = Challenge: { $name }
title-endless = Endless: { $name }
title-daily = Daily { $date }

## The title screen

game-name = ZUMA
play = Play
puzzles = Puzzles
endless = Endless
daily = Daily
replays = Replays
help = How to play
settings = Settings
continue = Continue
continue-levels = { $number } { $title }
continue-hard = Hard { $number }
continue-challenge = Challenge { $number }
continue-daily = { $title }
continue-puzzles = Puzzle { $number }
continue-endless = Endless, at { $score }
continue-other = { $title }
unfinished-games = Unfinished games
more-games = +{ $count }
continue-failed = That game cannot be continued: { $cause }
continue-is-over = it has ended in another window
opening = Opening…

## The question before a new game ends one that is under way

new-game = New game?
new-game-ends-this = This game ends here, and cannot be continued.
new-game-ends-unfinished =
    You have an unfinished run, which Continue on the title screen resumes.
    A new game ends it.
new-game-confirm = Start a new game

## The story

story = Story
story-skip = Skip
story-begin = Set out
story-morning =
    Every morning the scarab rolled the sun through six gates,
    and a new day rose over the world.
story-theft =
    Then the Moon Moth stole the sun, to have it for a lamp.
    The gates were shut, and a guardian was set at each.
story-departure =
    No new day has dawned since, and every land is stuck at its last hour.
    So the scarab sets out to open the gates, and bring the sun back.

## The level map and the puzzles

level-map = Level map
world = WORLD { $number }
world-jungle = Jade Jungle
world-desert = Sunken Dunes
world-frost = Glass Lake
world-ember = Ember Deep
world-reef = Pearl Reef
world-temple = Moon Temple
motto-jungle = Gems glint behind the chain.
motto-desert = Stones roll with the chain here, and only a burst beside them breaks them.
motto-frost = Here the balls come frozen: crack them first, then burst them.
motto-ember = Fuses burn on the chain here. Burst them before they go off.
motto-reef = Here the tide covers the track by turns, and drags the chain along.
motto-temple = Mirrors stand in the dark here. Bank your shots off them.
adventure = Adventure
challenge = Challenge
hard = Hard
map-level = { $number }  { $name }
map-clear = Clear the whole chain.
map-quota = Score { $points } to close the gates, then clear up.
map-timed = Score all you can in { $time }.
map-boss = Open a gap, and shoot the boss through it.
map-hard = Faster, and without the landing mark.
map-challenge = The chain gets faster and faster.
map-needs-win = Win the level before it to go on.
map-needs-stars = Two stars on the level open its Challenge.
map-first-star = A win earns a star
map-next-star = Next star at { $score }
best = Best { $score }
best-old = Old scoring: { $score }
best-earlier-level = Earlier version: { $score }
onward = Onward
stars-earned = { $earned } / { $all }
puzzles-aim = Each shot must hit a block of its own colour to clear it. Clear the board in par for three stars.
puzzle-par = par { $par }

## The finale and the credits

finale = All six gates stand open!
finale-news =
    Hard is now open on the map. The Boss Rush and
    the Gauntlet await you under Marathons.
finale-hard = Nothing is left to stop you!
finale-hard-news = You have won every level on Hard.
finale-thanks = Thank you for playing
credits-rules = THE RULES OF THE PUZZLES
credits-rules-by = Problem I. 382, “ZUMA”, from the journal KöMaL, October 2015
credits-font = THE LETTERING
credits-font-by = Fredoka, by the Fredoka Project Authors, under the Open Font License
credits-engine = MADE WITH
credits-engine-by = Rust and Bevy
credits-art = PICTURES, MUSIC AND LEVELS
credits-art-by = Made for this game

## Endless, and its stages

all-tracks = All tracks
endless-aim = The chain never ends, and it speeds up stage by stage.
endless-locked = opens with its world
stage-trickle = Trickle
stage-brook = Brook
stage-stream = Stream
stage-river = River
stage-rapids = Rapids
stage-torrent = Torrent
stage-cascade = Cascade
stage-flood = Flood
stage-deluge = Deluge
stage-maelstrom = Maelstrom
stage-beyond = Maelstrom { $count }

## Settings

music = Music
effects = Effects
game-speed = Game speed
full-screen = Full screen
reduced-motion = Reduced motion
aim-guide = Aim guide
puzzle-letters = Letters in puzzles
upright-symbols = Upright symbols
vsync = Vertical sync
language = Language
language-system = System
language-english = English
language-hungarian = Magyar
quality = Quality
quality-auto = Auto
quality-low = Low
quality-medium = Medium
quality-high = High
on = On
off = Off

## How to play

topic-basics = Basics
topic-controls = Controls
topic-levels = Levels
topic-powers = Power-ups
topic-worlds = Worlds
topic-bosses = Bosses
topic-credits = Credits
lesson-unmet = Not met yet
lesson-unmet-text =
    Play on to find it.
lesson-match = Three of a colour
lesson-match-text =
    Shoot to make three or more in a row,
    and they burst. Keep the chain
    away from the pit.
lesson-chain = Chain reactions
lesson-chain-text =
    If the colours match across a burst,
    those balls burst too. Each link
    scores more.
lesson-gap = Gaps
lesson-gap-text =
    A gap with one colour at both ends
    snaps shut. Clear through a gap
    for a bonus.
lesson-swap = Two balls at hand
lesson-swap-text =
    The scarab holds the next ball too.
    Swap when that one fits better.
lesson-multiplier = The multiplier
lesson-multiplier-text =
    Clears, links, gap shots and gems raise
    it. Waste and waiting lower it. Burst
    a marked ball for its power-up.
lesson-puzzles = Puzzles differ
lesson-puzzles-text =
    The balls roll one cell, then your shot
    must hit two or more of its colour.
    Landing beside them clears nothing.
lesson-rail = The rail
lesson-rail-text =
    The scarab glides along it, and fires
    straight across, on the side that
    you point to.
lesson-pads = Pads
lesson-pads-text =
    Click another pad to hop there,
    and reach what was hidden.
lesson-gems = Gems
lesson-gems-text =
    One shows for a while behind the
    chain. Hit it through a gap for points
    and a step of the multiplier.
lesson-clear = Goal: clear the chain
lesson-clear-text =
    Burst every ball. Track and time
    to spare earn points.
lesson-quota = Goal: fill the quota
lesson-quota-text =
    Balls keep coming until the bar is full.
    After par it fills by itself. Then you
    clear what is left with lightning.
lesson-timed = Goal: beat the clock
lesson-timed-text =
    Last until the time is up, and score
    all that you can.
lesson-survive = Goal: hold out
lesson-survive-text =
    The chain never ends. It speeds up,
    and new colours join it.
lesson-boss = Goal: beat the boss
lesson-boss-text =
    Shoot through a gap to take a heart
    and knock the chain back. Hurry: it
    gets faster as the fury rises.
lesson-bomb-text =
    Bursts the balls all round it,
    on any track.
lesson-slow-text =
    The chain crawls for a while.
lesson-reverse-text =
    The whole chain rolls back
    for a moment.
lesson-wipe-text =
    Bursts every ball of its own colour.
lesson-cannon-text =
    You aim it: three shots in a fan,
    which burst all in their way.
lesson-beam-text =
    You aim it: four quick shots, each
    of which picks off one ball.
lesson-wild-text =
    You aim it: a ball that takes
    the colour it hits.
lesson-lightning-text =
    You aim it: it bursts every ball
    of the colour it hits.
lesson-stone = Stone
lesson-stone-text =
    A stone matches nothing. It crumbles
    when the balls beside it burst.
lesson-frost = Frost
lesson-frost-text =
    A frozen ball cracks at its first match,
    and bursts at the second.
lesson-fuse = Fuses
lesson-fuse-text =
    Burst the ball before it has counted
    down, or the chain surges ahead.
lesson-tide = The tide
lesson-tide-text =
    The pools flood by turns. Water drags
    the chain along, and no shot reaches
    the balls under it.
lesson-mirrors = Mirrors
lesson-mirrors-text =
    A shot bounces off them, and the
    guide shows where. Clear with a
    banked shot for a bonus.
lesson-spider-text =
    Webs land where you stand. Move at
    the warning, or you are slowed and
    the chain surges.
lesson-scorpion-text =
    He burrows and rises elsewhere. Shoot
    his boulders down, or balls turn to
    stone and the chain surges.
lesson-owl-text =
    She flies from perch to perch. Shoot
    her snowflakes down, or the chain
    freezes and surges.
lesson-dragons-text =
    A wound heals unless you hit the other
    one soon. Shoot their fireballs down,
    or they light fuses.
lesson-octopus-text =
    Hit his arms, and then his head.
    Shoot his ink down before it lands.
lesson-moth-text =
    Only a shot off a mirror hurts her.
    She borrows the others' tricks.
help-trackpad = On a trackpad, click the scarab to swap.
power-bomb = Bomb
power-slow = Slow
power-reverse = Reverse
power-cannon = Cannon
power-beam = Beam
power-wild = Wild ball
power-lightning = Lightning
power-wipe = Colour wipe

## The table of controls. A bar separates the columns: action, mouse, keys, gamepad.

controls-arcade = ARCADE | MOUSE | KEYS | GAMEPAD
controls-aim = Aim, glide | move | Left, Right | stick
controls-fire = Fire | click | Up, Enter | A
controls-swap = Swap | right-click | Space, Shift | B, X
controls-hop = Hop | click a pad | E, Tab | Y
controls-turn = Turn round | cross the rail | E, Tab | Y
controls-puzzles = PUZZLES
controls-choose = Choose | move | Left, Right | stick
controls-shoot = Fire | click | Space, Enter | A
controls-undo = Undo | button | U, Ctrl+Z | B
controls-hint = Hint | button | H | Y
controls-scroll = Scroll | wheel | Page Up, Page Down | bumpers
controls-both = ANYWHERE
controls-pause = Pause | top right | Esc, P | Start
controls-page = Turn a page | arrows | Page Up, Page Down | bumpers
controls-picture = Picture | | F12

## The line above a turn-based board

forecast = Cell { $cell }: { $colour } { $action }
forecast-wins = { $forecast }. That wins!
forecast-loses = { $forecast }. That reaches the edge!
forecast-wedges = wedges in and pushes { $pushed }
forecast-lands = lands on the empty cell
forecast-misses = touches nothing and is gone
forecast-clears = clears { $cleared }
forecast-chains = clears { $cleared }, and a chain reaction takes { $more } more
forecast-fatal-roll = The next roll takes a ball to the edge, wherever you shoot
board-starts-empty = The board starts empty
board-starts-lost = The board starts with a ball at the edge
board-won = Won with shot { $shot }
board-lost = Lost in time unit { $shot }
board-out-of-shots = No shot is left

## Hints

hint-thinking = Thinking…
hint-still-thinking = Still thinking…
hint-shoot = Shoot at the green arrow: that wins in { shots }
hint-shoot-unproven = Shoot at the green arrow: that wins in { shots }, though a shorter way may exist
hint-hopeless = There is no way to win from here.
hint-undecided = No win was found in time, though there may be one.
hint-winnable-before = It could still be won { shots } ago.
hint-undo = Undo { shots }
play-on = Play on

## Results

result-level-cleared = Level cleared!
result-boss-beaten = Victory!
result-time-is-up = Time is up!
result-game-over = Game over
result-into-the-pit = Into the pit
result-board-cleared = Board cleared!
result-over-the-edge = Over the edge
result-out-of-shots = Out of shots
result-balls = Balls cleared
result-chains = Chain reactions
result-chains-longest = Chain reactions (longest ×{ $longest })
result-streaks = Streaks
result-gems = Gems
result-banks = Bank shots
result-fuses = Fuses put out
result-boss = Hits on the boss
result-gaps = Gap shots
result-spare-track = Spare track
result-spare-time = Time under par ({ $par })
result-score = SCORE
result-new-best = A new best!
result-figures =
    { $time }  ·  { shots }  ·  { $clears ->
        [one] 1 clear
       *[other] { $clears } clears
    }
result-next-star = The next star is at { $score }
result-stage = Stage reached: { $stage }
result-old-scale = This game began under the old scoring, and its score is kept with the old ones
result-earlier-level = This game began on an earlier version of the level, so its score is kept apart
result-challenge-opened = This level's Challenge is now open on the map
result-easier-offer = An easier try rolls more slowly, and earns one star
result-easier-won = Win at the full speed for more stars
result-hinted = A win with a hint earns two stars at most
result-sets-no-best = This game sets no best score
result-best = Best: { $scores }
result-best-and = { $earlier }  ·  { $score }
result-shots-fired = Shots fired
result-par = Par
result-first-line = The answer's first line
result-second-line = The answer's second line
result-board-above = the board above
next = Next
play-again = Play again
easier-try = Easier try
retry = Retry
watch = Watch
keep = Keep
kept = Kept
save-best-shot = Save best shot

## Replays

shelf-recent = Recent
shelf-best = Best runs
shelf-kept = Kept
find = Find
page = { $page } / { $pages }
unkeep = Unkeep
rename = Rename
rename-to = New name
rename-save = Save
cancel = Cancel
delete = Delete
delete-really = Really?
replays-none = Nothing here yet.
replays-none-found = No replay has that in its name.
replays-stay = Every game is recorded. The last { $count } stay; best runs and kept games stay for good.
replay-won = won
replay-lost = lost
replay-unfinished = unfinished
replay-out-of-shots = out of shots
replay-unreadable = Cannot be read
replay-kept = Kept for good: see Replays in the main menu
replay-out-of-step = That replay does not play as it was recorded: { $cause }

## The viewer

speed-faster = { $factor }×
speed-slower = 1/{ $factor }×
take-over = Take over
take-over-too-late = The game is over here: go back a little first
take-over-sets-no-score = You have taken over. This game sets no score and earns no stars
close = Close

## Files

file-left-alone = { $cause }. It is left as it is, and nothing is saved to it until it is mended or moved.
file-not-saved = { $cause }. You can play on, but this is not saved.
file-not-recorded = { $cause }. You can play on, but the game is not being recorded there.
file-rewritten = This game's recording was missing, and has been written again as { $path }
file-moved-aside = { $from } is not a recording of this game, so it is kept as { $to }
endless-banked = The endless run that you gave up counts, with { $score } points
