"""What the strong bot is told: the choices to weigh, and what bears on the final scores."""
