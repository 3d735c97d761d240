## What is said of Blox.

blox = Blox
black = black
grey = grey
white = white
burgundy = burgundy
count-of-colour = { $count } { $colour }
blox-card = Card, { $colour }
joker-up = Joker face up
joker-is-down = Joker face down
waiting-figures =
    { $count } waiting { $count ->
        [one] figure
       *[other] figures
    }
deck-of =
    Deck: { $count } { $count ->
        [one] card
       *[other] cards
    }.
blox-holdings =
    { $points } { $points ->
        [one] point
       *[other] points
    }. Stock: { $stock }. { $figures } { $figures ->
        [one] figure
       *[other] figures
    } waiting. { $joker }.
field = { $field }, { $colour }
with-tower = { $ground }, tower of { $height }: { $blocks }
with-figure = { $ground }, { $name }'s figure
with-neutral = { $ground }, neutral figure
a-neutral = a neutral figure
needs-joker = { $label }, needs the joker
threatened = { $label }, in line for a knock-off
in-reach = { $label }, in reach for { $cost }, of which you hold { $held }

phase-chart = Phase { $phase }. { $allows }. { $ends }
phase-allows = Demolish { $heights } · Build { $height }
towers-to-phase =
    { $towers } more { $towers ->
        [one] tower
       *[other] towers
    } to the next phase
towers-to-end =
    { $towers } more { $towers ->
        [one] tower
       *[other] towers
    } to the last round
idle-turns =
    Ends after { $turns } more idle { $turns ->
        [one] turn
       *[other] turns
    }
last-round = Last round

blox-turn = Pick a figure, or cards to change.
pick-field = Pick a marked field.
field-or-change = Pick a marked field, or change these cards.
which-figure = Which figure goes there?
figure-stuck = This figure has no move with your cards. Pick another, or cancel and pick cards to change.
build = Build
change-cards = Change cards
other-blocks = Other blocks
other-count = More or fewer
offer = { $action }?
for-points =
    { $action }, for { $points } { $points ->
        [one] point
       *[other] points
    }?
costs = Costs { $cards }.
joker-as = the joker as { $colour }
with-joker = { $action }, with the joker
would-end = It ends the game.
would-begin-last = It begins the last round.
would-begin = It begins phase { $phase }.

do-enter = Enter at { $to }
do-move = Move from { $from } to { $to }
do-demolish = Demolish { $to } from { $from }
do-build = Build { $blocks } at { $field }
do-build-untold = Build at { $field }
do-knock-untold = Knock off { $to }
do-knock = Knock off { $to } with { $cards } cards
do-change = Change { $cards }

entered = { $name } entered at { $to }
moved = { $name } moved from { $from } to { $to }
demolished =
    { $name } demolished { $to } for { $points } { $points ->
        [one] point
       *[other] points
    }
built = { $name } built at { $field } for { $points } points
knocked = { $name } knocked { $victim } off { $to } for { $points } points
changed = { $name } changed { $cards }
reshuffled = The discards became a new deck
drew-cards = { $name } drew { $cards }
phase-begins = Phase { $phase } begins: demolish height { $phase }, build height { $height }
last-round-begins = The last round began
stalled = Nothing was demolished or built for 15 rounds. { $event }

pick-figure = Pick one of your figures first.
no-figure-in-line = You need a figure on the board, in the same row or column.
other-cards = That takes other cards than the ones you picked.
joker-needed = Without the joker you have too few cards for this.
no-build-cards = To build, you need a card of the same colour for each block.
no-figure-left = All four of your figures are on the board.
occupied = A figure enters only on an empty field, and { $field } is taken.
no-entrance = No figure can enter at { $field }: from every edge, it is blocked or stops earlier on that colour.
not-in-line = Figures go straight along a row or a column.
path-blocked = The path is blocked at { $field }.
stops-earlier = A figure stops on the first field of the card's colour, and that is { $field }.
path-tower-colour = The path crosses a { $colour } field ({ $field }), and this tower has a { $colour } block.
path-victim-colour = The path crosses a { $colour } field ({ $field }), and that figure stands on { $colour }.
nothing-there = There is nothing to demolish or knock off at { $field }.
wrong-height = Towers of height { $height } are not demolished in phase { $phase }.
stock-full = With 7 or more blocks in stock you may not demolish. Build first.
build-height = In this phase a new tower takes { $height } blocks from your stock.
not-open = Nobody could reach a tower at { $field } to demolish it.
missing-cards = You have too few { $colour } cards for that.
joker-down = Your joker is face down. Changing cards turns it up again.

not-with-these = No move of this figure takes what you picked.
empty-stock = Your stock is empty. Demolish a tower to get blocks.
small-stock = A new tower takes { $height } blocks in this phase, and your stock has { $held }.
few-knock-cards = A knock-off takes three cards of the colour that the figure stands on: { $colour }. You have too few.

change-these = Change these cards?
scores-now = { $label }, scores { $points } now
