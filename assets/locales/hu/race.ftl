## The menu that starts a race

race = Verseny
race-aim = Válassz ellenfelet! Ugyanazon a pályán, ugyanazokkal a golyókkal játszol, az ő játéka mellett.
race-friend = Ha egy barátoddal versenyeznél, húzd a felvételét erre az ablakra.
race-sets-no-best = Ezért a versenyért nem jár rekord, sem csillag.
race-ends-unfinished = Ha elindítod, a félbehagyott játékodat már nem folytathatod.
race-recording = A felvétel
race-last-game = Az előző játékod
race-own-best = A legjobb játékod
race-novice = Kezdő bot
race-average = Haladó bot
race-expert = Profi bot
race-novice-manner = lassú és bizonytalan
race-average-manner = cserél, és kicsit tervez
race-expert-manner = gyors és pontos

## Beside the game

race-you = Te
race-rival = Ellenfél
race-ahead = { $points } előny
race-behind = { $points } hátrány
race-level = Fej fej mellett
race-to-beat = A cél: { $score }
race-rival-finished = Célba ért: { $time }
race-rival-fell = A verembe esett: { $time }
race-rival-stopped = Abbahagyta: { $time }

## The result

race-won = { $points } ponttal nyertél
race-lost = { $points } ponttal kikaptál
race-won-by-goal = Nyertél: csak te értél célba
race-lost-by-goal = Kikaptál: csak az ellenfél ért célba
race-tied = Döntetlen
race-again = Visszavágó

## A video of two games

race-player = { $number }. játékos
race-winner = A győztes
race-margin = { $points } ponttal
race-margin-goal = egyedül ért célba

## Sending a Daily

player-name = A neved
save-to-send = Mentés küldéshez
send-title = Küldd el a játékod!
send-explanation = Mentsd el ezt a játékot ({ $score } pont), és küldd el a fájlt a barátaidnak. Ha ráhúzzák az ablakukra, a neveddel bekerül a napi tabellájukba.
send-save = Fájl mentése

## The Daily's table

table-open = Barátok
table-title = A nap tabellája
table-how = Játssz, és küldd el a játékodat a barátaidnak. A tőlük kapott fájlokat húzd erre az ablakra.
table-proof = Mindegyiket újra lejátsszuk, mielőtt számít, így a pontszám nem hamisítható.
table-empty = Még egy barátod játéka sincs itt
table-unnamed = Egy barátod
table-send = Elküld
table-refused = { $file } nem került a tabellába: { $cause }
table-not-genuine = nem ennek a kiadásnak az aznapi pályája
table-unfinished = a játékot nem játszották végig
table-not-the-best = { $name } már jobb játékkal szerepel benne
table-full = egy napi tabellába { $count } játék fér
