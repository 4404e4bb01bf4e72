lesson: 1
title: The sequential hotspot
text: >-
  This table has ten regions, yet one takes everything. Order numbers count up, so each new key sorts right
  after the last. The digits that change fastest are at the end of the key, where they spread nothing.
goal: >-
  Spread the writes, and keep one order to a single get.
hint: >-
  Bring the fast digits to the front: add the step reverse.
moral: >-
  A reversed id spreads writes and is still easy to get. The price is that a range of ids can no longer be
  scanned.
at_most: {requests: 1}
design:
  format: 1
  tables:
    - name: orders
      rowkey: '{order_no}'
      fields:
        - {name: order_no, type: int, values: counter, start: 11111111000}
        - {name: amount, type: int, column: 'd:a'}
      families: [d]
      splits: {method: decimal, regions: 10}
      queries:
        - {name: one order, equals: [order_no]}
solution:
  rowkey: '{order_no | reverse}'
