# A habit is listed more than once, so that it comes up more often.
card_purchase_day_off_buys:
  - {what: <Sourdough|Rye loaf|Seeded loaf and rolls|Bread and buns>, at: <home.bakery>,
     category: groceries, low: 4.5, high: 10}
  - {what: <Sourdough|Rye loaf|Seeded loaf and rolls|Bread and buns>, at: <home.bakery>,
     category: groceries, low: 4.5, high: 10}
  - {what: <Sourdough|Rye loaf|Seeded loaf and rolls|Bread and buns>, at: <home.bakery>,
     category: groceries, low: 4.5, high: 10}
  - {what: "<Fruit and vegetables|Tomatoes, herbs and olives|Apples and greens>", at: <home.district> Market,
     category: groceries, low: 8, high: 24}
  - {what: "<Fruit and vegetables|Tomatoes, herbs and olives|Apples and greens>", at: <home.district> Market,
     category: groceries, low: 8, high: 24}
  - {what: <Paperback|Second-hand books|Notebook and a card>, at: <home.bookshop>, category: shopping, low: 8, high: 22}
  - {what: <Light bulbs|Glue and sandpaper|Picture strips|Batteries and tape|Compost>, at: <home.hardware>,
     category: shopping, low: 5, high: 18}
  - {what: <Shampoo and soap|Sun cream|Toiletries|Antihistamines>, at: <home.pharmacy>,
     category: health, low: 6, high: 19}
  - {what: <Drinks and cake|Two drinks|Toast and drinks>, at: <home.park> Kiosk, category: dining, low: 7, high: 15}
  - {what: <Flowers|Houseplant|Pot of herbs>, at: Stem & Twine, category: shopping, low: 7, high: 24}
  - {what: <Socks|T-shirt|Pyjamas|Belt>, at: Plainweave, category: shopping, low: 14, high: 36}
  - {what: Taxi <with the shopping|across town|home>, only: not car, at: Beacon Cabs,
     category: transport, low: 11, high: 24}
  - {what: <Exhibition tickets|Glasshouse entry|Museum shop>, at: <home.district> Museum and Gardens,
     category: leisure, low: 9, high: 26}
  - {what: <Seeds and twine|Bark chippings|Bedding plants>, only: [owner, spring or summer], at: Ladywell Nurseries,
     category: home, low: 12, high: 48}
  - {what: <Filler and a scraper|Tester pots|Gutter brackets|Sealant>, only: owner, at: <home.hardware>,
     category: home, low: 7, high: 32}
  - {what: <School shoes|Child's trainers|Child's trousers>, only: children, at: Plainweave,
     category: family, low: 18, high: 44}
  - {what: Family swim, only: children, at: <home.pool>, category: family, low: 11, high: 15}
  - {what: <Shoes reheeled|Keys cut|Watch battery>, at: <home.district> Heel Bar, category: shopping, low: 8, high: 19}
  - {what: Coat dry cleaned, only: autumn or spring, at: Pressgang Cleaners, category: home, low: 13, high: 22}
  - {what: Two sorbets, only: summer, at: <home.park> Kiosk, category: dining, low: 6, high: 9}
