## The menu that starts a race

race = Race
race-aim = Choose a rival. You play the same level with the same balls, beside their game.
race-friend = To race a friend, drop their replay on this window.
race-sets-no-best = This race sets no best score and earns no stars.
race-ends-unfinished = Starting it ends the unfinished run that Continue would resume.
race-recording = The recording
race-last-game = Your last game
race-own-best = Your best
race-novice = Novice bot
race-average = Average bot
race-expert = Expert bot
race-novice-manner = slow and shaky
race-average-manner = swaps, and plans a little
race-expert-manner = quick and steady

## Beside the game

race-you = You
race-rival = Rival
race-ahead = { $points } ahead
race-behind = { $points } behind
race-level = Neck and neck
race-to-beat = To beat: { $score }
race-rival-finished = Finished at { $time }
race-rival-fell = Into the pit at { $time }
race-rival-stopped = Stopped at { $time }

## The result

race-won = Race won by { $points }
race-lost = Race lost by { $points }
race-won-by-goal = Race won: only you finished
race-lost-by-goal = Race lost: only your rival finished
race-tied = Race tied
race-again = Rematch

## A video of two games

race-player = Player { $number }
race-winner = Winner
race-margin = by { $points } points
race-margin-goal = the only one to finish

## Sending a Daily

player-name = Your name
save-to-send = Save to send
send-title = Send your Daily
send-explanation = Save this game of { $score } points, and send the file to your friends. When they drop it on their window, it joins their table of the day under your name.
send-save = Save the file

## The Daily's table

table-open = Friends
table-title = The day's table
table-how = Play, and send your game to your friends. Drop the files that they send you on this window.
table-proof = Every game is played again before it counts, so no score can be made up.
table-empty = No friend's game yet
table-unnamed = A friend
table-send = Send
table-refused = { $file } is not in the table: { $cause }
table-not-genuine = it is not this release's Daily of that day
table-unfinished = the game was not played to its end
table-not-the-best = the table has a better game by { $name }
table-full = a day's table holds { $count } games
