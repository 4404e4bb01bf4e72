lesson: 1
title: Newest first
text: >-
  An inbox shows the latest twenty messages, but these keys put the oldest first. The Plan tab shows a
  reversed scan, which is slower than a forward one, since HBase's files are laid out to be read forwards.
goal: >-
  Make the newest message of a user the first row of a forward scan.
hint: >-
  Subtract the time from the largest long: put the step invert before binary 8.
moral: >-
  Store rows in the order in which they are read most.
at_most: {unordered_queries: 0, requests: 1}
design:
  format: 1
  tables:
    - name: inbox
      rowkey: '{user_id | md5 | left 2}{user_id | binary 4}{sent_at | binary 8}{message_id | binary 8}'
      fields:
        - {name: user_id, type: int, values: counter, pool: 200000}
        - {name: sent_at, type: time, values: clock}
        - {name: message_id, type: int, values: counter}
        - {name: subject, column: 'd:s'}
      families: [d]
      splits: {method: uniform, regions: 10}
      queries:
        - {name: latest messages, equals: [user_id], order: sent_at, descending: true, limit: 20}
solution:
  rowkey: '{user_id | md5 | left 2}{user_id | binary 4}{sent_at | invert | binary 8}{message_id | binary 8}'
