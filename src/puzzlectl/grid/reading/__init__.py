"""Reading a word search from text. docs/word-searches.md has the grammar."""
