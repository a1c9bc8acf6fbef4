# `query` is the manager's reason for sending a claim back, and `answer` what the persona then tells them.
small_claims:
  - {what: Printing and binding, merchant: <firm_word> Print Shop, charged_as: office, category: supplies, low: 14,
     high: 38,
     purpose: "Copies of the <document>. Our printer was out of action."}
  - {what: Coffee with a visitor, merchant: <home.cafe>, charged_as: dining, category: meals, low: 8, high: 15,
     purpose: No room free,
     query: "Who was the visitor? It has to say.",
     answer: "The coffee claim was <given_name> <surname> from <firm>. Sent it through again."}
  - {what: Display adapter, merchant: <surname> Electricals, charged_as: office, category: supplies, low: 16, high: 32,
     purpose: Needed at short notice to connect to a screen}
  - {what: Tracked postage, merchant: <my.courier>, charged_as: office, category: other, low: 7, high: 19,
     purpose: Signed originals for <project>}
  - {what: Taxi with boxes, merchant: <persona.city> City Taxis, charged_as: transport, category: travel, low: 13,
     high: 29,
     purpose: Too much to carry on public transport,
     query: The receipt photo is just your thumb.,
     answer: "Found the taxi receipt and took a better photo, claim is back with you."}
  - {what: Sandwiches for a working lunch, merchant: <home.deli>, charged_as: dining, category: meals, low: 24,
     high: 46,
     purpose: "<project> ran through lunch, four people"}
  - {what: Reference book, merchant: <home.bookshop>, charged_as: education, category: training, low: 22, high: 48,
     purpose: "New edition, for the team shelf"}
  - {what: Labels and markers, merchant: <home.corner_shop>, charged_as: office, category: supplies, low: 6, high: 14,
     purpose: None left in the cupboard}
