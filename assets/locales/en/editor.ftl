## The toolbar and the menu

editor = Editor
editor-menu = Menu
editor-save = Save
editor-save-as = Save as…
editor-duplicate = Duplicate
editor-delete = Delete…
editor-unsaved = not saved
editor-grid = Grid
editor-share = Share
editor-play = Play (F5)
editor-return = Back to the editor
editor-return-key = Editor (F5)
editor-resume = Keep editing
editor-open = Open from My levels
editor-cancel = Cancel
editor-gate = Gate
editor-pit = Pit
new-level = New level
new-puzzle = New puzzle
symmetry-off = Symmetry: off
symmetry-left-right = Left and right
symmetry-top-bottom = Up and down
symmetry-half-turn = Half a turn

## Messages in the status line

editor-saved = Saved as { $path }
editor-not-saved = Not saved. { $cause }
editor-duplicated = A copy is in My levels as “{ $name }”.
editor-not-deleted = Not deleted. { $cause }
editor-imported = Copied beside the level, as { $path }
editor-not-imported = Not imported. { $cause }
editor-no-file = No file was chosen. You can also drop one on this window.
editor-only-levels = Only a level can have pictures and music of its own.
editor-no-autosave = There is no safety copy of this work, so save often. { $cause }
editor-reloaded = The file was changed elsewhere, and has been loaded again. Undo goes back.
editor-not-reloaded = The file was changed elsewhere, and cannot be loaded. { $cause }
editor-commented-out = What could not be read is now a comment. It began at { $cause }
editor-upgraded = That needs version 2 of the level file, so this level is version 2 now. Its pace and its points differ there: tune it again, or undo.
editor-not-changed = That change cannot be made. { $cause }
editor-cannot-play = It can be played once it has a track and no flaws.
editor-tuned = Tuned: tempo { $tempo }, par { $par } s, two stars at { $two } and three at { $three }.
editor-surprise = Surprise me
editor-surprising = Drawing a level, and letting the bots try it…
editor-surprised = Here is a new level. Click again for another, or undo to get the last one back.
editor-not-tuned = The bots do not win it that often at any tempo. The Advice page says what else would help.

## Tools

tool-select = Select
tool-select-hint = Drag a point, a track, or a box round several. A + adds a point, Delete takes one out, and a crossing's gold switch swaps its strands. The wheel zooms, and the right button pans.
tool-draw = Draw
tool-draw-hint = Hold the button down and draw a track, from the gate where the balls come in to the pit. It may cross itself.
tool-points = Points
tool-points-hint = Click to lay a track point by point, and press Escape to finish it. Click an end to go on from there, or a track to insert a point.
tool-tunnel = Tunnel
tool-tunnel-hint = Drag along a track for a tunnel, where shots fly over the balls. Click a tunnel to take it away.
tool-bridge = Bridge
tool-bridge-hint = A crossing gets its bridge by itself: its gold switch chooses the strand on top. Drag along a track for a longer bridge, and click that to take it away.
tool-shooter = Shooter
tool-shooter-hint = Click where the shooter stands and turns.
tool-rail = Rail
tool-rail-hint = Hold the button down and draw a rail for the shooter to glide along.
tool-pads = Pads
tool-pads-hint = Click to add a pad. The shooter hops between two or three of them.
tool-gem = Gem
tool-gem-hint = Click where a gem may show. Behind a track, it takes a shot through a gap.
tool-mirror = Mirror
tool-mirror-hint = Drag out a mirror, which banks shots on both sides.
tool-pool = Pool
tool-pool-hint = Drag out a pool from its middle. The tide floods the pools by turns, and balls under water cannot be hit.
tool-boss = Boss
tool-boss-hint =
    Click where a boss should stand. The level is then won by hitting the boss until it has no hearts left.
    Keep a track between the boss and the shooter: the player must clear a gap, and shoot through it.
tool-boss-placing =
    { $click }
    Keep a track between the boss and the shooter, near the gate: the balls there shield the boss.
tool-boss-walk = The boss walks to and fro along the line. Click to add a stop to it, or drag a stop to move it.
tool-boss-dens = The scorpion burrows from den to den. Click to add a den, or drag one to move it.
tool-boss-perches = The owl flies from perch to perch. Click to add a perch, or drag one to move it.
tool-boss-twins = Each dragon flies along a line of its own. Click a point of one, and then the field to extend that line.
tool-boss-moth = The moth flies along the line: click to add a stop. Only a shot off a mirror hurts it, so add one too.
tool-landmark = Landmark
tool-landmark-hint = Choose a landmark on the right, and click to place it. A level with none gets some placed for it.

