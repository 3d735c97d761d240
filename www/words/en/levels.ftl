## The eight computer players.

duckling = Duckling
rabbit = Rabbit
tortoise = Tortoise
cat = Cat
fox = Fox
wolf = Wolf
owl = Owl
dragon = Dragon
duckling-style = Has only just learnt the rules.
rabbit-style = Plays what first catches its eye.
tortoise-style = Weighs two moves, and loses count of the cards.
cat-style = Weighs a few moves, and misses a threat now and then.
fox-style = Seldom overlooks a good move.
wolf-style = Counts every card, and answers at once.
owl-style = Thinks ahead before it moves.
dragon-style = Thinks furthest ahead. The strongest there is.
