# The compiler for native builds on Windows and macOS, where Emscripten's Clang 19 is too old: the headers of
# MSVC 14.51 need Clang 20, and on macOS 26.4 the ASan of a Clang before 22.1.3 hangs before `main`.
name: hopslide-clang
channels:
  - conda-forge
dependencies:
  - clangxx>=22.1.3
  - compiler-rt
  - lld
  - llvm-tools
  - catch2=3
