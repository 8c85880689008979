name: Set up
description: Python, and what Qt needs of a Linux system

inputs:
  python:
    description: The version of Python
    required: true

runs:
  using: composite
  steps:
    - uses: actions/setup-python@v6
      with:
        python-version: ${{ inputs.python }}
    - if: runner.os == 'Linux'
      shell: bash
      run: |
        sudo apt-get update
        xargs sudo apt-get install --yes --no-install-recommends < packaging/linux/build-packages.txt
