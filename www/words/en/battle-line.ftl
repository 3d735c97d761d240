## What is said of Battle Line.

battle-line = Battle Line
red = red
orange = orange
yellow = yellow
green = green
blue = blue
purple = purple
troop = { $colour } { $value }
troop-kind = a troop
tactic-kind = a tactic
troop-deck =
    Troop deck: { $count } { $count ->
        [one] card
       *[other] cards
    }.
tactic-deck =
    Tactics deck: { $count } { $count ->
        [one] card
       *[other] cards
    }.
general-holdings =
    { $flags } { $flags ->
        [one] flag
       *[other] flags
    }. Holds { $troops } { $troops ->
        [one] troop
       *[other] troops
    } and { $tactics } { $tactics ->
        [one] tactic
       *[other] tactics
    }. Tactics played: { $played }.

sum = Sum
straight = Straight
flush = Flush
strength = { $formation } { $sum }
three-of-a-kind = Three of a kind
straight-flush = Straight flush

alexander = Alexander
darius = Darius
cavalry = Companion Cavalry
cavalry-short = Cavalry
shield = Shield Bearers
shield-short = Shields
fog = Fog
mud = Mud
scout = Scout
redeploy = Redeploy
deserter = Deserter
traitor = Traitor
leader-effect = A troop of any colour and value. You may play only one leader in a game.
cavalry-effect = An 8 of any colour.
shield-effect = A 1, 2 or 3 of any colour.
fog-effect = At its flag, only the sum counts.
mud-effect = At its flag, formations have four cards.
scout-effect = Draw three cards from either deck, then put two back on top.
redeploy-effect = Move one of your cards from an open flag to another, or discard it.
deserter-effect = Discard one of a rival's cards from an open flag.
traitor-effect = Take a rival's troop from an open flag to your own side of one.

flag = Flag { $flag }
claimed-by = claimed by { $name }
with-chance = { $label } Your chance: { $chance }.
cards-of = { $count } of { $size } cards
at-best = At best { $formation }, for example with:
cannot-fill = Too few unseen troops are left to fill this side.
flag-open = Open. A side needs { $size } cards before it can claim.
won-over = { $name } won it: { $formation } beats { $beaten }.
won-tie = { $name } won it: both have { $formation }, and the side completed first wins.
won-proof = { $name } won it with { $formation }: no unseen troops could have made { $rival }'s side stronger.
won-settled = { $name } won it when everybody had passed, with the only complete side.
claim-due = { $rival } will claim it in their own turn, unless a tactic changes it.
can-beat = Open: { $rival } could still beat { $formation }.
can-tie = Open: { $rival } could still tie with { $formation }, so the claim must wait.
sort = Sort
unseen = Unseen
unseen-troops = Unseen troops
unseen-note =
    { $count } { $count ->
        [one] troop
       *[other] troops
    } in the deck or in a hand, yours included.
known-in-deck = Your Scout knows that { $card } is card { $depth } from the top of its deck.
known-in-hand = Your Scout knows that { $name } holds { $card }.

pick-card = Pick a card to play.
pick-another = Pick another card.
play-or-pass = You can play no troop. Play a tactic, or pass.
pick-flag = Pick a marked flag.
pick-own-card = Pick one of your cards at a flag.
pick-rival-card = Pick a rival's card at a flag.
flag-or-discard = Pick a marked flag, or the discard pile.
draw-card = Tap a deck to draw and end your turn.
play-scout-line = Send the Scout out?
scout-draw =
    Tap a deck: { $draws } { $draws ->
        [one] card
       *[other] cards
    } to draw.
scout-return = Pick a card to put back: { $returns } to go.
scout-put-back = Put it back on its deck?
play-scout = Play Scout
put-back = Put back
pass = Pass

do-play = { $card } to flag { $flag }
do-redeploy = Redeploy { $card } to flag { $flag }
do-withdraw = Redeploy { $card } to the discard pile
do-deserter = Deserter on { $card }
do-traitor = Traitor takes { $card } to flag { $flag }
do-draw = Draw { $card }
do-return = Put { $card } back

played = { $name } played { $card } at flag { $flag }.
scouted = { $name } played Scout.
redeployed = { $name } redeployed { $card } from flag { $from } to flag { $to }.
withdrew = { $name } used Redeploy to discard { $card } from flag { $from }.
deserted = { $name } used Deserter to discard { $card } from flag { $from }.
betrayed = { $name } used Traitor to take { $card } from flag { $from } to flag { $to }.
drew = { $name } drew { $card }.
returned = { $name } put { $card } back.
passed = { $name } passed.
claimed = { $name } claimed flag { $flag }.
settled = Flag { $flag } was settled for { $name }.

must-play = Play a card first.
must-draw = You have played your card. Now draw from a deck.
must-return = Pick a card of your hand, and put it back on its own deck.
not-for-flag = { $card } is not played to a flag.
outside-front = Flag { $flag } lies between the other two players.
flag-claimed = Flag { $flag } is already claimed.
side-full = Your side of flag { $flag } is full.
tactic-limit = You have played more tactics than { $name }, and may be only one ahead.
second-leader = You have already played a leader.
not-own-card = Redeploy moves only your own cards.
not-rival-card = This tactic takes only a rival's card.
not-a-troop = Traitor takes only troops, not wild cards.
terrain-locks = Fog or Mud holds the cards at flag { $flag }.
same-flag = The card is at that flag already.
deck-empty = That deck is empty.
nothing-to-scout = Scout needs a card to draw.
return-troops = Scout puts back troops, as long as you hold any.

four-of-a-kind = Four of a kind
scout-effect-troops = Draw three cards from either deck, then put two troops back on top.
drew-troops =
    { $name } drew { $troops } { $troops ->
        [one] troop
       *[other] troops
    }.
drew-tactics =
    { $name } drew { $tactics } { $tactics ->
        [one] tactic
       *[other] tactics
    }.
drew-both =
    { $name } drew { $troops } { $troops ->
        [one] troop
       *[other] troops
    } and { $tactics } { $tactics ->
        [one] tactic
       *[other] tactics
    }.
must-pass = You can play no card, and so must pass.
no-free-side = Your side is full at every open flag.
no-own-card = You have no card at an open flag.
no-rival-card = No rival has a card at one of your open flags.
all-locked = The only cards to take lie under Fog or Mud, as at flag { $flag }.

do-claim = Claim flag { $flag }
end-turn = End turn
claim-or-draw = Tap a flag to claim it, or a deck to draw and end your turn.
claim-or-end = Tap a flag to claim it, or end your turn.
claim-or-play = Tap a flag to claim it, or pick a card to play.
claim-or-scout =
    Tap a flag to claim it, or a deck: { $draws } { $draws ->
        [one] card
       *[other] cards
    } to draw.
must-finish = You have played your card. Claim a flag, or end your turn.
claims-automatic = In this game, flags are claimed for you.
not-proved = Flag { $flag } is not proved: the other side could still get { $cards }.
claim-incomplete = Flag { $flag } is not proved: your side must be complete.
claim-outmatched = Flag { $flag } is not yours: the other side is complete, and stronger.
claim-tied-second = Flag { $flag } is not yours: the sides are equal, and the other was complete first.
claim-could-tie = Flag { $flag } is not proved: the other side could still tie with { $cards }, so the claim must wait.
open-until-declared = Open, until a player declares a claim and can prove it.
proof-best = The best that { $name } could still make was { $formation }, for example with:
proof-ruled-out = These cards on the table ruled out anything better:
