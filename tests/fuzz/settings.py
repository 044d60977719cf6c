"""How the property tests run: the same examples each time, and nothing kept between runs."""

from hypothesis import HealthCheck, Phase, settings


def quick(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        deadline=None,
        database=None,
        phases=[Phase.generate],  # shrinking a failure would take minutes, and it shows its input anyway
        suppress_health_check=list(HealthCheck),
    )
