"""The rules of each game. `nutty.catalogue` lists them."""
