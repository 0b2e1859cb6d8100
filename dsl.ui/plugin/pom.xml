<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>wary</groupId><artifactId>dsl.ui</artifactId><version>0.1.0-SNAPSHOT</version></parent>
  <artifactId>wary.ui</artifactId>
  <packaging>eclipse-plugin</packaging>
  <description>The plug-in: a client of the language server, with no language logic.</description>

  <build>
    <plugins>
      <!-- Error Prone needs javac, so the sources are compiled again for it alone. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id><phase>process-classes</phase><goals><goal>compile</goal></goals>
            <configuration><outputDirectory>${project.build.directory}/linted</outputDirectory></configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
