import json
import re

import scorer
from tests import samples


def test_the_example_of_own_rules_scores_as_the_manual_says():
    page = (samples.ROOT / "docs/rules.md").read_text("utf-8")
    [record] = re.findall(r"```json\n(.*?)```", page, re.DOTALL)
    result = scorer.score(json.loads(record))
    assert (result["totals"], result["ranks"]) == ([2, 4, 10, 0], [2, 3, 4, 1])
    assert "The totals are 2, 4, 10\nand 0, and Ota leads." in page
