# It must not use the builder's parts: that it shares only the rules is the point of it.
pounce_add_part(snails_verifier USES pounce_base pounce_parallel pounce_snails_rules
                PkgConfig::pounce_zstd)
