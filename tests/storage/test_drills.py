import pytest

from tests.storage import drills


@pytest.mark.slow
def test_a_killed_writer_loses_nothing(folder):
    found = drills.kill_a_writer(folder, kills=25)
    assert (found["unreadable"], found["lost"]) == (0, 0)


def test_two_processes_lose_nothing(folder):
    found = drills.two_writers(folder, writes=200)
    assert found["lost"] == 0
    assert found["refused as stale"] > 0, "the writers never met"


def test_a_failure_at_any_step_of_a_save_leaves_the_file_as_it_was(folder):
    found = drills.fail_each_step(folder)
    assert (found["unreadable"], found["lost"], found["changed"]) == (0, 0, 0)
    assert found["reported"] >= 12
