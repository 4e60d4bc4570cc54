import pytest

from aoclib import samples
from aoclib.days import day18


@pytest.mark.parametrize("seed", range(3, 11))
def test_the_vault_is_full_size_and_its_doors_matter(seed):
    sample = samples.generate(18, seed)
    vault = day18.parse(sample.text)
    assert (len(vault.rows), len(vault.rows[0])) == (81, 81)
    assert len(vault.keys) == len(set(vault.doors.values())) == 26
    assert max(needs.bit_count() for needs in vault.needs.values()) >= 7
    assert day18.part1(vault) > day18.part2(vault) == sample.part2
