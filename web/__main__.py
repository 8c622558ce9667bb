"""`python -m web [--address URL]` builds site/."""

import argparse
import sys

from web.building import build
from web.runtime import ROOT

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m web", description="Build the site.")
    parser.add_argument("--address", default="", help="where it will be published, for Colab")
    address = parser.parse_args().address
    print("Building the site. The first time takes a few minutes.", flush=True)
    try:
        build(ROOT / "site", address and f"{address.rstrip('/')}/")
    except ValueError as error:
        sys.exit(str(error))
    print("Wrote site/. To look at it: python3 -m http.server --bind 127.0.0.1 --directory site")
