pounce_add_part(wasm_pieces USES pounce_base pounce_json pounce_parallel pounce_snails_proof pounce_snails_retrograde
  pounce_snails_rules PkgConfig::pounce_zstd EXCEPT cut.cpp)

# scripts/assemble-site runs this under Node, so that building the site needs no native compiler.
pounce_add_program(pounce_cut_proof SOURCES cut.cpp USES pounce_wasm_pieces pounce_snails_proof
  PkgConfig::pounce_zstd ${worker_libraries})
set_target_properties(pounce_cut_proof PROPERTIES OUTPUT_NAME cut-proof)
target_link_options(pounce_cut_proof PRIVATE -O1 -fwasm-exceptions -sENVIRONMENT=node -sNODERAWFS
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB -nolibc -sSUPPORT_LONGJMP=0)

foreach(target pounce_wasm_pieces pounce_cut_proof)
  target_compile_options(${target} PRIVATE -Oz -Wno-pass-failed)
endforeach()
