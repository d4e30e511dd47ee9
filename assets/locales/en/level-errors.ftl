### What can be wrong with a level or a replay. A flaw is a short sentence for a callout in the editor.

## Any flaw

flaw-allowed-later = { $flaw }; version = { $version } allows this
flaw-more = Further flaws: { $count }

## Keys and numbers. A key of the level file keeps its English name.

flaw-not-in-version = This version of the level file does not know "{ $name }"
flaw-missing-key = The key { $key } is missing
flaw-not-in-simulation = Simulation { $simulation } has no { $key }: remove that, or the simulation key
flaw-out-of-range = { $key } must be from { $min } to { $max }
flaw-not-one-line = This must be one line of 1 to { $max } characters, none of them invisible
flaw-not-a-point = Expected two numbers: [x, y]
flaw-not-a-size = Expected two numbers: [width, height]
flaw-not-two-scores = Expected two numbers: [score for two stars, score for three]
flaw-not-two-point-numbers = Expected two numbers: [from point, to point]
flaw-stars-out-of-order = Three stars cannot cost less than two
flaw-several-goals = A level has one of endless, quota and seconds at most
flaw-goal-beside-boss = A level with a boss has no endless, quota or seconds

## The field. $min, $max and $given are flaw-size messages.

flaw-size = { $width } by { $height }
flaw-field-size = A field is from { $min } to { $max }, not { $given }
flaw-point-off-field = This point is off the field, which is { $width } wide and { $height } high
flaw-point-far-off-field = This point is more than { $margin } off the field, which is { $width } wide and { $height } high

## Tracks, rails and routes. $path is one of the flaw-path- nouns.

flaw-path-track = track
flaw-path-rail = rail
flaw-path-route = route
flaw-point-count = A { $path } has { $min } to { $max } points, and this has { $count }
flaw-path-length = The { $path } is { $cells } cells long, but must be { $min } to { $max }
flaw-track-count = A level has 1 to { $max } tracks, not { $count }
flaw-repeated-point = This point repeats the one before it
flaw-rush-too-long = The opening rush of { $rush } cells must be shorter than its track, which has { $cells }
flaw-opening-letter = With { $colours } colours the letters are A to { $last }
flaw-opening-too-long = The opening has { $count } balls, but the whole chain only { $balls }
flaw-too-many-ranges = A track of { $cells } cells has room for { $max } of these
flaw-bad-point-numbers = Expected two rising point numbers from 1 to { $points }
flaw-tunnel-on-bridge = A tunnel cannot be on a bridge
flaw-impossible-path = No level file gives this path

## The layout. $object is one of the flaw-object- nouns.

flaw-track-off-field = The track runs off the field: keep x in { $left } to { $right } and y in { $top } to { $bottom }
flaw-tight-bend = The bend is too tight for the balls: its radius must be at least { $needed }, not { $radius }
flaw-near-shooter = The track is too close to the shooter: keep them { $needed } apart, not { $distance }
flaw-near-rail-or-pads = The track is too close to the shooter's rail or pads: keep them { $needed } apart, not { $distance }
flaw-crowded-end = The track's end is too close to a track: keep them { $needed } apart, not { $distance }
flaw-overlaps-itself = The track overlaps itself: keep the two parts { $needed } apart, not { $distance }
flaw-overlaps-other = The track overlaps the other: keep the two parts { $needed } apart, not { $distance }
flaw-too-near-track = { $object } must be { $needed } from every track and from the shooter, not { $distance }
flaw-object-gem = A gem
flaw-object-mirror = A mirror
flaw-object-boss = A boss
flaw-object-boss-route = A boss's way

## The shooter

flaw-not-one-mount = A level has just one of shooter, rail and pads
flaw-rail-shape = The rail swings far off the field, or doubles back: give it more points
flaw-pad-count = There are { $min } or { $max } pads, not { $count }
flaw-pads-too-close = Pads must be { $needed } apart, not { $distance }

## Gems, landmarks, pools and mirrors

flaw-too-many-gems = A level has up to { $max } spots for gems, not { $count }
flaw-too-many-landmarks = A level has up to { $max } landmarks, not { $count }
flaw-too-many-pools = A level has up to { $max } pools, not { $count }
flaw-tide-without-pool = A tide needs a pool
flaw-not-a-pool = Expected three numbers: [x, y, radius]
flaw-pool-radius = A pool's radius must be from { $min } to { $max }, not { $radius }
flaw-too-many-mirrors = A level has up to { $max } mirrors, not { $count }
flaw-not-a-mirror = Expected a mirror's two ends: [[x, y], [x, y]]
flaw-mirror-too-short = A mirror must be at least { $needed } long, not { $length }

