category: constraint_solving
services: [drive]
when: free
description: >-
  An appliance or tool has failed. Whether the maker, the seller or an extended plan has to repair it turns on the
  purchase date and on terms that changed. The person wants the claim sent to whoever is liable, with the number that
  they ask for.
