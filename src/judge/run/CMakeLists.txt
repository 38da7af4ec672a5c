pounce_add_part(judge_run USES
  pounce::pounce pounce_base pounce_input pounce_json pounce_maze pounce_process pounce_judge)
