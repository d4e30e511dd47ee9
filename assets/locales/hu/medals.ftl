# Medals, and the Daily's menu and replays.

float-bronze = Bronzérem!
float-silver = Ezüstérem!
float-gold = Aranyérem!
result-next-medal = Még { $points } pont kell a következő éremhez
result-streak = Napi sorozat: { daily-streak }

daily-aim = Három egyre gyorsabb perc egy pályán, amely UTC szerint éjfélig mindenkinek ugyanaz.
daily-proof = A legjobb játékod a Felvételek közé kerül, a fájlja igazolja a pontszámot.
daily-play = Jöhet a mai!
daily-calendar = Naptár
daily-streak =
    { $days ->
        [one] 1 nap
       *[other] { $days } nap egymás után
    }
daily-no-streak = Kezdj sorozatot!
daily-first-streak = Minden egymást követő nap számít
daily-keep-streak = Játssz ma is, hogy meg ne szakadjon!
daily-longest-streak = A leghosszabb sorozatod: { $days } nap
daily-month =
    { $year }. { $month ->
        [1] január
        [2] február
        [3] március
        [4] április
        [5] május
        [6] június
        [7] július
        [8] augusztus
        [9] szeptember
        [10] október
        [11] november
       *[12] december
    }
daily-weekday =
    { $day ->
        [1] H
        [2] K
        [3] Sze
        [4] Cs
        [5] P
        [6] Szo
       *[7] V
    }
daily-genuine = Ellenőrizve: ez a napi pálya ({ $date }), és a pontszám helyes
daily-genuine-earlier = Ellenőrizve: ez egy korábbi kiadás napi pályája ({ $date }), és a pontszám helyes
daily-not-genuine = Ez nem a napi pálya ({ $date }): más a pálya vagy a véletlenmag
