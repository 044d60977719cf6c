"""A short lesson with a step of each kind."""

_START = {"players": [{"pearls": 2}, {}], "court": ["Jailer", "Trader", "Oracle"], "locations": []}
QUIZ = {
    "game": "abyss",
    "title": "Quiz",
    "step": [
        {"position": _START, "say": "Read this."},
        {
            "position": _START,
            "task": "Plot.",
            "goal": "count(court) == 4",
            "solution": ["plot"],
            "hint": "Pay a pearl.",
        },
        {
            "position": _START,
            "task": "How likely is a monster?",
            "ask": "probability",
            "answer": "odds('exploration deck', 'monster')",
            "wrong": {"6/65": "The monsters are cards too."},
            "done": "Six of 71.",
        },
        {
            "position": _START,
            "task": "Which race pays for soldiers?",
            "choices": ["Crab", "Squid", "Seahorse"],
            "answer": "Crab",
            "wrong": {"Squid": "Those pay for politicians.", "Seahorse": "Those pay for farmers."},
        },
    ],
}
