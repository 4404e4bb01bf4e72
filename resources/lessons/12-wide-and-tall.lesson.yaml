lesson: 1
title: Wide or tall
text: >-
  Each meter has one row, and each reading adds a column to it. Select a sample key to see its cells. A row
  is never split between regions, so one that grows for ever ends up too large to read or to move.
goal: >-
  Keep rows small, and the readings of a meter to one scan.
hint: >-
  Move the time from the qualifier into the key: end the key with {at | binary 8}, and under Fields give watts
  the column d:w.
moral: >-
  Wide rows suit a bounded set that is read whole. Whatever grows without end belongs in the key.
at_most: {requests: 1}
at_least: {days_kept: 30}
design:
  format: 1
  tables:
    - name: meters
      rowkey: '{meter | md5 | left 2}{meter | binary 4}'
      fields:
        - {name: meter, type: int, values: counter, pool: 2000, in_turn: true}
        - {name: at, type: time, values: clock}
        - {name: watts, type: int, max: 9000, column: 'd:{at | binary 8}'}
      families: [d]
      splits: {method: uniform, regions: 10}
      workload: {rows_per_day: 34560000}
      queries:
        - {name: readings of a meter, equals: [meter]}
solution:
  rowkey: '{meter | md5 | left 2}{meter | binary 4}{at | binary 8}'
  fields:
    - {name: meter, type: int, values: counter, pool: 2000, in_turn: true}
    - {name: at, type: time, values: clock}
    - {name: watts, type: int, max: 9000, column: 'd:w'}
