# The charms. A sentence's variables are the keys of its charm's numbers in assets/charms.toml.

float-charm-gems = +{ $gems } ÉKKŐ

charm-family-gaps = Rések
charm-family-chains = Láncreakciók
charm-family-colours = Színek
charm-family-powers = Extrák
charm-family-shooter = A kilövő
charm-family-risk = Kockázat
charm-family-burden = Teher

## Parts of the sentences

charm-every =
    { $every ->
        [1] Minden
       *[other] Minden { $every }.
    }
charm-every-within =
    { $every ->
        [1] minden
       *[other] minden { $every }.
    }
charm-gems = { $gems } ékkövet
charm-push = { $push-back } golyónyit
charm-surge = { $surge } golyónyit
charm-darts = { $darts } nyilat
charm-stop = { $stop } másodpercre
charm-burn = { $burn } golyót
charm-hunt = még { $hunt } golyót

## Gaps

charm-needle-eye = Tűfok
charm-needle-eye-text = A résen átrepülő golyó dzsókerré válik, és { charm-every-within } találat egy rés előtt az egész színt eltünteti.
charm-keystone = Zárókő
charm-keystone-text = Amíg rés van a láncon, { $tempo-with-gap }%-kal lassabban gurul.
charm-prism = Prizma
charm-prism-text = { charm-every } találat egy rés előtt vagy azon át { $shards } átütő szilánkot szór szét.
charm-toll-gate = Vámkapu
charm-toll-gate-text = { charm-every } résen túli találat { charm-gems } hoz. Bármely ékkő { charm-stop } megállítja a láncot.
charm-geode = Geóda
charm-geode-text = { charm-every } összecsapódó rés extrát ültet a láncba.
charm-chisel = Véső
charm-chisel-text = { $every } másodpercenként { $cut } golyónyi rést vés az előtted lévő sorba.
charm-wasp-nest = Darázsfészek
charm-wasp-nest-text = { charm-every } találat egy rés előtt vagy azon át { charm-darts } küld a lánc elejére.
charm-castanets = Kasztanyetta
charm-castanets-text = { charm-every } összecsapódó rés { charm-push } löki vissza a láncot.

## Chain reactions

charm-battering-ram = Faltörő kos
charm-battering-ram-text = { charm-every } láncreakciós robbanás { charm-push } löki vissza a láncot.
charm-storm-bell = Viharharang
charm-storm-bell-text = { charm-every } láncreakciós robbanás villámot tölt be.
charm-domino = Dominó
charm-domino-text = Ha bezárul egy rés, már két egyszínű golyó is szétpattan.
charm-lodestone = Mágneskő
charm-lodestone-text = Minden rés összecsapódik, és { charm-every-within } ilyen { charm-push } löki vissza a láncot.
charm-woodpecker = Harkály
charm-woodpecker-text = { charm-every } találat kicsíp egy magányos golyót, és a szomszédai láncreakciót indítanak.
charm-powder-keg = Lőporos hordó
charm-powder-keg-text = { charm-every } láncreakciós robbanás { $blast } golyónyi körben mindent elsöpör.
charm-abacus = Abakusz
charm-abacus-text = { charm-every } láncreakciós robbanás { charm-gems } hoz. Bármely ékkő { charm-darts } küld a lánc elejére.
charm-echo-shell = Visszhangkagyló
charm-echo-shell-text = { charm-every } láncreakciós robbanás dzsókert tölt be, és a dzsóker találata { charm-push } löki vissza a láncot.

## Colours

