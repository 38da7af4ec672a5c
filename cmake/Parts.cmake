# Each source folder is one target, so that a wrong dependency fails to link.

function(pounce_set_options target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -fno-semantic-interposition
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
  endif()
endfunction()

# pounce_add_part(NAME [USES target...]): the library pounce_NAME, from the sources of this folder.
function(pounce_add_part name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" USES)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(pounce_${name} STATIC ${sources})
  pounce_set_options(pounce_${name})
  target_link_libraries(pounce_${name} PRIVATE fmt::fmt ${arg_USES})
endfunction()

# pounce_add_program(NAME SOURCES file... [USES target...]): a program that is not installed.
function(pounce_add_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
  add_executable(${name} ${arg_SOURCES})
  pounce_set_options(${name})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/bench)
  target_link_libraries(${name} PRIVATE fmt::fmt ${arg_USES})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()
