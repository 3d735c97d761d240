## The menu, the settings and the frame of the rules.

start-screen = Start screen
back-to-review = Back to the review
read-table = The table in words
are-you-sure = Are you sure?
consent = A card has been drawn, or the device handed on. Does the whole table agree to take the turn back? The log will say so.
open-hands-consent = Everybody will see every hand. Does the whole table agree? The log will say so.
all-agree = We all agree
end-game = Resign or stop
end-note = This ends the game. To go on with it another day, just leave: every move is saved.
resigns = { $name } resigns
agree-to-stop = We agree to stop, with no winner
seats-note = A computer can take over a seat, and a person can take it back. The log notes it.
gather = Pass this device round instead

settings = Settings
language = Language
theme = Theme
theme-auto = Automatic
theme-light = Light
theme-dark = Dark
sound = Sounds
confirm-moves = Confirm each move in Blox
quick-computers = Show computers' moves more quickly
keys = Keyboard: Tab and the arrow keys move, Enter picks, Escape cancels. Shift and an arrow move a card within your hand.

aid = At a glance
full-rules = Full rules
rulings = Our rulings
loading = Loading…
engine-loading = The computer is still loading…
engine-unreachable = The computer could not be loaded. Trying again…
fetch-failed = This could not be loaded. Check the connection, and open it again.
update-ready = A new version is ready. Your game will go on where it is.
update = Update

resign-warning = { $name } gives up. The game ends, and every hand is shown.
undo-end-consent = Every hand has been shown. Does the whole table agree to play on? The log will say so.
table-consent = Does the whole table agree to { $motion }? The log will say so.
own-consent = Do you want to { $motion }?
ask-others = Ask the others to { $motion }? It happens once everybody has agreed on their own device.
ask = Ask them
yes = Yes
play-apart = Go on apart
apart-note = Each plays on their own device, for an evening or a fortnight. No device knows another's hand.
auto-cover = Cover a hand by itself after its turn
later = Later
problem = That did not work
players-and-devices = Players and devices
show-ladder = Show Battle Line's ladder of formations
