### The words over an arcade game.

## During a game

hud-author = by { $author }
hud-score = SCORE
hud-shots = SHOTS
hud-quota = { $points } to go
hud-left = { $count } left
hud-shots-of-par = { $shots } / par { $par }
hud-after-roll = AFTER THE ROLL
float-streak = STREAK ×{ $shots }  +{ $points }
float-gap =
    { $gaps ->
        [one] GAP SHOT  +{ $points }
       *[other] { $gaps } GAPS  +{ $points }
    }
float-gem = GEM  +{ $points }
float-gates-closed = THE GATES CLOSE!
multiplier = ×{ $times }
float-chain = CHAIN ×{ $link }
float-bomb = BOMB!
float-slow = SLOW!
float-reverse = REVERSE!
float-loaded = { $weapon } loaded!
float-wipe = COLOUR WIPE!
undo = Undo
restart = Restart
hint = Hint
paused = Paused
resume = Resume
all-puzzles = All puzzles
main-menu = Main menu
level-reloaded = The level was loaded again
