### This translation was made by a language model, and no native speaker has reviewed it.
### The text of the menus, the puzzles, the results and the replay viewer.

## Everywhere

number = { $number }
decimal = { $whole },{ $tenths }
points = +{ $points }
percent = { $percent }%
back = Vissza
quit = Kilépés
balls = { $balls } golyó
shots = { $shots } lövés

## The titles of the levels that are derived from the campaign's

title-easier = Könnyített: { $name }
title-hard = Nehéz: { $name }
title-challenge = Kihívás: { $name }
title-endless = Végtelen: { $name }
title-daily = Napi pálya { $date }

## The title screen

game-name = ZUMA
play = Játék
puzzles = Fejtörők
endless = Végtelen
daily = Napi pálya
replays = Felvételek
help = Útmutató
settings = Beállítások
continue = Folytatás
continue-levels = { $number } { $title }
continue-hard = Nehéz { $number }
continue-challenge = Kihívás { $number }
continue-daily = { $title }
continue-puzzles = { $number }. fejtörő
continue-endless = Végtelen, { $score } pont
continue-other = { $title }
unfinished-games = Félbehagyott játékok
more-games = +{ $count }
continue-failed = Ezt a játékot nem lehet folytatni: { $cause }
continue-is-over = egy másik ablakban már véget ért
opening = Megnyitás…

## The question before a new game ends one that is under way

new-game = Új játék?
new-game-ends-this = Ez a játék itt véget ér, és később sem folytatható.
new-game-ends-unfinished =
    Van egy félbehagyott játékod, amelyet a főmenüből folytathatsz.
    Ha újat kezdesz, az véget ér.
new-game-confirm = Újat kezdek

## The story

story = Történet
story-skip = Kihagyás
story-begin = Indulás
story-morning =
    A szkarabeusz minden reggel hat kapun görgette át a napot,
    és új nap virradt a világra.
story-theft =
    Ám a Holdlepke ellopta a napot, hogy lámpásnak használja.
    A kapuk bezárultak, és mindegyik elé őrt állítottak.
story-departure =
    Azóta nem virradt új nap, és minden vidéken megállt az idő.
    A szkarabeusz útra kel, hogy kinyissa a kapukat, és visszahozza a napot.

## The level map and the puzzles

level-map = Térkép
world = { $number }. VILÁG
world-jungle = Jádedzsungel
world-desert = Süppedő dűnék
world-frost = Üvegtó
world-ember = Parázsbarlang
world-reef = Gyöngyzátony
world-temple = Holdszentély
motto-jungle = Ékkövek csillognak a lánc mögött.
motto-desert = Itt kövek is gurulnak a láncban. Csak az töri szét őket, ami mellettük pukkan.
motto-frost = Itt fagyottak a golyók: előbb repeszd meg, aztán pukkaszd ki őket!
motto-ember = Itt kanócok égnek a láncon. Pukkaszd ki őket, mielőtt leégnek!
motto-reef = Itt a dagály újra meg újra elönti az ösvényt, és sodorja a láncot.
motto-temple = Itt tükrök állnak a sötétben. Pattintsd le róluk a lövéseidet!
adventure = Kaland
challenge = Kihívás
hard = Nehéz
map-level = { $number }  { $name }
map-clear = Tüntesd el az egész láncot!
map-quota = { $points } pont bezárja a kapukat, aztán takaríts!
map-timed = Gyűjts minél több pontot { $time } alatt!
map-boss = Nyiss rést, és azon át lődd a főgonoszt!
map-hard = Gyorsabb, és nem látod, hová ér a lövés.
map-challenge = A lánc egyre gyorsul.
map-needs-win = Előbb nyerd meg az előző pályát!
map-needs-stars = A Kihíváshoz két csillag kell a pályán.
map-first-star = A győzelem csillagot ér
map-next-star = Újabb csillag: { $score }
best = Rekord: { $score }
best-old = Régi pontozás: { $score }
best-earlier-level = Korábbi változat: { $score }
onward = Tovább
stars-earned = { $earned } / { $all }
puzzles-aim = A lövés a vele egyszínű blokkot tünteti el. Három csillag jár, ha a célnál nem kell több lövés.
puzzle-par = cél: { $par }

## The finale and the credits

finale = Mind a hat kapu kitárult!
finale-news =
    A térképen megnyílt a Nehéz mód, a főmenüben pedig
    a két maraton: a Főgonosz-roham és a Vesszőfutás.
