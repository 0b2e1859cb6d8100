<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>wary</groupId><artifactId>dsl.ui</artifactId><version>${revision}</version></parent>
  <artifactId>wary.site</artifactId>
  <packaging>eclipse-repository</packaging>
  <description>The update site.</description>

  <build>
    <finalName>wary-eclipse</finalName>
    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-p2-repository-plugin</artifactId>
        <version>${tycho.version}</version>
        <configuration><repositoryName>Wary</repositoryName></configuration>
      </plugin>
    </plugins>
  </build>
</project>
