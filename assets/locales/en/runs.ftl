### A stored Expedition run, in the viewer and in its reel.

run-game-of = Game { $game } of { $games }
run-caption-stop = Act { $act }, stop { $stop }  ·  Lives: { $lives }  ·  Gems: { $gems }
run-caption-won = The expedition is won
run-caption-lost = The expedition ends here
run-caption-going-on = The expedition goes on
run-caption-totals = Seed { $seed }  ·  { $time }  ·  { $score } points
run-caption-lines = { $above }
    { $line }

## $goods and $cost are a charm's name, or one of the five messages after these three.

run-caption-took = Took { $goods }
run-caption-traded = Got { $goods } for { $cost }
run-caption-gave-up = { $taken }, and gave up { $charm }
run-caption-gems = { $gems ->
    [one] a gem
   *[other] { $gems } gems
}
run-caption-life = a life
run-caption-slot = another slot
run-caption-slower = { $percent }% slower chains
run-caption-faster = { $percent }% faster chains

## Errors. These start in lower case, because they follow a colon.

run-error-not-a-run = this is not a run: one begins with "zuma run { $newest }"
run-error-rules = the run's rules are damaged
run-error-start = the run's seed, scarab or step is damaged
run-error-move = the run cannot have made this move
run-error-mismatch = game { $game } of the run does not play as it was recorded
run-error-no-game = no game of the run has been played
