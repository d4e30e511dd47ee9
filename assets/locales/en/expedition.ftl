## Expedition: the camp

expedition = Expedition
expedition-pitch = Cross three worlds on three lives. Every win brings a charm that bends the rules.
set-out = Set out
weekly-run = This week's run
weekly-new = { $scarab }, the same for everyone
weekly-best = Your best: act { $act }, { $score } points
weekly-won = Won, with { $score } points
seed-empty = Leave it empty for a surprise
seed-wrong = Six characters, like K7M-2QX
scarab-jade = Jade Scarab
scarab-amber = Amber Scarab
scarab-lapis = Lapis Scarab
scarab-ruby = Ruby Scarab
scarab-chosen = Chosen
scarab-locked = Earn { $stars } stars in the Adventure to wake this scarab.
ladder = Ladder
ladder-first = No handicaps. A win opens the next step.
ladder-adds = On top of step { $below }: { $handicap }
ladder-locked = { $handicap } Win on step { $below } to open this one.
new-run = New run?
new-run-ends-this = The run that is under way ends here, and counts as lost.
new-run-confirm = Start a new run
continue-expedition = Expedition, act { $act }

## What a scarab or a step of the ladder changes

two-sentences = { $first } { $second }
with-held-families = You are offered more charms of the families that you hold.
with-gems = You start with { $gems } gems.
with-dearer-shops = Shops are { $percent }% dearer.
with-cheaper-shops = Shops are { $percent }% cheaper.
with-more-slots =
    { $slots ->
        [one] You can hold one more charm.
       *[other] You can hold { $slots } more charms.
    }
with-more-offers =
    { $offers ->
        [one] A win offers one more charm.
       *[other] A win offers { $offers } more charms.
    }
with-fewer-offers =
    { $offers ->
        [one] A win offers one charm fewer.
       *[other] A win offers { $offers } charms fewer.
    }
with-more-lives =
    { $lives ->
        [one] You have one more life.
       *[other] You have { $lives } more lives.
    }
with-fewer-lives =
    { $lives ->
        [one] You have one life fewer.
       *[other] You have { $lives } lives fewer.
    }
with-tempo = { $change }.
with-boss-hearts =
    { $hearts ->
        [one] Bosses take one more hit.
       *[other] Bosses take { $hearts } more hits.
    }
with-twists = Every level has a twist.

## The map

run-menu = Menu
run-map = Map
run-act = ACT { $act } OF { $acts }
run-chains-faster = Chains { $percent }% faster
run-chains-slower = Chains { $percent }% slower
run-first-stop = Choose a glowing stop. Every trail leads to the boss.
stop-level = Level
stop-hard = Hard level
stop-shop = Shop
stop-shrine = Shrine
stop-puzzle = Puzzle
stop-boss = Boss
stop-named = { $kind }: { $name }
stop-twist = { $name }: { $sentence }
stop-level-does = Clear the chain, and shoot gems to spend later. A loss costs a life.
stop-shop-does = Spend your gems on charms, or on a life.
stop-shrine-does = Give up one thing to gain another. You may also walk on.
stop-puzzle-does = Clear a row of balls in a few shots, with no clock. It never costs a life.
stop-boss-does = Beat the boss to leave this world. A loss costs a life, and you fight again.
stop-visited = You have been here.
stop-missed = No trail leads here any more.
stop-unfinished = Your game waits here, just as you left it.
prize = Prize
prize-charm = and a charm
prize-rarer-charm = and a rarer charm
prize-par = or { $gems } in { $shots } shots
prize-run = A win here wins the run

## Drafts, shops and shrines

draft-title = Choose a charm
draft-advice = A charm lasts the whole run. Charms of one family build on each other.
card-family-held = { $family } ({ $held } held)
draft-skip = Take { $gems } gems instead
shop-title = The Tortoise's Shop
shop-sold = Sold
shrine-title = The shrine offers a trade
shrine-give = It costs
run-leave = Walk on
goods-gems = { $gems } gems
goods-gems-does = To spend in a shop.
goods-life = A life
goods-life-does = The run outlasts one more lost level.
goods-slot = Another slot
goods-slot-does = Hold one more charm, for the rest of the run.
goods-tempo-does = In every level and fight, for the rest of the run.
goods-restock = New wares
goods-restock-does = The tortoise lays out other charms.
offer-too-few-gems = Too few gems
offer-last-life = Not your last life
offer-no-room = No room for more
give-up-title = Your slots are full. Which charm goes?
give-up-new = Your new charm
give-up-cancel = Keep them all

## A run's games

gems-collected = Gems collected
lost-a-life = That cost a life, but the run goes on.
lost-to-boss = That cost a life, and the boss still bars the way.
lost-last-life = That was your last life.
puzzle-goal = { $shots } shots earn { $gems } gems
puzzle-skip = Skip the puzzle
puzzle-failed = Not this way
puzzle-costs-nothing = A puzzle costs no life. Try as often as you like.

## The end of a run

run-won = Expedition won!
run-won-opens = Step { $step } of the ladder is open.
run-won-top = You stand at the top of the ladder.
run-lost = The trail ends here
run-lost-in = Act { $act }: { $world }
run-score = Score
run-time = Time
run-seed = Seed code
run-seed-of-week = Seed code of { $week }
run-copy = Copy
run-copied = Copied
run-no-clipboard = There is no clipboard to copy to
run-again = New run
run-make-reel = Make a reel
past-runs = Past runs
past-runs-tally = Played: { $played }   Won: { $won }
past-run-won = Won
past-run-lost = Lost in act { $act }
past-run-start = { $seed } · step { $step }

## The rules, for a player who has not met them in the Adventure

run-lesson-fire = Aim and click to fire. Three of a colour burst. Keep the chain out of the pit.
run-lesson-rail = The scarab follows your pointer along the rail. Line up and fire.
run-lesson-hop = Click an empty pad to hop there.
run-lesson-swap = Right-click or press Space to swap with the next ball.
run-lesson-stone = Stone matches nothing. Burst the balls beside it and it crumbles.
run-lesson-frost = A frozen ball cracks at its first match, and bursts at the second.
run-lesson-fuse = Burst a fuse ball before it counts down, or the chain surges.
run-lesson-tide = Shots pass over balls under water, and the flood drags the chain along.
run-lesson-mirror = A mirror banks your shot. The guide shows where it goes.
run-lesson-gem = Clear a gap, and shoot the gem through it. Gems buy charms in a shop.
run-lesson-power = Burst a marked ball to set off its power.
run-lesson-puzzle = Clear the row. As you fire it rolls one cell; then a hit on two or more of your colour bursts them.

## The keyboard on the screen, with which a gamepad types

screen-key-space = Space
screen-key-erase = Erase
screen-key-done = Done
