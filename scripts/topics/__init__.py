"""Finds what each word is about, which makes a phrase apt. See docs/dictionary.md."""
