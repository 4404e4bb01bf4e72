lesson: 1
title: Monthly tables
text: >-
  Within each bucket these keys run on in time, and a TTL removes the old rows. Regions split as they fill,
  then empty out, and never go away. A table for each month can be dropped whole instead.
goal: >-
  Leave no dead regions, and no more than a month in one table.
hint: >-
  Under Workload, set the rollover to every month, by logged_at.
moral: >-
  With a table for each period, old data goes with one drop. Readers must then work out which tables to
  visit.
without: [dead-regions]
at_most: {days_kept: 31}
at_least: {days_kept: 28}
design:
  format: 1
  tables:
    - name: logs
      rowkey: '{log_id | mod 10}#{logged_at | date "yyyyMMddHHmmss"}#{log_id}'
      fields:
        - {name: log_id, type: int, values: counter}
        - {name: logged_at, type: time, values: clock}
        - {name: line, values: blob, type: text, size: 200, column: 'd:l'}
      families:
        - {name: d, ttl: 180d}
      splits: {method: buckets}
      workload: {days: 180}
      queries:
        - {name: an hour of logs, range: logged_at, span: 1h}
solution:
  rollover: {every: month, by: logged_at}
