## Expedíció: a tábor

expedition = Expedíció
expedition-pitch = Kelj át három világon három élettel! Minden győzelem új talizmánt hoz, amely átírja a szabályokat.
set-out = Indulás
weekly-run = A hét expedíciója
weekly-new = { $scarab }, mindenkinek ugyanaz
weekly-best = A legjobbad: { $act }. szakasz, { $score } pont
weekly-won = Megnyerve, { $score } ponttal
seed-empty = Üresen hagyva meglepetés
seed-wrong = Hat jel, például K7M-2QX
scarab-jade = Jádebogár
scarab-amber = Borostyánbogár
scarab-lapis = Lazúrbogár
scarab-ruby = Rubinbogár
scarab-chosen = Kiválasztva
scarab-locked = Szerezz { $stars } csillagot a Kalandban, és felébred.
ladder = Létra
ladder-first = Nincs nehezítés. A győzelem megnyitja a következő fokot.
ladder-adds = { $below }. fok, és ráadásul: { $handicap }
ladder-locked = { $handicap } A létra { $below }. fokán aratott győzelem nyitja meg.
new-run = Új expedíció?
new-run-ends-this = A folyamatban lévő expedíció itt véget ér, és vereségnek számít.
new-run-confirm = Újat kezdek
continue-expedition = Expedíció, { $act }. szakasz

## Amin egy szkarabeusz vagy a létra egy foka változtat

two-sentences = { $first } { $second }
with-held-families = Gyakrabban kapsz talizmánt a már meglévő családjaidból.
with-gems = { $gems } ékkővel indulsz.
with-dearer-shops = A boltok { $percent }%-kal drágábbak.
with-cheaper-shops = A boltok { $percent }%-kal olcsóbbak.
with-more-slots =
    { $slots ->
        [one] Eggyel több talizmánod lehet.
       *[other] További { $slots } talizmánod lehet.
    }
with-more-offers =
    { $offers ->
        [one] Eggyel több talizmánból választhatsz.
       *[other] További { $offers } talizmánból választhatsz.
    }
with-fewer-offers =
    { $offers ->
        [one] Eggyel kevesebből választhatsz.
       *[other] { $offers } talizmánnal kevesebből választhatsz.
    }
with-more-lives =
    { $lives ->
        [one] Eggyel több életed van.
       *[other] { $lives } élettel többel indulsz.
    }
with-fewer-lives =
    { $lives ->
        [one] Eggyel kevesebb életed van.
       *[other] { $lives } élettel kevesebbel indulsz.
    }
with-tempo = { $change }.
with-boss-hearts =
    { $hearts ->
        [one] A főgonoszok eggyel több találatot bírnak.
       *[other] A főgonoszok további { $hearts } találatot bírnak.
    }
with-twists = Minden pályán van egy csavar.

## A térkép

run-menu = Menü
run-map = Térkép
run-act = { $act }. SZAKASZ / { $acts }
run-chains-faster = { $percent }%-kal gyorsabb lánc
run-chains-slower = { $percent }%-kal lassabb lánc
run-first-stop = Válassz egy fénylő állomást! Minden ösvény a főgonoszhoz vezet.
stop-level = Pálya
stop-hard = Nehéz pálya
stop-shop = Bolt
stop-shrine = Szentély
stop-puzzle = Fejtörő
stop-boss = Főgonosz
stop-named = { $kind }: { $name }
stop-twist = { $name }: { $sentence }
stop-level-does = Tüntesd el a láncot, és lőj ékköveket a bolthoz. A vereség egy életbe kerül.
stop-shop-does = Az ékköveidből talizmánt vagy életet vehetsz.
stop-shrine-does = Lemondasz valamiről, és kapsz érte mást. Tovább is mehetsz.
stop-puzzle-does = Tüntess el egy golyósort pár lövéssel, óra nélkül. Sosem kerül életbe.
stop-boss-does = Győzd le, hogy továbbjuss! A vereség egy életbe kerül, és újra megküzdesz vele.
stop-visited = Itt már jártál.
stop-missed = Ide már nem vezet ösvény.
stop-unfinished = A játékod itt vár, ahogy abbahagytad.
prize = Jutalom
prize-charm = és egy talizmán
prize-rarer-charm = és egy ritkább talizmán
prize-par = vagy { $gems }, ha { $shots } lövés elég
prize-run = Ez az utolsó csata

