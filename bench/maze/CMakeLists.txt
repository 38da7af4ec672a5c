# It shares the reference, the maps and the audit with the tests.
if(NOT POUNCE_BUILD_TESTS)
  return()
endif()
set(maze_tests ${PROJECT_SOURCE_DIR}/tests/maze/solver)
pounce_add_program(maze_bench
  SOURCES main.cpp measure.cpp small.cpp large.cpp shapes.cpp city.cpp graphs.cpp
          request.cpp search.cpp
          ${maze_tests}/shapes.cpp ${maze_tests}/audit.cpp ${maze_tests}/maps.cpp
  USES pounce_maze pounce_input pounce_base pounce_reference pounce_test_support
       nlohmann_json::nlohmann_json)
# What it times is in the libraries.
target_compile_options(maze_bench PRIVATE -O0)
