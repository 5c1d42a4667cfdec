# The other languages that a judge takes. `npm test` creates it when one is missing from PATH.
name: hopslide-languages
channels:
  - conda-forge
dependencies:
  - openjdk=17
  - python=3.12
