## Why a move is good or bad. They speak to the player who makes it.

why-wins = Wins the game.
why-misses-win = Another move wins at once.

why-proves = Proves flag { $flag }.
why-proves-by-showing = With { $card } face up, flag { $flag } is proved.
why-stops = Stops your rival from winning the game at flag { $flag } next turn.
why-spoils = Spoils your rival's { LOWERCASE($formation) } at flag { $flag }.
why-spare = No troop can win flag { $flag }, so a card you can spare goes there.
why-completes = Completes your { LOWERCASE($formation) } at flag { $flag }, with a sum of { $sum }.
why-holds = Sets up your { LOWERCASE($formation) } at flag { $flag }: you hold { $cards }.
why-keeps-open = Keeps the { LOWERCASE($formation) } open at flag { $flag }: { $cards } would do, still unseen.
why-keeps-open-count = Keeps the { LOWERCASE($formation) } open at flag { $flag }: { $count } unseen troops would do.
why-pairs = Goes with your { $card }, towards the { LOWERCASE($formation) } at flag { $flag }.
why-aims = At flag { $flag }, the { LOWERCASE($formation) } is still possible.
why-adds = Brings your sum at flag { $flag } to { $sum }.
why-fog = Only the sum counts at flag { $flag } now: your { $own } against { $other }.
why-mud = Both sides of flag { $flag } now need four cards.
why-sets-back = Sets your rival back a card at flag { $flag }.
why-frees = Frees a place on your side of flag { $flag }.
why-scouts = Looks at new cards, and commits none to a flag.
why-passes = You have no troop to play.
why-ends-turn = Your claims are made.
why-draws-for-outs = { $outs } of the { $hidden } hidden troops would complete three of a kind or better.
why-draws-troop =
    Gives you { $troops } { $troops ->
        [one] troop
       *[other] troops
    } to choose from.
why-draws-tactic = The limit on tactics lets you play one.
why-draws-tactic-later = A tactic for later: you may play it once your rival catches up.
why-returns = It completes no three of a kind or straight flush of yours.
why-returns-useful = You could use this card, and will know where it lies.
why-allows = Flag { $flag } would win the game for your rival.
why-allows-with = With { $card }, flag { $flag } would win the game for your rival.
why-overlooks = Flag { $flag } could be claimed first.
why-concedes = After it, no troop can win you flag { $flag }.
why-gives-up = It gives up the { LOWERCASE($formation) } at flag { $flag }.
why-spends = Your { $card } would complete the { LOWERCASE($formation) } at flag { $flag }.

why-scores =
    Scores { $points } { $points ->
        [one] point
       *[other] points
    }.
why-scores-most =
    Scores { $points } { $points ->
        [one] point
       *[other] points
    }, the most on offer.
why-prepares =
    Sets up { $points } { $points ->
        [one] point
       *[other] points
    } on { $field }, and you keep what it takes to pay.
why-escapes = Steps out of line: on { $field } you could be knocked off.
why-blocks = Keeps your rival from the tower on { $field }.
why-lines-up =
    Lines up with the tower on { $field }, and you keep { $held } of its { $height } { $height ->
        [one] card
       *[other] cards
    }.
why-keeps-cards =
    Keeps { $held } of the { $height } { $height ->
        [one] card
       *[other] cards
    } for the tower on { $field }.
why-awaits = Waits beside the tower on { $field }, which is due in the next phase.
why-restores-joker = Turns your joker face up again.
why-keeps-hand = Keeps all five of your cards.
why-draws =
    Brings { $cards } new { $cards ->
        [one] card
       *[other] cards
    } into your hand.
why-enters =
    Gives you { $figures } { $figures ->
        [one] figure
       *[other] figures
    } on the board.
why-ends-behind = It ends the game while you are behind.
why-forgoes =
    Another move scores { $points } { $points ->
        [one] point
       *[other] points
    }.
why-in-line = On { $field } you stand in line for a knock-off.
why-opens = It lets your rival reach the tower on { $field }.
why-wastes-joker = You could pay without the joker.
