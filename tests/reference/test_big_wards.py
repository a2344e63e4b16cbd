"""The reference keeps within the limits on notes and batches, on the biggest ward there can be."""

from tests.reference.playing import lost, played
from tests.rules.kit import STAFF, patient, physicians, scheduled, vitals
from ward_bench import Episode
from ward_bench.agents import play
from ward_bench.agents.reference import standalone
from ward_sim.scenario.load import resolve


def ward(beds):
    orders = scheduled(), vitals("q8h"), scheduled("paracetamol", "650 mg", "q6h")
    patients = [patient(*orders, id=f"P{n}", name=f"Ann Hale{n}") for n in range(1, beds + 1)]
    nurses = [{"id": f"X{n}", "name": f"Nurse {n}", "shifts": "always"} for n in range(beds // 2)]
    return {
        **{"format": 1, "name": "big", "hours": 12, "budget": {"self_wakes": 30, "wakes": 60}},
        **{"nurses": STAFF["nurses"] + nurses, "physicians": physicians(), "patients": patients},
    }


def test_200_patients_are_played_perfectly():
    assert not lost(played(resolve(ward(200))))


def test_packed_notes_are_read_back_from_a_folder(tmp_path, monkeypatch):
    episode = Episode(resolve(ward(50)))
    (tmp_path / "manual.md").write_text(episode.documents["manual.md"])
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(standalone, "_execute", episode.run)
    play(episode, lambda *wake: standalone.main())
    assert list(tmp_path.glob("notes/packed-*"))
    assert not lost(episode)
