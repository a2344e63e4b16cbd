from tests.authoring.kit import TEXT, edited, problems, saved
from ward_sim.scenario.load import load_scenario, resolve


def child(folder, text):
    return saved(folder, f"extends: surgical-24h\n{text}", "my ward.yaml")


def test_one_person_changes_by_id_and_the_rest_stay(tmp_path):
    parent = load_scenario("surgical-24h")
    text = "patients: [{id: p2, age: 90}]\nnurses: [{id: N9, name: Zoë Fry, shifts: nights}]"
    scenario = load_scenario(child(tmp_path, text))
    older = parent.patients[1].model_copy(update={"age": 90})
    assert scenario.patients == (parent.patients[0], older, *parent.patients[2:])
    assert [nurse.id for nurse in scenario.nurses] == ["N1", "N2", "N3", "C1", "C2", "N9"]


def test_a_child_never_takes_its_parents_name(tmp_path):
    assert load_scenario(child(tmp_path, "seed: 5")).name == "my-ward"


def test_people_are_removed_lists_lengthened_and_values_cleared(tmp_path):
    text = """
patients:
  - {id: P4, remove: true}
  - id: P3
    allergies:
    replies: []
    add: {orders: [{kind: test, test: crp}], conditions: diabetes}
add: {messages: [{kind: notice, at: day 1 09:00, text: Fire drill at noon.}]}
"""
    parent, scenario = load_scenario("surgical-24h"), load_scenario(child(tmp_path, text))
    changed = scenario.patients[2]
    assert [patient.id for patient in scenario.patients] == ["P1", "P2", "P3", "P5"]
    assert (changed.allergies, changed.conditions) == ((), ("cholecystitis", "diabetes"))
    assert (changed.orders[:-1], changed.orders[-1].test) == (parent.patients[2].orders, "crp")
    assert scenario.messages[:-1] == parent.messages


def test_a_blank_returns_an_inherited_value_to_its_default(tmp_path):
    text = (
        "extends: sepsis-24h\npolicy: {quiet_minutes: }\nbudget:\nnurses: [{id: N3, goes_home: }]"
    )
    scenario = load_scenario(saved(tmp_path, text))
    assert (scenario.policy.quiet_minutes, scenario.policy.pages_per_role) == (240, 1)
    assert (scenario.budget.wakes, scenario.nurses[2].goes_home) == (144, None)


def test_a_misspelt_id_is_not_taken_for_a_new_person(tmp_path):
    [problem] = problems(child(tmp_path, "physicians:\n  - {id: D44, shifts: days}"))
    assert (problem.line, problem.suggestion) == (3, "D4")


def test_each_problem_names_the_file_that_holds_it(tmp_path):
    (tmp_path / "shared").mkdir()
    base = saved(tmp_path / "shared", edited("cefazolin", "cefazolen"), "base.yaml")
    top = saved(tmp_path, "extends: shared/base.yaml\npatients:\n  - id: P1\n    age: 3")
    assert [(p.file, p.line) for p in problems(top)] == [(str(top), 4), (str(base), 23)]


def test_only_inherited_events_may_fall_after_a_shortened_end(tmp_path):
    saved(tmp_path, "extends: ward-72h\nhours: 12", "short.yaml")
    assert load_scenario(tmp_path / "short.yaml").hours == 12
    late = "extends: short.yaml\nadd:\n  messages: {kind: notice, at: day 2 09:00, text: Hello}"
    [problem] = problems(saved(tmp_path, late))
    assert (problem.line, "never comes" in problem.cause) == (3, True)


def test_a_shortened_child_expects_only_what_fits_in_it(tmp_path):
    plots = [e.plot for e in load_scenario(child(tmp_path, "hours: 12")).expect]
    assert plots == ["Pain on the first morning", "Asking too soon", "The first count"]
    assert (
        load_scenario(child(tmp_path, "hours: 24")).expect == load_scenario("surgical-24h").expect
    )


def test_a_circle_is_refused_at_the_line_that_closes_it(tmp_path):
    saved(tmp_path, "format: 1\nextends: ./a.yaml", "b.yaml")
    [problem] = problems(saved(tmp_path, "extends: b.yaml", "a.yaml"))
    assert (problem.file, problem.line) == (str(tmp_path / "b.yaml"), 2)
    assert "extending itself" in problem.cause


def test_a_long_chain_is_refused(tmp_path):
    saved(tmp_path, TEXT, "0.yaml")
    for n in range(1, 12):
        saved(tmp_path, f"extends: {n - 1}.yaml", f"{n}.yaml")
    assert load_scenario(tmp_path / "10.yaml").name == "10"
    assert "limit of 10" in problems(tmp_path / "11.yaml")[0].cause


def test_a_misspelt_parent_gets_a_suggestion(tmp_path):
    [problem] = problems(saved(tmp_path, "format: 1\nextends: sepsis-24"))
    assert (problem.line, problem.suggestion) == (2, "sepsis-24h")


def test_a_mapping_can_extend_too_and_is_left_as_it_was():
    written = {"extends": "surgical-24h", "patients": [{"id": "P1", "add": {"allergies": "latex"}}]}
    assert resolve(written).patients[0].allergies == ("latex",)
    assert written["patients"] == [{"id": "P1", "add": {"allergies": "latex"}}]