charm-chameleon = Kaméleon
charm-chameleon-text = Minden { $every }. golyó után dzsóker jön, és a dzsóker találata elvisz a színéből { charm-hunt }.
charm-hot-pepper = Erős paprika
charm-hot-pepper-text = { charm-every } piros találat mindkét oldalán eléget { charm-burn }.
charm-frost-lily = Jégliliom
charm-frost-lily-text = { charm-every } kék találat { charm-stop } megállítja a láncot.
charm-sun-coin = Naptallér
charm-sun-coin-text = { charm-every } sárga találat { charm-gems } hoz. Bármely ékkő eltüntet { $hunt } golyót a betöltött színből.
charm-ivy = Borostyán
charm-ivy-text = { charm-every } zöld találat mindkét oldalán zöldre fest { $paint } golyót.
charm-rainbow = Szivárvány
charm-rainbow-text = Pályánként { $times } alkalommal: ha egymás után { $every } különböző színt lősz ki, az utolsó szín mind eltűnik.
charm-twin-cherries = Ikercseresznye
charm-twin-cherries-text = Ha egymás után kétszer lősz ki egy színt, eltüntetsz belőle { charm-hunt }.
charm-loom = Szövőszék
charm-loom-text = A láncban hosszabbak az egyszínű szakaszok.

## Power-ups

charm-seed-pod = Magtok
charm-seed-pod-text = { charm-every } elsülő extra két újat ültet a láncba.
charm-firecracker = Petárda
charm-firecracker-text = { charm-every } legalább { $big-clear } golyós találat bombát ültet a láncba.
charm-clover = Lóhere
charm-clover-text = Az extrák { $power-rate }%-kal gyakrabban jelennek meg.
charm-war-drum = Harci dob
charm-war-drum-text = { charm-every } elsülő extra { charm-push } löki vissza a láncot.
charm-sky-rocket = Rakéta
charm-sky-rocket-text = { charm-every } elsülő extra { $shards } átütő szilánkot szór szét.
charm-magpie = Szarka
charm-magpie-text = Minden { $every }., extrával vagy talizmánnal elpusztított golyó { charm-gems } hoz. Bármely ékkő extrát ültet.
charm-tuning-fork = Hangvilla
charm-tuning-fork-text = { $every } másodpercenként elsüt helyetted egy extrát a láncon.
charm-quiver = Tegez
charm-quiver-text = Minden { $every }. golyó, amelyet extra vagy talizmán pusztít el, betölti az ágyút.

## The shooter

charm-juggler = Zsonglőr
charm-juggler-text = Három golyót tartasz, és { charm-every-within } cserélt golyós találat { charm-push } löki vissza a láncot.
charm-silver-mirror = Ezüsttükör
charm-silver-mirror-text = A golyók dzsókerként pattannak vissza a pálya széléről, és { charm-every-within } dzsókeres találat elégeti a szomszédait.
charm-boomerang = Bumeráng
charm-boomerang-text = { charm-every } eredménytelen lövés dzsókerként tér vissza, és a dzsóker találata { charm-darts } küld a lánc elejére.
charm-falcon-feather = Sólyomtoll
charm-falcon-feather-text = A lövéseid { $shot-speed }%-kal gyorsabbak, és { charm-every-within } találat { charm-push } löki vissza a láncot.
charm-metronome = Metronóm
charm-metronome-text = { $every } egymás utáni találat, eredménytelen lövés nélkül, betölti az ágyút.
charm-spyglass = Távcső
charm-spyglass-text = { charm-every } találat felrobban, amely legalább { $far-clear } golyónyira van tőled.
charm-javelin = Gerely
charm-javelin-text = { charm-every } találat után a lövés továbbrepül, és mindent átüt, ami mögötte van.
charm-two-faced-mask = Kétarcú maszk
charm-two-faced-mask-text = { charm-every } cserélt golyóval lőtt találat { charm-darts } küld a lánc elejére.

## Risk

charm-dragon-hoard = Sárkánykincs
charm-dragon-hoard-text = A verem közelében { charm-every-within } találat { charm-gems } hoz. Bármely ékkő { charm-push } löki vissza a láncot.
charm-hare = Nyúl
charm-hare-text = Már két golyó is szétpattan, de a lánc { $tempo }%-kal gyorsabban gurul.
charm-phoenix = Főnix
charm-phoenix-text = Pályánként egyszer a verem széléhez érő lánc felrobban, és { charm-push } hátrál.
charm-tiger-claw = Tigriskarom
charm-tiger-claw-text = Amíg a lánc a verem közelében jár, { charm-every-within } találat felrobban.
charm-eclipse = Napfogyatkozás
charm-eclipse-text = A láncban eggyel kevesebb a szín, de { $tempo }%-kal gyorsabban gurul.
charm-glass-dagger = Üvegtőr
charm-glass-dagger-text = { charm-every } találat { charm-darts } küld a lánc elejére, de az eredménytelen lövéstől a lánc meglódul.
charm-gorgon = Gorgó
charm-gorgon-text = A lánc { $tempo }%-kal lassabban gurul, de a golyói { $stone }%-a kő.
charm-lion-tamer = Oroszlánszelídítő
charm-lion-tamer-text = { charm-every } találat a lánc első { $head-clear } golyója között { charm-push } löki vissza a láncot.

