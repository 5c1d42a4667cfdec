# The C++ toolchain. `npm start` and `npm test` create it when a tool is missing from PATH.
name: hopslide
channels:
  - conda-forge
dependencies:
  - emscripten=3.1.58
  - cmake
  - ninja
  - ccache
  - catch2=3
  - clang-tools=19