finale-hard = Téged már semmi sem állít meg!
finale-hard-news = Minden pályát megnyertél Nehéz módban.
finale-thanks = Köszönjük, hogy játszottál!
credits-rules = A FEJTÖRŐK SZABÁLYAI
credits-rules-by = A KöMaL I. 382. feladata („ZUMA”), 2015. október
credits-font = BETŰTÍPUS
credits-font-by = Fredoka, a Fredoka Project Authors munkája, Open Font License
credits-engine = ESZKÖZÖK
credits-engine-by = Rust és Bevy
credits-art = KÉPEK, ZENE ÉS PÁLYÁK
credits-art-by = Ehhez a játékhoz készültek

## Endless, and its stages

all-tracks = Összes pálya
endless-aim = A lánc sosem fogy el, és fokozatról fokozatra gyorsul.
endless-locked = a világával nyílik meg
stage-trickle = Erecske
stage-brook = Csermely
stage-stream = Patak
stage-river = Folyó
stage-rapids = Zúgó
stage-torrent = Áradat
stage-cascade = Zuhatag
stage-flood = Árvíz
stage-deluge = Özönvíz
stage-maelstrom = Örvény
stage-beyond = { $count }. örvény

## Settings

music = Zene
effects = Hangok
game-speed = Játéksebesség
full-screen = Teljes képernyő
reduced-motion = Kevesebb mozgás
aim-guide = Célzóvonal
puzzle-letters = Betűk a fejtörőkben
upright-symbols = Álló jelek a golyókon
vsync = V-szinkron
language = Nyelv
language-system = Rendszer
language-english = English
language-hungarian = Magyar
quality = Minőség
quality-auto = Auto
quality-low = Alacsony
quality-medium = Közepes
quality-high = Magas
on = Be
off = Ki

## How to play

topic-basics = Alapok
topic-controls = Irányítás
topic-levels = Pályák
topic-powers = Extrák
topic-worlds = Világok
topic-bosses = Főgonoszok
topic-credits = Névjegy
lesson-unmet = Még ismeretlen
lesson-unmet-text =
    Játssz tovább, és rátalálsz!
lesson-match = Három egyszínű
lesson-match-text =
    Lőj egymás mellé legalább három
    egyszínűt, és kipukkannak. Ne engedd
    a láncot a veremig!
lesson-chain = Láncreakciók
lesson-chain-text =
    Ha a pukkanás két oldalán egyezik
    a szín, azok a golyók is kipukkannak.
    Minden újabb lépés többet ér.
lesson-gap = Rések
lesson-gap-text =
    Ha a rés két vége egyszínű,
    összezárul. Résen át pukkasztva
    bónusz jár.
lesson-swap = Két golyó kéznél
lesson-swap-text =
    A szkarabeusznál ott a következő is.
    Cserélj, ha az jobban jön!
lesson-multiplier = A szorzó
lesson-multiplier-text =
    Pukkanás, láncreakció, réslövés, ékkő
    növeli; pazarlás, várakozás csökkenti.
    Jelölt golyót pukkasztva extra jár.
lesson-puzzles = A fejtörő más
lesson-puzzles-text =
    A sor egy mezőt gurul, aztán legalább
    két, a lövéssel egyszínű golyót kell
    eltalálnod. Melléjük lőni nem elég.
lesson-rail = A sín
lesson-rail-text =
    A szkarabeusz ezen siklik, és rá
    merőlegesen lő, arra az oldalra,
    amerre mutatsz.
lesson-pads = Talapzatok
lesson-pads-text =
    Kattints egy másikra: odaugrasz,
    és eléred, ami takarásban volt.
lesson-gems = Ékkövek
lesson-gems-text =
    Rövid időre tűnnek fel a lánc mögött.
    Találd el őket egy résen át: pontot
    kapsz, és nő a szorzó.
lesson-clear = Cél: tüntesd el mind
lesson-clear-text =
    Pukkassz ki minden golyót! A maradék
    ösvény és idő pontot ér.
lesson-quota = Cél: gyűjts pontot
lesson-quota-text =
    Jönnek a golyók, míg a sáv meg nem
    telik. Szintidő után magától telik.
    A maradékot villámmal tünteted el.
lesson-timed = Cél: bírd ki végig
lesson-timed-text =
    Tarts ki, míg le nem jár az idő,
    és gyűjts minél több pontot!
lesson-survive = Cél: tarts ki
lesson-survive-text =
    A lánc sosem fogy el. Egyre gyorsul,
    és új színek is kerülnek bele.
lesson-boss = Cél: győzd le a főgonoszt
lesson-boss-text =
    Lőj át egy résen: elveszel egy szívet,
    és visszalököd a láncot. Siess, mert
    a dühvel együtt az is gyorsul!
lesson-bomb-text =
    Kipukkasztja a golyókat maga körül,
    bármelyik ösvényen.
lesson-slow-text =
    A lánc egy ideig csak cammog.
