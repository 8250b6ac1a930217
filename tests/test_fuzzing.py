"""A quick run of the search for the dearest inputs. Any error but a refusal fails it too."""

import random

import pytest

from benchmarks import fuzzing
from bot import allowance
from bot.errors import Refusal
from bot.vehicles import grammar
from bot.vehicles.list_file import ListFile
from cogs.players import lists


@pytest.mark.parametrize("parser", fuzzing.PARSERS)
def test_no_input_takes_more_than_its_share_of_steps(parser, vehicle_list, data_dir):
    (stored := ListFile(data_dir, "")).reload(prepare=True)
    found = fuzzing.dearest(parser, stored.catalog, random.Random(1), 30, fuzzing.steps)
    assert 0 < found.cost < fuzzing.PARSERS[parser].most_steps, found.text


def test_long_names_count_against_the_allowance():
    parts = lists.cut("ﷺﷺﷺ " * 400, str)
    with pytest.raises(allowance.Exceeded), allowance.of(allowance.AT_ONCE):
        lists.possible_names([words[:100] for words in parts])
    with pytest.raises(allowance.Exceeded), allowance.of(allowance.AT_ONCE // 10):
        lists.people_in([[*parts[0], "(guest)"]], {})


def test_a_lineups_length_is_that_of_its_letters():
    with pytest.raises(Refusal, match="Type a shorter list"):
        grammar.pieces("ﷺ" * 300)
