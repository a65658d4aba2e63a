import os
import signal
import threading
import time

import pytest

import compiler

PROSE = "\n".join(
    f"- Mention the {thing} in the opening of every note."
    for thing in ["date", "place", "host", "topic", "cost"]
)


@pytest.fixture
def library(skill):
    for n in range(44):
        rule = ["- Use pnpm.", "- Use npm.", "- Wave.", "- Bow."][n % 4]
        skill(f"s{n:02}", rule, " ".join(f"word{n}x{k}" for k in range(25)))
    skill("notes", PROSE, "Write meeting notes.")
    skill("notes-fork", f"{PROSE}\n- Wave.", "Keep minutes.")
    skill("pdf-one", "- Nod.", "Extract tables from scanned PDF invoices.")
    skill("pdf-two", "- Smile.", "Extract the tables of scanned PDF invoices quickly.")
    return "src"


def test_a_library_is_surveyed_by_skill(library):
    survey = compiler.check([library]).survey
    assert {x.source for x in survey.unsafe} == {f"s{n:02}" for n in range(44) if n % 4 < 2}
    assert [x.sources for x in survey.near_copies] == [("notes", "notes-fork")]
    assert [x.sources for x in survey.competing] == [("pdf-one", "pdf-two")]
    assert survey.overflows and ("pdf-one", "pdf-two") in [group.sources for group in survey.groups]


def test_a_library_is_shown_by_decision_and_not_pair_by_pair(skillc, library):
    run = skillc("check", library)
    assert run.code == 1 and "22 sources)" in run.out and "11 like “Use pnpm.”" in run.out
    assert "against a budget of about 8,000" in run.out and "skillc build src/" in run.out
    assert len(run.out.splitlines()) < 70


def test_processes_give_the_same_report(library, monkeypatch, tmp_path):
    alone = compiler.check([library])
    monkeypatch.setenv("SKILLC_CACHE_DIR", str(tmp_path / "empty"))
    monkeypatch.setattr("compiler.reading.PARALLEL_CHARACTERS", 0)
    assert compiler.check([library]) == alone


def test_a_cluster_gives_the_same_report_although_a_worker_is_killed(skillc, library, monkeypatch, tmp_path):
    from distributed import LocalCluster

    alone = skillc("check", library, "--format", "json").out
    monkeypatch.setenv("SKILLC_CACHE_DIR", str(tmp_path / "empty"))
    killed = []
    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster:

        def kill_a_busy_worker():
            for _ in range(6000):
                if busy := [x for x in list(cluster.scheduler.workers.values()) if x.processing]:
                    killed.append(cluster.workers[busy[0].name].pid)
                    return os.kill(killed[0], signal.SIGKILL)
                time.sleep(0.01)
            return None

        killer = threading.Thread(target=kill_a_busy_worker)
        killer.start()
        run = skillc("check", library, "--format", "json", "--cluster", cluster.scheduler_address)
        killer.join()
    assert killed and run.out == alone


def test_a_cluster_that_is_not_there_is_a_clear_error(skillc, skill):
    run = skillc("check", skill("far-away", "- Wave."), "--cluster", "nonsense://127.0.0.1")
    assert run.code == 2 and "cannot reach a Dask scheduler" in run.err
