## Saves, records and links.

your-games = Your games
no-games = Games are saved here after every move.
unfinished = Unfinished
finished = Finished
show-more = Show more
delete = Delete
delete-game = This game will be gone for good.
backup-note = A browser may wipe what a site has stored. Export all games now and then to keep a copy.
not-saved = Not saved: this browser's storage is full or blocked. Delete old games, or export this one.
newer-version = This comes from a newer version. Update the page to open it.
unreadable = This saved data cannot be read.
kept-as-is = { $cause } It is kept as it is.
forked-tab = Another tab has played this game differently. This one goes on as a separate game, and both are saved.

export = Export
export-all = Export all
reveals-hands = A record holds the deal, so it reveals every hand to whoever opens it.
save-file = Save as a file
link = Link
copy-link = Copy link
share = Share
copied = Copied.
copy-by-hand = It is selected: copy it from there.
send = Send a link
send-note = Send this to { $name }. It brings them up to date, and shows no hand.

import = Import
from-file = From a file
paste-here = Or paste a record, a position or a link
older-link = This game has gone further here than in what you opened, so it stays as it is.
forked-link = This differs from the game that is saved here, so it is kept as a separate game.
link-damaged = The link is cut off or damaged. Ask for it again, whole.
file-unreadable = The file cannot be read.

copy-text = Copy text
as-text = As text, if no file is saved
a-copy = a copy
played-apart = played apart
to-move = { $names } to move
file-too-large = That is too large: a file has at most 30 MB.
not-utf-8 = Some characters in this file cannot be read. Please save it as UTF-8.
not-an-archive = This is not a file that Export all wrote.
archive-cut-off = This text is cut off: its end is missing. Copy or export it again, whole.
archive-damaged = This text is damaged at line { $line }, character { $column }.
imported-new =
    Added { $count } { $count ->
        [one] game
       *[other] games
    }.
imported-further =
    Brought { $count } { $count ->
        [one] game
       *[other] games
    } up to date.
imported-copies =
    Kept { $count } differing { $count ->
        [one] game
       *[other] games
    } beside yours.
imported-known =
    Already had { $count } { $count ->
        [one] game
       *[other] games
    }.
imported-unreadable =
    Kept { $count } { $count ->
        [one] game
       *[other] games
    } that this version cannot open.
imported-boards =
    Added { $count } { $count ->
        [one] board
       *[other] boards
    }.
imported-lessons =
    Ticked { $count } { $count ->
        [one] lesson
       *[other] lessons
    }.
imported-without-reviews =
    Left out { $count } { $count ->
        [one] review
       *[other] reviews
    } for lack of room. Review works one out again.
past-limits = This holds more than any game could, and was not opened.
tidy = Delete finished games
tidy-note = Ratings and records stay. Export all keeps a copy of the games.
older-than-month = Older than a month
older-than-week = Older than a week
all-finished = All finished games
delete-games =
    { $count } { $count ->
        [one] game
       *[other] games
    } will be gone for good.
imported-nothing = There was nothing new in it.
turns-so-far =
    { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
game-against = Against { $names }
your-turn = Your turn
more = More
open = Open
imported-stars =
    Added { $count } { $count ->
        [one] star
       *[other] stars
    } to the campaigns.
imported-days =
    Added { $count } daily { $count ->
        [one] result
       *[other] results
    }.
