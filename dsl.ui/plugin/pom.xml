<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>wary</groupId><artifactId>dsl.ui</artifactId><version>${revision}</version></parent>
  <artifactId>wary.ui</artifactId>
  <packaging>eclipse-plugin</packaging>
  <description>The plug-in: a client of the language server, with no language logic.</description>
</project>
