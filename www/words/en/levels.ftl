## The eight computer players.

duckling = Duckling
rabbit = Rabbit
tortoise = Tortoise
cat = Cat
fox = Fox
wolf = Wolf
owl = Owl
dragon = Dragon
duckling-style-blox = Brings out all its figures, and means no harm.
duckling-style-battle-line = Follows you from flag to flag.
rabbit-style-blox = Spends its joker fast, and sometimes kicks.
rabbit-style-battle-line = Hops about, and opens every flag first.
tortoise-style-blox = Builds whenever it can, and leaves you in peace.
tortoise-style-battle-line = Likes to finish one flag before the next.
cat-style-blox = Knocks things over: towers, and your figures.
cat-style-battle-line = Collects cards of one colour.
fox-style-blox = Builds, and knocks off only when it pays well.
fox-style-battle-line = Goes for the three flags in the centre.
wolf-style-blox = A bully: hunts your figures all game long.
wolf-style-battle-line = Draws one tactic after another.
owl-style-blox = Thinks ahead, and loves to build.
owl-style-battle-line = Thinks ahead, and loves three of a kind.
dragon-style-blox = Thinks furthest ahead, and shows no mercy.
dragon-style-battle-line = Stocks up on tactics, and thinks longest late on.
