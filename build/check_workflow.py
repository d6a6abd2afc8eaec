"""Runs actionlint on the GitHub workflow. It has no package on PyPI or npm from its makers."""

import sys

from toolchain import ROOT, BuildError, find_program, run

if __name__ == "__main__":
    try:
        if actionlint := find_program("actionlint"):
            run(actionlint, *(ROOT / ".github" / "workflows").glob("*.yml"))
            print("actionlint found nothing.")
        else:
            print("The workflow was NOT checked: install actionlint, or micromamba to fetch it.")
    except BuildError as error:
        sys.exit(str(error))
