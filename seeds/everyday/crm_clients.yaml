description: Every client in the cast has a record in the CRM. Three of them are kept for other routines.
every: once
with:
  first: {text: ""}
  second: {text: ""}
  third: {text: ""}
  first_id: {text: ""}
  second_id: {text: ""}
  third_id: {text: ""}
rounds:
  - do:
      # It ends when the cast has no client left. Each moves down a place to make room for the next.
      - repeat: [20, 20]
        with:
          client: {person: client}
          account: {text: <client.organisation>}
          first: {value: <second>}
          second: {value: <third>}
          third: {value: <client>}
          first_id: {value: <second_id>}
          second_id: {value: <third_id>}
        do:
          - if: not account
            with: {account: {text: <client.name>}}
          - crm_create_customer:
              name: <account>
              contact_person: <client.name>
              email: <client.email>
              phone: <client.phone>
              tier: <standard|premium|premium>
              owner: <me>
              notes: <crm_clients_note>
            as: third_id
