# The commands are a library, so that the manual can be written from them too.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
add_library(pounce_cli STATIC ${sources})
pounce_set_options(pounce_cli)
target_link_libraries(pounce_cli PRIVATE
  pounce::pounce fmt::fmt CLI11::CLI11 nlohmann_json::nlohmann_json PkgConfig::libedit TBB::tbb)
foreach(part input report_snails report_maze report_engine report_tables process snails_uci
             snails_match judge server)
  if(TARGET pounce_${part})
    target_link_libraries(pounce_cli PRIVATE pounce_${part})
  endif()
endforeach()

# CLI11 is large and runs once, so it is compiled apart and for build speed.
set_source_files_properties(parser.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O0)

pounce_add_program(pounce_program SOURCES main.cpp USES pounce_cli pounce_base)
set_target_properties(pounce_program PROPERTIES OUTPUT_NAME pounce)
target_compile_definitions(pounce_program PRIVATE POUNCE_VERSION="${PROJECT_VERSION}")
