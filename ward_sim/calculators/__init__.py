"""Clinical calculators, such as `calculate("bmi", weight_kg=70, height_cm=175)`.

`formulas.py` names each one, with its variant and inputs, and `inputs.py` gives the inputs' units.

Nine agree within 0.5% with 117 cases from MedCalc-Bench (NCBI, CC BY-SA 4.0), whose authors
labelled them: `bmi`, `ideal_weight`, `adjusted_weight`, `creatinine_clearance`,
`corrected_calcium`, `anion_gap`, `corrected_sodium`, `curb65` and `cha2ds2_vasc`. The cases are not
distributed here, and `tests/check_calculators.py` checks such a file. The other seven match the
published examples that `tests/suites/test_calculators.py` cites.
"""

from ward_sim.calculators.formulas import CALCULATORS
from ward_sim.calculators.inputs import INPUTS, check

__all__ = ["calculate"]


def calculate(name: str, /, **inputs: float | str | bool) -> float:
    """The unrounded value. Raises ValueError, naming the cause, for a bad name or input."""
    if not isinstance(name, str) or name not in CALCULATORS:
        raise ValueError(f"no calculator is called {name!r}; there are {', '.join(CALCULATORS)}")
    calculator = CALCULATORS[name]
    takes = calculator.inputs
    faults = [f"{key} is missing" for key in takes if key not in inputs]
    faults += [f"{key} is not one of its inputs" for key in inputs if key not in takes]
    if faults:
        listed = ", ".join(f"{key} ({INPUTS[key].unit})" for key in takes)
        raise ValueError(f"{name}: {'; '.join(faults)}. It takes {listed}")
    try:
        check(inputs)
        return float(calculator.formula(**inputs))
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from None
