# Real rows: every 500th of three million U.S. domestic flights, January to June 2001. They are on-time
# records of the U.S. Bureau of Transportation Statistics, as sampled by the vega-datasets project.
#
# A hash spreads airports, not flights: the busy ones still crowd their regions. Try hashing the time too.
format: 1
name: Flights from a CSV file
tables:
  - name: flights
    description: Data of the U.S. Bureau of Transportation Statistics, sampled by the vega-datasets project.
    rowkey: '{origin | md5 | hex | left 2}#{origin}#{destination}#{date | invert | binary 8}'
    fields:
      - {name: date, type: time}
      - {name: origin, type: text}
      - {name: destination, type: text}
      - {name: distance, type: int, column: 'd:mi'}
      - {name: delay, type: int, column: 'd:late'}
    families:
      - {name: d}
    splits: {method: hex, regions: 10}
    sample: {file: flights.csv}
