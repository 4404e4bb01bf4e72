lesson: 1
title: Random salt or hash bucket
text: >-
  A random salt spreads writes perfectly. But a reader cannot know which salt an order got, so it must ask
  for all ten. The Plan tab shows those requests.
goal: >-
  Keep the writes spread, and read one order with one get.
hint: >-
  Work the bucket out from what the reader knows: replace the salt with {order_no | hashcode | mod 10}.
moral: >-
  A hash bucket spreads as well as a random salt, and a reader can compute it. A scan across orders still
  visits every bucket.
at_most: {requests: 1}
design:
  format: 1
  tables:
    - name: orders
      rowkey: '{@random 10}#{order_no}'
      fields:
        - {name: order_no, type: int, values: counter, start: 11111111000}
        - {name: amount, type: int, column: 'd:a'}
      families: [d]
      splits: {method: buckets}
      queries:
        - {name: one order, equals: [order_no]}
solution:
  rowkey: '{order_no | hashcode | mod 10}#{order_no}'
