## One person against computers: endings, the campaigns, the day's deal and challenges.

came-back = You came back from { $chance }.
never-in-trouble = You were never in much trouble.
slipped = Your chance was once { $chance }.
never-on-top = You never got the upper hand.
next-opponent = Next: { $name }
also-at-table = Also at the table: { $names }.
show-remarks = Computers talk
rating-graph =
    From { $from } to { $now } in { $games } { $games ->
        [one] game
       *[other] games
    }

campaigns = Campaigns
battle-line-campaign = Alexander's march
blox-campaign = Boom town
stop-with-stars = { $name }: { $count } of 3 stars
stop-locked = Win at { $name } first
just-win = Win
win-and = Win, and { $feat }
bonus = Bonus: { $feat }
bonus-unaided = Bonus: use no hint and no undo
feat-no-tactic = play no tactic
feat-breakthrough = take three flags in a row
feat-flag = take flag { $flag }
feat-concede =
    lose at most { $count } more { $count ->
        [one] flag
       *[other] flags
    }
feat-no-knock-off = knock no rival off
feat-knock-offs = knock rivals off { $count } times
feat-towers = build { $count } towers
feat-lead = end { $count } points ahead
costs-a-star = Help costs this try one of its stars.
goal-missed = But you missed the goal, so no star.
to-map = Map
try-stop-again = Try again

today = Today
deal-against = Today's deal · { $name }
deal-go-on = Today's deal · go on
deal-done = Today's deal · { $score }
deal-number = Daily deal #{ $number }
first-try = { $deal }: the same for everybody. The first try counts.
later-try = { $deal }, again. Only the first try counted.
day-to-come = That deal's day has not come yet. Is this device's date right?
score-won = won { $own }–{ $rival }
score-lost = lost { $own }–{ $rival }
post-result = I { $score } against { $names }.
post-helped = I { $score } against { $names }, with help.
do-better = Can you do better?
to-beat = With these cards, the sender { $score }. Can you do better?
did-better = You did better than the sender!
did-as-well = You did just as well as the sender.
did-worse = The sender did better.