## The boss

flaw-twin-route = The dragons, and no other boss, have a twin: the second one's route
flaw-moth-without-mirrors = Only a banked shot hurts the moth, so she needs mirrors
flaw-web-on-fixed-shooter = A fixed shooter cannot dodge a web: give it a rail or pads
flaw-attack-lists = Expected three lists, one for each phase, of up to { $max } attacks

## A level's own look. The media- messages follow a file's name and a colon.

flaw-scene-spelling = A scene's name has 1 to { $max } lower-case letters, digits, - and _
media-leaves-folder = the path leads out of the level's folder
media-link = the path goes through a link, which could lead out of the level's folder
media-bad-name = a file's name has up to { $max } visible characters, none of : * ? " < > |, and no dot at its start
media-not-a-picture = a picture must be a PNG, JPEG or SVG file
media-not-music = music must be an Ogg Vorbis, MP3 or WAV file
media-missing = there is no such file beside the level
media-damaged = it is damaged ({ $detail })
media-too-many-pixels = it is { $width } by { $height } pixels, and the limit is { $max } by { $max }
media-too-long = it is longer than the limit of { $limit } minutes
media-sound-layout = music must be mono or stereo, with { $min } to { $max } samples a second
media-svg-refers-out = line { $line } refers to another file, { $target }: an SVG must hold all that it shows
media-svg-unsupported = line { $line } has "{ $name }", which the game does not draw: export the picture as PNG
media-svg-too-complex = it is past the limit of { $limit }: simplify it, or export it as PNG
media-svg-elements = { $max } elements, with every copy counted
media-svg-depth = { $max } levels of nesting
media-svg-segments = { $max } path segments, with every copy counted
media-svg-style-rules = { $max } style rules
media-svg-paint = { $max } layers of paint

## Replays. These start in lower case, because they follow a colon. $damage is a replay-damage- message.

replay-error-not-a-replay = this is not a replay: one begins with "zuma replay { $newest }"
replay-error-damaged = the replay is damaged: { $damage }
replay-error-too-many-cells = it has { $count } cells, and the window shows at most { $max }; "zuma FILE" runs it without a window
replay-error-too-many-shots = it has { $count } shots, and the window shows at most { $max }; "zuma FILE" runs it without a window
replay-damage-no-header = it ends before its level does
replay-damage-header = its header cannot be read ({ $detail })
replay-damage-campaign = the name of its game mode is too long
replay-damage-limits = its level breaks the limits on { $part }
replay-damage-layout = its level's layout is impossible. { $flaw }
replay-damage-charms = it has more charms than its simulation allows
replay-damage-shots-overlap = its shots are so slow that they would overlap
match-damage-version = a match begins with `zuma versus 1`
match-damage-not-versus = a match needs the rules of Versus, an endless level of simulation 3, and no charms
match-damage-line = a line begins with `round`, `1` or `2`
match-damage-round = this round cannot begin here
match-damage-orders = this side has no game at this point
replay-damage-word-count = a line is orders, step, score, checksum and state
replay-damage-step = the step is not a number
replay-damage-score = the score is not a number
replay-damage-checksum = the checksum is not hexadecimal
replay-damage-state = the state is not -, won or lost
replay-damage-too-long = it is longer than the limit of 24 hours
replay-damage-no-comma = the orders do not end with a comma
replay-damage-unknown-order = there is an unknown order
replay-damage-steps-missing = the steps do not add up, so a line or a part of one is missing

## The parts of a level, for $part in replay-damage-limits

level-part-field = the field
level-part-texts = names and hints
level-part-mount = the rail or pads
level-part-gems = gems
level-part-landmarks = landmarks
level-part-goal = the goal
level-part-settings = its settings
level-part-tracks = tracks
level-part-mirrors = mirrors
level-part-tide = the tide
level-part-boss = the boss
level-part-look = the look

## Why a level's boss cannot be hit.

boss-behind-mirrors = The boss cannot be hit: mirrors turn away every shot at it.
boss-beside-rail = The boss cannot be hit: shots leave the rail at a right angle, and none passes it.
boss-no-bank-shot = The moth cannot be hit: only a shot off a mirror hurts her, and none reaches her.
boss-dragon-behind-dragon = The dragons cannot be beaten: one always shields the other, and both must be hit.
boss-arm-out-of-reach = The octopus cannot be hit: no shot reaches one of his arms, and all must be hit first.
