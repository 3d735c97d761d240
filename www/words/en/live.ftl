## Live play: the way in, the seats, the connection and the relays.

live-play = Live play
way-live = Live on phones
menu-go-live = Go on live, each on their own device
live-note = Friends scan a code or open a link, and play on their own phones. A tablet can be the table.
uses-relays = Moves travel encrypted through these relays, which see your IP address: { $relays }.
live-trust = The deal rests on trust: every device holds all of it, and shows only its own hand.
go-live = Go live
invited = You are invited to a live game.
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
take-over-warning = This device will play for { $names }, and can show their cards. Everybody's log will say so.
seat-lost = Another device has taken this seat: { $name }.
seat-free = free
seat-here = on this device
seat-connected = connected
seat-absent = not connected
only-watch = Only watch
be-the-table = Use this device as the table
to-the-game = To the game
hand-only = Show mainly my hand: the table is on another screen
note-took-over = { $name }'s seat was taken up on another device.

your-turn-title = ● Your turn · { $title }
away-live = { $name } is to move.
motion-rematch = play the next game
note-rematch = The table agreed to play the next game.
overruled = Two devices changed the game at once, and a move had to give way. The game with that move is saved as a copy.

connection = Connection, and other ways to go on
connecting = Connecting…
sending = Sending…
all-sent = ✓ Sent
not-sent = Not sent yet
offline = Offline
relays-down = No relay can be reached. Moves go out when one is back, or by link.
relays-refuse = No relay takes your move. The page keeps trying, or you can send a link.
live-outdated = Another device has a newer version. Update or reload this page to go on.
all-play-here = Everybody plays on this device
leave-live = Leave live play
leave-live-warning = This device stops using the relays. The game stays here, and can go on by links.

relays = Relays for live play
relay-list = One address on each line
relays-note = Games that you take live from now on use these Nostr relays. Any one that works is enough. A test sends each a short message.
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
