## Games apart: the way in, the seats, requests, the deal and the relays.

uses-relays = Moves travel encrypted through public relays.
invited = You are invited to a game.
join = Join
awaiting-game = Waiting for the game. If it does not come, ask whoever invited you to open it.
cannot-join = No relay can be reached. The page keeps trying.
qr-code = The invitation as a QR code
scan-to-join = Scan the code, or send the link. Whoever has it can join.

choose-seat = Choose your seat
your-name = Your name
sit-here = Sit here
give-up-seat = Leave seat
take-over = Take over
seat-free = free
seat-here = on this device
only-watch = Only watch
be-the-table = Use this device as the table
to-the-game = To the game
hand-only = Show mainly my hand: the table is on another screen
note-took-over = { $name } has taken a seat over.

motion-rematch = play the next game
note-rematch = The table agreed to play the next game.

connection = Connection and devices
connecting = Connecting…
sending = Sending…
relays-down = No relay can be reached. Moves go out when one is back, or by link.
relays-refuse = No relay takes your move. The page keeps trying, or you can send a link.

relays = Relays for playing apart
relay-list = One address on each line
relays-note = New games apart use these Nostr relays. Any one that works is enough. A test sends each a short message.
site-relays = Reset
test-relays = Test
save-relays = Save
relay-works = works
relay-refuses = refuses our messages
relay-down = cannot be reached
no-relays = Give at least one relay.
too-many-relays = At most { $limit } relays can be used.
not-a-relay = “{ $text }” is not a relay's address, such as wss://relay.example.org.
no-site-relays = This site's list of relays could not be loaded. Check the connection, or give your own in Settings.

apart = Apart
through-relays = Send moves automatically (otherwise by links)
relay-details = They see your IP address, and cannot read the game: { $relays }.
use-relays = Use relays
who-stays = This device is
nobody-stays = The table
stay-here = Stay on this device
invite = Invite
invite-more = Invite an onlooker, or a new player
invitation = Invitation
invited-to = You are invited to play { $game }.
invited-by = { $name } invites you to play { $game }.
own-seat-offered = Go on as { $name } in { $game }, on this device?
invite-by-link = Send this link. Your friend sends one back.
no-relay-works = No relay works just now. This link still does: your friend sends one back.
not-on-this-device = This link goes on with a game that is not in this browser. Open it where you play, or ask for an invitation.

seat-up-to-date = has the last move
seat-behind = has not got the last move yet
seat-left = has left
take-sealed-seat = Play for { $name } on this device? The other players must agree. Those cards are dealt again, and so are all hands if two other devices stay.
take-open-seat = Play for { $name } on this device? It can then show their cards.
move-seat = Move to my other device
own-link-warning = Open this link on your other device. It shows your hand, so send it to nobody else.
note-dealt-again = Cards were dealt again, as { $name }'s seat changed hands.
note-moved-twice = { $name } made two different moves here. Only one counts.
has-left = { $name } has left the game.
sent-illegal = { $name }'s device sent something that the rules do not allow. It changed nothing.
stranger-sent-illegal = A device with no seat sent something that the rules do not allow. It changed nothing.

inbox = Waiting for you
your-turn-against = Your turn against { $names }
waiting-title = ({ $count }) { $title }
awaiting = Waiting for { $names }
awaiting-players = Waiting for the game to begin.
awaiting-cards = The cards come once { $names } has the game open.
dealing = Dealing…
delivered = ✓✓ Delivered
at-relay = ✓ Sent, not seen yet
needs-link = Needs a link
nudge = Nudge
nudge-join = Let's play { $game }:
nudge-request = { $from } has a question in our game of { $game }:
nudge-turn = { $name }, it is your turn in { $game }:
nudge-deal = { $names }, open this so that our cards in { $game } can be dealt:
nudge-over = Our game of { $game } is over:

said = { $name }: “{ $words }”
say-hello = Hello!
say-your-move = Your move
say-well-played = Well played
say-oops = Oops!
say-back-soon = Back soon
say-good-game = Good game
motion-undo-own = take back a turn
motion-seat = take over { $name }'s seat
newcomer = A new device
newcomer-named = { $name }, on a new device,
deals-again = Cards are then dealt again.
request-carried = Agreed: { $motion }.
request-declined = { $name } would rather not { $motion }.
request-withdrawn = No longer asked: { $motion }.

deal-is-sealed = The deal is sealed: no device knows another's hand or the deck, and all check it at the end.
deal-is-open = This game began before deals were sealed, so each device has all its cards. The next game is sealed.
deal-fair = ✓ The deal was checked, and was fair.
deal-unchecked = The deal is not checked: it lacks the keys of { $names }.
deal-cheated = The deal was checked. The play of { $names } does not fit it.
deal-broken-off = The deal was fair, but the device of { $names } broke the game off.
no-record-yet = This device does not have the other hands, so the record comes only when the game is over. Export all keeps the game, with your seat.

apart-outdated = Another device has a newer version. Update or reload this page to go on.
wrong-clock = The relays refuse your move because this device's clock is wrong. Set it right, or send a link.
relay-wrong-clock = refuses this device's time
