<?xml version="1.0" encoding="UTF-8"?>
<!-- Names the jars of the two HBase releases that the conformance suite runs. Nothing is built from it. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>rowsmith</groupId>
  <artifactId>conformance</artifactId>
  <version>1</version>
  <packaging>pom</packaging>

  <profiles>
    <profile>
      <id>2.4</id>
      <dependencies>
        <dependency>
          <groupId>org.apache.hbase</groupId>
          <artifactId>hbase-server</artifactId>
          <version>2.4.17</version>
        </dependency>
        <dependency>
          <groupId>org.apache.hbase</groupId>
          <artifactId>hbase-shell</artifactId>
          <version>2.4.17</version>
        </dependency>
      </dependencies>
    </profile>
    <profile>
      <id>2.6</id>
      <dependencies>
        <dependency>
          <groupId>org.apache.hbase</groupId>
          <artifactId>hbase-server</artifactId>
          <version>2.6.4-hadoop3</version>
        </dependency>
        <dependency>
          <groupId>ch.qos.reload4j</groupId>
          <artifactId>reload4j</artifactId>
          <version>1.2.22</version>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
