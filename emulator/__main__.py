"""Where `midp` starts, and `python -m emulator` for where that is not on the PATH."""

import gc


def main() -> None:
    gc.disable()  # Imports leave little garbage, and looking for it is a tenth of their time.
    from emulator import cli

    cli.main()


if __name__ == "__main__":
    main()
