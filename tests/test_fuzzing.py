"""A quick run of the search for the dearest inputs. Any error but a refusal fails it too."""

import random

import pytest

from benchmarks import fuzzing
from bot.vehicles.list_file import ListFile


@pytest.mark.parametrize("parser", fuzzing.PARSERS)
def test_no_input_takes_more_than_its_share_of_steps(parser, vehicle_list, data_dir):
    (stored := ListFile(data_dir, "")).reload(prepare=True)
    found = fuzzing.dearest(parser, stored.catalog, random.Random(1), 30, fuzzing.steps)
    assert 0 < found.cost < fuzzing.PARSERS[parser].most_steps, found.text
