# Marathons, statistics and achievements.

## Marathons

marathons = Maratonok
boss-rush = Főgonosz-roham
gauntlet = Vesszőfutás
boss-rush-rule =
    Mind a hat főgonosz egymás után, időre.
    Az elvesztett harc újraindul, de az ideje számít.
gauntlet-rule =
    Tíz pálya egyetlen élettel.
    Juss minél messzebb, és gyűjts minél több pontot!
marathon-locked = Az utolsó pálya megnyerésével nyílik meg
marathon-start = Új futam
marathon-continue = Folytatás: { $number }
marathon-fight-again = Visszavágó
marathon-ends-run = A futamod itt véget ér, és az új az elejéről indul.
marathon-best = Legjobb futamok
marathon-no-best = Ide kerülnek majd a legjobb futamaid.
marathon-to-beat = A rekord
marathon-previous-best = Az előző rekord
marathon-losses =
    { $losses ->
        [0] Vereség nélkül
       *[other] { $losses } vereség
    }
marathon-distance = { $won } / { $all } pálya
boss-rush-complete = Mind a hatot legyőzted!
gauntlet-complete = Kiálltad a Vesszőfutást!
continue-boss-rush = Főgonosz-roham { $number }
continue-gauntlet = Vesszőfutás { $number }
hud-best-split = Rekord: { $time }

## Statistics

statistics = Statisztika
stat-percent = { $percent }%
stat-wins = megnyert játék
stat-losses = és { $losses } elvesztett
stat-accuracy = pukkasztó lövés
stat-shots = { $shots } lövésből
stat-balls = kipukkasztott golyó
stat-marbles = Üveggolyókból ez { $metres } méteres sor
stat-duration = { $hours } óra { $minutes } perc
stat-time = a lánc ellen
stat-swaps = Közben { $swaps } csere
stat-colours = Színek szerint
stat-powers = Extrák
stat-records = Rekordok
stat-totals = Összesen
stat-best-score = Legtöbb pont
stat-longest-game = Leghosszabb játék
stat-longest-chain = Leghosszabb láncreakció
stat-streak = Pukkasztó lövések sorban
stat-balls-at-once = Golyók egyszerre
stat-gaps-in-a-shot = Rések egy lövésben
stat-gem-streak = Ékkövek sorban
stat-powers-at-once = Extrák egyszerre
stat-top-multiplier = Leghosszabb idő ×5-ön
stat-best-accuracy = Legpontosabb győzelem
stat-stars = Csillagok
stat-bosses = Legyőzött főgonoszok
stat-escapes = Menekülések a veszélyből
stat-chains = Láncreakciók
stat-gap-shots = Réslövések
stat-bank-shots = Mandinerek
stat-gems = Ékkövek
stat-stones = Széttört kövek
stat-ice = Megrepesztett jég
stat-fuses = Eloltott kanócok
stat-nemesis = A mumusod: { $number } { $title }, { $losses } vereséggel.
stat-since = A számolás kezdete: { $date }
stat-empty = Játssz egyet, és ez az oldal telni kezd.

## Achievements

awards = Díjak
achievements = Jelvények
achievements-earned = { $earned } / { $all }
achievements-count = Megszerezve: { $earned } / { $all }
earned-on = Megszerezted: { $date }
earned-nearly = Eddigi legjobb: { $best } / { $target }
earned-not-yet = Még nincs meg

## Each achievement of assets/achievements.toml. A sentence must fit on a toast: about 50 letters.

achievement-magnet = Mágnes
how-to-earn-magnet = Pukkassz golyókat egy összezáródó réssel.
achievement-domino = Dominó
how-to-earn-domino = Indíts három pukkanásból álló láncreakciót.
achievement-needle = A tű foka
how-to-earn-needle = Pukkassz golyókat egy résen átlőve.
achievement-hot-hand = Forró kéz
how-to-earn-hot-hand = Pukkassz húsz egymást követő lövéssel.
achievement-two-needles = Két tű
how-to-earn-two-needles = Pukkassz golyókat két résen átlőve.
achievement-avalanche = Lavina
how-to-earn-avalanche = Indíts öt pukkanásból álló láncreakciót.
achievement-full-sun = Verőfény
how-to-earn-full-sun = Emeld a szorzót ×5-re.
achievement-fireworks = Tűzijáték
how-to-earn-fireworks = Indíts be két extrát egyszerre.
achievement-clean-sweep = Nagytakarítás
how-to-earn-clean-sweep = Pukkassz ki 20 golyót egyszerre.
achievement-toolbox = Ezermester
how-to-earn-toolbox = Használj hatféle extrát egy játékban.
achievement-jeweller = Ékszerész
how-to-earn-jeweller = Lőj le négy ékkövet úgy, hogy egy se tűnjön el.
achievement-high-noon = Delelő
how-to-earn-high-noon = Tartsd a szorzót ×5-ön egy percig.
achievement-close-shave = Hajszál híján
how-to-earn-close-shave = Nyerj, miután a lánc a verem széléig ért.
achievement-purist = Puszta kézzel
how-to-earn-purist = Nyerj úgy, hogy öt extrából egyet sem használsz.
achievement-as-they-come = Ahogy jön
how-to-earn-as-they-come = Győzz le egy főgonoszt csere nélkül.
achievement-swift = Sebes szárny
how-to-earn-swift = Nyerj meg egy pályát a szintidő fele alatt.
achievement-sharpshooter = Mesterlövész
how-to-earn-sharpshooter = Nyerj úgy, hogy tíz lövésből kilenc pukkaszt.
achievement-arms-length = Három lépés
how-to-earn-arms-length = Győzz le veszély nélkül egy Nehéz főgonoszt.
achievement-rockslide = Kőomlás
how-to-earn-rockslide = Törj szét négy követ egyszerre.
achievement-icebreaker = Jégtörő
how-to-earn-icebreaker = Repeszd meg három golyó jegét egyszerre.
achievement-leapfrog = Bakugrás
how-to-earn-leapfrog = Ugorj és pukkassz, háromszor egymás után.
achievement-last-spark = Utolsó szikra
how-to-earn-last-spark = Olts el egy kanócot az utolsó másodpercében.
achievement-trick-shot = Trükklövés
how-to-earn-trick-shot = Pukkassz mandinerből, egy résen átlőve.
achievement-clear-mind = Tiszta fej
how-to-earn-clear-mind = Oldj meg hibátlanul egy legalább 7 lövéses fejtörőt.
achievement-untangled = Kibogozva
how-to-earn-untangled = Sebezd meg Gubanc asszonyt a saját hálójából.
achievement-twin-strike = Ikercsapás
how-to-earn-twin-strike = Találd el mindkét sárkányt két másodpercen belül.
achievement-long-river = Hosszú folyó
how-to-earn-long-river = Tarts ki öt percig a Végtelenben.
achievement-six-in-a-row = Hatból hat
how-to-earn-six-in-a-row = Játszd végig a Főgonosz-rohamot.
achievement-unbeaten = Veretlen
how-to-earn-unbeaten = Játszd végig a rohamot vereség nélkül.
achievement-one-life = Egy élet
how-to-earn-one-life = Nyerd meg a Vesszőfutás mind a tíz pályáját.
