lesson: 1
title: Sampled splits
text: >-
  Readers scan the parcels of a city, so the key must start with the city. One region for each city looks
  tidy, but real data is lumpy: one city has half the parcels.
goal: >-
  Even out the regions, and keep a city to one scan.
hint: >-
  Leave the key alone. Split by sample quantiles, which put the points where the rows are.
moral: >-
  Sampled splits follow lumpy data, as long as the future looks like the sample. They cannot cure a key that
  runs on in order.
at_most: {requests: 1}
at_least: {regions: 5}
design:
  format: 1
  tables:
    - name: parcels
      rowkey: '{city}#{parcel_id}'
      fields:
        - {name: city, values: choice, of: {BJS: 5, CAN: 2, CTU: 1, SHA: 12, SZX: 3, XIY: 1}}
        - {name: parcel_id, values: uuid}
        - {name: grams, type: int, max: 30000, column: 'd:g'}
      families: [d]
      splits: {method: keys, keys: [CAN, CTU, SHA, SZX, XIY]}
      queries:
        - {name: parcels of a city, equals: [city]}
solution:
  splits: {method: sample, regions: 10}
