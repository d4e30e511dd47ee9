### Every word that the window shows, but for the names and lessons in the level files.

## Everywhere

number = { $number }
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

## The title screen

game-name = ZUMA
play = Play
puzzles = Puzzles
endless = Endless
endless-best = best { $score }
replays = Replays
help = How to play
settings = Settings
continue = Continue
continue-also = ALSO UNFINISHED
continue-levels = { $number } { $title }
continue-puzzles = Puzzle { $number }: { $title }
continue-endless = Endless, at { $score }
continue-other = { $title }
continue-failed = That game cannot be continued: { $cause }
continue-is-over = it has ended in another window
opening = Opening…

## The level map and the puzzles

level-map = Level map
world = WORLD { $number }
world-jungle =
    Jade
    Jungle
world-desert =
    Sunken
    Dunes
world-frost =
    Glass
    Lake
world-ember =
    Ember
    Deep
stars-earned = { $earned } / { $all }
puzzles-aim = One roll, one shot. Clear the board in par for three stars.
puzzle-par = par { $par }

## The stages of an endless game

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
on = On
off = Off

## How to play

help-match =
    Make three of a colour in a row to clear them.
    Clear the chain before it reaches the pit.
help-chain =
    If the colours match across the gap, a chain
    reaction follows. Each link scores more.
help-gap =
    A gap with one colour at both ends snaps shut.
    Shoot through a gap for a bonus.
help-puzzles =
    In puzzles the balls roll one cell with each
    shot. The preview shows what will happen.
help-powers = Clear a marked ball to set its power off:
help-trackpad = On a trackpad, click the scarab to swap.
power-bomb = Bomb
power-slow = Slow
power-reverse = Reverse
power-cannon = Cannon
power-beam = Beam
power-wild = Wild ball
power-lightning = Lightning
power-wipe = Colour wipe

## The table of controls. A bar parts the columns: what, mouse, keys, gamepad.

controls-arcade = ARCADE | MOUSE | KEYS | GAMEPAD
controls-aim = Aim, glide | move | Left, Right | stick
controls-fire = Fire | click | Up, Enter | A
controls-swap = Swap | right-click | Space, Shift | B, X
controls-hop = Hop | click a pad | E, Tab | Y
controls-turn = Turn round | cross the rail | E, Tab | Y
controls-puzzles = PUZZLES
controls-choose = Choose | move | Left, Right | stick
controls-shoot = Fire | click | Space, Enter | A
controls-undo = Undo | button | U | B
controls-hint = Hint | button | H | Y
controls-scroll = Scroll | wheel | Page Up, Down | bumpers
controls-both = BOTH
controls-pause = Pause | top right | Esc, P | Start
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
hint-shoot = Shoot at cell { $cell }: that wins in { shots }
hint-shoot-unproven = Shoot at cell { $cell }: that wins in { shots }, though a shorter way may exist
hint-hopeless = There is no way to win from here.
hint-undecided = No win was found in time, though there may be one.
hint-winnable-before = It could still be won { shots } ago.
hint-undo = Undo { shots }
play-on = Play on

## Results

result-level-cleared = Level cleared!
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
result-gaps = Gap shots
result-spare-track = Spare track
result-spare-time = Time under par ({ $par })
result-score = Score
result-new-best = Score: a new best!
result-figures =
    { $time }  ·  { shots }  ·  { $clears ->
        [one] 1 clear
       *[other] { $clears } clears
    }
result-next-star = The next star is at { $score }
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
mark-in = In
mark-out = Out
save-gif = Save GIF
save-mp4 = Save MP4
take-over = Take over
take-over-too-late = The game is over here: go back a little first
close = Close

## Files

export-started = Rendering in the background…
export-busy = One export is still running
export-saved = Saved { $path }
export-failed = Not saved: { $cause }
export-cannot-start = cannot start the renderer: { $cause }
export-stopped = the renderer was stopped
file-left-alone = { $cause }. It is left as it is, and nothing is saved to it until it is mended or moved.
file-not-saved = { $cause }. You can play on, but this is not saved.
file-not-recorded = { $cause }. You can play on, but the game is not being recorded there.
file-rewritten = This game's recording was missing, and has been written again as { $path }
file-moved-aside = { $from } is not a recording of this game, so it is kept as { $to }
endless-banked = The endless run that you gave up counts, with { $score } points
