format: 1
name: Orders, with an index and monthly tables
cluster: {region_servers: 10}
tables:
  - name: shop:orders
    description: Orders arrive in the order of their numbers, so the last two digits pick a bucket. Time comes next, for scans of an hour. An index finds one order, and an old month is dropped as a whole table.
    rowkey: '{order_no | right 2}#{paid_at | date "yyyyMMddHHmmss"}#{order_no}'
    fields:
      - {name: order_no, type: int, values: counter, start: 11111111000}
      - {name: paid_at, type: time, values: clock}
      - {name: phone, type: text, values: pattern, pattern: '1[3-9][0-9]{9}', pool: 5000000, column: 'd:p'}
      - {name: amount, type: int, values: uniform, min: 1, max: 500000, column: 'd:a'}
    identity: [order_no]
    families:
      - {name: d, compression: GZ, data_block_encoding: FAST_DIFF}
    splits: {method: buckets, regions: 20}
    workload: {rows_per_day: 50000000, days: 90}
    rollover: {every: month, by: paid_at}
    indexes:
      - name: shop:orders_by_no
        rowkey: '{order_no | reverse}'
        splits: {method: decimal, regions: 10}
    queries:
      - {name: one order, equals: [order_no]}
      - {name: an hour of orders, range: paid_at, span: 1h}
