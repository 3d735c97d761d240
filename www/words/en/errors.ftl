## Why a record, a position, a board or a move is refused. Cards, fields, moves and keys stay in the notation,
## since that is what the reader has to correct. Seats are counted from 1, as players are.

error-battle-line-position-extra-sides = flag { $flag } has more sides than there are players
error-battle-line-position-extra-flags = there are more than 9 flags
error-battle-line-position-card-twice = the card { $card } is there twice: in { $first }, and in { $second }
error-battle-line-position-card-misplaced = the card { $card } cannot be in { $pile }
error-battle-line-position-outside-front = player { $player } does not fight over flag { $flag }
error-battle-line-position-side-overfull = player { $player } has more than { $size } cards at flag { $flag }
error-battle-line-position-hand-overfull = the hand of player { $player } comes to more than { $size } cards
error-battle-line-position-hand-given-twice = the hand of player { $player } is given both as cards and as backs
error-battle-line-position-nothing-to-deal = too few { $deck } cards are left to deal the hand of player { $player }
error-battle-line-position-nothing-to-draw = a draw is owed from empty decks
error-battle-line-position-nothing-to-return = player { $player } has too few cards for Scout to put back
error-battle-line-position-scout-step = “scout” is given when the step is “scout”, and only then
error-battle-line-position-scout-counts = a Scout must have something left to do: at most 3 draws, and 2 returns in all
error-battle-line-position-claim-step = the step is “claim” only where claims are declared after the play
error-battle-line-position-all-passed = all players have passed, which ends the game
error-battle-line-position-already-won = player { $player } has won, but the game is not over
error-battle-line-rule-must-play = a card must be played first
error-battle-line-rule-must-draw = a card must be drawn now
error-battle-line-rule-must-return = Scout must put a card back now
error-battle-line-rule-must-finish = the player can only claim or end the turn now
error-battle-line-rule-not-in-hand = { $card } is not in the hand
error-battle-line-rule-not-for-flag = { $card } is not played to a flag
error-battle-line-rule-outside-front = this player does not fight over flag { $flag }
error-battle-line-rule-flag-claimed = flag { $flag } is already claimed
error-battle-line-rule-side-full = this player's side of flag { $flag } is full
error-battle-line-rule-tactic-limit = this player has already played more tactics than player { $player }
error-battle-line-rule-second-leader = { $card } would be this player's second leader
error-battle-line-rule-not-own-card = { $card } is not on this player's side of a flag
error-battle-line-rule-not-rival-card = { $card } is not on a rival's side of a flag
error-battle-line-rule-not-a-troop = Traitor takes only troops, and { $card } is not one
error-battle-line-rule-terrain-locks = Fog or Mud locks the cards at flag { $flag }
error-battle-line-rule-same-flag = the card is already at flag { $flag }
error-battle-line-rule-deck-empty = the { $deck } deck is empty
error-battle-line-rule-nothing-to-scout = Scout needs a card to draw
error-battle-line-rule-return-troops = Scout returns troops while the hand has any, and { $card } is not one
error-battle-line-rule-cannot-pass = a player who can play a troop may not pass
error-battle-line-rule-claims-automatic = claims are automatic in this game
error-battle-line-rule-not-proved = this player's side of flag { $flag } is not complete, or has lost
error-battle-line-rule-could-be-beaten = flag { $flag } is not proved, since the other side could still add { $cards }
error-pile-name-side = the side of player { $player } at flag { $flag }
error-pile-name-terrain = the terrain of flag { $flag }
error-pile-name-hand = the hand of player { $player }
error-pile-name-tactics-played = the tactics played by player { $player }
error-pile-name-deck = the { $deck } deck
error-pile-name-discard = the discards
error-pile-name-scout = the scouting
error-deck-name-troop = troop
error-deck-name-tactic = tactic

error-text-unexpected = “{ $found }” is not { $expected }
error-text-ends = the text ends too soon: expected { $expected }
error-text-after-move = “{ $extra }” follows the end of the move
error-text-move-too-long = a move has at most { $limit } bytes
error-expected-word = “{ $word }”
error-expected-blox-move = a Blox move: enter, move, demolish, build, knock or change
error-expected-battle-line-move = a Battle Line move: play, scout, redeploy, deserter, traitor, draw, return, pass, claim or done
error-expected-card = a card, such as r7 or darius
error-expected-flag = a flag, 1 to 9
error-expected-deck = a deck: troop or tactic
error-expected-field = a field, a1 to i9
error-expected-colour = a colour: k, g, w or r
error-expected-colours = a list of at most 60 of the colours k, g, w and r
error-expected-tower = a tower: 1 to 5 blocks of the colours k, g, w and r
error-expected-card-count = a number of cards
error-expected-seat = a seat
error-expected-game = a game: blox or battle-line
error-expected-players = a number of players
error-expected-version = a format version
error-expected-seed = a seed of 32 hex digits
error-expected-move-count = a number of moves
error-expected-value = a value
error-data-at = “{ $path }”: { $problem }
error-data-mismatch = “{ $found }” cannot stand here
error-data-unknown-key = there is no such key, only { $known }
error-data-unknown-word = “{ $found }” is none of { $known }
error-shape-boolean = true or false
error-shape-whole-number = a whole number from 0 to { $most }
error-shape-number = a number
error-shape-string = a text in quotes
error-shape-array = a list in square brackets
error-shape-object = an object in braces
error-data-missing = it is missing
error-data-not-an-object = it must be an object
error-data-not-a-string = it must be a string
error-data-negative = it cannot be negative
error-data-not-finite = it must be a finite number
error-data-not-plain = it must be plain data
error-data-unreadable = it cannot be read
error-data-too-deep = it is nested too deeply
error-data-too-many-values = there are more than { $limit } values
error-data-too-many-characters = there are more than { $limit } characters

