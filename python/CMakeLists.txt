# The Python package. "pip install" installs it with the program inside; after ./check, its tests
# import it from the folder python of the build.
if(NOT POUNCE_BUILD_PROGRAM)
  message(FATAL_ERROR "The Python package shares the program's parts; set POUNCE_BUILD_PROGRAM=ON")
endif()
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir COMMAND_ERROR_IS_FATAL ANY
                OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

add_subdirectory(${PROJECT_SOURCE_DIR}/src/snails/batch ${PROJECT_BINARY_DIR}/src/snails/batch)

set(package ${CMAKE_CURRENT_BINARY_DIR}/pounce)
file(GLOB sources CONFIGURE_DEPENDS bindings/*.cpp)
# With its backend in a package of its own, nanobind keeps to the stable ABI of Python 3.10.
# The package's name becomes a macro, in which clang-tidy would take a hyphen for a minus.
nanobind_add_module(pounce_python BACKEND_MODULE nanobind_backend BACKEND_PYPI nanobind_backend
                    NB_DOMAIN pounce NB_SUPPRESS_WARNINGS ${sources})
pounce_set_options(pounce_python)
set_target_properties(pounce_python PROPERTIES OUTPUT_NAME _native LIBRARY_OUTPUT_DIRECTORY ${package})
target_include_directories(pounce_python PRIVATE .)
target_compile_definitions(pounce_python PRIVATE POUNCE_VERSION="${PROJECT_VERSION}")
target_link_libraries(pounce_python PRIVATE
  pounce::pounce pounce_snails_batch
  pounce_input pounce_report_snails pounce_judge pounce_judge_run
  pounce_process pounce_json fmt::fmt)
# Another extension in the same process may have its own copy of the library.
target_link_options(pounce_python PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)

# The build holds the whole package, which the stub generator imports.
set(art ${PROJECT_SOURCE_DIR}/web/art/animals.svg)
file(GLOB entries CONFIGURE_DEPENDS pounce/*.py pounce/py.typed pounce/envs pounce/learning)
file(MAKE_DIRECTORY ${package})
# Python would prefer a module for its own version, if an earlier build has left one.
file(GLOB shadows ${package}/_native.cpython-*)
if(shadows)
  file(REMOVE ${shadows})
endif()
foreach(entry IN LISTS entries art)
  cmake_path(GET entry FILENAME name)
  file(CREATE_LINK ${entry} ${package}/${name} SYMBOLIC)
endforeach()

set(stubs __init__.pyi snails.pyi maze.pyi)
list(TRANSFORM stubs PREPEND ${package}/_native/)
nanobind_add_stub(pounce_python_stubs MODULE pounce._native RECURSIVE OUTPUT ${stubs}
  OUTPUT_PATH ${package} PYTHON_PATH ${CMAKE_CURRENT_BINARY_DIR} DEPENDS pounce_python)

if(POUNCE_BUILD_TESTS)
  add_test(NAME python COMMAND ${Python_EXECUTABLE} -m pytest WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(python PROPERTIES TIMEOUT 900 ENVIRONMENT
    "PYTHONPATH=${CMAKE_CURRENT_BINARY_DIR};POUNCE=${PROJECT_BINARY_DIR}/pounce")
endif()

if(NOT SKBUILD)
  return()
endif()
install(TARGETS pounce_python DESTINATION pounce)
install(FILES ${art} DESTINATION pounce)
install(FILES ${stubs} DESTINATION pounce/_native)
install(TARGETS pounce_program DESTINATION pounce/bin)
install(FILES pounce_commands.py DESTINATION .)

# nanobind's headers are compiled in. scripts/build-wheel adds the other libraries' licences.
file(GLOB nanobind_licence ${NB_DIR}-*.dist-info/licenses/LICENSE)
install(FILES ${nanobind_licence} DESTINATION ${SKBUILD_METADATA_DIR}/licenses RENAME nanobind)
