## Menus

versus = Párbaj
versus-pitch = Két pálya, két lánc. Az nyeri a menetet, aki tovább elkerüli a vermet.
versus-your-name = A neved
versus-one-player = Egy játékos
versus-one-computer = Egy gépen
versus-two-computers = Két gépen
versus-ladder = Főellenségek
versus-ladder-pitch = Hívd ki sorban a főellenségeket! Eddig legyőzve: { $beaten } / { $all }.
versus-sofa = A kanapén
versus-sofa-pitch = Játssz azzal, aki melletted ül: egérrel, billentyűzettel vagy kontrollerrel.
versus-host = Meghívás
versus-host-pitch = Hívd meg a barátodat a hálózaton át, egy címmel és egy kóddal.
versus-join = Csatlakozás
versus-join-pitch = Címet és kódot kaptál a barátodtól? Itt írhatod be.
versus-feat-balls = Láncreakció
versus-rule-balls = Oda nem illő golyókat ékel a másik láncba.
versus-feat-stones = Lövés résen át
versus-rule-stones = Kövekkel bontja meg az ellenfél párjait.
versus-feat-surge = Nagy pattanás
versus-rule-surge = Meglódítja a másik láncot.
versus-rule-target = A célgolyó ezek egyikét hordozza. Pattintsd szét időben, és már repül is.
versus-rule-block = A támadás egy ideig a szemed előtt várakozik. Saját támadással kivédheted.

## The ladder

versus-ladder-advice = Válassz ellenfelet! Minden győzelem megnyitja a következőt.
versus-ladder-done = Mindet legyőzted. Bármelyikük szívesen kiáll újra.
versus-challenge = Kihívom
versus-beaten = Legyőzve
versus-locked = Előbb őt győzd le: { $name }.
versus-spider = Keveset támad, csak a saját láncával törődik. Kezdésnek épp jó.
versus-scorpion = Célgolyókra vadászik, és minden támadása kővé változtatja a golyóidat.
versus-owl = A támadásait a tieid kivédésére tartogatja. Támadj kétszer, vagy nagyot!
versus-dragons = Nagy pattanásokra hajtanak, és meglódítják a láncodat.
versus-octopus = Láncreakciókat épít, és teletömi a láncodat oda nem illő golyókkal.
versus-moth = Mindezt egyszerre tudja, és ritkán téveszt célt.

## The lobbies

versus-player = { $number }. játékos
versus-start = Indulás
versus-handicap = Előny
versus-handicap-none = Adj a gyengébbnek, hogy egyenlők legyenek az esélyek.
versus-handicap-effect = A lánc { $slower }%-kal lassabb, a kapott támadás { $weaker }%-kal gyengébb.
versus-take-seat = Nyomd meg a gombodat, és tiéd ez a hely.
versus-take-mouse = Kattints
versus-take-keys = Enter
versus-take-pad = A gomb
versus-with-mouse = Célzás: mozgatás. Lövés: kattintás. Csere: jobb gomb.
versus-with-keys = Célzás: Balra, Jobbra. Lövés: Fel. Csere: Le.
versus-with-pad = Célzás: kar. Lövés: A. Csere: B.
versus-leave-seat = Felállok
versus-seats-empty = Előbb mindkét játékos foglaljon helyet: kattintással, Enterrel vagy a kontroller A gombjával
versus-host-note = Te választod ki a pályát és az előnyöket.
versus-guest-note = Csatlakozott, és várja, hogy elindítsd a játékot.
versus-waiting-for-guest = Várjuk a barátodat…
versus-tell-guest = Ezt írja be a Párbaj menü Csatlakozás pontjában:
versus-address = Cím
versus-code = Kód
versus-copy = Mindkettő másolása
versus-host-again = Új meghívás
versus-no-guest = A barátod még nem csatlakozott
versus-turned-away = Valakinek nem sikerült csatlakoznia. { $cause }
versus-ask-host = A barátod a Párbaj menüben a Meghívást választja, és megmondja az ott látható címet és kódot.
versus-connect = Csatlakozom
versus-paste = Beillesztés
versus-nothing-copied = A vágólapon nincs meghívó. A címet és a kódot együtt másold ki.
versus-connecting = Csatlakozás ide: { $address }…
versus-connected = Csatlakoztál. { $name } kiválasztja a pályát, és elindítja a játékot.

## A match

versus-round = { $round }. menet
versus-final-round = Döntő menet
versus-you = (te)
versus-tip = Támadj: pattintsd szét a célgolyót! A láncreakció és a nagy pattanás is támad.
versus-handicap-mark = Előny: { $steps }
versus-blocked = KIVÉDVE: { $strength }!
versus-wins-round = nyeri a menetet   { $left } : { $right }
versus-wins-match = nyeri a párbajt   { $left } : { $right }
versus-waiting-for = Várunk rá: { $name }…
versus-no-pause = A játék nem áll meg: a barátod tovább játszik.
versus-leave = Kiszállok

## The results

versus-victory = Győztél!
versus-champion = Bajnok vagy!
versus-defeat = Vesztettél
versus-winner = { $name } győzött!
versus-broken-off = A párbaj félbeszakadt
versus-recording-kept = { $cause } Az eddigi játékot a Felvételek közt találod.
versus-sent = Küldött támadás: { $sent }
versus-cancelled = Kivédett támadás: { $cancelled }
versus-next-boss = Következő ellenfél
versus-rematch = Visszavágó
versus-evened = Kiegyenlített visszavágó
versus-evened-note = Könnyítést kap: { $name }
versus-wants-rematch = { $name } visszavágót kér.

## Recorded matches

versus-against = { $left } – { $right }
versus-round-of = Menet: { $round } / { $rounds }
versus-no-round = A párbaj az első menet előtt véget ért
versus-mismatch = A párbaj lejátszása eltér a felvételtől ({ $round }. menet)

## The network

net-cannot-listen = Ez a gép nem engedi, hogy a játék csatlakozóra várjon. Talán a tűzfal tiltja.
net-address-in-use = A várakozáshoz megadott címet egy másik program használja.
net-refused = Ezen a címen senki sem vár. Ellenőrizd a címet, és hogy a barátodnál nyitva van-e a Meghívás.
net-unreachable = Ez a cím nem érhető el. Ellenőrizd a címet, és hogy ugyanazon a hálózaton vagytok-e.
net-other-version = A két játék változata eltér (itt { $ours }, ott { $theirs }). A régebbit frissíteni kell.
net-wrong-code = Hibás a kód.
net-too-many-codes = Túl sok hibás kóddal próbálkoztak, ezért a meghívás lezárult.
net-garbage = A másik fél olyasmit küldött, ami nem része a játéknak.
net-too-large = A másik fél túl nagy üzenetet küldött.
net-too-fast = A másik fél túl gyorsan túl sokat küldött.
net-silence = A másik fél nem válaszol.
net-lost = Megszakadt a kapcsolat.
net-left = A másik játékos kilépett.
net-desync = A két játék eltért egymástól ({ $round }. menet, { $time }).
net-no-address = Ez nem cím. Egy cím így néz ki: 192.168.1.5:38200.
net-no-code = A kód hat betűből vagy számjegyből áll, például K7M-2QX.
