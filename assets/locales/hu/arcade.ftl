### The words over an arcade game.

## During a game

hud-author = készítette: { $author }
hud-shots = LÖVÉSEK
hud-quota = még { $points }
hud-left = még { $count }
hud-shots-of-par = { $shots } / cél: { $par }
float-streak = SOROZAT ×{ $shots }  +{ $points }
float-gap =
    { $gaps ->
        [one] RÉSLÖVÉS  +{ $points }
       *[other] { $gaps } RÉSEN ÁT  +{ $points }
    }
float-gem = ÉKKŐ  +{ $points }
float-gates-closed = ZÁRULNAK A KAPUK!
multiplier = ×{ $times }
float-chain = LÁNCREAKCIÓ ×{ $link }
float-bomb = BOMBA!
float-slow = LASSÍTÁS!
float-reverse = TOLATÁS!
float-loaded = { $weapon } betöltve!
float-wipe = SZÍNTÖRLÉS!
hud-goal-clear = TÜNTESD EL MIND
hud-goal-quota = ZÁRD BE A KAPUT
hud-goal-time = HÁTRALÉVŐ IDŐ
hud-best = REKORD { $score }
hud-new-best = ÚJ REKORD!
card-clear = Egy golyó se érje el a vermet!
card-survive = Tarts ki, ameddig csak bírsz!
card-quota = { $points } pont, és bezárulnak a kapuk
card-timed = Gyűjts minél több pontot { $time } alatt!
card-boss = Lőj át a réseken, vegyél el { $hearts } szívet!
card-moth = Lőj a tükrökről, vegyél el { $hearts } szívet!
float-bank = MANDINER  +{ $points }
float-defused = ELOLTVA  +{ $points }
float-surge = MEGLÓDUL!
float-shielded = KIVÉDTE
float-arms-first = ELŐBB A KAROKAT!
float-bank-it = TÜKÖRRŐL LŐJ!
float-other-dragon = MOST A MÁSIKAT!
float-faster = GYORSUL!
float-shot-down = LELŐVE
hud-fury = DÜH { $fury }
float-healed = BEGYÓGYULT
undo = Visszavon
restart = Elölről
hint = Tipp
paused = Szünet
resume = Folytatás
all-puzzles = Fejtörők
main-menu = Főmenü
level-reloaded = A pálya újra betöltődött

## Bosses. Each speaks as its three phases begin, and when it is beaten.

boss-spider = Gubanc asszony
boss-spider-says =
    { $phase ->
        [0]
            Bogár lesz vacsorára!
            Ragadj itt nálam!
        [1]
            Eltépted a csipkémet!
            Nesze, itt van még!
        [2]
            Elég! Majd én magam
            csomagollak be.
       *[3]
            A hálóm...
            a gyönyörű hálóm!
    }
boss-scorpion = Fullánk fáraó
boss-scorpion-says =
    { $phase ->
        [0]
            Térdre, kis szkarabeusz,
            vagy szobor lesz belőled!
        [1]
            Meg merted karcolni
            felséges páncélomat?
        [2]
            A dűnéim alá
            temetlek!
       *[3]
            Homokból lettem,
            homokká leszek...
    }
boss-owl = Zúzmara királynő
boss-owl-says =
    { $phase ->
        [0]
            Ki veri fel a tó álmát?
            Huhú! Ki az?
        [1]
            Felborzoltad a tollam.
            Jöjj, északi szél!
        [2]
            Fagyjon jéggé
            minden!
       *[3]
            Ez már... a tavasz?
            De jó meleg...
    }
boss-dragons = Parázs és Korom
boss-dragons-says =
    { $phase ->
        [0]
            Ez az enyém, Korom!
            Az előző a tiéd volt.
        [1]
            Parázs, miattad
            talált el minket!
        [2]
            Ne nyafogj, Korom,
            perzselj fel mindent!
       *[3]
            Ez az egész
            a te hibád!
    }
boss-octopus = Kalamáris admirális
boss-octopus-says =
    { $phase ->
        [0]
            Minden kart a fedélzetre!
            Verjétek vissza a bogarat!
        [1]
            Zendülés! Ide még
            egy kart!
        [2]
            Tintát a vízbe!
            Az utolsó cseppig!
       *[3]
            Elhagyni a zátonyt!
            Bugy, bugy...
    }
boss-moth = A Holdlepke
boss-moth-says =
    { $phase ->
        [0]
            Ami egyenesen száll,
            hozzám még sosem ért.
        [1]
            Hát megtanultad
            megtörni a fényt.
        [2]
            Akkor kioltok
            minden csillagot!
       *[3]
            Ó... a hajnal.
            Már el is feledtem.
    }
advice-spider = Nyiss rést a láncon, és azon át lődd meg a pókot!
advice-scorpion = Lődd meg a skorpiót egy résen át, mielőtt újra beássa magát!
advice-owl = Bontsd meg a láncot a bagoly előtt, és lődd meg a résen át!
advice-dragons = Találd el az egyik sárkányt, és mielőtt meggyógyul, a másikat is!
advice-octopus = Lődd meg mindegyik karja hegyét, aztán a fejét!
advice-moth = A lepkét csak a tükörről pattanó lövés sebzi meg.
advice-web = Jönnek a hálók! Menekülj a körökből!
advice-stone = A bekarikázott golyók kővé válnak. Pukkaszd ki őket előbb!
advice-frost = A bekarikázott golyók megfagynak. Pukkaszd ki őket előbb!
advice-fuse = A bekarikázott golyó kanócot kap. Pukkaszd ki, mielőtt leég a kanóc!
advice-ink = Jön a tinta! Egy lövés eloszlat egy felhőt.
advice-dodge-web = Jönnek a hálók! Menekülj a körökből, vagy meglódul a lánc!
advice-shoot-stone = Lődd le a sziklát, vagy golyók válnak kővé, és meglódul a lánc!
advice-shoot-frost = Lődd le a hópelyhet, vagy golyók fagynak meg, és meglódul a lánc!
advice-shoot-fuse = Lődd le a tűzgolyót, vagy kanócot gyújt, és meglódul a lánc!
advice-shoot-ink = Lődd le a tintát, vagy golyókat takar el, és meglódul a lánc!
advice-guards = Minden őr felfog egy lövést. Lőj át köztük, vagy szedd le őket!
advice-restless = Ellenfeled már nem marad nyugton. Nyiss rést előtte, és állj készen!
advice-volley = Mostantól sortűz jön. Minden meghagyott lövedék előrelöki a láncot.
advice-relief = Találd el az ellenfeled: minden elvett szív visszalöki a láncot.
advice-webbed = A háló téged is, a lövéseidet is lassítja. Mássz ki belőle!
advice-other-dragon = Most a másik sárkányt, mielőtt begyógyul ez a seb!
advice-head = Lehanyatlottak a karjai. Célozz a fejére!
