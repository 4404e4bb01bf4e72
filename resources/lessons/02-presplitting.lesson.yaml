lesson: 1
title: One region, and presplitting
text: >-
  A table is cut by key into regions, and one server holds each. A new table has a single region, so one
  server takes every write while four stand idle. Presplitting makes the regions before the data comes.
goal: >-
  Put all five servers to work.
hint: >-
  This key starts with hex digits. Above the chart, choose the hex method and at least 5 regions.
moral: >-
  Split points are chosen when a table is made, and must suit its key.
at_least: {regions: 5}
design:
  format: 1
  tables:
    - name: users
      rowkey: '{user_id | md5 | hex | left 4}#{user_id}'
      fields:
        - {name: user_id, type: int, values: counter, start: 1000000000}
        - {name: name, column: 'd:n'}
      families: [d]
solution:
  splits: {method: hex, regions: 10}
