### The words of clips, exports and videos.

## The viewer's clip

mark-in = Eleje
mark-out = Vége
clip-times =
    { $from } – { $to }
    { $seconds } mp
export = Export…
export-running = Export { $percent }%

## The export dialog

export-title = Exportálás
export-part = Tartalom
export-whole-game = Teljes játék
export-clip = { $from } – { $to }
export-highlights = Fénypontok
export-best-shot = Legjobb lövés
export-length = A fénypontok hossza
export-any-length = Alap
export-seconds = { $seconds } mp
export-format = Formátum
export-gif = GIF
export-mp4 = MP4
export-shape = Alak
export-wide = Fekvő
export-square = Négyzet
export-upright = Álló
export-size = Méret
export-rate = Képkocka/mp
export-hud = Kijelzők, célzó
export-with-hud = Látszik
export-without-hud = Rejtve
export-ending = Zárókép
export-without-result = A játék
export-with-result = Az eredmény
export-max-size = Legnagyobb fájlméret
export-any-size = Bármi
export-caption = Felirat
export-estimate = { $seconds } mp, kb. { $megabytes } MB
export-estimate-large = { $seconds } mp, kb. { $megabytes } MB: sok oldalnak túl nagy
export-estimate-reduced = { $seconds } mp, gyengébb minőségben, hogy legfeljebb { $megabytes } MB legyen
export-about-gif = { $size } képpont, néma, ismétlődik
export-about-mp4 = { $size } képpont, a videómegosztókon szokásos hangerővel
export-start = Exportálás
export-preview = Előnézet
export-in-other-round = A választott rész egy másik menetben van.
export-end-preview = Előnézet vége
export-open-folder = Mappa nyitása

## How an export goes

export-started = Az exportálás a háttérben fut…
export-progress = Exportálás: { $percent }%
export-busy = Még fut egy exportálás
export-cancelling = Megszakítás…
export-cancelled = Az exportálás megszakítva
export-saved = Mentve: { $path }
export-failed = Nem sikerült menteni: { $cause }
export-cannot-start = nem indul a renderelő: { $cause }
export-cannot-encode = a kép nem kódolható ({ $detail })
export-needs-ffmpeg =
    az MP4-hez H.264-et tudó ffmpeg kell. Exportálj GIF-et, vagy telepítsd: { $system ->
        [windows] `winget install ffmpeg`
        [macos] `brew install ffmpeg`
       *[linux] Debianon és Ubuntun `sudo apt install ffmpeg`
    }
export-too-large = nem fér el { $limit } MB-ban. Rövidítsd le, vagy engedj { $least } MB-ot
# $detail is what `zuma render` printed, in English.
export-renderer-failed = a renderelő hibával állt le ({ $detail })
export-stopped = a renderelőt leállították
export-folder-is = Nem nyílt meg fájlkezelő. A mappa: { $path }
export-quit-again = Még fut egy exportálás. Ha újra a kilépést választod, a háttérben fejeződik be.
export-goes-on = Még fut egy exportálás, ide kerül majd: { $path }

## In a video

card-won = Győzelem!
card-versus = VS.
slide-title = { $title }: { $shot }. lövés (összesen { $shots })
slide-before = ELŐTTE
slide-during = A GURULÁS ÉS A LÖVÉS
slide-after = UTÁNA
