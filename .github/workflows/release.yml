name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch: # builds and tries the installers, and publishes nothing

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux program runs only on systems as new as the one that built it.
          - { os: ubuntu-22.04, targets: deb portable }
          - { os: windows-2025, targets: windows }
          - { os: macos-15, targets: macos }
          - { os: macos-15-intel, targets: macos }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/set-up
        with:
          python: "3.12"
      - name: Check that the tag is the program's version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import alsos_qt; print(alsos_qt.__version__)')"
      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - run: python packaging/build.py ${{ matrix.targets }}

      - name: Install and play on Linux
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install --yes ./dist/*.deb xvfb
          xvfb-run alsos --self-test
      - name: Install and play on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $setup = Start-Process (Get-Item dist\*-setup.exe) /S -Wait -PassThru
          if ($setup.ExitCode) { exit $setup.ExitCode }
          & "$env:LOCALAPPDATA\Programs\Alsos\alsos-cli.exe" --self-test
      - name: Mount and play on macOS
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -mountpoint "$RUNNER_TEMP/volume"
          "$RUNNER_TEMP/volume/Alsós.app/Contents/MacOS/alsos" --self-test

      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.os }}
          path: dist/alsos[-_]*
          if-no-files-found: error

  publish:
    if: github.event_name == 'push'
    needs: [test, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          merge-multiple: true
      - run: sha256sum alsos[-_]* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes alsos[-_]* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
