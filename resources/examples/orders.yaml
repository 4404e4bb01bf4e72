# Orders arrive in the order of their numbers, so the key starts with the digits that change fastest.
format: 1
name: Orders in buckets
cluster: {region_servers: 10}
tables:
  - name: pay:orders
    description: One row for each payment. The last two digits of its number pick one of 100 buckets.
    rowkey: '{order_no | right 2}#{paid_at | date "yyyyMMddHHmmss"}#{order_no}'
    fields:
      - {name: order_no, type: int, values: counter, start: 11111111000}
      - {name: paid_at, type: time, values: clock}
      - {name: phone, type: text, values: pattern, pattern: '1[3-9][0-9]{9}', pool: 5000000, column: 'd:p'}
      - {name: amount, type: int, values: uniform, min: 1, max: 500000, column: 'd:a'}
    families:
      - {name: d, ttl: 180d, compression: GZ, data_block_encoding: FAST_DIFF}
    splits: {method: buckets, regions: 20}
    workload: {rows_per_day: 50000000}
    indexes:
      - name: pay:orders_by_no
        rowkey: '{order_no | reverse}'
        splits: {method: decimal, regions: 10}
    queries:
      - {name: one order, equals: [order_no]}
      - {name: an hour of orders, range: paid_at, span: 1h}
