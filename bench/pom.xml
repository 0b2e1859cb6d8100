<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>wary</groupId><artifactId>parent</artifactId><version>${revision}</version></parent>
  <artifactId>bench</artifactId>
  <description>The experiments of the papers, and their reports.</description>

  <dependencies>
    <dependency><groupId>wary</groupId><artifactId>operations</artifactId></dependency>
    <dependency><groupId>com.google.code.gson</groupId><artifactId>gson</artifactId></dependency>
    <dependency><groupId>com.google.guava</groupId><artifactId>guava</artifactId></dependency>
    <dependency><groupId>org.apache.commons</groupId><artifactId>commons-lang3</artifactId></dependency>
    <dependency><groupId>org.apache.commons</groupId><artifactId>commons-csv</artifactId></dependency>
  </dependencies>

  <build>
    <resources>
      <resource><directory>src/main/resources</directory></resource>
      <!-- The experiments' own tasks are the examples. -->
      <resource><directory>../examples/hazards</directory><targetPath>wary/bench/plans</targetPath></resource>
      <resource><directory>../examples/aifp</directory><targetPath>wary/bench/paths</targetPath></resource>
    </resources>
  </build>
</project>
