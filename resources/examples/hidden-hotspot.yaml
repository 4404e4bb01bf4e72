# The bars are perfectly even, yet at any moment one region takes every write: see "Writes over time".
# The finding has the cure.
format: 1
name: Even bars that hide a hotspot
tables:
  - name: readings
    description: Time comes first, so all sensors write to the end of the table.
    rowkey: '{at | date "yyyyMMddHHmmss"}#{sensor | pad 5}'
    fields:
      - {name: sensor, type: int, values: counter, pool: 8000, in_turn: true}
      - {name: at, type: time, values: clock}
      - {name: celsius, type: int, values: uniform, min: -20, max: 45, column: 'd:c'}
    families:
      - {name: d}
    splits: {method: sample, regions: 20}
    workload: {rows_per_day: 69120000}
    queries:
      - {name: a day of one sensor, equals: [sensor], range: at, span: 1d}
