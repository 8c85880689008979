name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, python: "3.11" }
          - { os: windows-2025, python: "3.12" }
          - { os: macos-15, python: "3.13" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      QT_QPA_PLATFORM: offscreen
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/set-up
        with:
          python: ${{ matrix.python }}
      - run: python -m pip install --editable ".[dev]" --requirement packaging/requirements.txt
      - name: Check that the solver was compiled, or its tests would be skipped
        run: python -c "import alsos_qt.ai._solver"
      - name: Check style, types and layers
        if: runner.os == 'Linux'
        run: |
          ruff check
          ruff format --check
          mypy
          lint-imports
      - run: python -m pytest --numprocesses auto
      - name: Freeze the program and play it
        if: runner.os == 'Linux'
        run: |
          python packaging/build.py frozen
          dist/alsos/alsos --self-test
