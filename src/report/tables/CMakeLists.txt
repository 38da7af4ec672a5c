pounce_add_part(report_tables USES
  pounce::pounce pounce_base pounce_json pounce_snails_rules pounce_report_snails)
