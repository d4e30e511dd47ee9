## The toolbar and the menu

editor = Szerkesztő
editor-menu = Menü
editor-save = Mentés
editor-save-as = Mentés másként…
editor-duplicate = Másolat készítése
editor-delete = Törlés…
editor-unsaved = nincs mentve
editor-grid = Rács
editor-share = Megosztás
editor-play = Játék (F5)
editor-return = Vissza a szerkesztőbe
editor-return-key = Szerkesztő (F5)
editor-resume = Szerkesztem tovább
editor-open = Megnyitás a Pályáimból
editor-cancel = Mégse
editor-gate = Kapu
editor-pit = Verem
new-level = Új pálya
new-puzzle = Új fejtörő
symmetry-off = Szimmetria: ki
symmetry-left-right = Balra–jobbra
symmetry-top-bottom = Fel–le
symmetry-half-turn = Középpontos

## Messages in the status line

editor-saved = Mentve: { $path }
editor-not-saved = Nem sikerült menteni. { $cause }
editor-duplicated = A másolat a Pályáim között van: „{ $name }”.
editor-not-deleted = Nem sikerült törölni. { $cause }
editor-imported = A pálya mellé másolva: { $path }
editor-not-imported = Nem sikerült beilleszteni. { $cause }
editor-no-file = Nem választottál fájlt. Rá is húzhatsz egyet erre az ablakra.
editor-only-levels = Saját képe és zenéje csak pályának lehet.
editor-no-autosave = Erről a munkáról nincs biztonsági másolat, ezért ments gyakran. { $cause }
editor-reloaded = A fájl máshol módosult, ezért újra betöltődött. Ezt vissza is vonhatod.
editor-not-reloaded = A fájl máshol módosult, de nem tölthető be. { $cause }
editor-commented-out = Az olvashatatlan részből megjegyzés lett. Itt kezdődött: { $cause }
editor-upgraded = Ehhez a pályafájl 2. verziója kell, így a pálya átváltott rá. Ott más a tempó és a pontozás: hangold újra, vagy vond vissza.
editor-not-changed = Ez a módosítás nem lehetséges. { $cause }
editor-cannot-play = Akkor játszható, ha van ösvénye, és nincs benne hiba.
editor-tuned = Behangolva. Tempó: { $tempo }, szintidő: { $par } mp, két csillag: { $two }, három: { $three }.
editor-surprise = Lepj meg!
editor-surprising = Készül a pálya, a botok épp kipróbálják…
editor-surprised = Itt egy új pálya. Kattints újra egy másikért, vagy vond vissza, és visszakapod az előzőt.
editor-not-tuned = A botok semmilyen tempónál nem nyernek ilyen gyakran. A Tanács lap megmondja, mi segítene még.

## Tools

tool-select = Kijelölés
tool-select-hint = Húzz pontot, ösvényt vagy keretet több pont köré. A + pontot ad hozzá, a Delete töröl. A kereszteződés arany váltója felcseréli az ágait. Görgő: nagyítás, jobb gomb: mozgatás.
tool-draw = Rajz
tool-draw-hint = Tartsd nyomva a gombot, és rajzolj ösvényt a kaputól, ahol a golyók bejönnek, a veremig. Keresztezheti is önmagát.
tool-points = Pontok
tool-points-hint = Rakd le az ösvényt pontról pontra, és zárd le az Esc gombbal. A végére kattintva folytathatod, máshol új pontot szúrsz bele.
tool-tunnel = Alagút
tool-tunnel-hint = Húzz alagutat az ösvény mentén: ott a lövések átrepülnek a golyók fölött. Az alagútra kattintva törlöd.
tool-bridge = Híd
tool-bridge-hint = A kereszteződés magától kap hidat: az arany váltójával választhatsz felső ágat. Hosszabb hidat az ösvény mentén húzhatsz, és rákattintva törölheted.
tool-shooter = Kilövő
tool-shooter-hint = Kattints oda, ahol a kilövő álljon és forogjon.
tool-rail = Sín
tool-rail-hint = Tartsd nyomva a gombot, és rajzolj sínt, amelyen a kilövő siklik.
tool-pads = Talapzat
tool-pads-hint = Kattintással rakhatsz le talapzatot. A kilövő két vagy három között ugrálhat.
tool-gem = Ékkő
tool-gem-hint = Kattints oda, ahol ékkő bukkanhat fel. Ösvény mögött csak résen át lehet eltalálni.
tool-mirror = Tükör
tool-mirror-hint = Húzással rajzolj tükröt. Mindkét oldaláról lepattannak a lövések.
tool-pool = Medence
tool-pool-hint = Húzd ki a medencét a közepétől. A dagály felváltva önti el a medencéket, a víz alatti golyókat pedig nem lehet eltalálni.
tool-boss = Főgonosz
tool-boss-hint =
    Kattints oda, ahol a főgonosz álljon. A győzelemhez addig kell találni őt, amíg elfogynak a szívei.
    A főgonosz és a kilövő között legyen ösvény: a játékosnak rést kell ütnie, és azon átlőnie.
