"""The model voice. Its modules import `openai`, so import them only once a model is chosen."""