lesson-reverse-text =
    Az egész lánc visszafelé gurul
    egy kicsit.
lesson-wipe-text =
    A saját színéből mindet kipukkasztja.
lesson-cannon-text =
    Te célzol: három lövés legyezőben,
    és mindent elsöpörnek az útjukból.
lesson-beam-text =
    Te célzol: négy gyors lövés,
    mindegyik egy-egy golyót szed ki.
lesson-wild-text =
    Te célzol: ez a golyó felveszi
    azt a színt, amelyet eltalál.
lesson-lightning-text =
    Te célzol: az eltalált színből
    minden golyót kipukkaszt.
lesson-stone = Kő
lesson-stone-text =
    A kő semmivel sem párosítható.
    Szétporlad, ha mellette pukkasztasz.
lesson-frost = Fagy
lesson-frost-text =
    A fagyott golyó az első hármasnál
    megreped, a másodiknál kipukkan.
lesson-fuse = Kanócok
lesson-fuse-text =
    Pukkaszd ki a golyót, mielőtt leég
    a kanóca, különben meglódul a lánc!
lesson-tide = Az árapály
lesson-tide-text =
    A medencék felváltva telnek meg.
    A víz sodorja a láncot, és alatta
    nem éri lövés a golyókat.
lesson-mirrors = Tükrök
lesson-mirrors-text =
    A lövés lepattan róluk, a célzóvonal
    mutatja, merre. Ha így, mandinerből
    pukkasztasz, bónusz jár.
lesson-spider-text =
    Oda dobja a hálóit, ahol állsz.
    Térj ki, különben lelassulsz,
    és meglódul a lánc!
lesson-scorpion-text =
    Beássa magát, és máshol bukkan fel.
    Lődd le a szikláit, vagy golyók válnak
    kővé, és meglódul a lánc!
lesson-owl-text =
    Ágról ágra száll. Lődd le a hópelyheit,
    vagy megfagy és meglódul a lánc!
lesson-dragons-text =
    A seb begyógyul, ha nem lövöd meg
    gyorsan a másikat. Lődd le a
    tűzgolyóikat, mert kanócot gyújtanak!
lesson-octopus-text =
    Lődd meg a karjait, aztán a fejét!
    A tintáját még a levegőben lődd le!
lesson-moth-text =
    Csak a tükörről pattanó lövés sebzi.
    Elleste a többiek trükkjeit.
help-trackpad = Érintőpadon a cseréhez kattints a szkarabeuszra.
power-bomb = Bomba
power-slow = Lassítás
power-reverse = Tolatás
power-cannon = Ágyú
power-beam = Sugár
power-wild = Dzsóker
power-lightning = Villám
power-wipe = Színtörlés

## The table of controls. A bar separates the columns: action, mouse, keys, gamepad.

controls-arcade = ÜGYESSÉGI | EGÉR | BILLENTYŰ | KONTROLLER
controls-aim = Célzás, siklás | mozgatás | Balra, Jobbra | kar
controls-fire = Lövés | kattintás | Fel, Enter | A
controls-swap = Csere | jobb gomb | Szóköz, Shift | B, X
controls-hop = Ugrás | katt a talapzatra | E, Tab | Y
controls-turn = Fordulás | át a sínen | E, Tab | Y
controls-puzzles = FEJTÖRŐK
controls-choose = Választás | mozgatás | Balra, Jobbra | kar
controls-shoot = Lövés | kattintás | Szóköz, Enter | A
controls-undo = Visszavonás | gomb | U, Ctrl+Z | B
controls-hint = Tipp | gomb | H | Y
controls-scroll = Görgetés | görgő | Page Up, Page Down | LB, RB
controls-both = BÁRHOL
controls-pause = Szünet | jobbra fent | Esc, P | Start
controls-page = Lapozás | nyilak | Page Up, Page Down | LB, RB
controls-picture = Képmentés | | F12

## The line above a turn-based board

forecast = { $cell }. mező: { $colour } { $action }
forecast-wins = { $forecast }. Ezzel nyersz!
forecast-loses = { $forecast }. Ez eléri a tábla szélét!
forecast-wedges = beékelődik, { $pushed } odébb tolódik
forecast-lands = az üres mezőn marad
forecast-misses = semmihez sem ér, és elvész
forecast-clears = talál, { $cleared } eltűnik
forecast-chains = talál, { $cleared } eltűnik, láncreakcióval még { $more }
forecast-fatal-roll = Bárhová lősz, a következő gurulással egy golyó a szélre ér
board-starts-empty = A tábla már kezdéskor üres
board-starts-lost = Már kezdéskor golyó áll a tábla szélén
board-won = Győzelem: { $shot }. lövés
board-lost = Vereség: { $shot }. időegység
board-out-of-shots = Nincs több lövés

