# It must not use the builder's parts: that it shares only the rules is the point of it. It sees
# their public headers for the types of its own function, and links none of their code.
pounce_add_part(snails_verifier IMPLEMENTS proof.hpp tables.hpp
                USES pounce_base pounce_parallel pounce_snails_rules PkgConfig::pounce_zstd)