tool-boss-placing =
    { $click }
    A főgonosz és a kilövő között legyen ösvény, közel a kapuhoz: az ott guruló golyók védik őt.
tool-boss-walk = A főgonosz oda-vissza jár a vonalon. Kattintással új megállót adhatsz hozzá, húzással áthelyezheted.
tool-boss-dens = A skorpió üregről üregre fúrja magát. Kattintással új üreget adhatsz hozzá, húzással áthelyezheted.
tool-boss-perches = A bagoly ágról ágra száll. Kattintással új ágat adhatsz hozzá, húzással áthelyezheted.
tool-boss-twins = Mindkét sárkány a saját vonalán repül. Kattints az egyik pontjára, majd a játéktérre, hogy folytasd.
tool-boss-moth = A lepke a vonalon repül: kattints új megállóért. Csak tükörről pattanó lövés sebzi, ezért tükör is kell.
tool-landmark = Díszlet
tool-landmark-hint = Válassz díszletet jobbra, és kattintással rakd le. Ha nem raksz le egyet sem, a pálya magától kap néhányat.

## Settings

page-level = Pálya
page-look = Kinézet
page-advice = Tanács
page-chain = Lánc
page-goal = Cél
page-selection = Kijelölt
key-name = Név
key-author = Szerző
key-theme = Világ
key-scene = Helyszín: { $number } / { $count }
key-background = Háttér
key-foreground = Kép a golyók fölött
key-music = Zene
key-draw-track = Ösvény rárajzolása
draw-track-on = Igen
draw-track-off = Nem
look-import = Fájl beillesztése…
look-drop = Vagy húzz egy fájlt az ablakra: PNG, JPEG, SVG, Ogg, MP3 vagy WAV.
template = Háttér festéséhez
template-export = Ösvény mentése sablonként
template-saved =
    A sablon mentve: { $path }
    Fesd át, tartsd meg az arányait, és illeszd be háttérként.
boss-none = Ezen a pályán nincs főgonosz. Válassz egyet fent, vagy kattints a játéktérre egy pókért.
key-field = Játéktér
key-width = Szélesség
key-height = Magasság
key-hints = Tippek játék közben
key-tempo = Tempó
key-colours = Színek
key-repeat = Ismétlés, %
key-seed = Véletlenmag
key-special-balls = Különleges golyók, százalék
key-stone = Kő
key-frost = Fagyott
key-fuse = Kanócos
key-powers = Extrák
key-balls = Golyók
key-balls-of = Golyók, { $track }. ösvény
key-quota = Pontszám
key-seconds = Másodperc
key-rewards = Szintidő és csillagok
key-rewards-note = A játéktér alatti Hangolás a botok játékai alapján állítja be ezeket.
key-par = Szintidő, mp
key-two-stars = Két csillag
key-three-stars = Három csillag
key-hearts = Szívek
key-rest = Pihenő, mp
key-fury = Düh
fury-none = Nincs
fury-rising = Növekvő
key-attacks = Fázis támadásai
key-track = { $number }. ösvény
key-rush = Roham, mező
key-opening = Első golyók, A–F
key-corners = Lekerekítés
key-tide = Árapály
key-tide-seconds = Váltás, mp
key-radius = Sugár
key-size = Méret, %
key-turn = Forgatás, fok
key-x = Jobbra
key-y = Lefelé
track-smooth = Sima görbe
track-straight = Egyenesek
track-reverse = Megfordít
track-copy = Másol
track-select = Pontjai
selection-none = Jelölj ki egy ösvényt, pontot vagy bármi mást a játéktéren, és itt látod a beállításait.
selection-points =
    { $count ->
        [one] Ez a pont
       *[other] { $count } kijelölt pont
    }
