lesson: 1
title: An index table
text: >-
  HBase finds rows only by the start of their key. This key finds an order by its number, but the orders of
  a phone take a scan of the whole table. A second way in needs a second table, whose rows point to the
  first.
goal: >-
  Serve both queries without a full scan.
hint: >-
  Choose Table > Add Index. Then look at its key: it starts with what the reader knows, and ends with what
  makes an order unique.
moral: >-
  An index is a table like any other. It needs its own key and splits, and your writer must keep it up to
  date.
at_most: {requests: 1}
design:
  format: 1
  tables:
    - name: orders
      rowkey: '{order_no | reverse}'
      fields:
        - {name: order_no, type: int, values: counter, start: 11111111000}
        - {name: phone, values: pattern, pattern: '1[3-9][0-9]{9}', pool: 5000000, column: 'd:p'}
        - {name: amount, type: int, column: 'd:a'}
      families: [d]
      splits: {method: decimal, regions: 10}
      queries:
        - {name: one order, equals: [order_no]}
        - {name: orders of a phone, equals: [phone]}
solution:
  indexes:
    - {name: orders_by_phone, rowkey: '{phone | reverse}#{order_no}', splits: {method: decimal, regions: 10}}
