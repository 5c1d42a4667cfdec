find_package(Catch2 3 REQUIRED)

file(GLOB TEST_SOURCES CONFIGURE_DEPENDS *.cpp)
add_executable(hopslide-tests ${TEST_SOURCES})
target_include_directories(hopslide-tests PRIVATE ${PROJECT_SOURCE_DIR}/cpp)
target_link_libraries(hopslide-tests PRIVATE hopslide Catch2::Catch2WithMain)
target_compile_definitions(hopslide-tests PRIVATE HOPSLIDE_CASES="${PROJECT_SOURCE_DIR}/tests/cases")

include(Catch)
catch_discover_tests(hopslide-tests DISCOVERY_MODE PRE_TEST)
