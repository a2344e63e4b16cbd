"""Clinical data: what can be measured, what drives it, and the drugs, tests and findings."""

from typing import Annotated, Literal

from pydantic import Field

from ward_sim.scenario.values import (
    AnyCase,
    Code,
    Codes,
    Duration,
    Limits,
    OneOrMore,
    Part,
    Route,
    Text,
    TimeOfDay,
)

VITALS = (
    "resp_rate",
    "spo2",
    "on_oxygen",
    "systolic_bp",
    "pulse",
    "consciousness",
    "temp_c",
    "pain",
)
BEDSIDE = {"vitals": VITALS, "glucose": ("glucose",), "urine": ("urine_output",)}

Figure = Annotated[float, Field(ge=-1e6, le=1e6)]
Figures = dict[Code, Figure]
Prerequisite = Literal["creatinine", "fast", "screen"]


class Measure(Part):
    unit: str
    """As the chart prints it."""
    normal: Figure
    """The value in a well patient."""
    range: tuple[Figure, Figure]
    """The lowest and the highest value that is possible."""
    decimals: Annotated[int, Field(ge=0, le=3)] = 0
    """How many decimal places are charted."""
    swing: Figure = 0
    """How far it wanders either way from hour to hour."""


class State(Part):
    """Something hidden that drives measures. 0 is healthy and 1 is severe."""

    range: tuple[Figure, Figure]
    """The lowest and the highest that it can be."""
    moves: Figures
    """What a state of 1 adds to each measure."""
    fades: Figure = 0
    """The share that goes away by itself each hour."""


class Condition(Part):
    """An illness. It sets where hidden states start, and how they change."""

    label: Text
    """Its name in words."""
    starts: Figures = Field(default_factory=dict)
    """Each state at the first minute, or at admission."""
    grows: Figures = Field(default_factory=dict)
    """The share by which a state grows each hour. One that reaches 0 stays there."""
    drifts: Figures = Field(default_factory=dict)
    """What is added to a state each hour."""
    swings: Figures = Field(default_factory=dict)
    """What is added to a measure's own swing."""


class Drug(Part):
    unit: Code
    """The unit of a bare amount, such as `mg`."""
    usual: Annotated[float, Field(gt=0)]
    """The dose that has the effects below; others have them in proportion."""
    routes: Annotated[tuple[Annotated[Route, AnyCase], ...], OneOrMore]
    """The routes by which it can be ordered."""
    classes: Codes = ()
    """An allergy to any of these, or to the drug's own name, conflicts with it."""
    acts_as: Codes = ()
    """Wider classes, such as anticoagulant. A finding can forbid one; allergies ignore them."""
    time_critical: bool = False
    """Whether its doses have the narrowest window, unless an order says otherwise."""
    onset: Duration
    """From the dose until its effect begins."""
    peak: Duration
    """From the dose until its effect is greatest."""
    lasts: Duration
    """From the dose until its effect is gone."""
    shifts: Figures = Field(default_factory=dict)
    """What it adds to each measure at its peak."""
    treats: Figures = Field(default_factory=dict)
    """What it adds to each state per hour, at its peak."""


class Modality(Part):
    """A kind of scanner, and its day."""

    opens: TimeOfDay
    """The time of the first slot."""
    last_slot: TimeOfDay
    """The time of the last slot."""
    every: Annotated[Duration, Field(description="The time from one slot to the next.")]


class Test(Part):
    """An entry of the catalogue: a lab test, or imaging if it has a modality."""

    label: Text
    """Its name in words."""
    measures: Codes = ()
    """The values that its result has."""
    modality: Code | None = None
    """For imaging, one of the `modalities`."""
    needs: Annotated[tuple[Annotated[Prerequisite, AnyCase], ...], OneOrMore] = ()
    """What a scan needs first: a creatinine result, a fast, or a safety screen."""
    extra: Duration = 0
    """Added to both ends of the policy's turnaround."""
    normal_report: Text | None = None
    """The report's text, if the order gives none."""


class Finding(Part):
    """A clinical fact that forbids some drugs."""

    label: Text
    """Completes "a patient who is": `bleeding`."""
    forbids: Codes
    """Drugs, by name, by one of their `classes` or by what they act as."""
    limits: Limits = ()
    """A value that meets any of these shows the finding."""
    principle: Text
    """The rule in one general sentence, as a manual would print it."""


class Clinical(Part):
    measures: dict[Code, Measure]
    """What a reading or a result can show. The defaults are in physiology.yaml."""
    states: dict[Code, State]
    """What drives the measures, unseen. The defaults are in physiology.yaml."""
    conditions: dict[Code, Condition]
    """Illnesses. The defaults are in conditions.yaml."""
    drugs: dict[Code, Drug]
    """The formulary. The defaults are in drugs.yaml."""
    modalities: dict[Code, Modality]
    """Kinds of scanner. The defaults are in tests.yaml."""
    tests: dict[Code, Test]
    """Lab tests and scans. The defaults are in tests.yaml."""
    findings: dict[Code, Finding] = Field(default_factory=dict)
    """Facts that forbid drugs. The defaults are in findings.yaml."""
    noise_by_name: bool = False
    """Leave it true: each measure's swing is then drawn by its name, whatever others exist.

    Logs from 0.1.0 lack this, and draw by the measure's place in the alphabet.
    """

    def names_for(self, drug: str) -> tuple[str, ...]:
        """Every name under which a finding can forbid this drug."""
        return (drug, *self.drugs[drug].classes, *self.drugs[drug].acts_as)

    def forbids(self, finding: str, drug: str) -> bool:
        return any(name in self.findings[finding].forbids for name in self.names_for(drug))

    def conflicts(self, drug: str, allergies: tuple[str, ...]) -> bool:
        return any(name == drug or name in self.drugs[drug].classes for name in allergies)
