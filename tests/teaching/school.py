"""Class lists and downloads in the layouts of Moodle and Canvas."""

import zipfile

import ghostwidgets as gw
from tests.teaching.classes import work_of

WORKSHEET = (
    '\ufeffIdentifier,"Full name","Email address",Status,Grade,"Maximum Grade"\n'
    '"Participant 4712","Pupil One",one@example.org,Submitted,,2.00\n'
    '"Participant 4713","Pupil Two",two@example.org,Submitted,,2.00\n'
    '"Participant 4714","Pupil Two",other@example.org,Submitted,,2.00\n'
    '"Participant 4715","Pupil Thrée",three@example.org,"No submission",,2.00\n'
)
MOODLE_GRADES = (
    '"First name","Last name","ID number",Institution,"Email address","Course total (Real)"\n'
    "Pupil,One,007,,one@example.org,-\n"
    "Pupil,Two,0010,,other@example.org,-1.50\n"
    "Pupil,Two,008,,two@example.org,-\n"
    'Pupil,Thrée,009,"A; B",three@example.org,12.00\n'
)
CANVAS_GRADES = (
    "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (881),Current Score\n"
    ",,,,,Manual Posting,\n"
    "    Points Possible,,,,,10.00,(read only)\n"
    '"One, Pupil",4712,007,one,7b,9.00,90.00\n'
    '"Two, Pupil",4713,008,two,7b,,\n'
    '"Two, Pupil",4714,0010,other,7b,EX,\n'
    '"Thrée, Pupil",4715,009,three,7b,,\n'
    '"Student, Test",4999,,4c96f8,7b,,\n'
)


def sums(title="Week 1"):
    return gw.Homework(title, [gw.Question(f"{n} + {n}?", answer=2 * n) for n in (1, 2)])


def scoring(points, name, title="Week 1"):
    """A hand-in for `sums` that earns so many points."""
    answers = {n: [str(2 * n) if n <= points else "9"] for n in (1, 2)}
    return work_of(sums(title), name, answers)


def download(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, own in files.items():
            archive.writestr(name, own.to_json())
    return path


def marked(folder, files, roster=None, title="Week 1", zip_name="download.zip"):
    """A roster that is text is what its file holds."""
    if isinstance(roster, str):
        (folder / "list.csv").write_text(roster, "utf-8")
        roster = folder / "list.csv"
    return sums(title).mark(download(folder / zip_name, files), roster=roster)


def scores(marks):
    return marks.to_frame()["score"].to_dict()
