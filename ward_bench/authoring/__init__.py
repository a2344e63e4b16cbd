"""What an author learns of a scenario before any agent plays it."""
