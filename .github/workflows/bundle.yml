name: Bundle

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      # As root, the bootstrap installs Qt's system libraries itself.
      - if: runner.os == 'Linux'
        run: sudo "$(command -v python)" packaging/bootstrap.py bundle
      - if: runner.os != 'Linux'
        run: python packaging/bootstrap.py bundle
      - uses: actions/upload-artifact@v4
        with:
          name: ginapp-${{ runner.os }}
          path: dist/ginapp-*
          if-no-files-found: error
