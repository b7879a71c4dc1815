import pytest

from scorer.reports.stage_initials import stage_initials


@pytest.mark.parametrize(
    ("stages", "labels"),
    [
        (["Betl", "Filky", "Filky s králem", "Červené"], ["Be", "Fi", "FK", "Če"]),
        (["Bez srdcí", "Bez spodků", "Betl"], ["BS", "Be", "Bt"]),
        (["Mariáš", "Maturita"], ["Ma", "Mt"]),
        (["Durch", "Betl", "Durch"], ["Du", "Be", "Du"]),
        (["Aa", "A a", "A"], ["Aa", "A2", "A"]),
        (["🇨🇿👍🏽x"], ["🇨🇿👍🏽"]),
    ],
)
def test_each_stage_has_a_label_of_its_own(stages, labels):
    assert stage_initials(stages) == labels
