import json

import pytest

from ninefold.formats.json_parsing import MOST_LEVELS, TooDeepError, parse_json


def nested(levels):
    return "[" * levels + "]" * levels


def test_the_limit_on_nesting_is_our_own():
    assert json.dumps(parse_json(nested(MOST_LEVELS))) == nested(MOST_LEVELS)
    with pytest.raises(TooDeepError):
        parse_json(nested(MOST_LEVELS + 1))


@pytest.mark.parametrize("value", [['"' + "[" * 500], [[]] * 500])
def test_brackets_in_a_string_or_side_by_side_are_not_nesting(value):
    assert parse_json(json.dumps(value)) == value


def test_other_text_with_many_brackets_is_just_not_json():
    with pytest.raises(json.JSONDecodeError):
        parse_json("[info \n" * 500)
