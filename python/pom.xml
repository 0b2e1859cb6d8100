<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>wary</groupId><artifactId>parent</artifactId><version>${revision}</version></parent>
  <artifactId>python</artifactId>
  <packaging>pom</packaging>
  <description>The Python package. Maven only calls its build script, after the program is built.</description>

  <properties>
    <skipTests>false</skipTests>
  </properties>

  <dependencies>
    <dependency><groupId>wary</groupId><artifactId>cli</artifactId><version>${project.version}</version></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <configuration><executable>sh</executable></configuration>
        <executions>
          <execution>
            <id>wheel</id><phase>package</phase><goals><goal>exec</goal></goals>
            <configuration><commandlineArgs>build wheel</commandlineArgs></configuration>
          </execution>
          <execution>
            <id>test</id><phase>integration-test</phase><goals><goal>exec</goal></goals>
            <configuration><commandlineArgs>build test</commandlineArgs><skip>${skipTests}</skip></configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
