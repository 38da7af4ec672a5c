# An include across the layers must fail to compile. Each test gives the compiler a part's own
# include path, and one header of a folder under src.
function(add_include_test part verb folder)
  set(name layers_${part}_${verb}_${folder})
  file(GLOB headers RELATIVE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/src/${folder}/*.hpp)
  list(GET headers 0 header)
  add_test(NAME ${name} COMMAND_EXPAND_LISTS COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -fsyntax-only
    "-I$<JOIN:$<TARGET_PROPERTY:pounce_${part},INCLUDE_DIRECTORIES>,;-I>"
    -include ${header} -x c++ /dev/null)
  if(verb STREQUAL "lacks")
    set_tests_properties(${name} PROPERTIES ENVIRONMENT LC_ALL=C
      PASS_REGULAR_EXPRESSION "${header}(: No such file|' file not found)")
  endif()
endfunction()

# The same command succeeds where a part may look.
add_include_test(snails_engine sees snails/rules)
add_include_test(server sees api)

add_include_test(snails_rules lacks maze)
add_include_test(snails_rules lacks snails/engine)
add_include_test(snails_rules lacks parallel)
add_include_test(snails_rules lacks json)
add_include_test(maze lacks snails/rules)
add_include_test(snails_engine lacks report/engine)
add_include_test(report_snails lacks api)
add_include_test(api lacks server)
add_include_test(api lacks cli)
add_include_test(api lacks process)
add_include_test(server lacks snails/engine)
add_include_test(server lacks maze)
add_include_test(server lacks input)
foreach(front_end cli snails_uci snails_match api)
  foreach(folder snails/engine snails/tables snails/proof)
    add_include_test(${front_end} lacks ${folder})
  endforeach()
endforeach()
