"""From the pupils in a list to pupils in classes: match, plan, and then carry out."""
