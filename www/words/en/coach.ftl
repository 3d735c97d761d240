## The review, the analysis board, the puzzles and the first game.

about-as-good = About as good: { $mv }.
wait = Wait! { CAPITALIZE($mv) }?
much-better = There is a much better move.
play-anyway = Play it anyway
show-me = Show me
play-a-game = Play a game now
first-game = A whole game, with a coach
first-game-begins = Now a whole game. Play as you like: the coach speaks up before a bad mistake.

best-tag = Best
played-tag = Played
other-tag = Other
played-best = { $name } played the best move.
played-equal = { $name }'s move is about as good as the best.
played-worse = { $name }'s mistake gave away { $loss }.
no-choice = There was nothing to choose here.
last-mistake = Previous mistake
next-mistake = Next mistake
summary = Summary
trying = You are trying another way.
back-to-game = Back to the game

practise = Practise
analysis-board = Analysis board
analyse = Analyse
analyse-position = Analyse this position
best-moves-for = Best moves for { $name }
still-thinking = thinking…
first-two-equal = The first two are about equal.
try-move = Play: { $mv }
edit-position = Edit
position-link = Link
position-note = The link holds this position, with the hands that are known.
play-on-against = Play on against
play-now = Play
dealt-note = Chances rest on the mover's hand alone. An unknown hand is dealt at random.
set-up-cards = Tap a side of a flag or a hand, and then its cards. Tap a card again to take it off.
set-up-pieces = Pick a block or a figure, and tap the fields. Blocks stack from the bottom.
side-of = Flag { $flag }, { $name }
hand-of = { $name }'s hand
stock-of = { $name }'s stock
cards-go-to = Cards go to: { $place }
unknown-hand = Unknown
elsewhere = { $label }, placed elsewhere
won-by = Won by
nobody = Nobody
tactics-held = Tactics held
tactics-of = Tactics played by { $name }
with-tactics = With tactics
seven-card-rules = Seven-card rules
whose-move = To move
which-phase = Phase
points-held = Points
piece = Piece
neutral-figure = Neutral
eraser = Remove
clear-position = Clear
paste-position = Paste
enter-hand = Enter the hand of the player to move. Other hands may stay unknown.
unrates = With help, this game will not count for your rating.
show-hint = Show the hint
replace-draft = The editor holds another position, which this one will replace.
replace = Replace it
who-was-first = The sides of flag { $flag } can tie. Say which was complete first.
complete-first = First at flag { $flag }
short-hand =
    { $name } holds { $held } { $held ->
        [one] card
       *[other] cards
    }, where a hand has { $size }.
position-ok = This position can be played.

puzzles = Puzzles
todays-puzzle = Today's puzzle
streak =
    { $days } { $days ->
        [one] day
       *[other] days
    } in a row
solved-of = { $solved } of { $count } solved
puzzle-rating = Puzzle rating { $rating }
puzzle-of-grade = Puzzle · { $grade }
imported-puzzles =
    Ticked { $count } { $count ->
        [one] puzzle
       *[other] puzzles
    }.
grade-easy = Easy
grade-medium = Medium
grade-hard = Hard
goal-win = Win this turn
goal-win-in-two = Win in two
goal-prove = Find the proofs
goal-stop = Stop the threat
goal-score = Score the most
ask-win = Win the game with this move.
ask-win-in-two = Make sure of winning next turn, whatever your rival holds and plays.
ask-prove = Tap every flag that you can prove, and no other.
ask-stop-win = Leave your rival no win next turn, whatever they hold.
ask-stop-points = Leave your rival no way to score next turn, whatever they hold.
ask-score = Score as many points as you can with this move.
miss-win = That does not win yet. Try another move.
miss-prove = There is another flag that you can prove.
miss-score = Another move scores more.
that-is-all = That is all
solved = Solved!
next-puzzle = Next puzzle

better-than = Better than: { $mv }.
yours-tag = Yours
reply-tag = Reply
threat-tag = Threat
played-doubtful = { $name }'s move may be a little weaker.
played-no-win = { $name } passed up a win.
accuracy = accuracy
sharpening = Taking a closer look: { $done }
review-note = Each move is judged by what its player could know.
luck-even = Play decided this game, more than the cards.
luck-some = Both the play and the cards helped { $name }.
luck-great = It was mostly the cards that put { $name } ahead.
at-turn = { $title } · turn { $number }
turning-point = Turning point
turned = { $name } went from { $before } to { $after }, and stayed ahead.
finest-move = Best move
mistake-of = Mistake, −{ $loss }
missed-wins =
    { $count ->
        [one] A win passed up
       *[other] A win passed up, more than once
    }
step-through = Every move
learn-from-mistakes = Learn from the mistakes

goal-improve = Your mistakes
ask-improve = Find a better move than: { $mv }.
mistakes-left = Mistakes after this one: { $count }
mistakes-due =
    Play { $count } { $count ->
        [one] mistake
       *[other] mistakes
    } again
mistakes-later =
    { $count } { $count ->
        [one] mistake comes
       *[other] mistakes come
    } back in a few days.
puzzles-with-due = Puzzles · { $count } due
threat-wins = The threat: { $mv } wins the game.
threat-claims = The threat: your rival claims flag { $flag }, and wins.
threat-scores =
    The threat: { $mv }, for { $points } { $points ->
        [one] point
       *[other] points
    }.
not-quite = Not quite.
reply-wins = Your rival wins with: { $mv }.
reply-scores = Your rival scores { $points } with: { $mv }.
reply-defends = Your rival answers: { $mv }. Then no card of yours wins.
reply-needless = No card that you keep would win next turn.
reply-beats = With { $cards }, your rival could still beat you at flag { $flag }.
solved-prove = Those are all the flags that can be proved.
solved-stop = No hand lets your rival through now.
solved-score = No move scores more.
solved-improve = That is the move that the review found.

played-tactics-note = A played Scout, Redeploy, Deserter or Traitor stays beside its player: pick any side of theirs, and tap it.
threat-in-own-move = The danger is your own move: most moves let your rival through.
luck-against = { $name } came out ahead by better play, against the cards.
