import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from accordion_qt.cli.main import main
from accordion_qt.core.cards import PACK
from accordion_qt.core.deals import LAST_DEAL, deal_line, random_deal_number, read_deal_number
from tests.support.data import rows


@pytest.mark.parametrize(("number", "cards"), rows("deal-numbers.tsv"))
def test_a_deal_number_gives_its_known_line(number, cards, capsys):
    assert main(["deal", number]) == 0
    assert capsys.readouterr().out == cards + "\n"


@given(st.integers(1, LAST_DEAL))
def test_every_deal_is_one_whole_pack(number):
    assert sorted(deal_line(number)) == sorted(PACK)
    assert read_deal_number(f" #{number:,} ") == number


@pytest.mark.parametrize("text", ["0", "-4", "1.5", "1e3", "abc", "", "²", str(10**20), "9" * 9000])
def test_a_bad_number_is_one_line_and_status_2(text, capsys):
    assert main(["deal", "--", text]) == 2
    printed = capsys.readouterr()
    assert printed.out == ""
    assert "is not a deal number" in printed.err
    assert printed.err.count("\n") == 1


def test_new_deals_have_nine_digits_at_most():
    assert all(1 <= random_deal_number() < 10**9 for _ in range(1000))


@pytest.mark.parametrize(
    "arguments", [["deal", "1"], ["show", "--deal", "1"], ["solve", "--deal", "1"], ["--version"]]
)
def test_subcommands_do_not_load_qt(arguments):
    script = (
        "import sys; from accordion_qt.cli.main import main; "
        f"sys.exit(main({arguments}) or 'PySide6' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0
