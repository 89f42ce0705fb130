import pytest


@pytest.mark.parametrize(
    "sentences",
    [
        ["We grew C. elegans on agar (Fig. 2). ", "The worms thrived."],
        ["Smith et al. (2003) found it in E. coli. ", "Jones et al. did not."],
        ["It binds DNA [3, 4]. ", "It also binds RNA."],
        ["It binds DNA. [3] ", "It also binds RNA."],
        ["They lacked vitamin C. ", "The rest were well."],
        ["The dose was 0.5 mg, i.e. half. ", "Dr. Lee raised it."],
        ["Results\n", "Nrl binds the promoter of rhodopsin."],
        ["Materials and Methods\n", "Mice were bred."],
        ["Expression of Nrl in the rods of mice\n", "We measured it."],
        ["A title\n\n", "and a paragraph"],
        ["The protein that we purified from the retina binds\nDNA in rods. ", "It is small."],
        ["The samples were flown from the field station to\nBerlin."],
        ["The kit contains:\n", "- bolts\n", "- washers"],
        ["\n\n  It leaks. ", "We fixed it."],
        ["Does it leak? ", "It does."],
        ["THE PUMP LEAKS OIL. ", "THE VALVE IS OLD."],
    ],
    ids=lambda sentences: sentences[0][:30],
)
def test_boundaries(trained, sentences):
    assert [s.text_with_ws for s in trained("".join(sentences)).sents] == sentences


def test_given_boundaries_are_kept(trained):
    doc = trained.make_doc("it leaks it rusts")
    doc[2].is_sent_start = True
    assert [s.text for s in trained(doc).sents] == ["it leaks", "it rusts"]
