# pounce_add_tests(NAME [USES target...]): the test program NAME_tests, from this folder's sources.
function(pounce_add_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" USES)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  pounce_add_program(${name}_tests SOURCES ${sources} USES
    ${arg_USES} pounce_test_support pounce::pounce pounce_json GTest::gmock_main)
  # Tests take longer to optimise or instrument than to run.
  target_compile_options(${name}_tests PRIVATE -O0 -g0 -fno-sanitize=all)
  target_compile_definitions(${name}_tests PRIVATE $<$<BOOL:${POUNCE_SANITIZE}>:POUNCE_SANITIZED>)
  add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1)
  set_tests_properties(${name} PROPERTIES TIMEOUT 900)
endfunction()

# Every folder with a CMakeLists.txt is a suite, for its namesake under src, or code that the suites
# share.
file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt */*/CMakeLists.txt)
foreach(folder IN LISTS folders)
  cmake_path(GET folder PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
