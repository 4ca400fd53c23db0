"""Print a telling as it would be heard, with or without a person in one of its parts."""

import argparse
from pathlib import Path

from muse.story.playbook.shapes import Movement
from muse.story.playbook.shelf import load
from muse.story.slots import fill
from muse.wording import capitalised
from tools.stand_ins import draft_of, stand_ins


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--person", help="the part whose words are unknown; shows only the beats")
    arguments = parser.parse_args()
    telling = load(arguments.file, arguments.file.stem)
    figures = stand_ins(telling)
    for passage in telling.of_kind("beat") if arguments.person else telling.passages:
        print(f"\n# {passage.kind} {passage.name}")
        solo = False
        for step in passage.steps:
            if isinstance(step, Movement):
                print(f"    [{step.verb} {' '.join(step.parts)}]")
            elif step.speaker == arguments.person:
                print(f"{step.speaker}: ...")
                solo = True
            else:
                draft = draft_of(step, figures, solo=solo)
                lines = (capitalised(fill(line, figures, draft.words)) for line in draft.lines)
                print(f"{step.speaker}: " + "\n   ".join(lines))
                solo = False


if __name__ == "__main__":
    main()
