## What is written on the tables themselves.

no-tactic-now = No tactic for now
flags-to-win = { $flags } flags win
three-of = Three { $value }s
four-of = Four { $value }s
yours-are-white = White: yours
would-win-game = This flag would win { $name } the game.
ladder = Formations, strongest first: { $formations }.
match-total = Match { $total }
animation = Animation
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
speed-instant = Off
troop-effect = A troop. Play it to a free place on your side of an open flag.

slingers = Slingers
archers = Archers
peltasts = Peltasts
pikemen = Pikemen
hoplites = Hoplites
guards = Guards
camels = Camels
horsemen = Horsemen
chariots = Chariots
elephants = Elephants

tower-of = A tower of { $height }
tower-costs =
    It costs { $cards }, and scores { $height } { $height ->
        [one] point
       *[other] points
    }.
tower-is-due = It may be demolished now.
tower-waits = It may be demolished in phase { $height }.
tower-stays = It will stand to the end of the game.
art-credits = Silhouettes by Lorc, Delapouite and the other artists of game-icons.net (CC BY 3.0), recoloured. Type: Cinzel and Alegreya Sans (SIL Open Font License).
phase-number = Phase { $phase }
points-from = { $demolitions } from demolitions, { $builds } from builds, { $knock_offs } from knock-offs.
