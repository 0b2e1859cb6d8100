<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>wary</groupId><artifactId>dsl.ui</artifactId><version>${revision}</version></parent>
  <artifactId>wary.program</artifactId>
  <packaging>eclipse-plugin</packaging>
  <description>The wary program and its examples, as a bundle.</description>

  <build>
    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-packaging-plugin</artifactId>
        <version>${tycho.version}</version>
        <configuration>
          <!-- The site's zip compresses this bundle. -->
          <archive><compress>false</compress></archive>
          <additionalFileSets>
            <fileSet><directory>${root}/cli/target/wary</directory><includes><include>*.jar</include><include>jvm.options</include><include>THIRD-PARTY.txt</include><include>licences/**</include></includes><prefix>program/</prefix></fileSet>
            <fileSet><directory>${root}</directory><includes><include>LICENSE</include><include>NOTICE</include><include>examples/**</include></includes></fileSet>
          </additionalFileSets>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
