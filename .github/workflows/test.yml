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
          # With the installers' pinned packages, and with the newest that a checkout gets.
          - { os: ubuntu-24.04, python: "3.11", packages: pinned }
          - { os: windows-2025, python: "3.12", packages: pinned }
          - { os: macos-15, python: "3.13", packages: pinned }
          - { os: ubuntu-24.04, python: "3.11", packages: newest }
          - { os: ubuntu-24.04, python: "3.15", packages: newest }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      QT_QPA_PLATFORM: offscreen
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/set-up
        with:
          python: ${{ matrix.python }}

      - name: Test as the README says
        if: matrix.packages == 'newest'
        run: |
          python packaging/run.py test -ra
          .venv/bin/python -c "import sys, alsos_qt.ai; sys.exit(alsos_qt.ai.solver_problem())"

      - name: Test with the pinned packages
        if: matrix.packages == 'pinned'
        run: |
          python -m pip install --editable ".[dev]" --requirement packaging/requirements.txt
          python -c "import sys, alsos_qt.ai; sys.exit(alsos_qt.ai.solver_problem())"
          python -m pytest --numprocesses auto -ra
      - name: Check style, types and layers, then freeze the program and play it
        if: matrix.packages == 'pinned' && runner.os == 'Linux'
        run: |
          ruff check
          ruff format --check
          mypy
          lint-imports
          python packaging/build.py frozen
          dist/alsos/alsos --self-test
