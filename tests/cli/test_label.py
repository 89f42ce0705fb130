from pathlib import Path

LABELS = "spec_label\tspec_score\tstatus\treason\tnegated"


def test_every_row_and_column_is_kept(cli):
    rows = [
        "sentence\tconfidence\trelation",
        "Rust may weaken the beam .\t0.5\tweaken\tRust\tthe beam",
        "",
        'Rust may weaken the beam .\t0.4\teats\t"Cats',
        "not\ta tuple",
    ]
    Path("in.txt").write_text("\n".join(rows))
    result = cli("label", "in.txt", code=1)
    assert result.stdout.splitlines() == [
        f"{rows[0]}\t\t\t{LABELS}",
        f"{rows[1]}\tmight\t1.0\tspeculative\tmodal\tFalse",
        "",
        f"{rows[3]}\t\t\t\t\tunaligned\t",
        f"{rows[4]}\t\t\t\t\t\t\tmalformed\t",
    ]
    assert "in.txt, line 4" in result.stderr and "in.txt, line 5" in result.stderr


def test_clausie_keeps_its_sentence_lines(cli):
    Path("in.txt").write_text('Rust does not weaken gold .\n1\t"Rust"\t"does not weaken"\t"gold"\t-8.2\n')
    first, second = cli("label", "in.txt").stdout.splitlines()
    assert first == "Rust does not weaken gold ." and second.endswith("\tnegated\tnegation\tTrue")


def test_a_spreadsheet_keeps_its_separator_and_other_columns(cli):
    Path("in.csv").write_text(
        'Note;Sentence;Subject;Relation;Object\n=1+1;"Rust may weaken it; sadly.";Rust;weaken;it\n'
    )
    cli("label", "in.csv", "-o", "out.csv")
    assert (
        Path("out.csv")
        .read_text()
        .splitlines()[1]
        .startswith('\'=1+1;"Rust may weaken it; sadly.";Rust;weaken;it;might;')
    )
    assert "also an input" in cli("label", "in.csv", "-o", "in.csv", code=1).output


def test_a_systems_file_written_as_a_spreadsheet_runs_no_formula(cli):
    Path("in.txt").write_text('=A1 weakens gold .\n1\t"=A1"\t"weakens"\t"gold"\t-8.2\n')
    cli("label", "in.txt", "-o", "out.tsv")
    first, second = Path("out.tsv").read_text().splitlines()
    assert first == "'=A1 weakens gold ." and second.startswith('1\t"\'=A1"\t"weakens"\t"gold"\t-8.2\t')