## Settings

page-level = Level
page-look = Look
page-advice = Advice
page-chain = Chain
page-goal = Goal
page-selection = Selected
key-name = Name
key-author = Author
key-theme = World
key-scene = Scene { $number } of { $count }
key-background = Background
key-foreground = Picture above the balls
key-music = Music
key-draw-track = Our track over it
draw-track-on = Yes
draw-track-off = No
look-import = Import a file…
look-drop = Or drop a file on this window: PNG, JPEG, SVG, Ogg, MP3 or WAV.
template = To paint a background
template-export = Export the track as a template
template-saved =
    The template is saved as { $path }
    Paint over it, keep its shape, and import it as the background.
boss-none = This level has no boss. Choose one above, or click the field to place a spider.
key-field = Field
key-width = Width
key-height = Height
key-hints = Hints, shown during play
key-tempo = Tempo
key-colours = Colours
key-repeat = Repeats, %
key-seed = Seed
key-special-balls = Special balls, in percent
key-stone = Stones
key-frost = Frozen
key-fuse = With a fuse
key-powers = Power-ups
key-balls = Balls
key-balls-of = Balls, track { $track }
key-quota = Points
key-seconds = Seconds
key-rewards = Par and stars
key-rewards-note = Tune, under the field, sets these from the bots' games.
key-par = Par, seconds
key-two-stars = Two stars
key-three-stars = Three stars
key-hearts = Hearts
key-rest = Rest, seconds
key-fury = Fury
fury-none = None
fury-rising = Rising
key-attacks = Attacks in phase
key-track = Track { $number }
key-rush = Rush in, cells
key-opening = First balls, A–F
key-corners = Corner radius
key-tide = Tide
key-tide-seconds = Turn, seconds
key-radius = Radius
key-size = Size, %
key-turn = Turn, degrees
key-x = Across
key-y = Down
track-smooth = Smooth curve
track-straight = Straight lines
track-reverse = Reverse
track-copy = Copy
track-select = All points
selection-none = Select a track, a point or anything else on the field to see its settings here.
selection-points =
    { $count ->
        [one] This point
       *[other] These { $count } points
    }
selection-turn = Turn
selection-scale = Scale
selection-flip = Mirror
selection-delete = Delete
theme-jungle = Jungle
theme-desert = Desert
theme-frost = Frost
theme-ember = Ember
theme-reef = Reef
theme-temple = Temple
editor-goal-clear = Clear
editor-goal-clear-note = It is won by clearing every ball.
editor-goal-quota = Quota
editor-goal-quota-note = So many points close the gates. Then the rest must be cleared.
editor-goal-timed = Timed
editor-goal-timed-note = It is won by lasting so many seconds.
editor-goal-endless = Endless
editor-goal-endless-note = It is never won, and the chain speeds up.
editor-goal-boss = Boss
editor-goal-boss-note = It is won by taking the boss's last heart. The Boss tool has its route and its attacks.
editor-boss-spider = Spider
editor-boss-scorpion = Scorpion
editor-boss-owl = Owl
editor-boss-dragons = Dragons
editor-boss-octopus = Octopus
editor-boss-moth = Moth
attack-web = Web
attack-stone = Stone
attack-frost = Frost
attack-fuse = Fuse
attack-ink = Ink
attack-add = + { $attack }

## Difficulty and tuning

difficulty-no-track = Draw a track on the field
difficulty-no-track-why = Three bots then play it, and say here how hard it is.
difficulty-flaws =
    { $count ->
        [one] 1 flaw to mend
       *[other] { $count } flaws to mend
    }
difficulty-waiting = The bots are playing
difficulty-progress = { $played } of { $all } games so far
difficulty-no-wins = No bot wins it
difficulty-fails-check = The expert fails on the level's own seed
difficulty-losses = Games are lost where the track is red
difficulty-no-losses = No game was lost
difficulty-wins = { $percent }% won, in { $time }
difficulty-gentle = Gentle
difficulty-fair = Fair
difficulty-hard = Hard
difficulty-fierce = Fierce
bot-novice = Novice
bot-average = Average
bot-expert = Expert
tune = Tune
tune-how = Finds the tempo, and sets par and stars
tune-stars = Only par and stars
tune-busy = Tuning…
tune-trying = Trying a tempo of { $tempo }

