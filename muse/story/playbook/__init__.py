"""The written plots and passages: their shape, their file format and the shelf that holds them."""
