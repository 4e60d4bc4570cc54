"""The cases of the days without Intcode, and the tester on a few of the book's own programs."""

from itertools import islice

import pytest

from aoclib.coach.tester import trials
from aoclib.coach.tester.trials import Trials
from aoclib.days import DAYS, INTCODE_DAYS
from book import faults

OTHER_DAYS = [day for day in DAYS if day not in INTCODE_DAYS]


@pytest.mark.parametrize("day", OTHER_DAYS)
def test_every_case_is_legal_and_has_its_working(day):
    source = Trials(day)
    chosen, random = list(source.chosen()), list(islice(source.random(), 2))
    assert (len(chosen), len(random)) == (len(list(source.record.cases())), 2)
    assert not any(trial.feature and trial.unusual for trial in chosen)
    for trial in chosen + random:
        for part in trial.answers.keys() - trial.unusual.keys():
            assert list(source.record.working(trial.text, part))


@pytest.mark.parametrize("day", [1, 3, 4, 6, 8, 12, 14, 16, 18, 20, 22, 24])
def test_a_case_can_be_shrunk_and_stay_usual(day):
    source = Trials(day)
    *_, large = source.random()
    smaller = source.solved(source.record.smaller(large.text))
    assert any(it.text != large.text and not it.unusual for it in smaller)


@pytest.mark.parametrize("day", DAYS)
def test_every_fault_fits_its_solution(day):
    programs = [files for _, _, files in faults.faulty(day)]
    assert len(programs) >= 3 and faults.plain(day) not in programs


@pytest.mark.parametrize("day", [1, 4, 6, 9, 14, 20, 22])
def test_a_plain_solution_passes_and_a_faulty_one_fails(day, monkeypatch):
    monkeypatch.setattr(trials, "RANDOM_CASES", 3)
    monkeypatch.setattr(trials, "FULL_SIZE_CASES", 1)
    assert {report.outcome for report in faults.reports(day, faults.plain(day))} == {"passed"}
    first_two = islice(faults.faulty(day), 2)  # One may be right on every real input.
    assert any(faults.reports(day, files, [part])[0].failure for _, part, files in first_two)
