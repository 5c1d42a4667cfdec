# This is for the presets that need Catch2 3. If `npm test` has made its conda environment, and no compiler was
# chosen, this takes Clang and Catch2 from there, because another compiler's library would not link with that Catch2.
if(CMAKE_HOST_APPLE)
  set(name native) # tests/clang.yml says why.
else()
  set(name toolchain)
endif()
file(GLOB finished "$ENV{HOPSLIDE_CACHE}/${name}-*/.finished"
  "$ENV{XDG_CACHE_HOME}/hopslide/${name}-*/.finished" "$ENV{HOME}/.cache/hopslide/${name}-*/.finished")
if(finished AND NOT CMAKE_HOST_WIN32 AND NOT DEFINED ENV{CXX} AND NOT CMAKE_CXX_COMPILER)
  list(GET finished 0 marker)
  get_filename_component(prefix "${marker}" DIRECTORY)
  set(CMAKE_CXX_COMPILER "${prefix}/bin/clang++" CACHE FILEPATH "")
  set(CMAKE_PREFIX_PATH "${prefix}" CACHE PATH "")
  # Its C++ library may be newer than the system's.
  set(CMAKE_BUILD_RPATH "${prefix}/lib" CACHE PATH "")
endif()
