pounce_add_part(snails_uci USES pounce::pounce pounce_base Threads::Threads)
target_compile_definitions(pounce_snails_uci PRIVATE POUNCE_VERSION="${PROJECT_VERSION}")
