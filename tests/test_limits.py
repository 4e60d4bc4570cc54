from itertools import count, islice

import pytest

from aoclib import limits
from aoclib.errors import LimitError

numbers = limits.capped("steps", "Too many numbers.")(count)


def take(amount):
    return len(list(islice(numbers(), amount)))


def test_each_run_of_a_generator_has_the_whole_limit():
    with limits.allow(steps=10):
        assert take(10) == take(10) == 10
        with pytest.raises(LimitError, match=r"Too many numbers\. The limit is steps=10\."):
            take(11)


@pytest.mark.parametrize(("steps", "share"), [(10, 1), (20, 0.5)])
def test_generators_that_count_together_have_it_between_them(steps, share):
    with limits.allow(steps=steps):
        with limits.together("Too many in all.", share):
            assert take(6) + take(4) == 10
            with pytest.raises(LimitError, match=f"Too many in all. The limit is steps={steps}"):
                take(1)
        assert take(steps) == steps


def test_a_decorated_function_starts_afresh_at_each_call():
    with limits.allow(steps=10):
        twice = limits.together("Too many in all.")(lambda amount: take(amount) + take(amount))
        assert twice(5) == twice(5) == 10
        with pytest.raises(LimitError, match="in all"):
            twice(6)
