description: The regular accounts of the persona's trade.
every: once
for_each: crm_accounts
with:
  name: {text: <each.name>}
  contact: {stranger: <name>}
rounds:
  - do:
      - crm_create_customer:
          name: <name>
          contact_person: <contact>
          email: <contact.email>
          industry: <each.industry>
          tier: <basic|standard|standard|premium>
          notes: <each.notes>
          owner: <me>
        as: id
