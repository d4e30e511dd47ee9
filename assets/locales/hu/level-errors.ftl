### What can be wrong with a level or a replay. A flaw is a short sentence for a callout in the editor.

## Any flaw

flaw-allowed-later = { $flaw }; a version = { $version } ezt megengedi
flaw-more = További hibák: { $count }

## Keys and numbers. A key of the level file keeps its English name.

flaw-not-in-version = A pályafájlnak ez a változata nem ismeri ezt: „{ $name }”
flaw-missing-key = Hiányzik ez a kulcs: { $key }
flaw-not-in-simulation = A simulation = { $simulation } nem ismeri ezt: { $key }. Töröld ezt vagy a simulation kulcsot
flaw-out-of-range = { $key }: az érték { $min } és { $max } között lehet
flaw-not-one-line = Ez egyetlen, 1–{ $max } karakteres sor legyen, láthatatlan karakter nélkül
flaw-not-a-point = Két szám kell: [x, y]
flaw-not-a-size = Két szám kell: [szélesség, magasság]
flaw-not-two-scores = Két szám kell: [két csillag pontszáma, három csillagé]
flaw-not-two-point-numbers = Két szám kell: [kezdőpont, végpont]
flaw-stars-out-of-order = Három csillaghoz nem kellhet kevesebb pont, mint kettőhöz
flaw-several-goals = Legfeljebb egy lehet ezek közül: endless, quota, seconds
flaw-goal-beside-boss = Főgonosz mellett nem lehet endless, quota vagy seconds

## The field. $min, $max and $given are flaw-size messages.

flaw-size = { $width } × { $height }
flaw-field-size = A játéktér { $min } és { $max } között lehet, most { $given }
flaw-point-off-field = Ez a pont kívül esik a játéktéren ({ $width } × { $height })
flaw-point-far-off-field = Ez a pont több mint { $margin } egységgel kívül esik a játéktéren ({ $width } × { $height })

## Tracks, rails and routes. $path is one of the flaw-path- nouns.

flaw-path-track = ösvény
flaw-path-rail = sín
flaw-path-route = útvonal
flaw-point-count = Egy { $path } pontjainak száma { $min }–{ $max } lehet, most { $count }
flaw-path-length = Egy { $path } hossza nem lehet { $cells } mező, csak { $min }–{ $max }
flaw-track-count = Egy pályán 1–{ $max } ösvény lehet, most { $count } van
flaw-repeated-point = Ez a pont egybeesik az előzővel
flaw-rush-too-long = A kezdő roham ({ $rush } mező) legyen rövidebb az ösvénynél ({ $cells } mező)
flaw-opening-letter = { $colours } szín esetén ezek a betűk használhatók: A–{ $last }
flaw-opening-too-long = { $count } első golyót adtál meg, de az egész láncban csak { $balls } van
flaw-too-many-ranges = Egy { $cells } mezős ösvényen csak { $max } fér el ezekből
flaw-bad-point-numbers = Két növekvő pontsorszám kell 1 és { $points } között
flaw-tunnel-on-bridge = Hídon nem lehet alagút
flaw-impossible-path = Ilyen vonalat egyetlen pályafájl sem ad

## The layout. $object is one of the flaw-object- nouns.

flaw-track-off-field = Az ösvény kilóg: x { $left } és { $right }, y { $top } és { $bottom } között lehet
flaw-tight-bend = Túl éles a kanyar a golyóknak: a sugara legalább { $needed } legyen, most { $radius }
flaw-near-shooter = Túl közel van az ösvényhez a kilövő: { $needed } kell, most { $distance }
flaw-near-rail-or-pads = Túl közel van az ösvényhez a kilövő sínje vagy talapzata: { $needed } kell, most { $distance }
flaw-crowded-end = Az ösvény vége túl közel van egy ösvényhez: { $needed } kell, most { $distance }
flaw-overlaps-itself = Az ösvény átfedi önmagát: { $needed } egység távolság kell, most { $distance }
flaw-overlaps-other = Az ösvény átfedi a másikat: { $needed } egység távolság kell, most { $distance }
flaw-too-near-track = { $object } legyen { $needed } egységre az ösvényektől és a kilövőtől, most { $distance }
flaw-object-gem = Az ékkő
flaw-object-mirror = A tükör
flaw-object-boss = A főgonosz
flaw-object-boss-route = Az útvonal

## The shooter

flaw-not-one-mount = Pontosan egy kell ezek közül: álló kilövő, sín, talapzatok
flaw-rail-shape = A sín messze kilóg a játéktérről, vagy visszafordul: adj hozzá pontokat
flaw-pad-count = { $min } vagy { $max } talapzat kell, most { $count } van
flaw-pads-too-close = A talapzatok között { $needed } egység távolság kell, most { $distance }

## Gems, landmarks, pools and mirrors

flaw-too-many-gems = Egy pályán legfeljebb { $max } helyen lehet ékkő, most { $count } helyen van
flaw-too-many-landmarks = Egy pályán legfeljebb { $max } díszlet lehet, most { $count } van
flaw-too-many-pools = Egy pályán legfeljebb { $max } medence lehet, most { $count } van
flaw-tide-without-pool = Az árapályhoz medence kell
flaw-not-a-pool = Három szám kell: [x, y, sugár]
flaw-pool-radius = A medence sugara { $min } és { $max } között lehet, most { $radius }
flaw-too-many-mirrors = Egy pályán legfeljebb { $max } tükör lehet, most { $count } van
flaw-not-a-mirror = A tükör két vége kell: [[x, y], [x, y]]
flaw-mirror-too-short = A tükör hossza legalább { $needed } legyen, most { $length }

## The boss

