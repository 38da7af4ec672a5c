pounce_add_part(judge_teaching USES
  pounce::pounce pounce_base pounce_json pounce_maze pounce_parallel pounce_process pounce_judge
  pounce_judge_run)
