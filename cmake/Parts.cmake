# Each source folder is one target, a "part". A part sees only its own headers and those of the
# parts that it names, so an include across the layers fails to compile.

function(pounce_set_options target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow $<$<NOT:$<PLATFORM_ID:Darwin>>:-fno-semantic-interposition>
    # Fused arithmetic would make the odds differ in their last digits between platforms.
    -ffp-contract=off
    # A parent project with no build type still gets a fast solver.
    $<$<CONFIG:>:-O2>)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # The first objects to designated initialisers that rely on defaults; the second misfires
    # inside std::string in g++ 12.
    target_compile_options(${target} PRIVATE -Wno-missing-field-initializers -Wno-restrict)
    if(CMAKE_UNITY_BUILD)
      # g++ takes the files of a unity build for headers.
      target_compile_options(${target} PRIVATE -Wno-subobject-linkage)
    endif()
  else()
    # Clang objects to those initialisers from version 18 on.
    target_compile_options(${target} PRIVATE -Wno-missing-field-initializers)
  endif()
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    target_compile_options(${target} PRIVATE -march=x86-64-v2)
  endif()
  if(POUNCE_WARNINGS_AS_ERRORS)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
  if(POUNCE_SANITIZE)
    target_compile_options(${target} PRIVATE -fsanitize=address,undefined -fno-sanitize-recover=all)
    target_link_options(${target} PUBLIC -fsanitize=address,undefined)
  elseif(POUNCE_SANITIZE_THREADS)
    target_compile_options(${target} PRIVATE -fsanitize=thread)
    target_link_options(${target} PUBLIC -fsanitize=thread)
  endif()
endfunction()

# Gives TARGET and its users an include folder that holds only links: one to this source folder,
# under its name in the project ("snails/rules"), and one to each of the public headers named.
function(pounce_expose_headers target scope)
  set(view ${CMAKE_CURRENT_BINARY_DIR}/view)
  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
  string(REGEX REPLACE "^(src|tests|tools)/" "" folder ${folder})
  cmake_path(GET folder PARENT_PATH parent)
  file(REMOVE_RECURSE ${view})
  file(MAKE_DIRECTORY ${view}/${parent} ${view}/pounce)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${view}/${folder} SYMBOLIC)
  foreach(header IN LISTS ARGN)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/include/pounce/${header} ${view}/pounce/${header} SYMBOLIC)
  endforeach()
  target_include_directories(${target} ${scope} $<BUILD_INTERFACE:${view}>)
endfunction()

# pounce_add_part(NAME [IMPLEMENTS header...] [USES target...] [EXCEPT file...]): the library
# pounce_NAME, from the sources of this folder. It implements these headers of include/pounce.
function(pounce_add_part name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "IMPLEMENTS;USES;EXCEPT")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
  list(REMOVE_ITEM sources ${arg_EXCEPT})
  add_library(pounce_${name} STATIC ${sources})
  pounce_set_options(pounce_${name})
  pounce_expose_headers(pounce_${name} PUBLIC ${arg_IMPLEMENTS})
  target_link_libraries(pounce_${name} PRIVATE fmt::fmt ${arg_USES})
endfunction()

# pounce_add_program(NAME SOURCES file... [USES target...]): a program. Tests and benchmarks
# stand outside the layers, so it sees every header.
function(pounce_add_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
  add_executable(${name} ${arg_SOURCES})
  pounce_set_options(${name})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/include
    ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/bench)
  target_link_libraries(${name} PRIVATE fmt::fmt ${arg_USES})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()