## Választás, bolt és szentély

draft-title = Válassz talizmánt
draft-advice = A talizmán az expedíció végéig veled marad. Egy család talizmánjai erősítik egymást.
card-family-held = { $family } (van: { $held })
draft-skip = Inkább { $gems } ékkövet kérek
shop-title = A teknős boltja
shop-sold = Elkelt
shrine-title = A szentély cserét ajánl
shrine-give = Az ára
run-leave = Továbbmegyek
goods-gems = { $gems } ékkő
goods-gems-does = A boltban költheted el.
goods-life = Egy élet
goods-life-does = Eggyel több vereséget élsz túl.
goods-slot = Új foglalat
goods-slot-does = Az út végéig eggyel több talizmánod lehet.
goods-tempo-does = Minden pályán és csatában, az út végéig.
goods-restock = Új portéka
goods-restock-does = A teknős más talizmánokat rak ki.
offer-too-few-gems = Kevés az ékköved
offer-last-life = Ez az utolsó életed
offer-no-room = Több már nem fér el
give-up-title = Nincs üres foglalat. Melyikről mondasz le?
give-up-new = Az új talizmánod
give-up-cancel = Mindet megtartom

## Az expedíció játékai

gems-collected = Gyűjtött ékkövek
lost-a-life = Ez egy életbe került, de az út folytatódik.
lost-to-boss = Ez egy életbe került, és a főgonosz még az utadat állja.
lost-last-life = Ez volt az utolsó életed.
puzzle-goal = { $shots } lövésből { $gems } ékkő jár
puzzle-skip = Kihagyom
puzzle-failed = Így nem megy
puzzle-costs-nothing = A fejtörő nem kerül életbe. Próbáld, ahányszor csak akarod.

## Az expedíció vége

run-won = Célba értél!
run-won-opens = Megnyílt a létra { $step }. foka.
run-won-top = A létra tetején állsz.
run-lost = Itt ér véget az út
run-lost-in = { $act }. szakasz: { $world }
run-score = Pontszám
run-time = Idő
run-seed = Útkód
run-seed-of-week = { $week } útkódja
run-copy = Másolás
run-copied = Kimásolva
run-no-clipboard = Nincs vágólap, ahová másolni lehetne
run-again = Új expedíció
run-make-reel = Összefoglaló videó
past-runs = Korábbi utak
past-runs-tally = Lejátszva: { $played }   Megnyerve: { $won }
past-run-won = Győzelem
past-run-lost = Vereség, { $act }. szakasz
past-run-start = { $seed } · { $step }. fok

## The rules, for a player who has not met them in the Adventure

run-lesson-fire = Célozz, és kattints! Három egyszínű golyó kipukkan. A lánc ne érjen a veremhez!
run-lesson-rail = A bogár a sínen követi a mutatót. Állj irányba, és lőj!
run-lesson-hop = Kattints egy üres talapzatra, és odaugrasz.
run-lesson-swap = Jobb kattintással vagy a szóközzel cserélhetsz a következő golyóra.
run-lesson-stone = A kő semmivel sem párosítható. Pukkaszd ki mellette a golyókat, és szétporlad.
run-lesson-frost = A fagyott golyó az első hármasnál megreped, a másodiknál kipukkan.
run-lesson-fuse = Pukkaszd ki a kanócos golyót, mielőtt leég, különben meglódul a lánc!
run-lesson-tide = A lövés elszáll a víz alatti golyók fölött, és az ár húzza a láncot.
run-lesson-mirror = A tükörről visszapattan a lövés. A célzóvonal mutatja, merre.
run-lesson-gem = Nyiss rést, és lődd ki rajta át az ékkövet! A boltban talizmánt vehetsz rajta.
run-lesson-power = A jelölt golyó extrát rejt: pukkaszd ki!
run-lesson-puzzle = Ürítsd ki a sort! Lövéskor gurul egyet. Találj el legalább két golyót a saját színedből!

## The keyboard on the screen, with which a gamepad types

screen-key-space = Szóköz
screen-key-erase = Törlés
screen-key-done = Kész
