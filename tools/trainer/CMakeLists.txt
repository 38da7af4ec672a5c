pounce_add_part(trainer USES pounce_base pounce_parallel pounce_snails_rules pounce_snails_proof pounce_snails_engine
                pounce_snails_tables)

# The trainer runs where it is built and is never installed, so its inner loops may use all that
# this processor has.
if(NOT CMAKE_CROSSCOMPILING)
  set(native -march=native)
endif()
set_source_files_properties(model.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "-O3;${native};-ffast-math")
