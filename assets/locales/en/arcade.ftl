### The words over an arcade game.

## During a game

hud-author = by { $author }
hud-shots = SHOTS
hud-quota = { $points } to go
hud-left = { $count } left
hud-shots-of-par = { $shots } / par { $par }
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
hud-goal-clear = CLEAR THE CHAIN
hud-goal-quota = CLOSE THE GATES
hud-goal-time = TIME LEFT
hud-best = BEST { $score }
hud-new-best = NEW BEST!
card-clear = Clear every ball before the pit
card-survive = Last as long as you can
card-quota = Score { $points } to close the gates
card-timed = Score all you can in { $time }
card-boss = Shoot through gaps to take { $hearts } hearts
card-moth = Bank shots off the mirrors to take { $hearts } hearts
float-bank = BANK SHOT  +{ $points }
float-defused = DEFUSED  +{ $points }
float-surge = SURGE!
float-shielded = SHIELDED
float-arms-first = ARMS FIRST!
float-bank-it = USE A MIRROR!
float-other-dragon = NOW THE OTHER!
float-faster = FASTER!
float-shot-down = SHOT DOWN
hud-fury = FURY { $fury }
float-healed = HEALED
undo = Undo
restart = Restart
hint = Hint
paused = Paused
resume = Resume
all-puzzles = All puzzles
main-menu = Main menu
level-reloaded = The level was loaded again

## Bosses. Each speaks as its three phases begin, and when it is beaten.

boss-spider = Madam Tangle
boss-spider-says =
    { $phase ->
        [0]
            A beetle for dinner!
            Do stick around.
        [1]
            You tore my lace!
            Have some more.
        [2]
            Enough! I shall wrap
            you up myself.
       *[3]
            My web...
            my lovely web!
    }
boss-scorpion = Pharaoh Sting
boss-scorpion-says =
    { $phase ->
        [0]
            Kneel, little scarab,
            or be a statue.
        [1]
            You dare scratch
            the royal shell?
        [2]
            I will bury you
            under my dunes!
       *[3]
            Back to the sand
            I go...
    }
boss-owl = Queen Hoarfrost
boss-owl-says =
    { $phase ->
        [0]
            Who wakes the lake?
            Who? Who?
        [1]
            You ruffle me.
            Feel the north wind!
        [2]
            Let everything
            freeze!
       *[3]
            Is that... spring?
            How warm...
    }
boss-dragons = Cinder and Soot
boss-dragons-says =
    { $phase ->
        [0]
            This one is mine, Soot!
            You had the last.
        [1]
            Cinder, you let it
            hit us!
        [2]
            Stop whining, Soot,
            and burn it all!
       *[3]
            This is all
            your fault!
    }
boss-octopus = Admiral Inkwell
boss-octopus-says =
    { $phase ->
        [0]
            All arms on deck!
            Repel the beetle!
        [1]
            Mutiny! Bring up
            another arm!
        [2]
            Ink the waters!
            Every last drop!
       *[3]
            Abandon reef!
            Blub, blub...
    }
boss-moth = The Moon Moth
boss-moth-says =
    { $phase ->
        [0]
            Nothing that flies straight
            has ever touched me.
        [1]
            So you have learned
            to bend the light.
        [2]
            Then I will put out
            every star!
       *[3]
            Ah... the dawn.
            I had forgotten it.
    }
advice-spider = Clear a gap in the chain, and shoot the spider through it.
advice-scorpion = Shoot the scorpion through a gap, before he burrows again.
advice-owl = Break the chain in front of the owl, and shoot her through the gap.
advice-dragons = Hit one dragon, and then the other before the first one heals.
advice-octopus = Shoot the tip of each arm, and then his head.
advice-moth = Only a shot that comes off a mirror hurts the moth.
advice-web = Webs are coming! Get out of the rings.
advice-stone = The ringed balls will turn to stone. Burst them first!
advice-frost = The ringed balls will freeze. Burst them first!
advice-fuse = A ringed ball will get a fuse. Burst it before the fuse runs out!
advice-ink = Ink is coming! A shot clears a cloud.
advice-dodge-web = Webs are coming! Get out of the rings, or the chain surges.
advice-shoot-stone = Shoot the boulder down, or balls turn to stone and the chain surges!
advice-shoot-frost = Shoot the snowflake down, or balls freeze and the chain surges!
advice-shoot-fuse = Shoot the fireball down, or it lights a fuse and the chain surges!
advice-shoot-ink = Shoot the ink down, or it hides balls and the chain surges!
advice-guards = Each guard stops one shot. Shoot between them, or pick them off.
advice-restless = Your foe won't keep still now. Open a gap ahead, and be ready.
advice-volley = Attacks come in volleys now. Each missile that you leave costs track.
advice-relief = Hit your foe: every heart that you take knocks the chain back.
advice-webbed = A web slows you and your shots. Get out of it!
advice-other-dragon = Now hit the other dragon, before this wound heals!
advice-head = His arms are down. Hit his head!