## Hints

hint-thinking = Gondolkodom…
hint-still-thinking = Még gondolkodom…
hint-shoot = Lőj a zöld nyílhoz: így { shots } kell a győzelemhez
hint-shoot-unproven = Lőj a zöld nyílhoz: így { shots } kell a győzelemhez, de lehet rövidebb út is
hint-hopeless = Innen már nem lehet nyerni.
hint-undecided = Nem találtam időben megoldást, de attól még lehet.
hint-winnable-before = { shots } visszavonásával még nyerhetsz.
hint-undo = { shots } vissza
play-on = Folytatom

## Results

result-level-cleared = Pálya teljesítve!
result-boss-beaten = Győzelem!
result-time-is-up = Lejárt az idő!
result-game-over = Vége a játéknak
result-into-the-pit = Elnyelte a verem
result-board-cleared = Tiszta a tábla!
result-over-the-edge = Elérte a szélét
result-out-of-shots = Nincs több lövés
result-balls = Kipukkasztott golyók
result-chains = Láncreakciók
result-chains-longest = Láncreakciók (legjobb: ×{ $longest })
result-streaks = Sorozatok
result-gems = Ékkövek
result-banks = Mandinerek
result-fuses = Eloltott kanócok
result-boss = Találatok a főgonoszon
result-gaps = Réslövések
result-spare-track = Maradék ösvény
result-spare-time = Szintidőn belül ({ $par })
result-score = PONTSZÁM
result-new-best = Új rekord!
result-figures = { $time }  ·  { shots }  ·  { $clears } pukkanás
result-next-star = A következő csillaghoz { $score } pont kell
result-stage = Elért fokozat: { $stage }
result-old-scale = Ez a játék még a régi pontozással indult, így a régi eredmények közé kerül
result-earlier-level = Ez a játék a pálya korábbi változatán indult, így az eredménye külön kerül
result-challenge-opened = A térképen megnyílt a pálya Kihívása
result-easier-offer = Könnyítve lassabb a lánc, és egy csillag jár
result-easier-won = Több csillagért nyerj teljes sebességgel
result-hinted = Tippel legfeljebb két csillag jár
result-sets-no-best = Ez a játék nem számít rekordnak
result-best = Rekord: { $scores }
result-best-and = { $earlier }  ·  { $score }
result-shots-fired = Leadott lövések
result-par = Cél
result-first-line = A kimenet első sora
result-second-line = A kimenet második sora
result-board-above = a fenti tábla
next = Tovább
play-again = Még egyszer
easier-try = Könnyítve
retry = Újra
watch = Megnéz
keep = Megőriz
kept = Megőrizve
save-best-shot = Legjobb lövés mentése

## Replays

shelf-recent = Legutóbbi
shelf-best = Rekordok
shelf-kept = Megőrzött
find = Keresés
page = { $page } / { $pages }
unkeep = Elenged
rename = Átnevez
rename-to = Új név
rename-save = Mentés
cancel = Mégse
delete = Töröl
delete-really = Biztos?
replays-none = Itt még nincs semmi.
replays-none-found = Nincs ilyen nevű felvétel.
replays-stay = Minden játékról felvétel készül. Az utolsó { $count } marad meg, a rekordok és a megőrzöttek örökre.
replay-won = győzelem
replay-lost = vereség
replay-unfinished = félbemaradt
replay-out-of-shots = elfogyott a lövés
replay-unreadable = Nem olvasható
replay-kept = Megőrizve: a főmenüben, a Felvételek közt találod
replay-out-of-step = A lejátszás eltér attól, amit a felvétel rögzített: { $cause }

## The viewer

speed-faster = { $factor }×
speed-slower = 1/{ $factor }×
take-over = Átveszem
take-over-too-late = Itt már vége a játéknak: előbb tekerj vissza egy kicsit
take-over-sets-no-score = Átvetted az irányítást. Ezért a játékért nem jár rekord, sem csillag
close = Bezárás

## Files

file-left-alone = { $cause }. A fájl érintetlen marad, és a játék nem ment bele, amíg ki nem javítod vagy át nem helyezed.
file-not-saved = { $cause }. Játszhatsz tovább, de erről nem készül mentés.
file-not-recorded = { $cause }. Játszhatsz tovább, de oda nem készül felvétel.
file-rewritten = A játék felvétele hiányzott, ezért újra elkészült: { $path }
file-moved-aside = { $from } nem ennek a játéknak a felvétele, ezért új néven marad meg: { $to }
endless-banked = A feladott végtelen játékod is számít: { $score } pont
