format: 1
name: Time series, a row for each hour
tables:
  - name: iot:readings
    description: Each sensor gets one row an hour, with a column for each reading, as in OpenTSDB. The sensor comes before the time, so that writes spread and a day of one sensor is one scan.
    rowkey: '{sensor | md5 | left 2}{sensor | binary 4}{at | floor 1h | seconds | binary 4}'
    fields:
      - {name: sensor, type: int, values: counter, pool: 8000, in_turn: true}
      - {name: at, type: time, values: clock}
      - name: value
        type: int
        values: uniform
        min: -200
        max: 450
        column: 't:{at | seconds | mod 3600 | binary 2}'
        store: '{value | binary 2}'
    families:
      - {name: t, ttl: 90d, compression: GZ, data_block_encoding: FAST_DIFF}
    splits: {method: uniform, regions: 10}
    workload: {rows_per_day: 69120000}
    queries:
      - {name: a day of one sensor, equals: [sensor], range: at, span: 1d}
