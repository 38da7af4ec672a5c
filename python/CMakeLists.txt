# The Python package. "pip install" builds it alone and installs it; ./check builds it beside the
# program, and its tests import it from the folder python of the build.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir COMMAND_ERROR_IS_FATAL ANY
                OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

add_subdirectory(${PROJECT_SOURCE_DIR}/src/snails/batch ${PROJECT_BINARY_DIR}/src/snails/batch)

set(package ${CMAKE_CURRENT_BINARY_DIR}/pounce)
file(GLOB sources CONFIGURE_DEPENDS bindings/*.cpp)
nanobind_add_module(pounce_python NB_DOMAIN pounce NB_SUPPRESS_WARNINGS ${sources})
pounce_set_options(pounce_python)
set_target_properties(pounce_python PROPERTIES OUTPUT_NAME _native LIBRARY_OUTPUT_DIRECTORY ${package})
target_include_directories(pounce_python PRIVATE .)
target_compile_definitions(pounce_python PRIVATE POUNCE_VERSION="${PROJECT_VERSION}")
target_link_libraries(pounce_python PRIVATE
  pounce::pounce pounce_base pounce_snails_rules pounce_snails_engine pounce_snails_batch fmt::fmt)
# Another extension in the same process may have its own copy of the library.
target_link_options(pounce_python PRIVATE LINKER:--exclude-libs,ALL)

# The build holds the whole package, which the stub generator imports.
set(art ${PROJECT_SOURCE_DIR}/web/art/animals.svg)
file(GLOB entries CONFIGURE_DEPENDS pounce/*.py pounce/py.typed pounce/envs pounce/learning)
file(MAKE_DIRECTORY ${package})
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

# Debian has no static form of these libraries, so the wheel carries the shared ones. Unlike the
# newer tag, the older one also serves a library that one of them needs.
set_target_properties(pounce_python PROPERTIES INSTALL_RPATH $ORIGIN/libs)
target_link_options(pounce_python PRIVATE LINKER:--disable-new-dtags)
foreach(library fmt::fmt hwy::hwy TBB::tbb zstd::libzstd_shared)
  get_target_property(type ${library} TYPE)
  if(type STREQUAL SHARED_LIBRARY)
    install(FILES $<TARGET_FILE:${library}> DESTINATION pounce/libs
            RENAME $<TARGET_SONAME_FILE_NAME:${library}>)
  endif()
endforeach()

# The licences of all that the wheel carries, compiled in or not. Debian's notices refer to a shared
# copy of Apache's.
set(licences ${SKBUILD_METADATA_DIR}/licenses)
file(GLOB nanobind_licence ${NB_DIR}-*.dist-info/licenses/LICENSE)
install(FILES ${nanobind_licence} DESTINATION ${licences} RENAME nanobind)
install(FILES /usr/share/common-licenses/Apache-2.0 DESTINATION ${licences} OPTIONAL)
foreach(library fmt hwy tbb zstd xxhash)
  install(FILES /usr/share/doc/lib${library}-dev/copyright DESTINATION ${licences}
          RENAME ${library} OPTIONAL)
endforeach()
