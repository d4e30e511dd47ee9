### The words of clips, exports and videos.

## The viewer's clip

mark-in = In
mark-out = Out
clip-times =
    { $from } – { $to }
    { $seconds } s
export = Export…
export-running = Export { $percent }%

## The export dialog

export-title = Export
export-part = Show
export-whole-game = Whole game
export-clip = { $from } – { $to }
export-highlights = Highlights
export-best-shot = Best shot
export-length = Length of the highlights
export-any-length = Usual
export-seconds = { $seconds } s
export-format = Format
export-gif = GIF
export-mp4 = MP4
export-shape = Shape
export-wide = Wide
export-square = Square
export-upright = Upright
export-size = Size
export-rate = Frames a second
export-hud = HUD and guide
export-with-hud = Shown
export-without-hud = Hidden
export-ending = Ends on
export-without-result = The game
export-with-result = The result card
export-max-size = Largest file
export-any-size = Any
export-caption = Caption
export-estimate = { $seconds } s, about { $megabytes } MB
export-estimate-large = { $seconds } s, about { $megabytes } MB: too large for many sites
export-estimate-reduced = { $seconds } s, at a lower quality that fits { $megabytes } MB
export-about-gif = { $size } pixels, silent, in a loop
export-about-mp4 = { $size } pixels, with sound as loud as video sites play it
export-start = Export
export-preview = Preview
export-in-other-round = The chosen part lies in another round.
export-end-preview = End the preview
export-open-folder = Open folder

## How an export goes

export-started = Rendering in the background…
export-progress = Rendering: { $percent }%
export-busy = One export is still running
export-cancelling = Cancelling…
export-cancelled = The export was cancelled
export-saved = Saved { $path }
export-failed = Not saved: { $cause }
export-cannot-start = cannot start the renderer: { $cause }
export-cannot-encode = cannot encode the picture: { $detail }
export-needs-ffmpeg =
    an MP4 needs ffmpeg with H.264. Export a GIF, or install it: { $system ->
        [windows] `winget install ffmpeg`
        [macos] `brew install ffmpeg`
       *[linux] `sudo apt install ffmpeg` on Debian and Ubuntu
    }
export-too-large = it does not fit in { $limit } MB. Make it shorter, or allow { $least } MB
# $detail is what `zuma render` printed, in English.
export-renderer-failed = { $detail }
export-stopped = the renderer was stopped
export-folder-is = No file manager opened. The folder is { $path }
export-quit-again = An export is still running. Quit again to leave it to finish in the background.
export-goes-on = An export is still running, and will be saved as { $path }

## In a video

card-won = Victory!
card-versus = VS
slide-title = { $title }: shot { $shot } of { $shots }
slide-before = BEFORE
slide-during = THE ROLL AND THE SHOT
slide-after = AFTER