error-record-no-header = this is not a record, which would start with “blox-battle-line”
error-record-version-zero = there is no format version 0
error-record-cut-off = it is cut off, and its closing “end” is missing
error-record-move-count =
    it has { $found } { $found ->
        [one] move
       *[other] moves
    }, but its end says { $stated }
error-record-after-end = “{ $extra }” follows its end
error-record-name-missing = each player needs a name in quotes
error-record-name-unclosed = it is cut off, or a name has no closing quote
error-record-bad-escape = a name has a backslash that escapes nothing
error-record-too-deep = the brackets are nested too deeply
error-record-unknown-key = “{ $key }” is not a key that belongs here
error-record-repeated-key = “{ $key }” is given twice
error-record-missing-key = “{ $key }” is missing
error-record-flag-count = all 9 flags must be listed, not { $count }
error-record-game-over = the game is over, but the moves go on

error-board-text-too-long = a board has at most { $limit } bytes
error-board-text-row-count = the board has { $rows } rows, not 9
error-board-text-row-length =
    row { $row } from the top has { $fields } { $fields ->
        [one] field
       *[other] fields
    }, not 9
error-board-text-field-count =
    the board has { $fields } { $fields ->
        [one] field
       *[other] fields
    }, not 81
error-board-text-bad-field = field { $field } is “{ $found }”, and must be k, g, w or r, with 1 to 4 after it for a tower
error-board-missing-colour = the board has no { $colour } field
error-board-no-entrance = at least one edge field must have no tower
error-board-mark-total =
    the towers add up to { $total } { $total ->
        [one] block
       *[other] blocks
    }, and must come to 40
error-board-low-marks = for two players the board needs exactly 12 towers of height 1, and has { $count }
error-board-low-marks-on = for two players, two towers of height 1 must stand on { $colour }
error-blox-position-no-such-phase = the phase is 1 to 4, not { $phase }
error-blox-position-no-such-owner = there is no player { $player } to own the figure on { $field }
error-blox-position-tower-and-figure = field { $field } has both a tower and a figure
error-blox-position-extra-figure = player { $player } has only four figures, and the one on { $field } is too many
error-blox-position-extra-blocks = there are more than 10 { $colour } blocks
error-blox-position-extra-cards = there are more than 15 { $colour } cards
error-blox-position-hand-size =
    the hand of player { $player } comes to { $cards } { $cards ->
        [one] card
       *[other] cards
    }, not 5
error-blox-position-deck-letters = the deck is not { $expected }
error-blox-rule-no-figure = this player has no figure on { $field }
error-blox-rule-no-figure-left = all four of this player's figures are on the board
error-blox-rule-occupied = { $field } is not empty
error-blox-rule-no-entrance = on every way in to { $field }, something blocks it or a field of its colour comes first
error-blox-rule-not-in-line = { $field } is not another field of the figure's row or column
error-blox-rule-path-blocked = the path is blocked at { $field }
error-blox-rule-stops-earlier = a figure stops on the first field of the card's colour, which is { $field }
error-blox-rule-path-has-tower-colour = the path crosses { $field }, and the tower has a { $colour } block
error-blox-rule-path-has-victim-colour = the path crosses { $field }, which is { $colour } like the victim's field
error-blox-rule-no-tower = there is no tower on { $field }
error-blox-rule-wrong-height = the tower on { $field } has height { $height }, which is not demolished in phase { $phase }
error-blox-rule-stock-full = a player with 7 or more blocks in stock may not demolish
error-blox-rule-build-height = a new tower has exactly { $height } blocks in this phase
error-blox-rule-missing-blocks = the stock has too few { $colour } blocks
error-blox-rule-not-open = nobody could reach a tower on { $field }
error-blox-rule-no-victim = there is no rival or neutral figure on { $field }
error-blox-rule-knock-count = a knock-off takes 3 to 6 cards, the joker included
error-blox-rule-change-count = 1 to 5 cards are changed
error-blox-rule-missing-cards = the hand has too few { $colour } cards
error-blox-rule-joker-down = the joker is face down
error-blox-rule-joker-colour = this action takes no { $colour } card for the joker to stand for
error-colour-name-black = black
error-colour-name-grey = grey
error-colour-name-white = white
error-colour-name-burgundy = burgundy

error-bad-record = line { $line } of the record: { $cause }
error-record-too-large = the record is larger than 1 MB
error-newer-record = this record comes from a newer version: update the page to open it
error-no-randomness = this browser gives no random numbers to shuffle with
# Every clause begins with a word or a quotation mark, and never with notation.
error-sentence = { CAPITALIZE($clause) }.
error-no-such-seat = there is no seat { $seat }: the seats are 0 to { $last }
error-no-such-move =
    the game has { $moves } { $moves ->
        [one] move
       *[other] moves
    }, not { $number }
error-other-game = this belongs to the other game
error-more = and { $count } more
error-clauses = { $first }; { $second }
error-setup-players = this game is for { $fewest } to { $most } players, not { $players }
error-setup-hand-size = a hand has 9 or 7 cards, not { $size }
error-setup-name-count = { $players } players need { $players } names, not { $names }
error-setup-name-too-long = the name of player { $player } has more than { $limit } characters
error-illegal-move = “{ $mv }” is not allowed: { $rule }
error-game-over = the game is over
error-extra-seats = “{ $key }” has more entries than there are players
error-no-such-turn = there is no player { $player } to have the turn
error-record-other-cards = these are not the cards that there are to deal or shuffle here
