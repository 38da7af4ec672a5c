# It mutates the tests' references, which it reads with Clang.
find_program(POUNCE_CLANG clang++)
if(NOT POUNCE_BUILD_TESTS OR NOT POUNCE_CLANG)
  return()
endif()
foreach(game maze snails)
  set(reference ${PROJECT_SOURCE_DIR}/tests/reference/${game}.cpp)
  add_custom_command(OUTPUT ${game}_schema.cpp
    COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/schema.py ${reference} ${game}_schema.cpp
            -I${PROJECT_SOURCE_DIR}/include -I${PROJECT_SOURCE_DIR}/tests
    DEPENDS schema.py ${reference} VERBATIM)
  set_source_files_properties(${game}_schema.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "-O2;-w;-Wno-narrowing;-D_GLIBCXX_ASSERTIONS")
endforeach()
pounce_add_program(judge_mutation
  SOURCES main.cpp mutants.cpp random_cases.cpp strategies.cpp maze_schema.cpp snails_schema.cpp
  USES pounce_judge pounce::pounce)
target_compile_options(judge_mutation PRIVATE -O2)
