# Medals, and the Daily's menu and replays.

float-bronze = Bronze medal!
float-silver = Silver medal!
float-gold = Gold medal!
result-next-medal = { $points } more for the next medal
result-streak = Daily streak: { daily-streak }

daily-aim = Three minutes on one track, ever faster, and the same for everyone until midnight UTC.
daily-proof = Your best run is saved under Replays, and its file proves the score.
daily-play = Play today's
daily-calendar = Calendar
daily-streak =
    { $days ->
        [one] 1 day
       *[other] { $days } days in a row
    }
daily-no-streak = Start a streak
daily-first-streak = Each day in a row that you play adds to it
daily-keep-streak = Play today to keep your streak
daily-longest-streak = Your longest streak: { $days }
daily-month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
daily-weekday =
    { $day ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
daily-genuine = Checked: this is the Daily of { $date }, and its score is right
daily-genuine-earlier = Checked: this is an earlier release's Daily of { $date }, and its score is right
daily-not-genuine = This is not the Daily of { $date }: its level or its seed differs
