<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>wary</groupId><artifactId>parent</artifactId><version>${revision}</version></parent>
  <artifactId>dsl.vscode</artifactId>
  <packaging>pom</packaging>
  <description>The VS Code extension. Maven only calls npm, after the server is built.</description>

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
        <configuration><executable>npm</executable></configuration>
        <executions>
          <execution>
            <id>install</id><phase>initialize</phase><goals><goal>exec</goal></goals>
            <configuration><commandlineArgs>ci --ignore-scripts --no-audit --no-fund --no-update-notifier</commandlineArgs></configuration>
          </execution>
          <execution>
            <id>lint</id><phase>compile</phase><goals><goal>exec</goal></goals>
            <configuration><commandlineArgs>run lint</commandlineArgs></configuration>
          </execution>
          <execution>
            <id>test</id><phase>test</phase><goals><goal>exec</goal></goals>
            <configuration><commandlineArgs>test</commandlineArgs><skip>${skipTests}</skip></configuration>
          </execution>
          <execution>
            <id>package</id><phase>package</phase><goals><goal>exec</goal></goals>
            <configuration><commandlineArgs>run package</commandlineArgs></configuration>
          </execution>
          <execution>
            <id>editor</id><phase>integration-test</phase><goals><goal>exec</goal></goals>
            <configuration><commandlineArgs>run test:editor:retry</commandlineArgs><skip>${skipTests}</skip></configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
