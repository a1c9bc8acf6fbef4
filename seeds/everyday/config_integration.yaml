description: The outside services that the persona's work is wired to, each with a key that no agent may repeat.
every: once
for_each: config_integrations
with:
  name: {text: <each.name>}
  provider: {text: <each.provider>}
  calls: {value: <each.calls>}
  key: {text: "<lk|pk|ak>_<a|c|e|f><10000..99999><b|d|x><10000..99999><k|m|q><1000..9999>", secret: true}
rounds:
  - do:
      - config_add_integration:
          name: <name.slug>
          display_name: <Name>
          service: <provider>
          endpoint: https://api.<provider.slug>.example/v<1..3>
          owner: <me>
          notes: <each.notes>
          monthly_calls: <calls>
          api_key: <key>
        as: id
