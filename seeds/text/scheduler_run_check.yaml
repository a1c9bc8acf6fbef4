scheduler_run_note:
  - <job.usual>,<100..999> <job.unit> processed<|, no warnings|, 1 retry|, <2..9> skipped>