selection-turn = Forgatás
selection-scale = Méret
selection-flip = Tükrözés
selection-delete = Törlés
theme-jungle = Dzsungel
theme-desert = Sivatag
theme-frost = Jég
theme-ember = Parázs
theme-reef = Zátony
theme-temple = Szentély
editor-goal-clear = Ürítés
editor-goal-clear-note = A győzelemhez minden golyót el kell tüntetni.
editor-goal-quota = Pontcél
editor-goal-quota-note = Ennyi pontnál bezárulnak a kapuk. Utána el kell tüntetni a maradékot.
editor-goal-timed = Időre
editor-goal-timed-note = A győzelemhez ennyi másodpercig kell kitartani.
editor-goal-endless = Végtelen
editor-goal-endless-note = Nem lehet megnyerni, és a lánc egyre gyorsul.
editor-goal-boss = Főgonosz
editor-goal-boss-note = A főgonosz összes szívét el kell venni. Útvonalát és támadásait a Főgonosz eszköz állítja be.
editor-boss-spider = Pók
editor-boss-scorpion = Skorpió
editor-boss-owl = Bagoly
editor-boss-dragons = Sárkányok
editor-boss-octopus = Polip
editor-boss-moth = Lepke
attack-web = Háló
attack-stone = Kő
attack-frost = Fagy
attack-fuse = Kanóc
attack-ink = Tinta
attack-add = + { $attack }

## Difficulty and tuning

difficulty-no-track = Rajzolj egy ösvényt!
difficulty-no-track-why = Három bot kipróbálja, és itt megmondja, milyen nehéz.
difficulty-flaws = { $count } javítandó hiba
difficulty-waiting = Játszanak a botok
difficulty-progress = Eddig { $played } / { $all } játék
difficulty-no-wins = Egy bot sem nyer
difficulty-fails-check = A profi elbukik a pálya saját véletlenmagjával
difficulty-losses = Ahol piros az ösvény, ott úszik el a játék
difficulty-no-losses = Nem volt vereség
difficulty-wins = nyer: { $percent }%, { $time }
difficulty-gentle = Könnyű
difficulty-fair = Közepes
difficulty-hard = Nehéz
difficulty-fierce = Vad
bot-novice = Kezdő
bot-average = Haladó
bot-expert = Profi
tune = Hangolás
tune-how = Beállítja: tempó, szintidő, csillagok
tune-stars = Szintidő, csillagok
tune-busy = Hangolás…
tune-trying = Próba ezzel a tempóval: { $tempo }

## Advice, when the bots lose

advice-open = Mi segítene?
advice-unplayable = Ha a pályának van ösvénye, és nincs benne hiba, a botok kipróbálják. Ha veszítenek, itt látod, mi segítene.
advice-no-losses = A botok egyszer sem veszítenek, így nem kell nekik segítség.
advice-bot = { $bot }: { $wins } / { $games } győzelem
advice-track = Legtöbbször ezen az ösvényen veszít: { $track }. A hossza { $cells } golyó; egy hosszabb több időt adna.
advice-remedies = Ugyanilyen tempónál ez segít
advice-trying = A bot további változtatásokat próbál…
advice-nothing = Egy változtatás sem segített eleget. Legyen hosszabb az ösvény, és lásson rá végig a kilövő, vagy lassítsd a tempót.
advice-click = A bot mindet végigjátszotta. Kattints arra, amelyiket szeretnéd.
advice-wins = { $wins } / { $games } győzelem
advice-lasts = még veszít, de eddig bírja: { $time }
remedy-colours = Csak { $count } szín
remedy-repeat = { $percent }% ismétlés
remedy-balls = Harmadával kevesebb golyó
remedy-quota = Pontcél: { $points }
remedy-seconds = Csak { $seconds } másodperc
remedy-hearts = Csak { $hearts } szív
remedy-rest = { $seconds } mp a támadások között
remedy-rush = Feleakkora roham
remedy-special-balls = Különleges golyók nélkül
remedy-tunnels = Alagutak nélkül
remedy-tide = Árapály nélkül
remedy-powers = Minden extra
remedy-track = { $track }. ösvény nélkül