## Totems

totem-needs = { $charms } talizmán kell
totem-wakes = ez felébreszti!
charm-gaps-totem = Réstotem
charm-gaps-totem-text = { charm-every } találat új, { $cut } golyónyi rést vág.
charm-great-gaps-totem = Nagy réstotem
charm-great-gaps-totem-text = { charm-every } résen túli találat { charm-push } löki vissza a láncot. A résen átlőtt villámot tölt be.
charm-chains-totem = Lánctotem
charm-chains-totem-text = { charm-every } láncreakciós robbanás kicsíp egy magányos golyót, és ezzel újabbat indít.
charm-great-chains-totem = Nagy lánctotem
charm-great-chains-totem-text = { charm-every } láncreakciós robbanás { $shards } szilánkot szór, és { charm-stop } megállítja a láncot.
charm-colours-totem = Színtotem
charm-colours-totem-text = Minden { $every }. golyó után dzsóker jön, és a dzsóker találata bármely színnek számít.
charm-great-colours-totem = Nagy színtotem
charm-great-colours-totem-text = { charm-every } találat, amely megismétli az előző színét, az egész színt eltünteti.
charm-powers-totem = Extratotem
charm-powers-totem-text = { charm-every } találat extrát ültet a láncba.
charm-great-powers-totem = Nagy extratotem
charm-great-powers-totem-text = { charm-every } elsülő extra elsüt egy másikat is.
charm-shooter-totem = Kilövőtotem
charm-shooter-totem-text = { charm-every } cserélt golyós találat dzsókert tölt be, és a dzsóker találata elégeti a szomszédait.
charm-great-shooter-totem = Nagy kilövőtotem
charm-great-shooter-totem-text = { $every } egymás utáni találat, eredménytelen lövés nélkül, villámot tölt be.
charm-risk-totem = Kockázattotem
charm-risk-totem-text = Amíg a lánc a verem közelében jár, { charm-every-within } találat { charm-stop } megállítja.
charm-great-risk-totem = Nagy kockázattotem
charm-great-risk-totem-text = Amíg a lánc a verem közelében jár, { charm-every-within } találat az egész színt eltünteti.

## Burden

charm-haste = Sietség
charm-haste-text = A lánc { $tempo }%-kal gyorsabban gurul.
charm-rubble = Törmelék
charm-rubble-text = A golyók további { $stone }%-a kő.
charm-frostbite = Fagyás
charm-frostbite-text = A golyók további { $frost }%-a fagyott.
charm-short-fuse = Rövid kanóc
charm-short-fuse-text = A golyók további { $fuse }%-án kanóc ég.
charm-motley = Tarkaság
charm-motley-text = A láncban eggyel több a szín.
charm-drought = Aszály
charm-drought-text = A pálya nem ad extrákat.
charm-stiff-arm = Merev kar
charm-stiff-arm-text = Nem cserélheted fel a golyóidat.
charm-tremor = Földrengés
charm-tremor-text = A lánc { $every } másodpercenként { charm-surge } meglódul.
charm-lead-shot = Ólomgolyó
charm-lead-shot-text = A lövéseid { $shot-speed }%-kal lassabban repülnek.
charm-jitters = Lámpaláz
charm-jitters-text = { charm-every } eredménytelen lövéstől meglódul a lánc.
charm-confetti = Konfetti
charm-confetti-text = A láncban rövidebbek az egyszínű szakaszok.
charm-poverty = Ínség
charm-poverty-text = Az ékkövek { $gem-rate }%-kal ritkábbak.
