### Egy elmentett expedíció a visszajátszóban és az összefoglaló videóban.

run-game-of = Játék: { $game } / { $games }
run-caption-stop = { $act }. szakasz, { $stop }. állomás  ·  Élet: { $lives }  ·  Ékkő: { $gems }
run-caption-won = Az expedíció célba ért
run-caption-lost = Az expedíció itt véget ért
run-caption-going-on = Az expedíció folytatódik
run-caption-totals = Kód: { $seed }  ·  { $time }  ·  { $score } pont
run-caption-lines = { $above }
    { $line }

## A $goods és a $cost egy talizmán neve, vagy az e három után álló öt üzenet egyike.

run-caption-took = Új: { $goods }
run-caption-traded = Új: { $goods }, az ára { $cost }
run-caption-gave-up = { $taken } ({ $charm } helyett)
run-caption-gems = { $gems } ékkő
run-caption-life = egy élet
run-caption-slot = még egy hely
run-caption-slower = { $percent }%-kal lassabb lánc
run-caption-faster = { $percent }%-kal gyorsabb lánc

## Hibák. Kisbetűvel kezdődnek, mert kettőspont után állnak.

run-error-not-a-run = ez nem expedíció: az így kezdődik: „zuma run { $newest }”
run-error-rules = az expedíció szabályai sérültek
run-error-start = az expedíció kódja, szkarabeusza vagy foka sérült
run-error-move = az expedícióban nem történhetett ilyen lépés
run-error-mismatch = az expedíció { $game }. játéka nem úgy zajlik, ahogy rögzítették
run-error-no-game = az expedícióban még egy játék sem volt