flaw-twin-route = A sárkányoknak két útvonal kell, a többi főgonosznak egy
flaw-moth-without-mirrors = A lepkét csak lepattanó lövés sebzi meg, ezért tükör is kell
flaw-web-on-fixed-shooter = Az álló kilövő nem tud kitérni a háló elől: adj neki sínt vagy talapzatot
flaw-attack-lists = Három lista kell, fázisonként egy, legfeljebb { $max } támadással

## A level's own look. The media- messages follow a file's name and a colon.

flaw-scene-spelling = A helyszín neve 1–{ $max } ékezet nélküli kisbetűből, számjegyből, - és _ jelből állhat
media-leaves-folder = az útvonal kivezet a pálya mappájából
media-link = az útvonalban link van, amely kivezethet a pálya mappájából
media-bad-name = a fájlnév legfeljebb { $max } látható karakter lehet, nem kezdődhet ponttal, és nem lehet benne : * ? " < > |
media-not-a-picture = a kép PNG-, JPEG- vagy SVG-fájl lehet
media-not-music = a zene Ogg Vorbis-, MP3- vagy WAV-fájl lehet
media-missing = nincs ilyen fájl a pálya mellett
media-damaged = sérült ({ $detail })
media-too-many-pixels = { $width } × { $height } képpontos, de legfeljebb { $max } × { $max } lehet
media-too-long = hosszabb a megengedett { $limit } percnél
media-sound-layout = a zene monó vagy sztereó lehet, másodpercenként { $min }–{ $max } mintával
media-svg-refers-out = { $line }. sora másik fájlra hivatkozik ({ $target }): az SVG-ben benne kell lennie mindennek, amit mutat
media-svg-unsupported = { $line }. sorában „{ $name }” áll, ezt a játék nem rajzolja meg: mentsd a képet PNG-ként
media-svg-too-complex = túl bonyolult, legfeljebb { $limit } lehet benne: egyszerűsítsd, vagy mentsd PNG-ként
media-svg-elements = { $max } elem (a másolatokkal együtt)
media-svg-depth = { $max } egymásba ágyazott szint
media-svg-segments = { $max } görbeszakasz (a másolatokkal együtt)
media-svg-style-rules = { $max } stílusszabály
media-svg-paint = { $max } festékréteg

## Replays. These start in lower case, because they follow a colon. $damage is a replay-damage- message.

replay-error-not-a-replay = ez nem felvétel: annak az eleje „zuma replay { $newest }”
replay-error-damaged = a felvétel sérült: { $damage }
replay-error-too-many-cells = { $count } mezője van, az ablak pedig legfeljebb { $max } mezőt mutat; a „zuma FÁJL” parancs ablak nélkül lefuttatja
replay-error-too-many-shots = { $count } lövés van benne, az ablak pedig legfeljebb { $max } lövést mutat; a „zuma FÁJL” parancs ablak nélkül lefuttatja
replay-damage-no-header = előbb véget ér, mint a pálya leírása
replay-damage-header = a fejléce nem olvasható ({ $detail })
replay-damage-campaign = túl hosszú a játékmód neve
replay-damage-limits = a pályája nem tartja be a korlátokat ({ $part })
replay-damage-layout = a pályája nem építhető meg. { $flaw }
replay-damage-charms = több talizmánja van, mint amennyit a szimulációja megenged
replay-damage-shots-overlap = a lövései olyan lassúak, hogy egymásba érnének
match-damage-version = egy mérkőzés így kezdődik: `zuma versus 1`
match-damage-not-versus = egy mérkőzéshez a párbaj szabályai és egy 3-as szimulációjú végtelen pálya kell, talizmánok nélkül
match-damage-line = egy sor elején `round`, `1` vagy `2` áll
match-damage-round = ez a menet itt nem kezdődhet
match-damage-orders = ennek az oldalnak ezen a ponton nincs játéka
replay-damage-word-count = egy sorban parancsok, lépés, pontszám, ellenőrző összeg és állapot kell
replay-damage-step = a lépés nem szám
replay-damage-score = a pontszám nem szám
replay-damage-checksum = az ellenőrző összeg nem hexadecimális szám
replay-damage-state = az állapot csak -, won vagy lost lehet
replay-damage-too-long = hosszabb a megengedett 24 óránál
replay-damage-no-comma = a parancsok végéről hiányzik a vessző
replay-damage-unknown-order = ismeretlen parancs van benne
replay-damage-steps-missing = a lépések száma nem egyezik, tehát egy sor vagy egy része hiányzik

## The parts of a level, for $part in replay-damage-limits

level-part-field = játéktér
level-part-texts = nevek és tippek
level-part-mount = sín vagy talapzatok
level-part-gems = ékkövek
level-part-landmarks = díszletek
level-part-goal = cél
level-part-settings = beállítások
level-part-tracks = ösvények
level-part-mirrors = tükrök
level-part-tide = árapály
level-part-boss = főgonosz
level-part-look = kinézet

## Why a level's boss cannot be hit.

boss-behind-mirrors = A főgonoszt nem lehet eltalálni: a tükrök minden lövést eltérítenek.
boss-beside-rail = A főgonoszt nem lehet eltalálni: a lövések merőlegesek a sínre, és egyik sem éri el.
boss-no-bank-shot = A lepkét nem lehet eltalálni: csak tükörről pattanó lövés sebzi, de egy sem éri el.
boss-dragon-behind-dragon = A sárkányokat nem lehet legyőzni: az egyik mindig takarja a másikat, pedig mindkettőt el kell találni.
boss-arm-out-of-reach = A polipot nem lehet eltalálni: az egyik karját egy lövés sem éri el, pedig előbb mindet le kell lőni.
