name: Set up
description: Node, micromamba, and caches for the toolchain and for what it has compiled

inputs:
  node-version:
    description: The version of Node
    default: "24"

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v6
      with:
        node-version: ${{ inputs.node-version }}
        cache: npm
    - uses: mamba-org/setup-micromamba@v3
      with:
        init-shell: none
    - run: echo "HOPSLIDE_CACHE=$RUNNER_TEMP/hopslide" >> "$GITHUB_ENV"
      shell: bash
    - uses: actions/cache@v5
      with:
        path: |
          ${{ runner.temp }}/hopslide/toolchain-*
          ${{ runner.temp }}/hopslide/languages-*
          ${{ runner.temp }}/hopslide/native-*
        key: toolchain-${{ runner.os }}-${{ runner.arch }}-${{ hashFiles('environment.yml', 'tests/*.yml') }}
    # A cache is never saved again under the same key, so this one takes a new key for each commit.
    - uses: actions/cache@v5
      with:
        path: |
          ${{ runner.temp }}/hopslide/ccache
          ${{ runner.temp }}/hopslide/clang-tidy
        key: compiled-${{ runner.os }}-${{ runner.arch }}-${{ github.job }}-${{ inputs.node-version }}-${{ github.sha }}
        restore-keys: |
          compiled-${{ runner.os }}-${{ runner.arch }}-${{ github.job }}-
          compiled-${{ runner.os }}-${{ runner.arch }}-
