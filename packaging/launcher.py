"""The bundle's entry point."""

import multiprocessing

if __name__ == "__main__":
    multiprocessing.freeze_support()  # the worker is this same program, started again

    from ginapp.cli.main import main

    raise SystemExit(main())