## Advice, when the bots lose

advice-open = What would help?
advice-unplayable = Once the level has a track and no flaws, the bots play it. If they lose, this page says what would help.
advice-no-losses = The bots lose no game, so they need no help.
advice-bot = { $bot }: { $wins } of { $games } games won
advice-track = It loses most often on track { $track }, which is { $cells } balls long. A longer track would give it more time.
advice-remedies = At the same tempo, this helps
advice-trying = The bot is trying other changes…
advice-nothing = No single change helped enough. Make the track longer, and keep all of it in the shooter's sight, or slow the tempo.
advice-click = The bot has played each of these. Click one to make that change.
advice-wins = wins { $wins } of { $games }
advice-lasts = still loses, but lasts { $time }
remedy-colours = Only { $count } colours
remedy-repeat = { $percent }% repeats
remedy-balls = A third fewer balls
remedy-quota = A quota of { $points }
remedy-seconds = Only { $seconds } seconds
remedy-hearts = Only { $hearts } hearts
remedy-rest = { $seconds } seconds between attacks
remedy-rush = Rushing in half as far
remedy-special-balls = No special balls
remedy-tunnels = No tunnels
remedy-tide = No tide
remedy-powers = Every power-up
remedy-track = Without track { $track }

## Puzzles

puzzle-hint = Choose a colour below. Click or drag on the board to paint its balls, and click a shot to paint that. A right click takes a ball out.
puzzle-lesson = Lesson
puzzle-shots = Shots
puzzle-cells = Cells
puzzle-brush = Paint with
puzzle-solving = Solving…
puzzle-proven = Par { $par }, proven
puzzle-unproven = Par { $par }, not proven
puzzle-undecided = No win was found in time
puzzle-impossible = These shots cannot win
puzzle-watch = Watch the solution

## Dialogs

unsaved = Unsaved work
unsaved-question = “{ $name }” has changes that are not saved.
unsaved-save = Save them
unsaved-discard = Throw them away
conflict = The file has changed
conflict-question =
    Another program has saved this file since it was opened.
    Whichever version you choose, the other is kept beside the file.
conflict-mine = Save mine
conflict-theirs = Load the other version
conflict-kept-theirs = Saved. The other version is kept as { $path }
conflict-kept-mine = The other version is loaded. Yours is kept as { $path }
save-as = Save as
save-as-note = This makes a new file in My levels, and you go on with that one.
save-as-confirm = Save
renamed = A new name
renamed-question = “{ $old }” is now called “{ $new }”. Is it a new one?
renamed-keep-both = Yes, keep both
renamed-replace = No, replace “{ $old }”
delete-title = Delete
delete-question =
    Delete “{ $name }”?
    You can restore it in My levels, under Deleted.
delete-confirm = Delete it
dropped = A picture
dropped-question = What is “{ $name }” for?
recovery-question = The editor was closed with changes to “{ $name }” that were not saved.
recovery-accept = Go on with them
recovery-discard = Throw them away
recovery-later = Not now

## Packs

share = Share as a pack
share-name = Pack
share-pick = Click your levels in the order to play them in: { $count } picked
share-picked = { $place }. { $title }
share-flawed = The level that you are editing has flaws, so it is not among these.
share-nothing = A pack needs a name, and at least one level.
share-export = Export
share-done =
    Exported as { $path }
    Whoever gets this file drops it on the game's window.
my-levels = My levels
my-levels-own = Made here
my-levels-none = Nothing yet. New level opens the editor.
pack-count =
    { $count ->
        [one] 1 level
       *[other] { $count } levels
    }, { $stars ->
        [one] 1 star
       *[other] { $stars } stars
    }
pack-drop = To install a pack, drop it on this window, or copy it into the folder of packs.
pack-folder = Folder of packs
pack-remove = Remove
pack-remove-sure = Really remove it?
own-edit = Edit
own-edit-copy = Edit a copy
own-delete = Delete it
own-keep = Keep it
own-restore = Restore
my-levels-deleted = Deleted
deleted-notice = “{ $name }” is now under Deleted, where you can restore it.
restored-notice = “{ $name }” is back under Made here.
own-flawed = It has flaws
best-shots =
    Best: { $shots ->
        [one] 1 shot
       *[other] { $shots } shots
    }
