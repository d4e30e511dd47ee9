## Menus

versus = Versus
versus-pitch = Two fields, one chain each. Whoever keeps out of the pit longer wins the round.
versus-your-name = Your name
versus-one-player = One player
versus-one-computer = One computer
versus-two-computers = Two computers
versus-ladder = Boss ladder
versus-ladder-pitch = Duel the bosses, one after another. You have beaten { $beaten } of { $all }.
versus-sofa = On the sofa
versus-sofa-pitch = Play a friend beside you. Each takes the mouse, the keys or a pad.
versus-host = Host
versus-host-pitch = Invite a friend over the network, with an address and a code.
versus-join = Join
versus-join-pitch = Got an address and a code from a friend? Enter them here.
versus-feat-balls = Chain reactions
versus-rule-balls = wedge odd balls into the other chain.
versus-feat-stones = Shots through gaps
versus-rule-stones = break up the other side's pairs with stones.
versus-feat-surge = Large bursts
versus-rule-surge = make the other chain surge forward.
versus-rule-target = The target ball carries one of these. Burst it in time to send it.
versus-rule-block = An attack waits in sight before it lands. Make one of your own to block it.

## The ladder

versus-ladder-advice = Choose an opponent. Each one that you beat opens the next.
versus-ladder-done = You have beaten them all. Any of them will gladly try again.
versus-challenge = Challenge
versus-beaten = Beaten
versus-locked = Beat { $name } first.
versus-spider = She sends little, and only minds her own chain. A gentle start.
versus-scorpion = He hunts target balls, and every attack of his turns your balls to stone.
versus-owl = She saves her attacks to block yours. Strike twice, or strike big.
versus-dragons = They go for large bursts, and make your chain surge.
versus-octopus = He sets up chain reactions, and floods your chain with odd balls.
versus-moth = It does all of that, and rarely misses.

## The lobbies

versus-player = Player { $number }
versus-start = Start
versus-handicap = Handicap
versus-handicap-none = Give the weaker player some, to even the match out.
versus-handicap-effect = The chain is { $slower }% slower, and attacks on it { $weaker }% weaker.
versus-take-seat = Press your button to take this seat.
versus-take-mouse = Click
versus-take-keys = Press Enter
versus-take-pad = Press A
versus-with-mouse = Point to aim. Click fires, and a right click swaps.
versus-with-keys = Left and Right aim. Up fires, and Down swaps.
versus-with-pad = The stick aims. A fires, and B swaps.
versus-leave-seat = Leave the seat
versus-seats-empty = Both players must take a seat first: click it, or press Enter or a pad's A
versus-host-note = You choose the track and the handicaps.
versus-guest-note = Connected, and waiting for you to start.
versus-waiting-for-guest = Waiting for your friend…
versus-tell-guest = They open Versus, choose Join, and enter:
versus-address = Address
versus-code = Code
versus-copy = Copy both
versus-host-again = Invite again
versus-no-guest = Your friend has not joined yet
versus-turned-away = Someone could not join. { $cause }
versus-ask-host = Your friend chooses Host in Versus, and tells you the address and the code that it shows.
versus-connect = Connect
versus-paste = Paste and connect
versus-nothing-copied = The clipboard holds no invitation. Copy the address and the code together.
versus-connecting = Connecting to { $address }…
versus-connected = You are connected. { $name } is choosing the track, and will start the match.

## A match

versus-round = Round { $round }
versus-final-round = Final round
versus-you = (you)
versus-tip = Burst the target ball to attack! Chain reactions and large bursts attack too.
versus-handicap-mark = Handicap { $steps }
versus-blocked = BLOCKED { $strength }!
versus-wins-round = wins the round   { $left } : { $right }
versus-wins-match = wins the match   { $left } : { $right }
versus-waiting-for = Waiting for { $name }…
versus-no-pause = The match goes on: your friend is still playing.
versus-leave = Leave the match

## The results

versus-victory = You win!
versus-champion = Champion!
versus-defeat = You lose
versus-winner = { $name } wins!
versus-broken-off = The match broke off
versus-recording-kept = { $cause } The match so far is among your replays.
versus-sent = Attacks sent: { $sent }
versus-cancelled = Attacks blocked: { $cancelled }
versus-next-boss = Next boss
versus-rematch = Rematch
versus-evened = Even rematch
versus-evened-note = Easier for { $name }
versus-wants-rematch = { $name } wants a rematch.

## Recorded matches

versus-against = { $left } vs { $right }
versus-round-of = Round { $round } of { $rounds }
versus-no-round = The match ended before its first round began
versus-mismatch = Round { $round } of that match does not play as it was recorded

## The network

net-cannot-listen = This computer does not let the game wait for a player. A firewall may be in the way.
net-address-in-use = Another program is using the address to listen on.
net-refused = Nobody is hosting at that address. Check it, and that your friend's Host screen is open.
net-unreachable = That address cannot be reached. Check it, and that you are both on the same network.
net-other-version = The two games are of different versions ({ $ours } here, { $theirs } there). Update the older one.
net-wrong-code = The code is wrong.
net-too-many-codes = Too many wrong codes were tried, so the invitation is closed.
net-garbage = The other side sent something that is no part of a match.
net-too-large = The other side sent a message that is too large.
net-too-fast = The other side sent too much, too fast.
net-silence = The other side has stopped answering.
net-lost = The connection was lost.
net-left = The other player has left.
net-desync = The two games came to differ in round { $round }, at { $time }.
net-no-address = That is no address. One looks like 192.168.1.5:38200.
net-no-code = The code has six letters or digits, like K7M-2QX.
