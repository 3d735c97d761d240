## Why a move is better or worse than another. They speak to the player who makes it.

why-wins = Wins the game.
why-misses-win = Another move wins at once.
why-trails = It does worse when the game is played on.

any-of-cards = any of { $count } hidden cards
why-rises = Flag { $flag } rises from { $before }% to { $after }%.
why-falls = Flag { $flag } falls from { $before }% to { $after }%.
why-stays-up = Holds flag { $flag } at { $after }%, instead of { $otherwise }%.
why-stays-down = Leaves flag { $flag } at { $after }%, when { $otherwise }% was on offer.
why-stops = Leaves your rival no way to win the game at flag { $flag } next turn.
why-narrows =
    Only { $count } { $count ->
        [one] card wins
       *[other] cards win
    } the game for your rival next turn, instead of { $otherwise }.
why-allows = Your rival takes flag { $flag }, and the game.
why-allows-with = With { $cards }, your rival wins the game next turn: look at flag { $flag }.
why-threatens = Threatens to win the game at flag { $flag } next turn, with what you hold.
why-relents = It gives your rival time: you could have threatened to win at flag { $flag }.
why-overlooks = Flag { $flag } could be claimed first.
why-troop-promises = On average a troop leaves flag { $flag } at { $mean }%, and a tactic at { $otherwise }%.
why-tactic-promises = On average a tactic leaves flag { $flag } at { $mean }%, and a troop at { $otherwise }%.
why-hopes-for = With { $card } it would be { $chance }%.
why-runs =
    Flag { $flag } lies in { $runs } possible { $runs ->
        [one] breakthrough
       *[other] breakthroughs
    }, and flag { $other } in { $otherwise }.
why-saves-tactic = It saves { $card } for when it counts.
why-spends-tactic = It uses up { $card }.
why-frees-tactics = A tactic lets your rival play one too, and they hold { $count }.
why-withholds = You keep { $card } out of sight, so your rival goes on hoping for it.
why-shows = Your rival needs { $card }, and now sees that it will not come.
why-feeds = It puts { $card } on the deck, and your rival needs that card.
why-could-wait = The flag that it goes to could wait: it stands at { $chance }% without it.
why-sacrifices = The card goes to a flag that you can give up, at { $chance }%.
why-waits = It waits there, until your rival shows more.
why-keeps-place = It keeps the place there free for a better card.
why-keeps = It keeps { $card } for the { LOWERCASE($formation) } there.

why-proves = The flag is proved.
why-proves-by-showing = With { $card } face up, it is proved.
why-spoils = It spoils your rival's { LOWERCASE($formation) } there.
why-deprives = Your rival could have used { $card } for the { LOWERCASE($formation) } there.
why-denies = Your rival's { LOWERCASE($formation) } there needs { $cards }, which you hold.
why-outranks = The { LOWERCASE($formation) } is the most that your rival can make there, and you aim higher.
why-completes = It completes your { LOWERCASE($formation) }, with a sum of { $sum }.
why-holds = You hold { $cards } for the { LOWERCASE($formation) }.
why-keeps-open = The { LOWERCASE($formation) } comes with { $cards }.
why-pairs = It goes with your { $card }, towards the { LOWERCASE($formation) }.
why-aims = It leaves the { LOWERCASE($formation) } open.
why-adds = Your sum there comes to { $sum }.
why-fog = Only the sum counts now: your { $own } against { $other }.
why-mud = Both sides now need four cards.
why-sets-back = Your rival has a card less there.
why-frees = It frees a place on your side.

why-concedes = No troop can save it now.
why-spends = It needed your { $card } for the { LOWERCASE($formation) }.
why-diverts = Your { $card } belonged there, towards the { LOWERCASE($formation) }.
why-needs = Only { $cards } can save it.
why-needs-count = You must draw one of { $count } cards to save it.
why-beatable = Your side is full, and your rival beats it with { $cards }.
why-settles = It settles for the { LOWERCASE($formation) }, and your rival knows what to beat.
why-settles-for-sum = It settles for a mere sum, and your rival knows what to beat.
why-dead-outs = The { LOWERCASE($formation) } is dead, with { $cards } played.
why-all-dead = The { LOWERCASE($formation) } is dead: every card for it has been played.
why-gives-up = It gives up the { LOWERCASE($formation) } there.
why-long-shot = Only { $cards } completes the { LOWERCASE($formation) }, and your rival may hold it.
why-must-draw = For the { LOWERCASE($formation) }, you must draw one of { $count } cards.
why-outgunned = With { $cards }, your rival's { LOWERCASE($formation) } beats all that you can make.
why-outsummed = Your rival's { LOWERCASE($formation) } there can be higher than yours.
why-capped = You can make the { LOWERCASE($formation) } at most, and your rival the { LOWERCASE($theirs) }.
why-commits-first = You commit first, so your rival can aim just above you.

