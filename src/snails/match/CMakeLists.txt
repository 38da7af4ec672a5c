pounce_add_part(snails_match USES
  pounce::pounce pounce_base pounce_snails_uci pounce_process Threads::Threads)
