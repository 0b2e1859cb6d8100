<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>wary</groupId><artifactId>dsl.ui</artifactId><version>${revision}</version></parent>
  <artifactId>wary.feature</artifactId>
  <packaging>eclipse-feature</packaging>
  <description>What a user installs.</description>
</project>