why-scouts = Looks at new cards, and commits none to a flag.
why-passes = You have no troop to play.
why-ends-turn = Your claims are made.
why-draws-for-outs = { $outs } of the { $hidden } hidden troops would complete three of a kind or better.
why-few-outs = Of the { $hidden } hidden troops, { $outs } would complete three of a kind or better, and a tactic promises more.
why-passes-outs = It passes up a troop, though { $outs } of the { $hidden } hidden ones would complete three of a kind or better.
why-hoards =
    It leaves you { $tactics } { $tactics ->
        [one] tactic
       *[other] tactics
    }, and only { $troops } { $troops ->
        [one] troop
       *[other] troops
    } to choose from.
why-draws-troop =
    Gives you { $troops } { $troops ->
        [one] troop
       *[other] troops
    } to choose from.
why-draws-tactic = The limit on tactics lets you play one.
why-draws-tactic-later = A tactic for later: you may play it once your rival catches up.
why-returns = It completes no three of a kind or straight flush of yours.
why-returns-useful = You could use this card, and will know where it lies.

shot-tower = demolish { $field } for { $points }
shot-mover = knock you off { $field }
shot-figure = knock off { $field }
shot-build = build for { $points }
why-sets-up-surely = You keep the cards to { $goal } next turn.
why-sets-up = Next turn you can { $goal }, if the cards come: { $chance }%.
why-better-shot = Your chance to { $goal } next turn is { $chance }%, not { $otherwise }%.
why-worse-shot = Your chance to { $goal } next turn is only { $chance }%, not { $otherwise }%.
why-no-sure-shot = You could have been ready to { $goal } next turn.
why-no-shot = It passes up a chance of { $otherwise }% to { $goal } next turn.
why-exposes = It leaves { $name } a chance of { $chance }% to { $goal }.
why-denies-shot = It denies { $name } a chance of { $otherwise }% to { $goal }.
why-out-of-line = It keeps you out of line, where { $name } had a chance of { $otherwise }% to { $goal }.
why-rival-shot = { $name }'s chance to { $goal } is { $chance }%, not { $otherwise }%.
why-scores =
    Scores { $points } { $points ->
        [one] point
       *[other] points
    } now.
why-scores-more = Scores { $points } points, not { $otherwise }.
why-scores-less = It scores { $points }, when { $otherwise } were on offer.
why-forgoes =
    It passes up { $otherwise } { $otherwise ->
        [one] point
       *[other] points
    } now.
why-keeps-joker = It saves your joker.
why-spends-joker = It spends your joker.
why-restores-joker = It turns your joker face up again.
why-leaves-joker = Your joker stays face down, and a change of cards would bring it back.
why-full-stock = With { $blocks } blocks in stock, you cannot demolish until you build.
why-room-in-stock =
    With { $blocks } { $blocks ->
        [one] block
       *[other] blocks
    } in stock, you may still demolish.
why-hurries = It brings on phase { $phase }.
why-holds-back = It keeps phase { $phase } going.
why-ends-ahead = It brings the end of the game while you lead by { $lead }.
why-ends-behind = It brings the end of the game while you are not ahead.
why-plays-on-ahead = It plays on, when you could bring the end with a lead of { $lead }.
why-plays-on-behind = It puts off the end of the game, which would find you without the lead.
why-awaits = You stand in line with { $field }, ready for the next phase.
why-strays = You could have stood in line with { $field }, ready for the next phase.
why-reaches = It also lines you up with the tower on { $field }.
why-falls-short = You could have lined up with the tower on { $field } too.
why-keeps-for-later = { $field } could wait: you would still have had the cards for it next turn.
why-may-keep-for-later = { $field } could wait: you would have had a chance of { $chance }% at it next turn.
why-figures =
    You have { $count } { $count ->
        [one] figure
       *[other] figures
    } on the board, not { $otherwise }.
why-draws =
    It brings { $count } new { $count ->
        [one] card
       *[other] cards
    }, not { $otherwise }.
why-keeps-cards = It keeps { $count } of your five cards.
