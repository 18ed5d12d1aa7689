"""What a data folder keeps for each game: whose saves are whose, states, undo steps and backups."""
