# The tests and linters on Linux. It runs for a pull request.
# For main and for a release, the Pages and Release workflows call it first.
name: CI

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/set-up
      - run: .ci/run

  # The linters find the same everywhere, so these only build and test.
  test:
    strategy:
      fail-fast: false
      matrix:
        node: ["20.19", "22"]
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/set-up
        with:
          node-version: ${{ matrix.node }}
      - run: npm test
