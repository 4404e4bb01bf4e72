lesson: 1
title: Every record needs its own key
text: >-
  HBase has no duplicate-key error. A put to a key that exists replaces it without a word. Here a user who
  clicks twice in one second loses a click, and the finding names two such rows.
goal: >-
  Lose no click, and keep the clicks of a user to one scan.
hint: >-
  Milliseconds only make it rarer. End the key with something that is unique: click_id.
moral: >-
  Time is not an identity. End a key with the id of its record.
at_most: {requests: 1}
design:
  format: 1
  tables:
    - name: clicks
      rowkey: '{user_id | md5 | hex | left 4}#{user_id}#{at | date "yyyyMMddHHmmss"}'
      fields:
        - {name: user_id, type: int, values: counter, start: 100000, pool: 50000}
        - {name: at, type: time, values: clock}
        - {name: click_id, type: int, values: counter}
        - {name: page, column: 'd:p'}
      families: [d]
      splits: {method: hex, regions: 10}
      workload: {rows_per_day: 50000000}
      queries:
        - {name: clicks of a user, equals: [user_id]}
solution:
  rowkey: '{user_id | md5 | hex | left 4}#{user_id}#{at | date "yyyyMMddHHmmss"}#{click_id}'
