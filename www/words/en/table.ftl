## What both games' tables say.

offered = { $label } (possible)

menu = Menu
rules = Rules
log = Log
undo = Undo
hint = Hint
hint-is = Hint: { $mv }.
hint-shown = This is the hint. { $details }
seeking-hint = Looking for a hint…
cancel = Cancel
confirm = Confirm
close = Close
continue = Continue
hand-is = Hand: { $cards }.
discards = Discard pile
discards-are = Discard pile: { $cards }.

pass-to = Pass the device to { $name }.
hands-covered = The hands are covered
tap-to-show = Tap to see your hand
lift-cover = { $name }: show my hand
peeking = { $name } is looking at their hand.
turn-over = { $name }: your turn is over.
hand-over = Hand over to { $name }
thinking = { $name } is playing. Tap to skip ahead.
away = { $name } is to move.
well-done = Well done!

game-over = The game is over.
wins-game = { $names } wins
share-win = { $names } share the win
no-winner = No winner
by-score =
    The highest score: { $points } { $points ->
        [one] point
       *[other] points
    }.
by-stock =
    A tie at { $points } { $points ->
        [one] point
       *[other] points
    }, broken by the most blocks in stock.
by-tie =
    A tie at { $points } { $points ->
        [one] point
       *[other] points
    }, and on blocks in stock too.
by-breakthrough = A breakthrough: three neighbouring flags.
by-envelopment = An envelopment: { $flags } flags.
by-settlement = Everybody passed, and the open flags were settled.
by-resignation = { $names } resigned.
by-stop = The table agreed to stop.
rematch = Rematch

note-peeked = { $name } looked at their hand.
note-took-back = With the table's consent, play went back to { $name }.
note-to-computer = A computer took over from { $name }.
note-to-person = A person took over { $name }'s seat.
note-opened = All hands were laid open.
nothing-yet = Nothing has happened yet.

replay = Replay
step-back = One move back
step-on = One move on
play-on = Play from here
review = Review
reviewing = Reviewing the game: { $done }
try-it = Try it
graph = A graph of { $name }'s chance of winning, move by move
no-mistakes = No clear mistake was found.

name-at-level = { $name } · level { $level }
peek = I am { $name }: show my hand
peek-note = You may look at your own hand while you wait. The log notes it.
hide-hand = Hide my hand

note-saw-hands = The game had ended, and every hand was shown.
note-went-apart = From here on, each player has their own device.
note-gathered = With the table's consent, one device is passed round again.
note-took-seat = { $name } took their seat on a device.
note-exported = The record, which reveals every hand, was exported.

motion-undo = take back the last turn
motion-open-hands = lay all hands open
motion-stop = stop with no winner, which shows every hand
motion-gather = pass one device round again
motion-to-computer = let a computer, { $level }, play for { $name }
motion-to-person = let a person take over from { $name }
proposed = { $name } asks to { $motion }.
awaits-votes = You ask to { $motion }. Waiting for { $names }.
agree = Agree
decline = Refuse
withdraw = Withdraw

name-and-score = { $name } ({ $score })
best-of-stands = Game { $game }, best of { $games }: { $totals }.
points-stand = Game { $game } of { $games }, in points: { $totals }.
wins-match = { $names } wins the match: { $totals }.
share-match = { $names } share the match: { $totals }.
next-game = Next game

way-face-to-face = Face to face
face-to-face-note = Lay the tablet flat between you. Each player has an edge, and holds their cards to see them.
face-to-face-instead = Play face to face
pass-instead = Pass the device round
hold-to-look = Hold to look
hold-and-slide = Hold your hand, and slide up to a card.
hold-for-reason = That is not possible. Hold your hand to see why.
hold-for-hint = Hold your hand to read the hint.
play-hidden-card = Tap a flag to play the card.
cards-picked =
    { $count } { $count ->
        [one] card
       *[other] cards
    } picked
turn-of = Turn { $number } of { $turns }
you-win = You win
autoplay = Autoplay
pause = Pause
