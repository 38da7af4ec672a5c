pounce_add_tests(judge USES pounce_judge pounce_judge_run pounce_judge_teaching
  pounce_maze pounce_snails_rules pounce_reference)
add_dependencies(judge_tests pounce_program)
# The longest suite, so it starts first.
set_tests_properties(judge PROPERTIES COST 100)
set_property(TEST judge APPEND PROPERTY ENVIRONMENT "GTEST_FILTER=-*Outside*")

# These spend their time in other programs, so the sanitizers would add nothing. Each is an entry of
# its own, so that ctest names those that it skips for want of a toolchain.
if(POUNCE_SANITIZE)
  return()
endif()
set(tools ${PROJECT_SOURCE_DIR}/build-judge)  # See scripts/install-judge-tools.
set(search_paths NODE_PATH=path_list_prepend:${tools}/node_modules)
foreach(folder ${PROJECT_SOURCE_DIR}/node_modules/.bin ${tools}/python/bin
               ${tools}/conda/libexec/kotlin/bin ${tools}/conda/lib/dotnet)
  list(APPEND search_paths PATH=path_list_prepend:${folder})
endforeach()
foreach(name c cpp csharp go java javascript kotlin python rust typescript
             cpp23 pythonLibraries javascriptLibraries kattis oj)
  add_test(NAME judge_${name} COMMAND judge_tests
    "--gtest_filter=Outside*.${name}:Outside*.${name}_*:*/Outside*/${name}")
  set_tests_properties(judge_${name} PROPERTIES LABELS slow TIMEOUT 900
    SKIP_REGULAR_EXPRESSION "\\[  SKIPPED \\]" ENVIRONMENT_MODIFICATION "${search_paths}")
endforeach()
