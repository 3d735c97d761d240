language-name = 繁體中文
lesson-language = zh-Hant

list = { $first }、{ $second }
list-and = { $first }和{ $second }
list-or = { $first }或{ $second }
sentences = { $first }{ $second }
sentence = { $text }。
labelled = { $label }：{ $value }
counted = { $label }（{ $value }）
none = 無
