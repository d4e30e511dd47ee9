### Errors and warnings about files. A cause starts in lower case, because it follows a colon.

error-in-file = { $file }: { $cause }
error-at = line { $line }, column { $column }: { $cause }

## Reading and writing. $reason is one of the io- messages.

file-cannot-read = cannot read it: { $reason }
file-cannot-write = cannot write it: { $reason }
file-cannot-create = cannot create it: { $reason }
file-cannot-move = cannot move it: { $reason }
file-cannot-delete = cannot delete it: { $reason }
file-too-large = it is larger than the limit of { $limit } MiB
file-would-damage-text = it is not valid UTF-8 or UTF-16, and saving would lose the characters that cannot be read: save it as UTF-8 in a text editor first
file-not-editable = the editor opens a level (.toml) or a puzzle (.in)
file-locked = cannot lock it
io-not-found = no such file or directory
io-no-folder = its folder does not exist
io-permission-denied = permission denied
io-read-only = it is read-only
io-is-a-folder = is a directory
io-not-a-folder = not a directory
io-already-exists = file exists
io-disk-full = the disk is full
io-invalid-name = its name is too long, or not allowed

## Packs. $detail is a library's message, in English.

pack-empty = it holds no level (.toml) and no puzzle (.in)
pack-too-many-files = a pack holds up to { $limit } files, and this has more
pack-too-large = a pack holds up to { $limit } MiB, unpacked, and this has more
pack-file-too-large = a file of a pack may have up to { $limit } MiB
pack-damaged-zip = cannot read it as a zip: it is damaged, cut short or no zip
pack-unreadable-zip = cannot read it as a zip: { $detail }
pack-path-leads-out = the path { $name } leads out of the pack
pack-wrong-size = { $name } is larger than the zip says
pack-media-name-clash = its levels name two different files { $name }: rename one
pack-order-missing = `order` names { $name }, which is not in the pack
pack-order-case = `order` names { $name }, but the file is { $file }: upper and lower case must match
pack-order-accents = `order` names { $name }, but the file is { $file }: the accented letters differ, as they do in a zip whose names are not UTF-8

## Encodings and versions

encoding-binary = this is a binary file, not text: save it as plain text in UTF-8 or UTF-16
encoding-not-utf8 = the text is not valid UTF-8, so some characters cannot be read: save it as UTF-8
encoding-not-utf16 = the text is not valid UTF-16, so some characters cannot be read: save it as UTF-8
version-missing = the version is missing: begin the file with `version = { $newest }`
version-invalid = there is no such version: write `version = { $newest }`
version-newer = this file is version { $found }, from a newer zuma; this one reads up to version { $newest }

## TOML. $detail is a library's message, in English.

toml-misplaced-key = `{ $key }` does not belong to this table: move it above the file's first table
toml-unquoted-word = a word needs quotes, unless it is `true` or `false`
toml-single-brackets = this table needs double brackets: write `[{ $header }]`
toml-not-a-list = expected a list here: a pair of square brackets is missing
toml-not-a-whole-number = expected a whole number
toml-not-a-percentage = a percentage is from 0 to 100
toml-not-a-window-size = expected two numbers: [width, height]
toml-not-a-player-name = a name is one line of 1 to { $length } visible characters
toml-missing-key = missing field `{ $key }`
toml-unknown-key = unknown field `{ $key }`, expected one of { $allowed }
toml-unknown-word = unknown word `{ $word }`, expected one of { $allowed }
toml-wrong-value = { $detail }
toml-other = { $detail }

## Contest files and puzzles. $field is one of the contest-field- messages.

contest-header-form = expected the header `h p k`: three whole numbers, for cells, balls and shots
contest-empty = the file is empty: { contest-header-form }
contest-second-title = { contest-header-form }; only one title line may stand above it
contest-header-not-a-number = { contest-header-form }; `{ $word }` is not one
contest-header-too-long = { contest-header-form }, and nothing after them
contest-header-too-short = { contest-header-form }; this line has { $numbers }
contest-field-cells = the number of cells, h,
contest-field-balls = the number of balls, p,
contest-field-shots = the number of shots, k,
contest-negative-count = { $field } cannot be negative
contest-no-cells = { $field } must be at least 1
contest-count-too-large = { $field } is too large: the limit is { $limit }
contest-balls-do-not-fit = p = { $balls } balls do not fit on a board of h = { $cells } cells
contest-wrong-ball-count = the header says p = { $stated }, but the file has { balls }
contest-wrong-shot-count = the header says k = { $stated }, but the file has { shots }
contest-not-a-colour = `{ $word }` is not a colour: the colours are A to F
contest-shot-form = a shot is one colour and then one cell, as in `B 3`
contest-cell-missing = { contest-shot-form }; the cell is missing
contest-not-a-cell = { contest-shot-form }; `{ $word }` is not a cell
contest-text-after-shot = { contest-shot-form }, and each has a line of its own
contest-negative-cell = a cell cannot be negative: cells count from 1
contest-cell-zero = there is no cell 0: cells count from 1
contest-cell-beyond-board = cell `{ $word }` is beyond the board, which has h = { $cells } cells

## A replay that does not play as it was recorded

desync = at step { $step } ({ $time }) { $difference }
desync-score = the score is { $found }, but the replay says { $recorded }
desync-outcome = the game is { $found }, but the replay says { $recorded }
desync-checksum = the checksum is { $found }, but the replay says { $recorded }
desync-won = won
desync-lost = lost
desync-going-on = going on
