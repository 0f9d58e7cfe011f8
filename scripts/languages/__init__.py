"""Builds each language under data/languages/ by its recipe.toml; see docs/languages.md."""
