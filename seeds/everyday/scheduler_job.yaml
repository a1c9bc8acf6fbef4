description: The jobs that run on a schedule in the persona's trade.
every: once
for_each: scheduler_jobs
with:
  name: {text: <each.name>}
  unit: {text: <each.unit>}
  usual: {text: <each.usual>}
rounds:
  - do:
      - scheduler_add_job:
          name: <name>
          description: <each.about>
          cron_expression: <each.cron>
          action: run <name>
          created_by: <me>
        as: id