## Puzzles

puzzle-hint = Válassz lent egy színt. Kattintással vagy húzással festheted a tábla golyóit, kattintással a lövéseket is. A jobb gomb kivesz egy golyót.
puzzle-lesson = Tanulság
puzzle-shots = Lövések
puzzle-cells = Mezők
puzzle-brush = Festék
puzzle-solving = Megoldás…
puzzle-proven = Cél: { $par }, igazolt
puzzle-unproven = Cél: { $par }, nem igazolt
puzzle-undecided = Nem lett meg időben a megoldás
puzzle-impossible = Így nem lehet nyerni
puzzle-watch = Mutasd a megoldást

## Dialogs

unsaved = Mentetlen munka
unsaved-question = „{ $name }”: a módosítások nincsenek mentve.
unsaved-save = Mentés
unsaved-discard = Elvetés
conflict = A fájl megváltozott
conflict-question =
    Megnyitása óta egy másik program is mentette ezt a fájlt.
    Bármelyik változatot választod, a másik megmarad a fájl mellett.
conflict-mine = Enyém mentése
conflict-theirs = A másik betöltése
conflict-kept-theirs = Mentve. A másik változat itt maradt meg: { $path }
conflict-kept-mine = A másik változat betöltődött. A tiéd itt maradt meg: { $path }
save-as = Mentés másként
save-as-note = Új fájl készül a Pályáim között, és azzal dolgozol tovább.
save-as-confirm = Mentés
renamed = Új név
renamed-question = „{ $old }” új neve „{ $new }”. Ez egy új változat?
renamed-keep-both = Igen, maradjon mindkettő
renamed-replace = Nem, írja felül: „{ $old }”
delete-title = Törlés
delete-question =
    Törlöd ezt: „{ $name }”?
    A Pályáim Töröltek listájából visszaállíthatod.
delete-confirm = Törlöm
dropped = Egy kép
dropped-question = Mi legyen ebből: „{ $name }”?
recovery-question = „{ $name }”: a szerkesztő mentetlen módosításokkal zárult be.
recovery-accept = Folytatom
recovery-discard = Elvetem
recovery-later = Most nem

## Packs

share = Megosztás csomagként
share-name = Csomag
share-pick = Kattints a pályáidra a játék sorrendjében: { $count } kiválasztva
share-picked = { $place }. { $title }
share-flawed = A most szerkesztett pálya hibás, ezért nincs köztük.
share-nothing = A csomaghoz név és legalább egy pálya kell.
share-export = Exportálás
share-done =
    Exportálva: { $path }
    Aki megkapja a fájlt, csak húzza rá a játék ablakára.
my-levels = Pályáim
my-levels-own = Saját pályák
my-levels-none = Még üres. Az Új pálya megnyitja a szerkesztőt.
pack-count = { $count } pálya, { $stars } csillag
pack-drop = A telepítéshez húzd a csomagot az ablakra, vagy másold a csomagok mappájába.
pack-folder = Csomagok mappája
pack-remove = Törlés
pack-remove-sure = Biztosan törlöd?
own-edit = Szerkeszt
own-edit-copy = Saját másolat
own-delete = Törlöm
own-keep = Marad
own-restore = Visszaállít
my-levels-deleted = Töröltek
deleted-notice = „{ $name }” a Töröltek közé került, onnan visszaállíthatod.
restored-notice = „{ $name }” újra a Saját pályák között van.
own-flawed = Hibás
best-shots = Rekord: { $shots } lövés
