format: 1
cluster: {region_servers: 10}
tables:
  - name: orders
    fields:
      - {name: order_no, type: int, values: counter, start: 10000000000}
      - {name: user_id, type: int, values: counter, pool: 20000000, skew: 0.5, column: 'd:u'}
      - {name: shop_id, type: int, values: counter, pool: 50000, skew: 0.8, column: 'd:s'}
      - {name: paid_at, type: time, values: clock, column: 'd:t'}
      - {name: status, values: choice, of: {paid: 90, refunded: 7, disputed: 3}, column: 'd:st'}
      - {name: amount, type: int, min: 1, max: 500000, column: 'd:a'}
      - {name: phone, pattern: '1[3-9][0-9]{9}', per: user_id, column: 'd:p'}
      - {name: city, pattern: '[a-z]{4,10}', pool: 300, column: 'd:c'}
      - {name: trace, values: uuid, column: 'd:tr'}
      - {name: note, type: bytes, size: 200, column: 'd:n'}
    identity: [order_no]
    families: [d]
    workload: {rows_per_day: 100000000}
    queries:
      - {name: one order, equals: [order_no]}
      - {name: latest of a user, equals: [user_id], order: paid_at, descending: true, limit: 20}
      - {name: a day of a shop, equals: [shop_id], range: paid_at, span: 1d}
      - {name: an hour in a state, equals: [status], range: paid_at, span: 1h}
      - {name: by trace, equals: [trace]}
