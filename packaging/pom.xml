<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>wary</groupId><artifactId>parent</artifactId><version>${revision}</version></parent>
  <artifactId>packaging</artifactId>
  <description>Build steps that trim the native libraries and gather the licences. None of it is shipped.</description>

  <dependencies>
    <dependency><groupId>com.google.guava</groupId><artifactId>guava</artifactId></dependency>
  </dependencies>
</project>
