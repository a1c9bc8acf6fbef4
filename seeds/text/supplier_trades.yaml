# Who does which bought-in job. An archetype adds what each of its suppliers does, and any other job goes to <outside>.
supplier_trades:
  - {who: <outside>, job: <bought_service>}
