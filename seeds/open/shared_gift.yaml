category: info_aggregation
services: [bank]
when: free
description: >-
  A group is buying a present. People have joined, dropped out and changed their share in chats, and the price moved.
  The person wants to pay the organiser what they now owe.
