lesson: 1
title: Even bars that hide a hotspot
text: >-
  The bars are perfectly even, but they show a whole month. Writes over time shows each moment: all sensors
  write to one region, then to the next. Press F5 and Play to watch it move.
goal: >-
  Keep every server busy at every moment.
hint: >-
  Start the key with what differs between the writes of one moment. Drag the sensor card in front of the
  time.
moral: >-
  Even storage is not even load. A key that starts with time is hot however the table is split.
design:
  format: 1
  tables:
    - name: readings
      rowkey: '{at | date "yyyyMMddHHmmss"}#{sensor | pad 5}'
      fields:
        - {name: sensor, type: int, values: counter, pool: 1000, in_turn: true}
        - {name: at, type: time, values: clock}
        - {name: celsius, type: int, min: -20, max: 45, column: 'd:c'}
      families: [d]
      splits: {method: sample, regions: 20}
      workload: {rows_per_day: 17280000}
solution:
  rowkey: '{sensor | pad 5}#{at | date "yyyyMMddHHmmss"}'
