# Payments
# For HBase 2.5. Made with Rowsmith.
#
# Run it, and check that the exit status is 0:
#   hbase shell -n THIS_FILE < /dev/null
# It stops at the first error, such as a table
# that exists. What it made before that stays.

create_namespace('pay', {'hbase.namespace.quota.maxtables' => '50'})

# Table pay:orders
# One row per payment.
# Row key: {order_no | right 3}#{paid_at | date "yyyy-MM-dd HH:mm:ss"}#{order_no}
# 100 regions, split by buckets
create('pay:orders_202702',
  {NAME => 'd', VERSIONS => 1, TTL => 15552000, COMPRESSION => 'GZ', BLOOMFILTER => 'ROW'},
  {NAME => 'm', IS_MOB => true, CONFIGURATION => {'hbase.hstore.blockingStoreFiles' => '30'},
   METADATA => {'team' => 'O\'Neil'}},
  {MAX_FILESIZE => 21474836480, DURABILITY => 'ASYNC_WAL',
   SPLIT_POLICY => 'org.apache.hadoop.hbase.regionserver.ConstantSizeRegionSplitPolicy',
   METADATA => {'coprocessor$1' => '|org.apache.hadoop.hbase.coprocessor.AggregateImplementation|1001|a=b',
     'owner' => 'payments'}},
  {SPLITS => [
    '010', '020', '030', '040', '050', '060', '070', '080', '090', '100', '110', '120', '130',
    '140', '150', '160', '170', '180', '190', '200', '210', '220', '230', '240', '250', '260',
    '270', '280', '290', '300', '310', '320', '330', '340', '350', '360', '370', '380', '390',
    '400', '410', '420', '430', '440', '450', '460', '470', '480', '490', '500', '510', '520',
    '530', '540', '550', '560', '570', '580', '590', '600', '610', '620', '630', '640', '650',
    '660', '670', '680', '690', '700', '710', '720', '730', '740', '750', '760', '770', '780',
    '790', '800', '810', '820', '830', '840', '850', '860', '870', '880', '890', '900', '910',
    '920', '930', '940', '950', '960', '970', '980', '990'
  ]}
)

create('pay:orders_202703',
  {NAME => 'd', VERSIONS => 1, TTL => 15552000, COMPRESSION => 'GZ', BLOOMFILTER => 'ROW'},
  {NAME => 'm', IS_MOB => true, CONFIGURATION => {'hbase.hstore.blockingStoreFiles' => '30'},
   METADATA => {'team' => 'O\'Neil'}},
  {MAX_FILESIZE => 21474836480, DURABILITY => 'ASYNC_WAL',
   SPLIT_POLICY => 'org.apache.hadoop.hbase.regionserver.ConstantSizeRegionSplitPolicy',
   METADATA => {'coprocessor$1' => '|org.apache.hadoop.hbase.coprocessor.AggregateImplementation|1001|a=b',
     'owner' => 'payments'}},
  {SPLITS => [
    '010', '020', '030', '040', '050', '060', '070', '080', '090', '100', '110', '120', '130',
    '140', '150', '160', '170', '180', '190', '200', '210', '220', '230', '240', '250', '260',
    '270', '280', '290', '300', '310', '320', '330', '340', '350', '360', '370', '380', '390',
    '400', '410', '420', '430', '440', '450', '460', '470', '480', '490', '500', '510', '520',
    '530', '540', '550', '560', '570', '580', '590', '600', '610', '620', '630', '640', '650',
    '660', '670', '680', '690', '700', '710', '720', '730', '740', '750', '760', '770', '780',
    '790', '800', '810', '820', '830', '840', '850', '860', '870', '880', '890', '900', '910',
    '920', '930', '940', '950', '960', '970', '980', '990'
  ]}
)

# Index pay:orders_by_no of pay:orders
# Row key: {order_no | reverse}\x00
# 5 regions, split by range
create('pay:orders_by_no_202702',
  {NAME => 'x'},
  {READONLY => false},
  {SPLITS => ['0', 'u', '\xBA', '\xFF']}
)

create('pay:orders_by_no_202703',
  {NAME => 'x'},
  {READONLY => false},
  {SPLITS => ['0', 'u', '\xBA', '\xFF']}
)

# Table history
# 3 regions, split by keys
create('history',
  {NAME => 'd'},
  {SPLITS => ['001', '\x80']}
)
