name: Set up
description: Node, micromamba, and a cache for the toolchain that the scripts make with it

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v6
      with:
        node-version: 20
        cache: npm
    - uses: mamba-org/setup-micromamba@v3
      with:
        init-shell: none
    - run: echo "HOPSLIDE_CACHE=$RUNNER_TEMP/hopslide" >> "$GITHUB_ENV"
      shell: bash
    - uses: actions/cache@v5
      with:
        path: ${{ runner.temp }}/hopslide
        key: toolchain-${{ runner.os }}-${{ runner.arch }}-${{ hashFiles('environment.yml') }}
