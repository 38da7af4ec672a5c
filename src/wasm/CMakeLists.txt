# src/api and the parts under it, as WebAssembly. scripts/build-site configures this, and gives
# POUNCE_SITE_HEADERS and POUNCE_ZSTD_SOURCE. Under Emscripten it stands in for src/CMakeLists.txt.

# Emscripten's libc++ 19 calls std::stop_token experimental.
add_compile_options(-fwasm-exceptions -msimd128 $<$<COMPILE_LANGUAGE:CXX>:-fexperimental-library>)
# The parts ask for an option that means nothing without shared libraries.
add_compile_options(-Wno-unused-command-line-argument)
include_directories(SYSTEM ${POUNCE_SITE_HEADERS})
add_compile_definitions(FMT_HEADER_ONLY HWY_COMPILE_ONLY_STATIC)
# xxHash would take its vectors from an emulation of NEON, whose header it cannot include in C++.
add_compile_definitions(XXH_VECTOR=XXH_SCALAR SIMDE_ARM_NEON_H)

enable_language(C)
file(GLOB zstd_sources ${POUNCE_ZSTD_SOURCE}/lib/common/*.c ${POUNCE_ZSTD_SOURCE}/lib/*compress/*.c)
add_library(zstd STATIC ${zstd_sources})
set_target_properties(zstd PROPERTIES UNITY_BUILD OFF)
target_include_directories(zstd SYSTEM PUBLIC ${POUNCE_ZSTD_SOURCE}/lib)
target_compile_options(zstd PRIVATE -Os)
add_library(PkgConfig::pounce_zstd ALIAS zstd)

# What the parts name, but which is only headers here, or is used only by sources that are left out.
foreach(library fmt::fmt hwy::hwy nlohmann_json::nlohmann_json Iconv::Iconv Threads::Threads PNG::PNG
                pounce_process pounce_snails_match pounce_snails_verifier)
  add_library(${library} INTERFACE IMPORTED)
endforeach()

add_library(pounce::pounce INTERFACE IMPORTED)
target_include_directories(pounce::pounce INTERFACE ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(pounce::pounce INTERFACE $<LINK_ONLY:pounce_problems>)

foreach(folder json api input maze snails/engine snails/retrograde snails/tables snails/proof snails/puzzles problems
               snails/rules report/maze report/engine report/snails report/tables report/proof
               base parallel)
  add_subdirectory(../${folder} ${folder})
endforeach()

function(pounce_leave_out part pattern)
  get_target_property(sources pounce_${part} SOURCES)
  list(FILTER sources EXCLUDE REGEX ${pattern})
  set_target_properties(pounce_${part} PROPERTIES SOURCES "${sources}")
endfunction()
pounce_leave_out(report_maze "^(picture|graph)")
pounce_leave_out(report_engine "^match")
pounce_leave_out(report_proof "^proof")
pounce_leave_out(report_tables "^statistics")

# These do little work, so they are compiled for size, which overrules their wishes to unroll.
foreach(part api input report_maze report_engine report_snails report_tables report_proof
             snails_proof)
  target_compile_options(pounce_${part} PRIVATE -Oz -Wno-pass-failed)
endforeach()

pounce_precompile_headers()

set(worker_options -O1 -fwasm-exceptions --no-entry -sENVIRONMENT=worker -sMODULARIZE
  -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB -sEXPORTED_FUNCTIONS=_free)
# conda-forge ships these two libraries compiled, and their usual variants take a minute more.
list(APPEND worker_options -nolibc -sSUPPORT_LONGJMP=0)
set(worker_libraries c-debug noexit dlmalloc)

add_subdirectory(pieces)

pounce_add_program(pounce_wasm SOURCES main.cpp USES pounce_api pounce_wasm_pieces ${worker_libraries})
set_target_properties(pounce_wasm PROPERTIES OUTPUT_NAME pounce)
target_link_options(pounce_wasm PRIVATE ${worker_options} -sEXPORT_NAME=createPounce
  -sEXPORTED_RUNTIME_METHODS=FS,HEAPU8,stringToNewUTF8,UTF8ToString)

add_subdirectory(judge)
