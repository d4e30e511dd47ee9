### Errors and warnings about files. A cause starts in lower case, because it follows a colon.

error-in-file = { $file }: { $cause }
error-at = { $line }. sor, { $column }. oszlop: { $cause }

## Reading and writing. $reason is one of the io- messages.

file-cannot-read = nem olvasható: { $reason }
file-cannot-write = nem írható: { $reason }
file-cannot-create = nem hozható létre: { $reason }
file-cannot-move = nem helyezhető át: { $reason }
file-cannot-delete = nem törölhető: { $reason }
file-too-large = nagyobb a megengedettnél ({ $limit } MiB)
file-would-damage-text = nem érvényes UTF-8 vagy UTF-16, és a mentéssel elvesznének az olvashatatlan karakterek: előbb mentsd el UTF-8 kódolással egy szövegszerkesztőben
file-not-editable = a szerkesztő pályát (.toml) vagy fejtörőt (.in) tud megnyitni
file-locked = nem zárolható
io-not-found = nincs ilyen fájl vagy mappa
io-no-folder = a mappája nem létezik
io-permission-denied = nincs hozzá jogosultságod
io-read-only = írásvédett
io-is-a-folder = ez egy mappa
io-not-a-folder = az útvonalán fájl áll egy mappa helyén
io-already-exists = már van ilyen nevű fájl
io-disk-full = megtelt a lemez
io-invalid-name = a neve túl hosszú, vagy nem megengedett

## Packs. $detail is a library's message, in English.

pack-empty = nincs benne sem pálya (.toml), sem fejtörő (.in)
pack-too-many-files = egy csomagban legfeljebb { $limit } fájl lehet, ebben több van
pack-too-large = egy csomag kibontva legfeljebb { $limit } MiB lehet, ez nagyobb
pack-file-too-large = a csomag egy fájlja legfeljebb { $limit } MiB lehet
pack-damaged-zip = nem olvasható zipként: sérült, csonka, vagy nem is zip
pack-unreadable-zip = nem olvasható zipként ({ $detail })
pack-path-leads-out = ez az útvonal kivezet a csomagból: { $name }
pack-wrong-size = { $name } nagyobb, mint amekkorának a zip mondja
pack-media-name-clash = a pályái két különböző fájlt használnak ezen a néven: { $name }. Nevezd át az egyiket
pack-order-missing = az `order` olyan fájlt sorol fel, amely nincs a csomagban: { $name }
pack-order-case = az `order` listában { $name } áll, de a fájl neve { $file }: a kis- és nagybetűknek egyezniük kell
pack-order-accents = az `order` listában { $name } áll, de a fájl neve { $file }: eltérnek az ékezetes betűk, például mert a zip nem UTF-8 kódolással tárolja a neveket

## Encodings and versions

encoding-binary = ez bináris fájl, nem szöveg: mentsd el egyszerű szövegként, UTF-8 vagy UTF-16 kódolással
encoding-not-utf8 = a szöveg nem érvényes UTF-8, ezért néhány karakter olvashatatlan: mentsd el UTF-8 kódolással
encoding-not-utf16 = a szöveg nem érvényes UTF-16, ezért néhány karakter olvashatatlan: mentsd el UTF-8 kódolással
version-missing = hiányzik a verzió: kezdd ezzel a fájlt: `version = { $newest }`
version-invalid = nincs ilyen verzió: ezt írd: `version = { $newest }`
version-newer = a fájlt egy újabb zuma írta: a verziója { $found }, itt pedig legfeljebb { $newest } lehet

## TOML. $detail is a library's message, in English.

toml-misplaced-key = `{ $key }` nem ebbe a táblába való: tedd a fájl első táblája fölé
toml-unquoted-word = a szavakat idézőjelbe kell tenni, kivéve ezeket: `true`, `false`
toml-single-brackets = ehhez a táblához dupla szögletes zárójel kell: `[{ $header }]`
toml-not-a-list = ide lista kell: hiányzik egy pár szögletes zárójel
toml-not-a-whole-number = ide egész szám kell
toml-not-a-percentage = a százalék 0 és 100 között lehet
toml-not-a-window-size = két szám kell: [szélesség, magasság]
toml-not-a-player-name = a név egyetlen sor, 1–{ $length } látható karakterből
toml-missing-key = hiányzik ez a kulcs: `{ $key }`
toml-unknown-key = `{ $key }` ismeretlen kulcs, ezek közül lehet választani: { $allowed }
toml-unknown-word = `{ $word }` ismeretlen szó, ezek közül lehet választani: { $allowed }
toml-wrong-value = ide másfajta érték kell ({ $detail })
toml-other = ez így nem érvényes TOML ({ $detail })

## Contest files and puzzles. $field is one of the contest-field- messages.

contest-header-form = ide a `h p k` fejléc kell, három egész szám: a mezők, a golyók és a lövések száma
contest-empty = a fájl üres: { contest-header-form }
contest-second-title = { contest-header-form }; fölötte csak egy címsor állhat
contest-header-not-a-number = { contest-header-form }; `{ $word }` nem egész szám
contest-header-too-long = { contest-header-form }; utánuk semmi sem állhat
contest-header-too-short = { contest-header-form }; ebben a sorban { $numbers } van
contest-field-cells = a mezők száma (h)
contest-field-balls = a golyók száma (p)
contest-field-shots = a lövések száma (k)
contest-negative-count = { $field } nem lehet negatív
contest-no-cells = { $field } legalább 1 legyen
contest-count-too-large = { $field } túl nagy: legfeljebb { $limit } lehet
contest-balls-do-not-fit = p = { $balls } golyó nem fér el h = { $cells } mezőn
contest-wrong-ball-count = a fejléc szerint p = { $stated }, de a fájlban { balls } van
contest-wrong-shot-count = a fejléc szerint k = { $stated }, de a fájlban { shots } van
contest-not-a-colour = `{ $word }` nem szín: a színek betűi A–F
contest-shot-form = egy lövés egy színből és egy mezőből áll, például `B 3`
contest-cell-missing = { contest-shot-form }; itt hiányzik a mező
contest-not-a-cell = { contest-shot-form }; `{ $word }` nem mező
contest-text-after-shot = { contest-shot-form }, és mindegyik külön sorba kerül
contest-negative-cell = a mező száma nem lehet negatív: a számozás 1-től indul
contest-cell-zero = nincs 0. mező: a számozás 1-től indul
contest-cell-beyond-board = `{ $word }` a táblán kívül esik, mert az csak h = { $cells } mezős

## A replay that does not play as it was recorded

desync = { $step }. lépés ({ $time }): { $difference }
desync-score = a pontszám { $found }, a felvétel szerint viszont { $recorded }
desync-outcome = a játék { $found }, a felvétel szerint viszont { $recorded }
desync-checksum = az ellenőrző összeg { $found }, a felvétel szerint viszont { $recorded }
desync-won = győzelemmel ért véget
desync-lost = vereséggel ért véget
desync-going-on = még tart
