## The language itself, and how it joins things. The terms of the games are in docs/rules/glossary.md.

language-name = English
# The tag of the lessons and rules pages to show. A language that has none names another.
lesson-language = en

# A longer list is joined from the left, two at a time.
list = { $first }, { $second }
list-and = { $first } and { $second }
list-or = { $first } or { $second }
sentences = { $first } { $second }
sentence = { $text }.
labelled = { $label }: { $value }
counted = { $label } ({ $value })
none = none
