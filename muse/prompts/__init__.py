"""What a model is told. The wording is in the text files here, which a user's folder overrides."""
